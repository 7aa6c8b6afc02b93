/** Makes a `Recording` of rows that are already sorted into boards. Only the places of the rows are kept. */
import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import type { BoardSize } from '../../life/geometry';
import { RECORDING_PROBLEMS } from '../../messages/topics/reading';
import type { Recording, TextRange } from '../types';
import type { Reader } from '../reading/reader';
import { RowLengths } from './rowLengths';

/** A format numbers its rows as it likes. A board is a list of such numbers. */
export interface RecordedRows {
  rangeOf(row: number): TextRange;
  /** In cells. */
  lengthOf(row: number): number;
  /** Writes the states of the row's cells into `states`, from `offset` on. */
  read(row: number, states: Uint8Array, offset: number): void;
  rangesOfCells(row: number): TextRange[];
  /** Whether rows stop after their last live cell, so that their lengths say nothing. */
  readonly areTrimmed?: boolean;
}

export type BoardRows = readonly number[];

/** Numbers the rows of all the boards from 0, for a format that keeps them in one list. */
export function numberedRows(boards: readonly (readonly unknown[])[]): BoardRows[] {
  let next = 0;
  return boards.map((rows) => rows.map(() => next++));
}

/** The first board sets the size, and is kept even if its rows differ in length. There is at least one. */
export function recordingOf(reader: Reader, rows: RecordedRows, boards: readonly BoardRows[]): Recording {
  const width = rows.areTrimmed ? longestRow(rows, boards.flat()) : widthOf(rows, boards[0]);
  const height = boards[0].length;
  const { count, fault } = soundBoards(rows, boards, { width, height });
  if (fault) reader.warn(fault.range, fault.message);

  return {
    count,
    width,
    height,
    fault,
    statesOf(board: number): Uint8Array {
      const states = new Uint8Array(width * height);
      boards[board].forEach((row, y) => rows.read(row, states, y * width));
      return states;
    },
    cellsOf(board: number): Cells {
      const builder = new CellsBuilder();
      boards[board].forEach((row, y) => {
        const states = statesOfRow(rows, row);
        for (let x = 0; x < states.length; x++) if (states[x] !== 0) builder.addRun(x, y, 1);
      });
      return builder.build();
    },
    rangeOf: (board) => ({
      start: rows.rangeOf(boards[board][0]).start,
      end: rows.rangeOf(boards[board][height - 1]).end,
    }),
    rangeOfCell(board: number, row: number, column: number): TextRange {
      const { end } = rows.rangeOf(boards[board][row]);
      return rows.rangesOfCells(boards[board][row]).at(column) ?? { start: end, end };
    },
  };
}

function longestRow(rows: RecordedRows, among: BoardRows): number {
  return among.reduce((most, row) => Math.max(most, rows.lengthOf(row)), 0);
}

function widthOf(rows: RecordedRows, board: BoardRows): number {
  const lengths = new RowLengths(board.map((row) => rows.lengthOf(row)));
  if (!lengths.hasLongRow) return lengths.usual;
  const liveColumns = board.reduce((most, row) => Math.max(most, statesOfRow(rows, row).lastIndexOf(1) + 1), 0);
  return lengths.boardWidth(liveColumns);
}

function statesOfRow(rows: RecordedRows, row: number): Uint8Array {
  const states = new Uint8Array(rows.lengthOf(row));
  rows.read(row, states, 0);
  return states;
}

/** How many boards come before the first of another size. The odd rows of a single board are its format's business. */
function soundBoards(
  rows: RecordedRows,
  boards: readonly BoardRows[],
  size: BoardSize,
): Pick<Recording, 'count' | 'fault'> {
  if (boards.length === 1) return { count: 1 };
  for (const [index, board] of boards.entries()) {
    const fault = faultOf(rows, board, size, index === boards.length - 1);
    if (fault) return { count: Math.max(1, index), fault };
  }
  return { count: boards.length };
}

function faultOf(
  rows: RecordedRows,
  board: BoardRows,
  { width, height }: BoardSize,
  isLast: boolean,
): Recording['fault'] {
  const oddRow = rows.areTrimmed ? undefined : board.find((row) => rows.lengthOf(row) !== width);
  if (oddRow === undefined && board.length === height) return undefined;

  // A program that is stopped leaves the start of a board: too few rows, or a last row that is too short.
  const lastRow = board[board.length - 1];
  const isSoundSoFar = oddRow === undefined || (oddRow === lastRow && rows.lengthOf(lastRow) < width);
  if (isLast && board.length <= height && isSoundSoFar)
    return { kind: 'cutShort', range: rows.rangeOf(lastRow), message: RECORDING_PROBLEMS.cutShort() };

  // If some rows are right, the message is about the odd row, and otherwise about the whole board.
  if (oddRow !== undefined && board.length === height && board.some((row) => rows.lengthOf(row) === width)) {
    const message = RECORDING_PROBLEMS.otherLength({ count: rows.lengthOf(oddRow), width });
    return { kind: 'otherSize', range: rows.rangeOf(oddRow), message };
  }
  const ownWidth = rows.areTrimmed ? width : longestRow(rows, board);
  const message = RECORDING_PROBLEMS.otherSize({ ownWidth, ownHeight: board.length, width, height });
  return { kind: 'otherSize', range: rows.rangeOf(board[0]), message };
}
