/**
 * Lets Life choose among the readings of a printout. Each is looked at on its first few boards only: a glance says how
 * like Life it is, and the most promising go before the judge. The reading that the rule, or else a named mistake,
 * explains best is then judged whole.
 */
import { linesOf } from '../formats/text/lines';
import { likenessOfSteps, type StepsLikeness } from '../judging/likeness';
import { haveSameSize, remembering } from '../judging/shown';
import type { Verification } from '../judging/verification';
import { hasNamedCause, type Standard, verify } from '../judging/verify';
import type { Task } from '../life/task';
import type { Printout } from './printout';
import { onPlane, type PrintoutHints, type Proposal, proposalsFor } from './propose';
import { hasEscapes } from './terminal';
import { counterBefore, unreadOf } from './unread';

/** The sample has this many lines that are not empty, unless it reaches a number of characters first. */
const SAMPLE = { lines: 240, characters: 30_000, charactersWithEscapes: 150_000 };
/** A text of huge boards, or with a long preamble, gets a second sample that is this many times as large. */
const LARGER_SAMPLE = 12;
/** The boards that are looked at: as many as hold that many cells, within these bounds. */
const FIRST_BOARDS = { fewest: 3, most: 12, cells: 6000 };
const READINGS_JUDGED = 4;
const PLAIN_READINGS_JUDGED = 2;
/** Readings that explain the first boards equally well can differ later. This many are judged whole. */
const MOST_TIED_READINGS = 4;
/** So few live cells can follow the rule by accident. */
const FEWEST_LIVE_AS_RIGHT = 3;
const FEWEST_CHANGES = 4;
const MANY_LIVE_CELLS = 12;
const SMALLEST_SIDE = 3;
/** Boards that stay fuller than this were read with dead cells for live ones. */
const MOST_DENSITY = 0.8;
/** A plain reading is preferred to an unexplained guess unless it leaves more text over than this. */
const LEAST_PLAIN_COVERAGE = 0.5;

/** How well a reading is explained. Whatever has no name scores its likeness to Life, scaled to lie below these. */
const SCORES = {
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

export interface PrintoutQuestion {
  readonly text: string;
  /** The boards that opening the text gives, if it gives any. */
  readonly ordinary?: Printout;
  readonly hints: PrintoutHints;
  /** Gives what to hold a reading against, with the boards to judge. Undefined if the user's options rule it out. */
  prepare(printout: Printout): { readonly boards: Printout; readonly standard: Standard } | undefined;
  readonly rule: Standard['rule'];
}

export interface JudgedReading extends Verification {
  readonly proposal: Proposal;
  /** The boards in the text. */
  readonly printed: Printout;
  /** Those, after the start that the user gave. */
  readonly printout: Printout;
  readonly likeness: StepsLikeness;
}

interface ScoredReading {
  readonly proposal: Proposal;
  readonly boards: Printout;
  readonly standard: Standard;
  readonly coverage: number;
  readonly likeness: StepsLikeness;
  readonly score: number;
  /** Whether the rule, or a named mistake, gives all its first boards. */
  readonly isExplained?: boolean;
}

function sampleOf(text: string, scale: number): string {
  const plainStart = text.slice(0, SAMPLE.characters * scale);
  const start = hasEscapes(plainStart) ? text.slice(0, SAMPLE.charactersWithEscapes * scale) : plainStart;
  let linesLeft = SAMPLE.lines * scale;
  for (const line of linesOf(start)) if (line.text !== '' && linesLeft-- === 0) return start.slice(0, line.start);
  return start;
}

function firstBoardsOf(printout: Printout): Printout {
  let count = 0;
  for (let cells = 0; count < Math.min(printout.count, FIRST_BOARDS.most); count++) {
    if (count >= FIRST_BOARDS.fewest && cells >= FIRST_BOARDS.cells) break;
    const { width, height } = printout.sizeOf(count);
    cells += width * height;
  }
  return remembering({ ...printout, count });
}

const best = (candidates: readonly ScoredReading[]): ScoredReading[] =>
  candidates.toSorted((a, b) => b.score - a.score);

/** The plain readings that leave little text over, the best first. */
function plainOnesOf(candidates: readonly ScoredReading[]): ScoredReading[] {
  return best(candidates.filter(({ proposal, coverage }) => proposal.isPlain && coverage >= LEAST_PLAIN_COVERAGE));
}

/** No other reading could be better than one in which many cells change as the rule says, and no text is left over. */
function isBeyondDoubt({ coverage, likeness }: ScoredReading): boolean {
  return coverage === 1 && likeness.toRight === 1 && likeness.toLast < 1 && likeness.liveAsRight >= MANY_LIVE_CELLS;
}

/** Whether a reading has only found some regularity of the text, such as its frames or its spacing. */
function isNoBoard(
  proposal: Proposal,
  printed: Printout,
  { births, deaths, density }: StepsLikeness,
  text: string,
): boolean {
  const { width, height } = printed.sizeOf(0);
  if (!printed.cornerOf && (Math.min(width, height) < SMALLEST_SIDE || density > MOST_DENSITY)) return true;
  if (births + deaths > 0 || printed.count < 2 || !haveSameSize(printed.sizeOf(1), { width, height })) return false;
  const textOf = (board: number): string => {
    const { start, end } = printed.rangeOf(board) ?? { start: 0, end: 0 };
    return text.slice(start, end).trim();
  };
  // Boards that read alike although their text differs were read without what changes.
  return Boolean(proposal.mergesSigns) || textOf(0) !== textOf(1);
}

class ReadingChooser {
  constructor(
    private readonly question: PrintoutQuestion,
    private readonly sample: string,
  ) {}

  /** The readings of the sample, the best first. */
  *rank(ordinary: Proposal | undefined): Task<ScoredReading[]> {
    const { rule, hints } = this.question;
    const glanced: ScoredReading[] = [];
    const misfits: Proposal[] = [];
    for (const proposal of proposalsFor(this.sample, rule, hints)) {
      const candidate = this.glance(proposal);
      if (candidate) glanced.push(candidate);
      else misfits.push(proposal);
      if (candidate && isBeyondDoubt(candidate)) break;
      yield 0;
    }
    const promising = best(glanced).slice(0, READINGS_JUDGED);
    // Boards that change their size, or lie many generations apart, look like nothing at a glance.
    const worthHearing = [...plainOnesOf(glanced).slice(0, PLAIN_READINGS_JUDGED), ...promising].map(
      ({ proposal }) => proposal,
    );
    const heard = new Set([...(ordinary ? [ordinary] : []), ...worthHearing]);
    // A reading may have the size that the user named only once its margins are off.
    const varied = [...heard, ...(hints.size ? misfits : [])].flatMap((proposal) => proposal.variants());
    const judged: ScoredReading[] = [];
    const seen = new Set<string>();
    for (const proposal of [...heard, ...varied]) {
      const candidate = this.glance(proposal);
      if (!candidate || seen.has(fingerprintOf(candidate))) continue;
      seen.add(fingerprintOf(candidate));
      judged.push(yield* this.hear(candidate, !heard.has(proposal)));
    }
    return best(judged);
  }

  prepared(printed: Printout | undefined, text: string): ReturnType<PrintoutQuestion['prepare']> {
    if (!printed || printed.count === 0) return undefined;
    const { size } = this.question.hints;
    if (size && !haveSameSize(size, printed.sizeOf(0))) return undefined;
    const counterOf = (board: number): number | undefined => counterBefore(text, printed, board);
    const prepared = this.question.prepare({ ...printed, counterOf });
    return prepared && prepared.boards.count >= 2 ? prepared : undefined;
  }

  private glance(proposal: Proposal): ScoredReading | undefined {
    const printed = proposal.read();
    const prepared = this.prepared(printed, this.sample);
    if (!printed || !prepared) return undefined;
    const boards = firstBoardsOf(prepared.boards);
    const likeness = likenessOfSteps(boards, this.question.rule);
    if (!printed.isOrdinary && isNoBoard(proposal, printed, likeness, this.sample)) return undefined;
    const { coverage } = unreadOf(this.sample, withinSample(printed, this.sample));
    const score = coverage * likenessToLife(likeness);
    return { proposal, boards, standard: prepared.standard, coverage, likeness, score };
  }

  private *hear(candidate: ScoredReading, isVariant: boolean): Task<ScoredReading> {
    const { proposal, boards, standard, coverage, likeness } = candidate;
    const verification = yield* verify(boards, { ...standard, isQuick: true });
    const { answer } = verification.verdict;
    const mayBeAccident = !proposal.isPlain && !showsLife(proposal, boards, likeness);
    const isExplained = (answer === 'right' || hasNamedCause(verification)) && !mayBeAccident;
    const plainness = PLAIN_BONUS * (Number(proposal.isPlain) + Number(boards.isOrdinary));
    // A variant has more freedom, and so fits a little better by chance.
    let fit = (isVariant ? SCORES.unnamedVariant : SCORES.unnamed) * likenessToLife(likeness);
    if (isExplained) fit = answer === 'right' ? scoreOfRight(boards) : scoreOfCause(verification);
    return { ...candidate, isExplained, score: coverage * fit + plainness };
  }
}

const likenessToLife = ({ toRight, toLast }: StepsLikeness): number => Math.max(0, toRight, WEIGHT_OF_LAST * toLast);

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
function hasLiveCells(boards: Printout): boolean {
  const { count } = firstBoardsOf(boards);
  const populationOf = (board: number): number => boards.statesOf(board).reduce((sum, state) => sum + state, 0);
  return Array.from({ length: count - 1 }, (_, index) => populationOf(index + 1)).some(
    (cells) => cells >= FEWEST_LIVE_AS_RIGHT,
  );
}

/** The ordinary reading is always of the whole text. */
function withinSample(printed: Printout, sample: string): Printout {
  let count = 1;
  while (count < printed.count && (printed.rangeOf(count)?.start ?? 0) < sample.length) count++;
  return { ...printed, count };
}

/** Readings that give the same first boards need to be judged only once. */
function fingerprintOf({ boards, coverage }: ScoredReading): string {
  const last = boards.count - 1;
  const { width, height } = boards.sizeOf(last);
  return [
    boards.count,
    width,
    height,
    coverage,
    Boolean(boards.cornerOf),
    boards.statesOf(0).join(''),
    boards.statesOf(last).join(''),
  ].join();
}

function* judgeWhole(
  chooser: ReadingChooser,
  question: PrintoutQuestion,
  proposal: Proposal,
): Task<JudgedReading | undefined> {
  const printed = proposal.read(question.text);
  const prepared = chooser.prepared(printed, question.text);
  if (!printed || !prepared) return undefined;
  const { boards: printout, standard } = prepared;
  const likeness = likenessOfSteps(firstBoardsOf(printout), question.rule);
  return { ...(yield* verify(printout, standard)), proposal, printed, printout, likeness };
}

/** Undefined if no reading finds two boards. */
export function* chooseReading(question: PrintoutQuestion): Task<JudgedReading | undefined> {
  const { text, ordinary, rule } = question;
  const asOpened: Proposal | undefined = ordinary && { read: () => ordinary, isPlain: true, variants: () => [] };
  let chooser = new ReadingChooser(question, sampleOf(text, 1));
  const opened = asOpened && (yield* judgeOrdinary(chooser, question, asOpened));
  if (opened) return opened;

  let ranked = yield* chooser.rank(asOpened);
  const hasEnoughBoards = ranked.some(
    ({ boards, score }) => boards.count >= FIRST_BOARDS.fewest && score > SCORES.chance,
  );
  if (!hasEnoughBoards && sampleOf(text, 1).length < text.length) {
    chooser = new ReadingChooser(question, sampleOf(text, LARGER_SAMPLE));
    ranked = yield* chooser.rank(asOpened);
  }
  if (ranked.length === 0) return undefined;
  // Among many guesses one is always somewhat like Life, so a guess must be explained to beat a plain reading.
  const winner = ranked[0].isExplained ? ranked[0] : (plainOnesOf(ranked).at(0) ?? ranked[0]);
  const judged = yield* judgeWhole(chooser, question, winner.proposal);
  const isInOneRun =
    judged &&
    judged.printout.count > 0 &&
    haveSameSize(judged.printout.sizeOf(0), judged.printout.sizeOf(judged.printout.count - 1));
  if (judged?.verdict.ok && isInOneRun) return judged;
  const isTied = ({ score, coverage }: ScoredReading): boolean =>
    score >= coverage * SCORES.right && coverage >= winner.coverage;
  const rivals = ranked
    .filter((each) => each !== winner && isTied(each))
    .slice(0, MOST_TIED_READINGS)
    .map(({ proposal }) => proposal);
  // A board that grows with its pattern may keep its size for longer than the sample lasts.
  const mayGrow = !isInOneRun && !winner.boards.cornerOf;
  for (const rival of [...(mayGrow ? [onPlane(winner.proposal, rule)] : []), ...(judged?.verdict.ok ? [] : rivals)]) {
    const other = yield* judgeWhole(chooser, question, rival);
    if (other?.verdict.ok && hasLiveCells(other.printout)) return other;
  }
  return judged;
}

/** Most recordings are right as they open, with nothing left over. No other reading need then be made. */
function* judgeOrdinary(
  chooser: ReadingChooser,
  question: PrintoutQuestion,
  asOpened: Proposal,
): Task<JudgedReading | undefined> {
  const { text, ordinary } = question;
  const prepared = chooser.prepared(ordinary, text);
  if (!ordinary || !prepared || !hasLiveCells(prepared.boards)) return undefined;
  const { verdict } = yield* verify(firstBoardsOf(prepared.boards), { ...prepared.standard, isQuick: true });
  if (!verdict.ok || unreadOf(text, ordinary).coverage < 1) return undefined;
  const judged = yield* judgeWhole(chooser, question, asOpened);
  // Blank dead cells leave the margins open, and a board that goes wrong later may be right with other ones.
  return judged?.verdict.ok || !/^ | $|^$/m.test(text.slice(ordinary.rangeOf(0)?.start, ordinary.rangeOf(0)?.end))
    ? judged
    : undefined;
}
