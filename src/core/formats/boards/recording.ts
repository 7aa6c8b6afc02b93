/** Makes a `Recording` of rows that are already sorted into boards. Only the places of the rows are kept. */
import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import { RECORDING_PROBLEMS } from '../../messages/reading';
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

function longestRow(rows: RecordedRows, boards: readonly BoardRows[]): number {
  return boards.reduce((most, board) => board.reduce((length, row) => Math.max(length, rows.lengthOf(row)), most), 0);
}

function widthOf(rows: RecordedRows, board: BoardRows): number {
  const lengths = new RowLengths(board.map((row) => rows.lengthOf(row)));
  if (!lengths.hasLongRow) return lengths.usual;
  const liveColumns = board.reduce((most, row) => {
    const states = new Uint8Array(rows.lengthOf(row));
    rows.read(row, states, 0);
    return Math.max(most, states.lastIndexOf(1) + 1);
  }, 0);
  return lengths.boardWidth(liveColumns);
}

function faultOf(
  rows: RecordedRows,
  board: BoardRows,
  width: number,
  height: number,
  isLast: boolean,
): Recording['fault'] {
  const odd = rows.areTrimmed ? -1 : board.findIndex((row) => rows.lengthOf(row) !== width);
  if (odd < 0 && board.length === height) return undefined;
  const lastRow = board.length - 1;
  if (isLast && board.length <= height && (odd < 0 || (odd === lastRow && rows.lengthOf(board[odd]) < width)))
    return { kind: 'cutShort', range: rows.rangeOf(board[lastRow]), message: RECORDING_PROBLEMS.cutShort() };
  const ownWidth = rows.areTrimmed ? width : longestRow(rows, [board]);
  if (board.length === height && board.some((row) => rows.lengthOf(row) === width)) {
    const message = RECORDING_PROBLEMS.otherLength({ count: rows.lengthOf(board[odd]), width });
    return { kind: 'otherSize', range: rows.rangeOf(board[odd]), message };
  }
  const message = RECORDING_PROBLEMS.otherSize({ ownWidth, ownHeight: board.length, width, height });
  return { kind: 'otherSize', range: rows.rangeOf(board[0]), message };
}

/** The first board sets the size, and is kept even if its rows differ in length. There is at least one. */
export function recordingOf(reader: Reader, rows: RecordedRows, boards: readonly BoardRows[]): Recording {
  const width = rows.areTrimmed ? longestRow(rows, boards) : widthOf(rows, boards[0]);
  const height = boards[0].length;
  let fault: Recording['fault'];
  let whole = 0;
  while (boards.length > 1 && whole < boards.length) {
    fault = faultOf(rows, boards[whole], width, height, whole === boards.length - 1);
    if (fault) break;
    whole++;
  }
  if (fault) reader.warn(fault.range, fault.message);

  return {
    count: Math.max(1, whole),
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
        const states = new Uint8Array(rows.lengthOf(row));
        rows.read(row, states, 0);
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
