/** The boards that a step is tried on. They are random, and the same at every test. */
import type { SizedBoard } from '../../../core/judging/shown';
import type { BoardSize } from '../../../core/life/geometry';
import { type Random, seededRandom } from '../../../core/life/random';
import type { StepSizes } from './stepUnderTest';

const SEED = 1;
/** Half-full boards have every neighbourhood. Thinner ones have more births at the edges, and give smaller witnesses. */
const DENSITIES = [0.5, 0.35, 0.5, 0.2, 0.5, 0.4, 0.7];
/** Programs in C often have room for no more than 20 rows. Below 6, some refuse a board for reasons of their own. */
const SQUARE_SIDES = [16, 12, 20, 14, 19, 9, 18, 17, 8, 20, 7, 15, 6, 11];
const OBLONG_SIDES = [
  [13, 20],
  [12, 7],
  [20, 15],
  [8, 14],
  [17, 20],
  [6, 9],
  [19, 16],
  [10, 6],
];
/** A mistake in one corner shows on about one board in four, so a step that is cheap to run gets the sizes twice. */
const CHEAP_ROUNDS = 2;
/** A step with a size of its own gets boards with about this many cells in all, within the bounds below. */
const CELLS_AT_OWN_SIZE = 40_000;
const FEWEST_AT_OWN_SIZE = 12;
const MOST_AT_OWN_SIZE = 200;

export function randomStates({ width, height }: BoardSize, density: number, random: Random): SizedBoard {
  return { width, height, states: Uint8Array.from({ length: width * height }, () => Number(random() < density)) };
}

function boardsOfSizes(sizes: readonly BoardSize[], seed: number): SizedBoard[] {
  const random = seededRandom(seed);
  return sizes.map((size, index) => randomStates(size, DENSITIES[index % DENSITIES.length], random));
}

export interface TrialBoards {
  readonly first: readonly SizedBoard[];
  /** Tried if the first are right, so that a mix-up of rows and columns can be told from other mistakes. */
  readonly oblong: readonly SizedBoard[];
}

export function trialBoardsFor(sizes: StepSizes, isCostly = false): TrialBoards {
  if (typeof sizes !== 'string') {
    const enough = Math.ceil(CELLS_AT_OWN_SIZE / (sizes.width * sizes.height));
    const length = Math.min(MOST_AT_OWN_SIZE, Math.max(FEWEST_AT_OWN_SIZE, enough));
    return { first: boardsOfSizes(new Array<BoardSize>(length).fill(sizes), SEED), oblong: [] };
  }
  const inRounds = (round: readonly BoardSize[]): BoardSize[] =>
    Array.from({ length: isCostly ? 1 : CHEAP_ROUNDS }, () => round).flat();
  const squares = inRounds(SQUARE_SIDES.map((side) => ({ width: side, height: side })));
  const oblongs = inRounds(OBLONG_SIDES.map(([height, width]) => ({ width, height })));
  return { first: boardsOfSizes(squares, SEED), oblong: sizes === 'any' ? boardsOfSizes(oblongs, SEED + 1) : [] };
}
