/** One block of rows that starts at (0, 0), as in a grid or a plaintext file. */
import type { Cell, Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import { max, min, type Rect } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { Refusal } from '../../messages/refusal';
import { ROW_PROBLEMS } from '../../messages/topics/reading';
import { characterAt, type Reader, shortened } from '../reading/reader';
import { insertion, lineAt, linesInsertion, removeLine, startOfLine } from '../text/lines';
import type { Output } from '../text/output';
import type { PatternChange, Symbols, TextEdit, TextRange } from '../types';
import { byRow, cellRanges, checkRowCount, editRow, hasBlankDead, type Row, scanRow, symbolsFor } from './rows';

/** The furthest from the origin that a pattern is written with dead cells before it, to keep its place. */
const LONGEST_LEAD = 64n;
/** A row that starts within this distance has columns that are exact as doubles. */
const NEAR = 2 ** 50;
/** An edit may spell this many cells, which leaves the file well within its limit whatever the symbols. */
const MOST_CELLS_DRAWN = LIMITS.fileBytes / 10;
const END_OF_LEADING_BLANKS = /[^ ]|$/;
const TRAILING_COMMENT = /\s*\/\/.*/;

export interface DrawnRows {
  readonly text: string;
  readonly rows: readonly Row[];
  readonly symbols: Symbols;
  /** Set when every row is kept at the same length. */
  readonly width?: number;
}

/** Reads rows into cells, reporting any other symbol. Returns the length of each row too. */
export function readRows(reader: Reader, rows: readonly Row[], symbols: Symbols): { cells: Cells; lengths: number[] } {
  const { text } = reader;
  const builder = new CellsBuilder();
  const aliveCodes = Array.from(symbols.alive + (symbols.otherAlive ?? ''), (symbol) => symbol.codePointAt(0));
  const deadCode = symbols.dead.codePointAt(0);
  const lengths = rows.map((row) => {
    const x = Number(row.x);
    const y = Number(row.y);
    const isNear = Math.abs(x) < NEAR && Math.abs(y) < NEAR;
    const leadingBlanks = symbols.hasLeadingBlanks ? text.slice(row.start, row.end).search(END_OF_LEADING_BLANKS) : 0;
    const blanksEnd = row.start + leadingBlanks;
    return scanRow(text, row, symbols, (column, start, end) => {
      const code = text.codePointAt(start);
      if (start === end || code === deadCode || start < blanksEnd) return;
      const isOverfullField = symbols.dead === '' && end - start > symbols.alive.length;
      if (!aliveCodes.includes(code) || isOverfullField) reportStray(reader, { start, end }, symbols);
      else if (isNear) builder.addRun(x + column, y, 1);
      else builder.addFarRun(row.x + BigInt(column), row.y, 1n);
    });
  });
  return { cells: builder.build(), lengths };
}

function reportStray(reader: Reader, { start, end }: TextRange, symbols: Symbols): void {
  const { alive, dead } = symbols;
  // A spreadsheet's field is quoted whole.
  const found = dead === '' ? { start, end, text: reader.text.slice(start, end) } : characterAt(reader.text, start);
  const messages = hasBlankDead(symbols)
    ? { stray: ROW_PROBLEMS.strayOnBlanks, tab: ROW_PROBLEMS.tabOnBlanks }
    : { stray: ROW_PROBLEMS.stray, tab: ROW_PROBLEMS.tab };
  const message = found.text === '\t' ? messages.tab : messages.stray;
  reader.error(found, message({ found: shortened(found.text), alive, dead }));
}

/** Changes a symbol for each cell, and grows the block where a cell is born outside it. */
export function editDrawnRows(drawn: DrawnRows, { changes }: PatternChange): TextEdit[] {
  const { text, rows, symbols, width } = drawn;
  const { left, top, right, bottom } = boundsWithBirths(drawn, changes);
  const changesByRow = byRow(changes);
  // An empty line would not be read as a row, so a new one has at least one dead cell if those are drawn.
  const shortestNewRow = hasBlankDead(symbols) ? 0 : 1;
  const newRowLength = width === undefined ? shortestNewRow : Number(right - left);
  const grownWidth = width !== undefined && right > width ? Number(right) : 0;
  const edits: TextEdit[] = [];

  const addRows = (from: bigint, to: bigint, neighbour: Row | undefined, at: number): void => {
    if (from >= to) return;
    const { before, after } = surroundingsOf(text, neighbour);
    const lines: string[] = [];
    for (let y = from; y < to; y++) {
      const cells = symbolsFor(changesByRow.get(y) ?? [], left, newRowLength, symbols);
      lines.push(before + cells.join(symbols.separator) + after);
    }
    edits.push(linesInsertion(text, at, lines, ''));
  };

  if (rows.length === 0) {
    addRows(top, bottom, undefined, text.length);
    return edits;
  }
  addRows(top, 0n, rows[0], startOfLine(text, rows[0].start));
  for (const row of rows) {
    const own = changesByRow.get(row.y) ?? [];
    const growsLeft = left < 0n;
    if (growsLeft && (own.length > 0 || row.end > row.start)) {
      const leftOfRow = own.filter(({ x }) => x < 0n);
      const lead = symbolsFor(leftOfRow, left, Number(-left), symbols);
      edits.push(insertion(row.start, lead.join(symbols.separator) + symbols.separator));
    }
    if (own.length > 0 || growsLeft || grownWidth > 0) edits.push(...editRow(text, row, symbols, own, grownWidth));
  }
  const last = rows[rows.length - 1];
  addRows(BigInt(rows.length), bottom, last, lineAt(text, last.end).next);
  return edits;
}

/** The sides of the block once it holds the new cells. A block that would be too large to draw is refused. */
function boundsWithBirths(
  { rows, width }: DrawnRows,
  changes: readonly Cell[],
): Record<'left' | 'top' | 'right' | 'bottom', bigint> {
  const births = changes.filter((cell) => cell.state !== 0);
  const left = births.reduce((least, { x }) => min(least, x), 0n);
  const top = births.reduce((least, { y }) => min(least, y), 0n);
  const right = births.reduce((most, { x }) => max(most, x + 1n), BigInt(width ?? 0));
  const bottom = births.reduce((most, { y }) => max(most, y + 1n), BigInt(rows.length));
  checkRowCount(bottom - top);
  const doAllRowsGrow = width !== undefined || left < 0n;
  const longRows = doAllRowsGrow ? bottom - top : 1n;
  if ((right - left) * longRows > MOST_CELLS_DRAWN) throw new Refusal(ROW_PROBLEMS.tooFar());
  return { left, top, right, bottom };
}

/** The indentation, brackets and comma around a row, which a new row beside it copies. */
function surroundingsOf(text: string, row: Row | undefined): { before: string; after: string } {
  if (!row) return { before: '', after: '' };
  return {
    before: text.slice(startOfLine(text, row.start), row.start),
    after: lineAt(text, row.end).text.trimEnd().replace(TRAILING_COMMENT, ''),
  };
}

/** Cuts a board down, or fills it out with dead cells, at the right and the bottom. */
export function resizeDrawnRows({ text, rows, symbols }: DrawnRows, width: number, height: number): TextEdit[] {
  checkRowCount(height);
  const edits = rows.flatMap((row, y): TextEdit[] => {
    if (y >= height) return [removeLine(text, row)];
    const ranges = cellRanges(text, row, symbols);
    return ranges.length > width
      ? [{ start: ranges[width - 1].end, end: ranges[ranges.length - 1].end, text: '' }]
      : editRow(text, row, symbols, [], width);
  });
  if (height <= rows.length) return edits;
  const last = rows[rows.length - 1];
  const { before, after } = surroundingsOf(text, last);
  const deadRow = before + symbolsFor([], 0n, width, symbols).join(symbols.separator) + after;
  const added = Array<string>(height - rows.length).fill(deadRow);
  return [...edits, linesInsertion(text, lineAt(text, last.end).next, added, '')];
}

/** The area to draw for cells on the plane. It starts at the origin if that keeps their place at small cost. */
export function areaToDraw(cells: Cells, out: Output, canLeadWithRows: boolean): Rect {
  const { left, top, width, height } = cells.bounds ?? { left: 0n, top: 0n, width: 0n, height: 0n };
  const keepsPlace = left >= 0n && left <= LONGEST_LEAD && top >= 0n && top <= (canLeadWithRows ? LONGEST_LEAD : 0n);
  if (keepsPlace) return { left: 0n, top: 0n, width: left + width, height: top + height };
  out.warn(out.texts.losesPosition?.({ left, top }));
  return { left, top, width, height };
}
