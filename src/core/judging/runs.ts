/**
 * Parts what a program showed into runs. Real programs show a board twice, show an empty one before the seed, or start
 * again, and none of that is a mistake in their step.
 */
import type { TwoStateRule } from '../life/rules/twoState';
import type { Task } from '../life/task';
import { countDifferences } from './boards';
import { differingIn, insideMarginOf, likenessOf, overlapOf, steppedBetweenWalls } from './likeness';
import { type BoardRun, haveSameSize, runOf, type ShownBoards } from './shown';
import { padder, TORUS } from './surroundings';

export interface Parting {
  readonly runs: readonly BoardRun[];
  /** The boards that begin a run other than the first. */
  readonly restarts: readonly number[];
  /** Boards that are the one before them again, though that should have changed. */
  readonly repeats: readonly number[];
  /** Boards that only lead up to a seed: an empty one, or those of a seed that is being entered. */
  readonly beforeSeed: readonly number[];
  /** Boards that are in no run. */
  readonly loose: readonly number[];
}

/** What the step from one board to the next looks like, whatever the edges. */
interface StepLook {
  readonly isSame: boolean;
  readonly follows: boolean;
  /** It follows, and has enough live cells for that to be no accident. */
  readonly isTelling: boolean;
  readonly isUnrelated: boolean;
  /** No cell died, and some were added. */
  readonly onlyGains: boolean;
  readonly isFromEmpty: boolean;
}

const FEWEST_TELLING_CELLS = 3;
/** Below this likeness to the right board, a board may be a new seed. A faulty step is usually above it. */
const UNRELATED_BELOW = 0.4;

function lookOf(step: BoardRun, rule: TwoStateRule): StepLook {
  const before = step.statesOf(0);
  const after = step.statesOf(1);
  const margin = insideMarginOf(step);
  const right = steppedBetweenWalls(before, step, rule);
  const inside = overlapOf(right, after, step, margin);
  const change = overlapOf(before, after, step);
  const isSame = differingIn(change) === 0;
  const followsOnTorus = (): boolean => countDifferences(padder(step, TORUS)(before).stepped(rule.table), after) === 0;
  const followsExactly = (): boolean => countDifferences(right, after) === 0 || followsOnTorus();
  // The inside says nothing of cells that are all on the border, as those of a seed that is entered there can be.
  const follows = margin === 0 || isSame || inside.inSecond === 0 ? followsExactly() : differingIn(inside) === 0;
  return {
    isSame,
    follows,
    isTelling: follows && change.inSecond >= FEWEST_TELLING_CELLS,
    isUnrelated: !follows && differingIn(inside) >= FEWEST_TELLING_CELLS && likenessOf(inside) < UNRELATED_BELOW,
    onlyGains: !follows && change.inBoth === change.inFirst && !isSame,
    isFromEmpty: change.inFirst === 0,
  };
}

/** Boards that have a frame in common. `looks[i]` is the step that leads to `numbers[i + 1]`. */
interface Chain {
  readonly numbers: number[];
  readonly looks: StepLook[];
}

/** A lone block of another size between two boards, such as a legend, does not end their run. */
function isInterloper(shown: ShownBoards, board: number): boolean {
  if (shown.cornerOf || board === 0 || board === shown.count - 1) return false;
  const own = shown.sizeOf(board);
  const around = shown.sizeOf(board - 1);
  const isSmaller = own.width * own.height < around.width * around.height;
  const alternates = board + 2 < shown.count && haveSameSize(own, shown.sizeOf(board + 2));
  return haveSameSize(around, shown.sizeOf(board + 1)) && !haveSameSize(around, own) && (isSmaller || !alternates);
}

function countsAgain({ counterOf }: ShownBoards, before: number, board: number): boolean {
  return (counterOf?.(board) ?? Infinity) < (counterOf?.(before) ?? -Infinity);
}

function* chainsOf(shown: ShownBoards, rule: TwoStateRule, loose: number[]): Task<Chain[]> {
  const chains: Chain[] = [];
  for (let board = 0; board < shown.count; board++) {
    yield board / shown.count;
    if (loose.at(-1) !== board - 1 && isInterloper(shown, board)) {
      loose.push(board);
      continue;
    }
    const chain = chains.at(-1);
    const before = chain?.numbers.at(-1) ?? 0;
    const step = chain && runOf(shown, [before, board]);
    const look = step && lookOf(step, rule);
    if (chain && look && (look.follows || look.isSame || !countsAgain(shown, before, board))) {
      chain.numbers.push(board);
      chain.looks.push(look);
    } else {
      chains.push({ numbers: [board], looks: [] });
    }
  }
  return chains;
}

const isRepeat = ({ isSame, follows }: StepLook): boolean => isSame && !follows;

/** A program that stops advancing is wrong, so at the end a board may only be repeated as often as earlier, or once. */
function withoutRepeats({ numbers, looks }: Chain, repeats: number[]): Chain {
  const lastChange = looks.findLastIndex(({ isSame }) => !isSame);
  if (lastChange < 0) return { numbers, looks };
  let longestRepeat = 1;
  for (let index = 0, length = 0; index < lastChange; index++) {
    length = isRepeat(looks[index]) ? length + 1 : 0;
    longestRepeat = Math.max(longestRepeat, length);
  }
  const getsStuck = looks.length - 1 - lastChange > longestRepeat;
  const kept: Chain = { numbers: [numbers[0]], looks: [] };
  for (const [index, look] of looks.entries()) {
    if (isRepeat(look) && (index < lastChange || !getsStuck)) {
      repeats.push(numbers[index + 1]);
    } else {
      kept.numbers.push(numbers[index + 1]);
      kept.looks.push(look);
    }
  }
  return kept;
}

const partOf = ({ numbers, looks }: Chain, from: number, to = numbers.length): Chain => ({
  numbers: numbers.slice(from, to),
  looks: looks.slice(from, to - 1),
});

/** How many boards at the start only lead up to the seed. */
function countBeforeSeed({ looks }: Chain): number {
  const firstFromSeed = looks.findIndex(({ isFromEmpty }) => !isFromEmpty);
  const endsWithSeed = firstFromSeed < 0 && looks.at(-1)?.onlyGains === true;
  const emptyBoards = endsWithSeed ? looks.length : Math.max(0, firstFromSeed);
  // While a seed is entered cell by cell, a block on the way follows from itself.
  const firstStep = looks.findIndex((look, index) => index >= emptyBoards && !look.onlyGains && !look.isSame);
  const lastGain = looks.findLastIndex((look, index) => index < firstStep && look.onlyGains);
  return Math.max(emptyBoards, looks[firstStep]?.isTelling ? lastGain + 1 : 0);
}

/** A new run begins at a board that has nothing to do with the one before, if right steps follow from it. */
function atNewSeeds(chain: Chain): Chain[] {
  const { looks } = chain;
  const isNewSeed = (index: number): boolean => looks[index].isUnrelated && looks[index + 1]?.isTelling;
  const starts = [0, ...[...looks.keys()].filter(isNewSeed).map((index) => index + 1)];
  return starts.map((start, index) => partOf(chain, start, starts[index + 1]));
}

/** On the plane each step has a frame of its own, which keeps the frames small however far the cells travel. */
function runsOfChain(shown: ShownBoards, { numbers }: Chain): BoardRun[] {
  const groups = shown.cornerOf ? numbers.slice(1).map((board, index) => [numbers[index], board]) : [numbers];
  return groups.flatMap((group) => runOf(shown, group) ?? []);
}

/** The parting that only sizes and headings give, and after it the one with new seeds, if there are any. */
export function* partingsOf(shown: ShownBoards, rule: TwoStateRule): Task<Parting[]> {
  const interlopers: number[] = [];
  const repeats: number[] = [];
  const beforeSeed: number[] = [];
  const chains = (yield* chainsOf(shown, rule, interlopers)).map((whole) => {
    const chain = withoutRepeats(whole, repeats);
    const seed = countBeforeSeed(chain);
    for (const board of chain.numbers.slice(0, seed)) beforeSeed.push(board);
    return partOf(chain, seed);
  });
  const partingInto = (parts: readonly Chain[]): Parting => {
    const long = parts.filter(({ numbers }) => numbers.length > 1);
    const lone = parts.flatMap(({ numbers }) => (numbers.length === 1 ? numbers : []));
    return {
      runs: long.flatMap((chain) => runsOfChain(shown, chain)),
      restarts: long.slice(1).map(({ numbers }) => numbers[0]),
      repeats,
      beforeSeed,
      loose: [...interlopers, ...lone].sort((a, b) => a - b),
    };
  };
  const reseeded = chains.flatMap(atNewSeeds);
  return [partingInto(chains), ...(reseeded.length > chains.length ? [partingInto(reseeded)] : [])];
}
