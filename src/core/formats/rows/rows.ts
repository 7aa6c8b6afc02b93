/** Rows drawn with a symbol for each cell, which grids, plaintext and Life 1.05 share. */
import type { Cell, Cells } from '../../life/cells/cells';
import { cellRect, type Rect } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { Refusal } from '../../messages/refusal';
import { ROW_PROBLEMS } from '../../messages/topics/reading';
import { insertion } from '../text/lines';
import { mapOfSpans, type Span, touches } from '../text/spans';
import type { TextRange, Symbols, TextEdit, TextMap } from '../types';

export const SEPARATORS = ' \t,;|\u00A0';
/** It follows a symbol such as ⬜ to ask for its coloured form, and is no cell of its own. */
export const VARIATION_SELECTOR = 0xfe0f;
/** Later characters, such as most emoji, take two UTF-16 units. */
export const LAST_SINGLE_UNIT = 0xffff;
const FIRST_SURROGATE = 0xd800;
/** `20.` or `O`. A count starts at 2. */
const COUNTED_SYMBOL = /([1-9]\d{1,5}|[2-9])?[^]/g;

/** The range holds the cells alone, without indentation or brackets. */
export interface Row extends TextRange {
  /** The place of its first cell. */
  readonly x: bigint;
  readonly y: bigint;
}

/** Whether dead cells are blanks or empty fields. Only rows that draw their dead cells show the size of a board. */
export const hasBlankDead = ({ dead }: Symbols): boolean => dead.trim() === '';

export function checkRowCount(count: number | bigint): void {
  if (count > LIMITS.lines) throw new Refusal(ROW_PROBLEMS.tooMany({ count: LIMITS.lines }));
}

/** It is told a cell's column, and where its symbol is in the text. */
type CellVisitor = (column: number, start: number, end: number) => void;

/** Visits each cell of the row, and returns how many there are. */
export function scanRow(text: string, row: TextRange, symbols: Symbols, visit: CellVisitor): number {
  if (symbols.hasCounts) return scanCounted(text, row, visit);
  if (symbols.isWide) return scanWide(row, symbols.dead.length, visit);
  if (symbols.dead === '') return scanFields(text, row, symbols.separator, visit);
  return scanSymbols(text, row, symbols.separator !== '', visit);
}

/** `OO20.OO` */
function scanCounted(text: string, row: TextRange, visit: CellVisitor): number {
  let column = 0;
  for (const { 0: run, 1: count = '1', index } of text.slice(row.start, row.end).matchAll(COUNTED_SYMBOL)) {
    const end = row.start + index + run.length;
    for (let left = Number(count); left > 0; left--) visit(column++, end - 1, end);
  }
  return column;
}

/** `*   * *` or `██  ████` */
function scanWide(row: TextRange, symbolLength: number, visit: CellVisitor): number {
  let column = 0;
  for (let at = row.start; at < row.end; at += 2) visit(column++, at, Math.min(row.end, at + symbolLength));
  return column;
}

/** `x,,x,x`. An empty field gets an empty range. */
function scanFields(text: string, row: TextRange, separator: string, visit: CellVisitor): number {
  let column = 0;
  let start = row.start;
  for (let at = start; at <= row.end; at++) {
    if (at < row.end && text[at] !== separator) continue;
    const field = text.slice(start, at);
    const first = at - field.trimStart().length;
    visit(column++, first, first + field.trim().length);
    start = at + 1;
  }
  return column;
}

/** `#.##` or `1, 0, 1, 1` */
function scanSymbols(text: string, row: TextRange, skipsSeparators: boolean, visit: CellVisitor): number {
  let column = 0;
  for (let at = row.start; at < row.end;) {
    const start = at;
    const takesTwoUnits = text.charCodeAt(at) >= FIRST_SURROGATE && (text.codePointAt(at) ?? 0) > LAST_SINGLE_UNIT;
    at += takesTwoUnits ? 2 : 1;
    if (text.charCodeAt(at) === VARIATION_SELECTOR) at++;
    if (!skipsSeparators || !SEPARATORS.includes(text[start])) visit(column++, start, at);
  }
  return column;
}

export function cellRanges(text: string, row: TextRange, symbols: Symbols): TextRange[] {
  const ranges: TextRange[] = [];
  scanRow(text, row, symbols, (_, start, end) => ranges.push({ start, end }));
  return ranges;
}

export function mapOfRows(text: string, rows: readonly Row[], symbols: Symbols): TextMap {
  // The question is about a stretch of the text or about one cell, and only what answers it is yielded.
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
    const row = rows.get(change.y);
    if (row) row.push(change);
    else rows.set(change.y, [change]);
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
  // A blank is a dead cell only at the start of a row. An edit may put a symbol before it, so blanks become dots.
  const blanks = symbols.hasLeadingBlanks ? ranges.filter(({ start }) => text[start] === ' ') : [];
  for (const blank of blanks)
    if (!edits.some(({ start }) => start === blank.start)) edits.push({ ...blank, text: symbols.dead });
  const added = symbolsFor(changes, row.x + BigInt(ranges.length), width - ranges.length, symbols);
  if (added.length > 0) {
    const lead = ranges.length > 0 ? symbols.separator : '';
    edits.push(insertion(ranges.at(-1)?.end ?? row.start, lead + added.join(symbols.separator)));
  }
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
