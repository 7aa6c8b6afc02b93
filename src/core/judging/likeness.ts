/** How much two boards have to do with each other. */
import type { BoardSize } from '../life/geometry';
import type { TwoStateRule } from '../life/rules/twoState';
import { type FlatBoard, PaddedBoard } from './boards';
import { runOf, type ShownBoards } from './shown';

/** The live cells of two boards of one size. */
export interface Overlap {
  cells: number;
  inFirst: number;
  inSecond: number;
  inBoth: number;
}

export const noOverlap = (): Overlap => ({ cells: 0, inFirst: 0, inSecond: 0, inBoth: 0 });

/** Adds to `sum` all the cells that lie at least `margin` from the edges. */
export function overlapOf(
  first: FlatBoard,
  second: FlatBoard,
  { width, height }: BoardSize,
  margin = 0,
  sum = noOverlap(),
): Overlap {
  for (let row = margin; row < height - margin; row++) {
    const end = (row + 1) * width - margin;
    let inFirst = 0;
    let inSecond = 0;
    let inBoth = 0;
    for (let index = row * width + margin; index < end; index++) {
      inFirst += first[index];
      inSecond += second[index];
      inBoth += first[index] & second[index];
    }
    sum.cells += Math.max(0, width - 2 * margin);
    sum.inFirst += inFirst;
    sum.inSecond += inSecond;
    sum.inBoth += inBoth;
  }
  return sum;
}

export const differingIn = ({ inFirst, inSecond, inBoth }: Overlap): number => inFirst + inSecond - 2 * inBoth;

/** 1 for equal boards, and about 0 for boards that agree only by chance. It is known as Cohen's kappa. */
export function likenessOf(overlap: Overlap): number {
  const { cells, inFirst, inSecond } = overlap;
  const differingByChance = inFirst + inSecond - (2 * inFirst * inSecond) / Math.max(1, cells);
  return differingByChance === 0 ? 0 : 1 - differingIn(overlap) / differingByChance;
}

export const steppedBetweenWalls = (states: FlatBoard, size: BoardSize, rule: TwoStateRule): FlatBoard =>
  new PaddedBoard(size, states).stepped(rule.table);

/** A board with fewer rows or columns has too little inside to go by. */
const SMALLEST_WITH_INSIDE = 5;

/** The margin that leaves out the cells which depend on the edges. */
export const insideMarginOf = ({ width, height }: BoardSize): number =>
  Math.min(width, height) < SMALLEST_WITH_INSIDE ? 0 : 1;

/** What the steps from board to board look like, in sum. */
export interface StepsLikeness {
  /** The likeness of the boards to what the rule makes of the one before, and to the one before itself. */
  readonly toRight: number;
  readonly toLast: number;
  /** The cells that are alive as the rule says. */
  readonly liveAsRight: number;
  readonly births: number;
  readonly deaths: number;
  /** The share of the cells that are alive. */
  readonly density: number;
}

export function likenessOfSteps(shown: ShownBoards, rule: TwoStateRule): StepsLikeness {
  const withRight = noOverlap();
  const withLast = noOverlap();
  for (let board = 1; board < shown.count; board++) {
    const step = runOf(shown, [board - 1, board]);
    if (!step) continue;
    const before = step.statesOf(0);
    const after = step.statesOf(1);
    const margin = insideMarginOf(step);
    overlapOf(steppedBetweenWalls(before, step, rule), after, step, margin, withRight);
    overlapOf(before, after, step, 0, withLast);
  }
  return {
    toRight: likenessOf(withRight),
    toLast: likenessOf(withLast),
    liveAsRight: withRight.inBoth,
    births: withLast.inSecond - withLast.inBoth,
    deaths: withLast.inFirst - withLast.inBoth,
    density: withLast.inFirst / Math.max(1, withLast.cells),
  };
}
