/** How good a reading is: how much of the text it covers, and how well Life explains its first boards. */
import type { StepsLikeness } from '../judging/likeness';
import { haveSameSize } from '../judging/shown';
import type { Verification } from '../judging/verification';
import { hasNamedCause, type Standard, verify } from '../judging/verify';
import type { Task } from '../life/task';
import type { Printout } from './printout';
import type { Proposal } from './propose';
import { firstBoardsOf } from './sample';

/** So few live cells can follow the rule by accident. */
const FEWEST_LIVE_AS_RIGHT = 3;
/** Births or deaths. */
const FEWEST_CHANGES = 4;
const MANY_LIVE_CELLS = 12;
const VERY_MANY_LIVE_CELLS = 100;
/** Boards that are at least this like the right ones were read as they were meant. */
export const LIKE_LIFE = 0.3;
const SMALLEST_SIDE = 3;
/** Boards that stay fuller than this were read with dead cells for live ones. */
const MOST_DENSITY = 0.8;
/** A plain reading is preferred to an unexplained guess unless it leaves more text over than this. */
const LEAST_PLAIN_COVERAGE = 0.5;

/** How well a reading is explained. Whatever has no name scores its likeness to Life, scaled to lie below these. */
export const SCORES = {
  right: 1,
  namedCause: 0.9,
  otherRule: 0.85,
  unnamed: 0.5,
  unnamedVariant: 0.4,
  trivial: 0.3,
  chance: 0.05,
};
/** A board that is like the last one speaks less for a reading than one that is like the right one. */
const WEIGHT_OF_LAST = 0.7;
/** Of two readings that are about as good, the plainer wins. */
const PLAIN_BONUS = 0.02;

export interface ScoredReading {
  readonly proposal: Proposal;
  readonly boards: Printout;
  readonly standard: Standard;
  readonly coverage: number;
  readonly likeness: StepsLikeness;
  readonly score: number;
  /** Whether the rule, or a named mistake, gives all its first boards. */
  readonly isExplained?: boolean;
  readonly isRight?: boolean;
}

export const best = (candidates: readonly ScoredReading[]): ScoredReading[] =>
  candidates.toSorted((a, b) => b.score - a.score);

/** The plain readings that leave little text over, the best first. */
export function plainOnesOf(candidates: readonly ScoredReading[]): ScoredReading[] {
  return best(candidates.filter(({ proposal, coverage }) => proposal.isPlain && coverage >= LEAST_PLAIN_COVERAGE));
}

/** No other reading could be better than one in which many cells change as the rule says, and no text is left over. */
export function isBeyondDoubt({ coverage, likeness }: ScoredReading): boolean {
  return coverage === 1 && likeness.toRight === 1 && likeness.toLast < 1 && likeness.liveAsRight >= MANY_LIVE_CELLS;
}

/**
 * Whether it covers all the text, and so many cells are as the rule says that no mistake would fit them by accident.
 * Where cells are blanks, a misread margin looks like a mistake at the edges, so another reading may still be right.
 */
export function looksLikeFaultyLife({ proposal, coverage, likeness }: ScoredReading): boolean {
  const isLikeLife =
    likeness.toRight >= LIKE_LIFE && likeness.toRight < 1 && likeness.liveAsRight >= VERY_MANY_LIVE_CELLS;
  return coverage === 1 && isLikeLife && !proposal.mergesSigns && (proposal.isPlain || !proposal.hasBlankCells);
}

/** Whether a reading has only found some regularity of the text, such as its frames or its spacing. */
export function isNoBoard(
  proposal: Proposal,
  printed: Printout,
  { births, deaths, density }: StepsLikeness,
  text: string,
): boolean {
  const { width, height } = printed.sizeOf(0);
  const isGuessedGrid = !printed.isOrdinary && !printed.cornerOf;
  if (isGuessedGrid && (Math.min(width, height) < SMALLEST_SIDE || density > MOST_DENSITY)) return true;
  if (births + deaths > 0 || printed.count < 2 || !haveSameSize(printed.sizeOf(1), { width, height })) return false;
  const textOf = (board: number): string => {
    const { start, end } = printed.rangeOf(board) ?? { start: 0, end: 0 };
    return printed.isOrdinary ? text.slice(start, end).replace(/\s/g, '') : text.slice(start, end).trim();
  };
  // Boards that read alike although their text differs were read without what changes.
  return Boolean(proposal.mergesSigns) || textOf(0) !== textOf(1);
}

export const likenessToLife = ({ toRight, toLast }: StepsLikeness): number =>
  Math.max(0, toRight, WEIGHT_OF_LAST * toLast);

const scoreOfRight = (boards: Printout): number =>
  boards.isOrdinary || hasLiveCells(boards) ? SCORES.right : SCORES.trivial;

/** A board that is read with dead and alive swapped follows some other rule, so any other cause is likelier. */
function scoreOfCause({ verdict }: Verification): number {
  const namesRule = verdict.answer === 'wrong' && 'rule' in verdict;
  return namesRule ? SCORES.otherRule : SCORES.namedCause;
}

/** Whether enough happens on the boards for a reading that the text does not show by itself. */
export function showsLife(
  { mergesSigns, isCutByGuess }: Proposal,
  boards: Printout,
  { births, deaths }: StepsLikeness,
): boolean {
  if (!hasLiveCells(boards)) return false;
  if (mergesSigns) return Math.min(births, deaths) >= FEWEST_CHANGES;
  // Two equal still lifes, one above the other, are one board.
  return !isCutByGuess || births + deaths >= FEWEST_CHANGES || boards.count > 2;
}

/** Whether cells live on after the first board. Most ways to misread a text make all of them die. */
export function hasLiveCells(boards: Printout): boolean {
  const { count } = firstBoardsOf(boards);
  const populationOf = (board: number): number => boards.statesOf(board).reduce((sum, state) => sum + state, 0);
  return Array.from({ length: count - 1 }, (_, index) => populationOf(index + 1)).some(
    (cells) => cells >= FEWEST_LIVE_AS_RIGHT,
  );
}

/** Where no plain reading is like Life, their scores are noise, and the commoner sign is the dead one. */
function likeliestPlainOne(ranked: readonly ScoredReading[]): ScoredReading | undefined {
  const plain = plainOnesOf(ranked);
  const isTelling = plain.some(({ isExplained, likeness }) => isExplained || likenessToLife(likeness) >= LIKE_LIFE);
  const isMostlyDead = ({ likeness }: ScoredReading): boolean => likeness.density <= 1 / 2;
  return isTelling ? plain.at(0) : (plain.find(isMostlyDead) ?? plain.at(0));
}

export function winnerOf(ranked: readonly ScoredReading[]): ScoredReading {
  // Among many guesses one is always somewhat like Life, so a guess must be explained to beat a plain reading.
  const likeliest = ranked[0].isExplained ? ranked[0] : (likeliestPlainOne(ranked) ?? ranked[0]);
  // A reading under which the program is right proves little if all dies at once, but it forbids an accusation.
  const excuses = ({ isRight, coverage, proposal }: ScoredReading): boolean =>
    Boolean(isRight) &&
    coverage >= likeliest.coverage &&
    (!(proposal.isCutByGuess || proposal.mergesSigns) || !likeliest.proposal.isPlain);
  return likeliest.isRight ? likeliest : (ranked.find(excuses) ?? likeliest);
}

/** Puts the first boards before the judge. */
export function* hear(candidate: ScoredReading, isVariant: boolean): Task<ScoredReading> {
  const { proposal, boards, standard, coverage, likeness } = candidate;
  const verification = yield* verify(boards, { ...standard, isQuick: true });
  const { answer } = verification.verdict;
  const mayBeAccident = !proposal.isPlain && !showsLife(proposal, boards, likeness);
  const isExplained = (answer === 'right' || hasNamedCause(verification)) && !mayBeAccident;
  const plainness = PLAIN_BONUS * (Number(proposal.isPlain) + Number(boards.isOrdinary));
  // A variant has more freedom, and so fits a little better by chance.
  let fit = (isVariant ? SCORES.unnamedVariant : SCORES.unnamed) * likenessToLife(likeness);
  if (isExplained) fit = answer === 'right' ? scoreOfRight(boards) : scoreOfCause(verification);
  return { ...candidate, isExplained, isRight: answer === 'right', score: coverage * fit + plainness };
}
