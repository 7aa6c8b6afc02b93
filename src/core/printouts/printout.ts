import type { Recording, TextRange } from '../formats/types';
import type { ShownBoards } from '../judging/shown';
import type { Cells } from '../life/cells/cells';
import { CellsBuilder } from '../life/cells/cellsBuilder';
import type { Message } from '../messages/catalogue';
import type { RowBlock } from './cuts';
import { statesByUnit } from './signs';

/** The boards in a text, as one reading has them. Unlike a `Recording`'s, they may differ in size. */
export interface Printout extends ShownBoards {
  /** Whether it is the reading that opening the file gives. */
  readonly isOrdinary: boolean;
  /** How the text was read, in sentences. */
  readonly description: readonly Message[];
  /** Lines within the boards that look like rows, and were passed over. */
  readonly skippedLines?: number;
  /** A last board that is not whole. It is not among the boards. */
  readonly cutShort?: TextRange;
  /** Undefined for a board that is not in the text, such as the start that the user gave. */
  rangeOf(board: number): TextRange | undefined;
  /** Rows and columns count from the board's own corner. */
  rangeOfCell(board: number, row: number, column: number): TextRange | undefined;
}

export function printoutOfRecording(recording: Recording): Printout {
  const { count, width, height, fault } = recording;
  return {
    isOrdinary: true,
    description: [],
    count,
    cutShort: fault?.kind === 'cutShort' ? fault.range : undefined,
    sizeOf: () => ({ width, height }),
    statesOf: (board) => recording.statesOf(board),
    rangeOf: (board) => recording.rangeOf(board),
    rangeOfCell: (board, row, column) => recording.rangeOfCell(board, row, column),
  };
}

const rangeOfBlock = (block: RowBlock): TextRange => ({ start: block[0].start, end: block[block.length - 1].end });

/** Whether the last block is the top of a board like the one before it. */
function endsEarly(blocks: readonly RowBlock[]): boolean {
  if (blocks.length < 3) return false;
  const [beforeLast, last] = blocks.slice(-2);
  const isLike = (a: RowBlock, b: RowBlock): boolean => a[0].signs.length === b[0].signs.length;
  const hasSteadySize =
    blocks[blocks.length - 3].length === beforeLast.length && isLike(blocks[blocks.length - 3], beforeLast);
  return hasSteadySize && isLike(last, beforeLast) && last.length < beforeLast.length;
}

export function printoutOfBlocks(
  blocks: readonly RowBlock[],
  alive: readonly string[],
  description: readonly Message[],
): Printout {
  const isCutShort = endsEarly(blocks);
  const stateOfUnit = statesByUnit(alive);
  return {
    isOrdinary: false,
    description,
    count: blocks.length - Number(isCutShort),
    cutShort: isCutShort ? rangeOfBlock(blocks[blocks.length - 1]) : undefined,
    sizeOf: (board) => ({ width: blocks[board][0].signs.length, height: blocks[board].length }),
    statesOf(board: number): Uint8Array {
      const rows = blocks[board];
      const states = new Uint8Array(rows.length * rows[0].signs.length);
      let index = 0;
      for (const { signs } of rows)
        for (let column = 0; column < signs.length; column++) states[index++] = stateOfUnit[signs.charCodeAt(column)];
      return states;
    },
    rangeOf: (board) => rangeOfBlock(blocks[board]),
    rangeOfCell: (board, row, column) => (column < 0 ? undefined : blocks[board][row]?.placeOf(column)),
  };
}

/** A board's live cells, where it lies. */
export function cellsOfBoard(boards: ShownBoards, board: number): Cells {
  const { width } = boards.sizeOf(board);
  const [top, left] = boards.cornerOf?.(board) ?? [0, 0];
  const builder = new CellsBuilder();
  for (const [index, state] of boards.statesOf(board).entries())
    if (state) builder.addRun(index % width, Math.floor(index / width), 1);
  return builder.build().moved({ x: BigInt(left), y: BigInt(top) });
}

/** Where a cell is in the text. Rows and columns count as a verdict's do. Without a place of its own, the board's start. */
export function placeOfCell(printout: Printout, board: number, row: number, column: number): TextRange | undefined {
  const [top, left] = printout.cornerOf?.(board) ?? [0, 0];
  const start = printout.rangeOf(board)?.start;
  return (
    printout.rangeOfCell(board, row - top, column - left) ?? (start === undefined ? undefined : { start, end: start })
  );
}
