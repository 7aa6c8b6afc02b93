/** Tries one way of calling on a few random boards, and says how like Life the function is under it. */
import { haveSameSize, type SizedBoard } from '../../../core/judging/shown';
import { countUnlike, inFrame, placedAt, rowsOf } from '../../../core/judging/steps/placed';
import { likenessOfStep, placeOfResult, rightStep, type SingleStep } from '../../../core/judging/steps/rightStep';
import type { BoardSize } from '../../../core/life/geometry';
import { seededRandom } from '../../../core/life/random';
import type { TwoStateRule } from '../../../core/life/rules/twoState';
import type { AppliedFunction } from '../../functionWire';
import type { LaunchedRunner } from '../../runner';
import { LIKE_A_STEP } from '../steps/testStep';
import { randomStates } from '../steps/trialBoards';
import { hasBorder, insideOf } from '../steps/worlds';
import { argumentsFor, boardIn, type CallingWay, resultPlacesIn, valueAt } from './callingWay';
import type { ResultPlace } from './functionCall';
import { cellsIn } from './ownSizes';

export interface WayTrial {
  readonly way: CallingWay;
  /** The first board, and what came of it. */
  readonly board: SizedBoard;
  readonly applied: AppliedFunction;
  /** Where the board lay that is most like the next. Missing if none could be read. */
  readonly place?: ResultPlace;
  /** As `likenessOfStep` gives it, and less than any such if there was no board. */
  readonly likeness: number;
  readonly isUnchanged: boolean;
  /** Set if the first board that it made has the size of the one that it was handed. */
  readonly keepsSize?: boolean;
  /** Whether it stepped the whole of each board, so that their size may be its own. */
  readonly fitsSize: boolean;
  readonly isRight: boolean;
}

export const isLikeLife = ({ likeness, fitsSize }: WayTrial): boolean => fitsSize && likeness >= LIKE_A_STEP;

const NO_LIKENESS = -2;
/** Below this, the first board is evidence enough that the way is not the one. */
const WORTH_MORE_BOARDS = 0.1;
/** On a board this full, the cells that stay as they are do not pass for a step. */
const DENSITY = 0.4;
const SEED = 7;
/** The longest side that a test uses, and one of the shortest. A fixed size cannot be both. */
const FREE_SIZES = [20, 7].map((side) => ({ width: side, height: side }));
const CELLS_FOR_EVIDENCE = 1000;
const MOST_BOARDS = 9;
/** A board that follows its cells grows by no more than this. */
const MOST_GROWTH = 4;
/** A line that was stepped wrongly may stay as it was by chance, but then few of its cells are wrong. */
const MOST_WRONG_BY_CHANCE = 2;

export function sizesToTry(ownSize: BoardSize | undefined): BoardSize[] {
  if (!ownSize) return FREE_SIZES;
  return new Array<BoardSize>(Math.min(MOST_BOARDS, Math.ceil(CELLS_FOR_EVIDENCE / cellsIn(ownSize)))).fill(ownSize);
}

const leavesAlone = ({ before, got, corner }: SingleStep): boolean =>
  countUnlike(placedAt(before), placedAt(got, corner)) === 0;

function isRightStep(step: SingleStep, rule: TwoStateRule): boolean {
  const { before, got, corner } = step;
  const isRightBetweenEdges = (from: SizedBoard, made: SizedBoard): boolean =>
    haveSameSize(from, made) &&
    (['torus', 'walls'] as const).some((edges) => countUnlike(rightStep(from, edges, rule), placedAt(made)) === 0);
  if (!corner && isRightBetweenEdges(before, got)) return true;
  if (hasBorder([step], rule)) {
    const inside = haveSameSize(before, got) ? insideOf(got) : placedAt(got);
    const isRightBesideRing = countUnlike(insideOf(rightStep(before, 'walls', rule)), inside) === 0;
    return isRightBesideRing || isRightBetweenEdges(insideOf(before), inside);
  }
  return countUnlike(rightStep(before, 'plane', rule), placeOfResult(step, rule)) === 0;
}

const isResized = ({ before, got, corner }: SingleStep): boolean => !corner && !haveSameSize(before, got);

/** A result of quite another size has the function's own. So has any other, if the function goes by constants. */
function hasLikelySize(step: SingleStep, { ownSize }: CallingWay): boolean {
  const { before, got } = step;
  if (!isResized(step)) return true;
  const growths = [got.width - before.width, got.height - before.height];
  return !ownSize && growths.every((growth) => Math.abs(growth) <= MOST_GROWTH);
}

/** The outermost lines may be a border, so those next to them are taken: top, bottom, left and right. */
function linesBesideEdges(board: SizedBoard): number[][] {
  const rows = rowsOf(insideOf(board));
  return [rows[0], rows[rows.length - 1], rows.map((row) => row[0]), rows.map((row) => row[row.length - 1])];
}

/** A function with a smaller size of its own leaves the last rows or columns as they were, or dead. */
function stepsWholeBoard(steps: readonly SingleStep[], rule: TwoStateRule): boolean {
  const sidesOf = (boardOf: (step: SingleStep) => SizedBoard): number[][] => {
    const all = steps.filter((step) => !isResized(step)).map((step) => linesBesideEdges(boardOf(step)));
    return (all.at(0) ?? []).map((_, side) => all.flatMap((lines) => lines[side]));
  };
  const given = sidesOf(({ before }) => before);
  const wanted = sidesOf(({ before }) => rightStep(before, 'walls', rule));
  return sidesOf(({ before, got, corner }) => inFrame(placedAt(got, corner), placedAt(before))).every((made, side) => {
    const looksSkipped = String(made) === String(given[side]) || !made.includes(1);
    return !looksSkipped || made.filter((state, index) => state !== wanted[side][index]).length <= MOST_WRONG_BY_CHANCE;
  });
}

function stepAt(
  applied: AppliedFunction,
  place: ResultPlace,
  way: CallingWay,
  before: SizedBoard,
): SingleStep | undefined {
  const made = applied.fault ? undefined : boardIn(valueAt(applied, place), way, before);
  return made && 'got' in made ? { before, ...made } : undefined;
}

export async function tryWay(
  runner: LaunchedRunner,
  rule: TwoStateRule,
  way: CallingWay,
  sizes: readonly BoardSize[] = sizesToTry(way.ownSize),
): Promise<WayTrial> {
  const random = seededRandom(SEED);
  const [board, ...others] = sizes.map((size) => randomStates(size, DENSITY, random));
  const applied = await runner.ask('apply', argumentsFor(way, board));
  const readings = resultPlacesIn(applied, way).flatMap((place) => {
    const step = stepAt(applied, place, way, board);
    return step ? [{ place, step, likeness: likenessOfStep(step, rule) }] : [];
  });
  // A board that was left alone is somewhat like the next, and must not outdo one that was made.
  const changed = readings.filter(({ step }) => !leavesAlone(step));
  const best =
    changed.sort((a, b) => b.likeness - a.likeness).at(0) ??
    readings.find(({ place }) => place.source === 'returned' || applied.returned === null);
  const failed = { way, board, applied, isUnchanged: false, fitsSize: false, isRight: false };
  if (!best) return { ...failed, likeness: NO_LIKENESS };
  const { place, step, likeness } = best;
  const isUnchanged = leavesAlone(step);
  const unfit = { ...failed, place, likeness, isUnchanged, keepsSize: !isResized(step) };
  if (isUnchanged || likeness < WORTH_MORE_BOARDS) return unfit;
  const steps = [step];
  for (const other of others) {
    const next = stepAt(await runner.ask('apply', argumentsFor(way, other)), place, way, other);
    if (!next) return unfit;
    steps.push(next);
  }
  const isRight = steps.every((each) => isRightStep(each, rule));
  // With its states the wrong way round, even a right function is somewhat like Life.
  if (!isRight && way.states.isFarFetched) return { ...failed, likeness: NO_LIKENESS };
  const stepsAll = stepsWholeBoard(way.ownSize ? steps : [step], rule);
  const fitsSize = isRight || (stepsAll && steps.every((each) => hasLikelySize(each, way)));
  return { ...unfit, fitsSize, isRight };
}
