/** One block of rows that starts at (0, 0), as in a grid or a plaintext file. */
import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import { max, min, type Rect } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { ROW_PROBLEMS } from '../../messages/reading';
import { Refusal } from '../../messages/refusal';
import type { PatternChange, Symbols, TextEdit } from '../types';
import { characterAt, type Reader, shortened } from '../reading/reader';
import { insertion, lineAt, linesInsertion, removeLine, startOfLine } from '../text/lines';
import type { Output } from '../text/output';
import { byRow, cellRanges, checkRowCount, editRow, type Row, scanRow, symbolsFor } from './rows';

/** The furthest from the origin that a pattern is written with dead cells before it, to keep its place. */
const LONGEST_LEAD = 64n;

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
    const [x, y] = [Number(row.x), Number(row.y)];
    const isNear = Math.abs(x) < 2 ** 50 && Math.abs(y) < 2 ** 50;
    const blanksEnd = row.start + (symbols.hasLeadingBlanks ? text.slice(row.start, row.end).search(/[^ ]|$/) : 0);
    return scanRow(text, row, symbols, (column, start, end) => {
      const code = text.codePointAt(start);
      if (start === end || code === deadCode || start < blanksEnd) return;
      if (!aliveCodes.includes(code) || (symbols.dead === '' && end - start > symbols.alive.length)) {
        const found = symbols.dead === '' ? { start, end, text: text.slice(start, end) } : characterAt(text, start);
        const [stray, tab] =
          symbols.dead.trim() === ''
            ? [ROW_PROBLEMS.strayOnBlanks, ROW_PROBLEMS.tabOnBlanks]
            : [ROW_PROBLEMS.stray, ROW_PROBLEMS.tab];
        reader.error(
          found,
          (found.text === '\t' ? tab : stray)({
            found: shortened(found.text),
            alive: symbols.alive,
            dead: symbols.dead,
          }),
        );
      } else if (isNear) builder.addRun(x + column, y, 1);
      else builder.addFarRun(row.x + BigInt(column), row.y, 1n);
    });
  });
  return { cells: builder.build(), lengths };
}

/** Changes a symbol for each cell, and grows the block where a cell is born outside it. */
export function editDrawnRows({ text, rows, symbols, width }: DrawnRows, { changes }: PatternChange): TextEdit[] {
  const births = changes.filter((cell) => cell.state !== 0);
  const left = births.reduce((least, { x }) => min(least, x), 0n);
  const top = births.reduce((least, { y }) => min(least, y), 0n);
  const right = births.reduce((most, { x }) => max(most, x + 1n), BigInt(width ?? 0));
  const bottom = births.reduce((most, { y }) => max(most, y + 1n), BigInt(rows.length));
  checkRowCount(bottom - top);
  if ((right - left) * (width === undefined && left === 0n ? 1n : bottom - top) > LIMITS.fileBytes / 10) {
    throw new Refusal(ROW_PROBLEMS.tooFar());
  }
  const changed = byRow(changes);
  const fullWidth = width === undefined ? 0 : Number(right);
  const edits: TextEdit[] = [];
  const addRows = (from: bigint, to: bigint, beside: Row | undefined, at: number): void => {
    const before = beside ? text.slice(startOfLine(text, beside.start), beside.start) : '';
    const after = beside
      ? lineAt(text, beside.end)
          .text.trimEnd()
          .replace(/\s*\/\/.*/, '')
      : '';
    const lines = Array.from({ length: Number(to - from) }, (_, index) => {
      const least = width === undefined ? Number(symbols.dead.trim() !== '') : Number(right - left);
      return (
        before +
        symbolsFor(changed.get(from + BigInt(index)) ?? [], left, least, symbols).join(symbols.separator) +
        after
      );
    });
    if (lines.length > 0) edits.push(linesInsertion(text, at, lines, ''));
  };

  const [first, last] = [rows.at(0), rows.at(-1)];
  addRows(top, first ? 0n : bottom, first, first ? startOfLine(text, first.start) : text.length);
  for (const row of rows) {
    const own = changed.get(row.y) ?? [];
    if (left < 0n && (own.length > 0 || row.end > row.start)) {
      const lead = symbolsFor(
        own.filter(({ x }) => x < 0n),
        left,
        Number(-left),
        symbols,
      );
      edits.push(insertion(row.start, lead.join(symbols.separator) + symbols.separator));
    }
    if (own.length > 0 || left < 0n || (width !== undefined && fullWidth > width))
      edits.push(...editRow(text, row, symbols, own, fullWidth > (width ?? 0) ? fullWidth : 0));
  }
  if (last) addRows(BigInt(rows.length), bottom, last, lineAt(text, last.end).next);
  return edits;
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
  const last = rows[rows.length - 1];
  const deadRow =
    text.slice(startOfLine(text, last.start), last.start) +
    symbolsFor([], 0n, width, symbols).join(symbols.separator) +
    lineAt(text, last.end).text.trimEnd();
  if (height > rows.length)
    edits.push(
      linesInsertion(text, lineAt(text, last.end).next, Array<string>(height - rows.length).fill(deadRow), ''),
    );
  return edits;
}

/** The area to draw for cells on the plane. It starts at the origin if that keeps their place at small cost. */
export function areaToDraw(cells: Cells, out: Output, canLeadWithRows: boolean): Rect {
  const { left, top, width, height } = cells.bounds ?? { left: 0n, top: 0n, width: 0n, height: 0n };
  const keepsPlace = left >= 0n && left <= LONGEST_LEAD && top >= 0n && top <= (canLeadWithRows ? LONGEST_LEAD : 0n);
  if (keepsPlace) return { left: 0n, top: 0n, width: left + width, height: top + height };
  out.warn(out.texts.losesPosition?.({ left, top }));
  return { left, top, width, height };
}
