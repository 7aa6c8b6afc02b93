/** A program may show less than its board, or more. Its outermost cells then look wrong, though its step is right. */
import { AROUND, type BoardSize } from '../life/geometry';
import { NEIGHBOUR_BITS } from '../life/rules/square';
import type { TwoStateRule } from '../life/rules/twoState';
import type { Task } from '../life/task';
import { type Boards, type Evidence, perimeterOf } from './boards';
import type { Cause } from './causes/cause';
import { Judge, type MisstepOnBoard } from './judge';

/** A slip in the bounds usually spoils one side. A window has at least two that are open. */
const FEWEST_OPEN_SIDES = 2;

function unseenNeighboursOf({ row, column }: MisstepOnBoard, { width, height }: BoardSize): number {
  const isOutside = ([across, down]: readonly [number, number]): boolean =>
    row + down < 0 || row + down >= height || column + across < 0 || column + across >= width;
  return AROUND.reduce((bits, offset, index) => (isOutside(offset) ? bits | NEIGHBOUR_BITS[index] : bits), 0);
}

function isExplainedByUnseen(cell: MisstepOnBoard, size: BoardSize, { table }: TwoStateRule): boolean {
  const unseen = unseenNeighboursOf(cell, size);
  // This counts down through every subset of the unseen neighbours.
  for (let alive = unseen; alive > 0; alive = (alive - 1) & unseen)
    if (table[cell.square | alive] === cell.got) return true;
  return false;
}

/** Whether live cells beyond the edges could account for every wrong cell from that board on. */
export function* mayBeWindow(evidence: Evidence, firstWrong: number): Task<boolean> {
  const { boards, rule } = evidence;
  const judge = new Judge(evidence, 'walls');
  const openSides = new Set<number>();
  for (let board = firstWrong; board < boards.count; board++) {
    for (const cell of (yield* judge.judge(board)).cells) {
      if (!isExplainedByUnseen(cell, boards, rule)) return false;
      const isInCorner =
        (cell.row === 0 || cell.row === boards.height - 1) && (cell.column === 0 || cell.column === boards.width - 1);
      if (!isInCorner) openSides.add(unseenNeighboursOf(cell, boards));
    }
  }
  return openSides.size >= FEWEST_OPEN_SIDES;
}

/** Many programs keep a ring of dead cells around the board, to spare checks of the bounds, and some print it. */
export function mayBePadding(cause: Cause, boards: Boards): boolean {
  const isBorderAlone = (cause.cause === 'dead-border' || cause.cause === 'frozen-border') && !('also' in cause);
  const seed = boards.statesOf(0);
  return isBorderAlone && perimeterOf(boards).every(([row, column]) => seed[row * boards.width + column] === 0);
}
