/** Parts the rows of a grid into boards, by what stands between them. */
import type { BoardRows } from '../boards/recording';
import { type LineKind, LineTable, ROW_KINDS } from './lineTable';

/** A heading parts boards more surely than any number of empty or ruled lines. */
const HEADING = 1e7;
/** What each kind of line adds to the gap between two rows. */
const GAP_SIZES: Partial<Record<LineKind, number>> = {
  empty: 1,
  ruler: 1,
  text: HEADING,
  headingComment: HEADING,
  break: HEADING,
  rowOrDivider: HEADING,
};
const WIDEST_SPACING = 100 * HEADING;

/** `0 | 1 | 2` */
const NUMBERS_BETWEEN_BARS = /^\d+(?: *\| *\d+)+$/;
const BETWEEN_BARS = /[^\s|]+/g;
const SAMPLE_CHARACTERS = 1000;

/** Several boards if the grid is a recording, and otherwise one of all its rows. */
export function boardsIn(table: LineTable, isDeadBlank: boolean): BoardRows[] {
  const boardsOf = (rows: readonly number[]): BoardRows[] => {
    const parts = partAtGaps(table, rows);
    return isDeadBlank ? withoutSpacing(table, parts, arePadded(table, rows)) : parts;
  };
  const all = table.linesOfKind(...ROW_KINDS);
  const sure = all.filter((line) => table.kindOf(line) !== 'rowOrDivider');
  // The doubtful lines are dividers if they part the other rows into boards of one size.
  if (sure.length < all.length && arePadded(table, sure)) {
    const boards = boardsOf(sure);
    const height = boards.at(0)?.length ?? 0;
    if (height > 1 && boards.at(1)?.length === height) return boards;
  }
  const boards = boardsOf(all);
  return isRecording(table, boards) ? boards : [all];
}

/** A single row that stands apart makes no second board, unless it has a heading as the first has. */
function isRecording(table: LineTable, boards: readonly BoardRows[]): boolean {
  const isTall = (board: BoardRows): boolean => board.length > 1;
  const hasHeading = ([first]: BoardRows): boolean => first > 0 && GAP_SIZES[table.kindOf(first - 1)] === HEADING;
  if (boards.filter(isTall).length > 1) return true;
  return boards.length === 2 && isTall(boards[0]) && boards.every(hasHeading);
}

/** The smallest gap is the spacing of rows, so double-spaced rows stay together. Any larger gap starts a board. */
function partAtGaps(table: LineTable, rows: readonly number[]): number[][] {
  const gapsAbove = rows.map((row, index) => (index === 0 ? Infinity : gapBetween(table, rows[index - 1], row)));
  const spacing = gapsAbove.reduce((least, gap) => Math.min(least, gap), WIDEST_SPACING);
  const parts: number[][] = [];
  rows.forEach((row, index) => {
    if (gapsAbove[index] > spacing) parts.push([row]);
    else parts[parts.length - 1].push(row);
  });
  return parts;
}

function gapBetween(table: LineTable, upper: number, lower: number): number {
  let gap = 0;
  for (let line = upper + 1; line < lower; line++) gap += GAP_SIZES[table.kindOf(line)] ?? 0;
  return gap;
}

/** Where dead cells are blank, tells the rows of each board from the spacing around it, as far as that can be done. */
function withoutSpacing(table: LineTable, parts: readonly BoardRows[], hasPadding: boolean): BoardRows[] {
  const isBlank = (row: number): boolean => table.kindOf(row) === 'blankRow';
  const hasCells = (part: BoardRows): boolean => !part.every(isBlank);
  const trimmed = hasPadding ? parts.map((part) => withoutEmptyEnds(table, part)) : parts;
  const inhabited = trimmed.filter(hasCells);
  if (inhabited.length === 0) return [];

  // A part that is all blank is a board that has died out, if it is as high as the others.
  const height = inhabited[0].length;
  const keepsEmptyBoards = hasPadding || inhabited.length > 1;
  const boards = trimmed.filter((part) => hasCells(part) || (keepsEmptyBoards && part.length === height));
  if (hasPadding) return boards;

  // The first and the last board differ by the empty lines that only part boards, or only end the file.
  const commonHeight = Math.min(height, boards[boards.length - 1].length);
  const isRestBlank = boards.every((board) => !hasCells(board.slice(commonHeight)));
  return isRestBlank ? boards.map((board) => board.slice(0, commonHeight)) : boards;
}

export function withoutEnds(rows: BoardRows, isMargin: (row: number) => boolean): BoardRows {
  const first = rows.findIndex((row) => !isMargin(row));
  return first < 0 ? [] : rows.slice(first, rows.findLastIndex((row) => !isMargin(row)) + 1);
}

/** Among padded rows, a line without even a blank is no row. */
export function withoutEmptyEnds(table: LineTable, rows: BoardRows): BoardRows {
  return withoutEnds(rows, (row) => table.lengthOf(row) === 0);
}

/** Whether the rows that are not empty are of one length, as they are until an editor trims them. */
export function arePadded(table: LineTable, rows: readonly number[]): boolean {
  const lengths = new Set(rows.map((row) => table.lengthOf(row)));
  lengths.delete(0);
  return lengths.size === 1;
}

/** Boards printed side by side, parted by bars, under a line such as `0 | 1 | 2`. Their rows get a table of their own. */
export function boardsSideBySide(
  text: string,
  table: LineTable,
): { table: LineTable; boards: BoardRows[] } | undefined {
  const rows = table.linesOfKind(...ROW_KINDS);
  if (rows.length < 2 || rows[0] === 0) return undefined;
  const heading = table.textOf(rows[0] - 1, text);
  if (!NUMBERS_BETWEEN_BARS.test(heading.slice(0, SAMPLE_CHARACTERS))) return undefined;

  const boards = heading.split('|').map((): number[] => []);
  const own = new LineTable();
  for (const row of rows) {
    const parts = [...table.textOf(row, text).matchAll(BETWEEN_BARS)];
    // Bars between single cells are the separators of one board.
    if (parts.length !== boards.length || parts[0][0].length < 2) return undefined;
    parts.forEach(({ 0: part, index }, board) => {
      const start = table.rangeOf(row).start + index;
      boards[board].push(own.size);
      own.add(table.kindOf(row), { start, end: start + part.length }, [...part].length);
    });
  }
  return { table: own, boards };
}
