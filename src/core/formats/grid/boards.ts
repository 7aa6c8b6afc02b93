/** Parts the rows of a grid into boards, by what stands between them. */
import type { BoardRows } from '../boards/recording';
import { type LineKind, LineTable, ROW_KINDS } from './lineTable';

/** A heading parts boards more surely than any number of empty or ruled lines. */
const HEADING = 1e7;
const GAP_SIZES: Partial<Record<LineKind, number>> = {
  empty: 1,
  ruler: 1,
  text: HEADING,
  headingComment: HEADING,
  break: HEADING,
  rowOrDivider: HEADING,
};

/** The smallest gap is the spacing of rows, so double-spaced rows stay together. Any larger gap starts a board. */
function partAtGaps(table: LineTable, rows: readonly number[]): number[][] {
  const gaps = rows.map((row, index) => {
    let size = 0;
    for (let line = index === 0 ? row : rows[index - 1] + 1; line < row; line++)
      size += GAP_SIZES[table.kindOf(line)] ?? 0;
    return index === 0 ? Infinity : size;
  });
  const spacing = gaps.reduce((least, size) => Math.min(least, size), HEADING * 100);
  const parts: number[][] = [];
  rows.forEach((row, index) => (gaps[index] > spacing ? parts.push([row]) : parts[parts.length - 1].push(row)));
  return parts;
}

export function withoutEnds(rows: BoardRows, isMargin: (row: number) => boolean): BoardRows {
  const first = rows.findIndex((row) => !isMargin(row));
  return first < 0 ? [] : rows.slice(first, rows.findLastIndex((row) => !isMargin(row)) + 1);
}

/** Where dead cells are blank, tells the rows of each board from the spacing around it, as far as that can be done. */
function withoutSpacing(table: LineTable, parts: readonly BoardRows[], arePadded: boolean): BoardRows[] {
  const isBlank = (row: number): boolean => table.kindOf(row) === 'blankRow';
  const trimmed = arePadded ? parts.map((part) => withoutEnds(part, (row) => table.lengthOf(row) === 0)) : parts;
  const inhabited = trimmed.filter((part) => !part.every(isBlank));
  if (inhabited.length === 0) return [];
  const height = inhabited[0].length;
  const keepsEmptyBoards = arePadded || inhabited.length > 1;
  const boards = trimmed.filter((part) => !part.every(isBlank) || (keepsEmptyBoards && part.length === height));
  // An empty line between boards is not repeated after the last, and the last may be followed by some of its own.
  const lastHeight = boards[boards.length - 1].length;
  const common = Math.min(height, lastHeight);
  return !arePadded && boards.every((board) => board.slice(common).every(isBlank))
    ? boards.map((board) => board.slice(0, common))
    : boards;
}

/** Whether the rows that are not empty are of one length, as they are until an editor trims them. */
export function arePadded(table: LineTable, rows: readonly number[]): boolean {
  const lengths = new Set(rows.map((row) => table.lengthOf(row)));
  return lengths.size === (lengths.has(0) ? 2 : 1);
}

/** Several boards if the grid is a recording, and otherwise one of all its rows. */
export function boardsIn(table: LineTable, isDeadBlank: boolean): BoardRows[] {
  const all = table.linesOfKind(...ROW_KINDS);
  const sure = all.filter((line) => table.kindOf(line) !== 'rowOrDivider');
  const boardsOf = (rows: readonly number[]): BoardRows[] => {
    const parts = partAtGaps(table, rows);
    return isDeadBlank ? withoutSpacing(table, parts, arePadded(table, rows)) : parts;
  };
  if (sure.length < all.length && arePadded(table, sure)) {
    const boards = boardsOf(sure);
    const height = boards.at(0)?.length ?? 0;
    if (height > 1 && boards.at(1)?.length === height) return boards;
  }
  const boards = boardsOf(all);
  const isHeaded = (board: BoardRows): boolean => board[0] > 0 && GAP_SIZES[table.kindOf(board[0] - 1)] === HEADING;
  const tall = boards.filter((board) => board.length > 1).length;
  const isRecording = tall > 1 || (boards.length === 2 && boards[0].length > 1 && boards.every(isHeaded));
  return isRecording ? boards : [all];
}

/** Boards printed side by side, parted by bars, under a line such as "0 | 1 | 2". Their rows get a table of their own. */
export function boardsSideBySide(
  text: string,
  table: LineTable,
): { table: LineTable; boards: BoardRows[] } | undefined {
  const rows = table.linesOfKind(...ROW_KINDS);
  const textOf = (line: number): string => text.slice(table.rangeOf(line).start, table.rangeOf(line).end);
  if (rows.length < 2 || rows[0] === 0 || !/^\d+(?: *\| *\d+)+$/.test(textOf(rows[0] - 1).slice(0, 1000)))
    return undefined;
  const boards = textOf(rows[0] - 1)
    .split('|')
    .map((): number[] => []);
  const own = new LineTable();
  for (const row of rows) {
    const parts = [...textOf(row).matchAll(/[^\s|]+/g)];
    if (parts.length !== boards.length || parts[0][0].length < 2) return undefined;
    parts.forEach(({ 0: part, index }, board) => {
      const start = table.rangeOf(row).start + index;
      boards[board].push(own.size);
      own.add(table.kindOf(row), { start, end: start + part.length }, [...part].length);
    });
  }
  return { table: own, boards };
}
