/** Rows of another length than the rest, as typing a cell leaves them, and the fixes for each. */
import type { DrawnRows } from '../rows/drawnRows';
import type { Reader } from '../reading/reader';
import type { RowLengths } from '../boards/rowLengths';
import { cellRanges, editRow, type Row } from '../rows/rows';
import type { Fix, TextEdit, TextRange } from '../types';

/** Wider rows get no fix, because working one out for each row would be slow. */
const WIDEST_TO_FIX = 10_000;

export function warnOfOddRows(reader: Reader, drawn: DrawnRows, lengths: RowLengths): void {
  const { text, rows, symbols } = drawn;
  rows.forEach((row, y) => {
    const problem = reader.isFull ? undefined : lengths.problemOf(y);
    if (!problem) return;
    if (lengths.usual > WIDEST_TO_FIX) return reader.warn(row, problem);
    if (lengths.excessOf(y) > 0) return reader.warn(row, problem, shortening(drawn, y, lengths.excessOf(y)));
    const edits = editRow(text, row, symbols, [], lengths.usual);
    reader.warn(row, problem, { kind: 'padRow', edits, isTidying: true });
  });
}

/** Whether each cell is alive. */
function statesIn({ text, symbols }: DrawnRows, row: Row | undefined): boolean[] {
  return row ? cellRanges(text, row, symbols).map(({ start }) => !text.startsWith(symbols.dead, start)) : [];
}

/**
 * Takes `excess` dead cells out of one of the row's gaps. The cursor tells best which gap was meant. Without one, it is
 * the gap that lines the most live cells up with the rows above and below, and of equal ones the last.
 */
function shortening(drawn: DrawnRows, y: number, excess: number): Fix | undefined {
  const { text, rows, symbols } = drawn;
  const [above, own, below] = [rows[y - 1], rows[y], rows[y + 1]].map((row) => statesIn(drawn, row));
  const ranges = cellRanges(text, rows[y], symbols);
  const gaps: { edits: TextEdit[]; score: number }[] = [];
  // How many more cells line up if all those from here on move left.
  let score = 0;
  const linedUp = (x: number): number => Number(above[x] === true) + Number(below[x] === true);
  for (let end = own.length; end >= excess; end--) {
    if (own[end]) score += linedUp(end - excess) - linedUp(end);
    const isEndOfGap = end === own.length || own[end];
    if (isEndOfGap && !own.slice(end - excess, end).includes(true))
      gaps.unshift({ edits: [removal(ranges, end - excess, end)], score });
  }
  if (gaps.length === 0) return undefined;
  const best = gaps.reduce((sofar, gap) => (gap.score >= sofar.score ? gap : sofar));
  return { kind: 'shortenRow', edits: best.edits, alternatives: gaps.map(({ edits }) => edits) };
}

/** Removes the cells from `first` up to `end`, with one separator for each. */
function removal(cells: readonly TextRange[], first: number, end: number): TextEdit {
  if (first === 0) return { start: cells[0].start, end: cells[end].start, text: '' };
  return { start: cells[first - 1].end, end: cells[end - 1].end, text: '' };
}
