/** Boards that grow or shrink by mistake, as against a new run at another size. */
import type { TwoStateRule } from '../life/rules/twoState';
import { differingIn, likenessOf, overlapOf, steppedBetweenWalls } from './likeness';
import { boardAt, framed, haveSameSize, type ShownBoards } from './shown';

/** A slip in a loop's bounds changes a board by at most this many rows or columns. */
const MOST_LINES_GAINED = 2;
/** A resized board that is this like the right one was stepped from the one before it. */
const LIKE_A_STEP = 0.5;
const FEWEST_LIVE_CELLS = 4;

/** Whether it is the step of the board before at some small offset, and not just that board in more room. */
function looksStepped(shown: ShownBoards, board: number, rule: TwoStateRule): boolean {
  const before = boardAt(shown, board - 1);
  const after = boardAt(shown, board);
  const right = steppedBetweenWalls(before.states, before, rule);
  let isStepped = false;
  for (let down = -MOST_LINES_GAINED; down <= MOST_LINES_GAINED; down++) {
    for (let across = -MOST_LINES_GAINED; across <= MOST_LINES_GAINED; across++) {
      const laid = framed(after, before, [down, across]);
      if (differingIn(overlapOf(before.states, laid, before)) === 0) return false;
      const overlap = overlapOf(right, laid, before);
      isStepped ||= overlap.inBoth >= FEWEST_LIVE_CELLS && likenessOf(overlap) >= LIKE_A_STEP;
    }
  }
  return isStepped;
}

/** The first board that has another size than the one before it, though it is meant to be the next generation. */
export function firstResizedBoard(shown: ShownBoards, rule: TwoStateRule): number | undefined {
  if (shown.cornerOf) return undefined;
  const { count, counterOf } = shown;
  const areAlike = (a: number, b: number): boolean =>
    a >= 0 && b < count && haveSameSize(shown.sizeOf(a), shown.sizeOf(b));
  for (let board = 1; board < count; board++) {
    // One odd board among equal ones is damage, or something else that was printed between them.
    if (areAlike(board - 1, board) || areAlike(board - 1, board + 1) || areAlike(board - 2, board)) continue;
    const before = shown.sizeOf(board - 1);
    const after = shown.sizeOf(board);
    const change = Math.max(Math.abs(after.width - before.width), Math.abs(after.height - before.height));
    if (change > MOST_LINES_GAINED) continue;
    const counter = counterOf?.(board);
    const counterBefore = counterOf?.(board - 1);
    if (counter !== undefined && counterBefore !== undefined) {
      if (counter === counterBefore + 1) return board;
      continue;
    }
    const neverKeepsSize = board === 1 && count > 2 && !areAlike(1, 2) && !areAlike(2, 3);
    if (neverKeepsSize || looksStepped(shown, board, rule)) return board;
  }
  return undefined;
}
