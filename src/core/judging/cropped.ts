/** Boards that follow their live cells over the plane. They do not say where they lie, so Life is asked. */
import type { RowAndColumn } from '../life/geometry';
import { hasBirthOnZero } from '../life/rules/rule';
import type { TwoStateRule } from '../life/rules/twoState';
import { differingIn, overlapOf, steppedBetweenWalls } from './likeness';
import { boardAt, framed, hasOneSize, type ShownBoards, type SizedBoard } from './shown';

/** The first row and the first column that have a live cell. Undefined for an empty board. */
export function firstLiveLines({ width, states }: SizedBoard): RowAndColumn | undefined {
  const first = states.indexOf(1);
  if (first < 0) return undefined;
  let column = width;
  for (let index = first; index >= 0; index = states.indexOf(1, index + 1)) column = Math.min(column, index % width);
  return [Math.floor(first / width), column];
}

/** A wrong board's first live row or column may be this far from the right one's. */
const MOST_SLIP = 2;
const ROOM = MOST_SLIP + 2;

/** How far `after` lies from `before`, if it is to be as like the right board as it can be. */
function offsetOf(before: SizedBoard, after: SizedBoard, rule: TwoStateRule): RowAndColumn {
  const frame = {
    width: Math.max(before.width, after.width) + 2 * ROOM,
    height: Math.max(before.height, after.height) + 2 * ROOM,
  };
  const right = steppedBetweenWalls(framed(before, frame, [ROOM, ROOM]), frame, rule);
  const rightLines = firstLiveLines({ ...frame, states: right });
  const ownLines = firstLiveLines(after);
  if (!rightLines || !ownLines) return [0, 0];
  const usual: RowAndColumn = [rightLines[0] - ownLines[0], rightLines[1] - ownLines[1]];
  const population = after.states.reduce((sum, state) => sum + state, 0);
  const wrongCellsAt = (place: RowAndColumn): number =>
    differingIn({ ...overlapOf(right, framed(after, frame, place), frame), inSecond: population });
  let best = { place: usual, wrongCells: wrongCellsAt(usual) };
  // A board that lacks cells still has the same room around it as the one before.
  const [roomAbove, roomBeside] = firstLiveLines(before) ?? ownLines;
  const others: RowAndColumn[] = [[rightLines[0] - roomAbove, rightLines[1] - roomBeside]];
  for (let down = -MOST_SLIP; down <= MOST_SLIP; down++)
    for (let across = -MOST_SLIP; across <= MOST_SLIP; across++) others.push([usual[0] + down, usual[1] + across]);
  for (const place of best.wrongCells > 0 ? others : []) {
    const wrongCells = wrongCellsAt(place);
    if (wrongCells < best.wrongCells) best = { place, wrongCells };
  }
  return [best.place[0] - ROOM, best.place[1] - ROOM];
}

/** Boards of one size follow their cells only if they always have the same room above them and to their left. */
function mayFollowCells(shown: ShownBoards): boolean {
  if (!hasOneSize(shown)) return true;
  const numbers = Array.from({ length: shown.count }, (_, board) => board);
  const [top, left] = firstLiveLines(boardAt(shown, 0)) ?? [];
  return numbers.every((board) => {
    const lines = firstLiveLines(boardAt(shown, board));
    return !lines || (lines[0] === top && lines[1] === left);
  });
}

/** Where each board lies if the first is at the origin. Undefined if the boards cannot be following their cells. */
export function placedOnPlane(shown: ShownBoards, rule: TwoStateRule): ShownBoards['cornerOf'] {
  if (shown.count < 2 || shown.cornerOf || hasBirthOnZero(rule) || !mayFollowCells(shown)) return undefined;
  const corners: RowAndColumn[] = [[0, 0]];
  return (board) => {
    for (let next = corners.length; next <= board; next++) {
      const [down, across] = offsetOf(boardAt(shown, next - 1), boardAt(shown, next), rule);
      corners.push([corners[next - 1][0] + down, corners[next - 1][1] + across]);
    }
    return corners[board];
  };
}
