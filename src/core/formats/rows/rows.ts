/** Rows drawn with a symbol for each cell, which grids, plaintext and Life 1.05 share. */
import type { Cell, Cells } from '../../life/cells/cells';
import { cellRect, type Rect } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { ROW_PROBLEMS } from '../../messages/reading';
import { Refusal } from '../../messages/refusal';
import type { TextRange, Symbols, TextEdit, TextMap } from '../types';
import { insertion } from '../text/lines';
import { mapOfSpans, type Span, touches } from '../text/spans';

export const SEPARATORS = ' \t,;|\u00A0';
const VARIATION_SELECTOR = 0xfe0f;

/** The range holds the cells alone, without indentation or brackets. */
export interface Row extends TextRange {
  /** The place of its first cell. */
  readonly x: bigint;
  readonly y: bigint;
}

export function checkRowCount(count: number | bigint): void {
  if (count > LIMITS.lines) throw new Refusal(ROW_PROBLEMS.tooMany({ count: LIMITS.lines }));
}

/** Calls `visit` with each cell's column and text, and returns how many there are. */
export function scanRow(
  text: string,
  row: TextRange,
  { dead, separator, isWide, hasCounts }: Symbols,
  visit: (column: number, start: number, end: number) => void,
): number {
  let column = 0;
  if (hasCounts) {
    for (const { 0: run, 1: count = '1', index } of text
      .slice(row.start, row.end)
      .matchAll(/([1-9]\d{1,5}|[2-9])?[^]/g)) {
      const end = row.start + index + run.length;
      for (let left = Number(count); left > 0; left--) visit(column++, end - 1, end);
    }
    return column;
  }
  if (isWide) {
    for (let at = row.start; at < row.end; at += 2) visit(column++, at, Math.min(row.end, at + dead.length));
    return column;
  }
  if (dead === '') {
    for (let start = row.start, at = start; at <= row.end; at++) {
      if (at < row.end && text[at] !== separator) continue;
      const field = text.slice(start, at);
      const first = field.trim() === '' ? at : start + field.length - field.trimStart().length;
      visit(column++, first, first + field.trim().length);
      start = at + 1;
    }
    return column;
  }
  for (let at = row.start; at < row.end;) {
    const start = at;
    const code = text.charCodeAt(at);
    at += code >= 0xd800 && (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    if (text.charCodeAt(at) === VARIATION_SELECTOR) at++;
    if (separator === '' || !SEPARATORS.includes(text[start])) visit(column++, start, at);
  }
  return column;
}

export function cellRanges(text: string, row: TextRange, symbols: Symbols): TextRange[] {
  const ranges: TextRange[] = [];
  scanRow(text, row, symbols, (_, start, end) => ranges.push({ start, end }));
  return ranges;
}

export function mapOfRows(text: string, rows: readonly Row[], symbols: Symbols): TextMap {
  return mapOfSpans(function* ({ range, cell }): Generator<Span> {
    for (const row of rows) {
      if (range ? !touches(row, range) : row.y !== cell?.y) continue;
      const spans: Span[] = [];
      scanRow(text, row, symbols, (column, start, end) => {
        if (range ? touches({ start, end }, range) : row.x + BigInt(column) === cell?.x) {
          spans.push({ start, end, rect: cellRect({ x: row.x + BigInt(column), y: row.y }) });
        }
      });
      yield* spans;
    }
  });
}

export function byRow(changes: readonly Cell[]): Map<bigint, Cell[]> {
  const rows = new Map<bigint, Cell[]>();
  for (const change of changes) {
    if (!rows.get(change.y)?.push(change)) rows.set(change.y, [change]);
  }
  return rows;
}

/** The symbols for the columns from `left`, as far as the last birth or `width`, whichever is further. */
export function symbolsFor(changes: readonly Cell[], left: bigint, width: number, { alive, dead }: Symbols): string[] {
  const born = new Set(changes.filter(({ x, state }) => state !== 0 && x >= left).map(({ x }) => Number(x - left)));
  const length = [...born].reduce((most, column) => Math.max(most, column + 1), width);
  return Array.from({ length }, (_, column) => (born.has(column) ? alive : dead));
}

/** Changes the cells of a row from its first one on, and fills it out to `width`. */
export function editRow(text: string, row: Row, symbols: Symbols, changes: readonly Cell[], width = 0): TextEdit[] {
  const ranges = cellRanges(text, row, symbols);
  const edits = changes.flatMap(({ x, state }): TextEdit[] => {
    const range = x >= row.x ? ranges.at(Number(x - row.x)) : undefined;
    return range ? [{ ...range, text: state === 0 ? symbols.dead : symbols.alive }] : [];
  });
  // A blank is a dead cell only at the start of a row, and an edit may put a symbol before it.
  const blanks = symbols.hasLeadingBlanks ? ranges.filter(({ start }) => text[start] === ' ') : [];
  for (const blank of blanks)
    if (!edits.some(({ start }) => start === blank.start)) edits.push({ ...blank, text: symbols.dead });
  const added = symbolsFor(changes, row.x + BigInt(ranges.length), width - ranges.length, symbols);
  if (added.length > 0)
    edits.push(
      insertion(
        ranges.at(-1)?.end ?? row.start,
        (ranges.length > 0 ? symbols.separator : '') + added.join(symbols.separator),
      ),
    );
  return edits;
}

/** The rows of `area`. Unless they are to be `filled`, each stops after its last live cell. */
export function* drawRows(
  cells: Cells,
  area: Rect,
  { alive, dead, separator }: Symbols,
  filled: boolean,
): Generator<string, void> {
  checkRowCount(area.height);
  const runs = cells.runs();
  let run = runs.next().value;
  for (let y = area.top; y < area.top + area.height; y++) {
    const parts: string[] = [];
    let x = area.left;
    for (; run?.y === y; run = runs.next().value) {
      parts.push((dead + separator).repeat(Number(run.x - x)), (alive + separator).repeat(Number(run.length)));
      x = run.x + run.length;
    }
    if (filled) parts.push((dead + separator).repeat(Number(area.left + area.width - x)));
    const row = parts.join('');
    yield row.slice(0, row.length - separator.length);
  }
}
