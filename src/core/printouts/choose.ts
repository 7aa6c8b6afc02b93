/**
 * Lets Life choose among the readings of a printout. Each is looked at on its first few boards only: a glance says how
 * like Life it is, and the most promising go before the judge. The reading that the rule, or else a named mistake,
 * explains best is then judged whole.
 */
import { likenessOfSteps, type StepsLikeness } from '../judging/likeness';
import { hasOneSize, haveSameSize } from '../judging/shown';
import type { Verification } from '../judging/verification';
import { type Standard, verify } from '../judging/verify';
import type { Task } from '../life/task';
import { isLastBoardWhole, withoutLastBoard } from './cutOff';
import type { Printout } from './printout';
import { onPlane, type PrintoutHints, type Proposal, proposalsFor } from './propose';
import { FIRST_BOARDS, firstBoardsOf, LARGER_SAMPLE, mayHoldBoards, sampleOf, withinSample } from './sample';
import {
  best,
  hasLiveCells,
  hear,
  isBeyondDoubt,
  isNoBoard,
  likenessToLife,
  looksLikeFaultyLife,
  plainOnesOf,
  type ScoredReading,
  SCORES,
  winnerOf,
} from './scoring';
import { counterBefore, unreadOf } from './unread';

const READINGS_JUDGED = 4;
const PLAIN_READINGS_JUDGED = 2;
const MOST_EARLY_HEARINGS = 3;
/** Readings that explain the first boards equally well can differ later. This many are judged whole. */
const MOST_TIED_READINGS = 4;
/** A row that starts or ends with a blank, or is empty. */
const OPEN_MARGIN = /^ | $|^$/m;

export interface PrintoutQuestion {
  readonly text: string;
  /** The boards that opening the text gives, if it gives any. */
  readonly ordinary?: Printout;
  readonly hints: PrintoutHints;
  /** Whether a last board that may not be whole is left out. */
  readonly isCutOff?: boolean;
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
    let certain: ScoredReading | undefined;
    let earlyHearings = 0;
    for (const proposal of proposalsFor(this.sample, rule, hints)) {
      yield 0;
      const candidate = this.glance(proposal);
      if (!candidate) {
        misfits.push(proposal);
        continue;
      }
      glanced.push(candidate);
      // A reading that looks like a faulty Life is heard at once. If a mistake explains it, the search is over.
      const isHeardEarly = looksLikeFaultyLife(candidate) && earlyHearings++ < MOST_EARLY_HEARINGS;
      if (isBeyondDoubt(candidate) || (isHeardEarly && (yield* hear(candidate, false)).isExplained)) {
        certain = candidate;
        break;
      }
    }
    // Boards that change their size, or lie many generations apart, look like nothing at a glance.
    // So the plain readings are heard too.
    const likely = [
      ...plainOnesOf(glanced).slice(0, PLAIN_READINGS_JUDGED),
      ...best(glanced).slice(0, READINGS_JUDGED),
    ];
    const worthHearing = (certain ? [certain] : likely).map(({ proposal }) => proposal);
    const heard = new Set([...(ordinary ? [ordinary] : []), ...worthHearing]);
    // A reading may have the size that the user named only once its margins are off.
    const varied = [...heard, ...(hints.size ? misfits : [])].flatMap((proposal) => proposal.variants());
    const judged: ScoredReading[] = [];
    const seen = new Set<string>();
    for (const proposal of [...heard, ...varied]) {
      const candidate = this.glance(proposal);
      if (!candidate || seen.has(fingerprintOf(candidate))) continue;
      seen.add(fingerprintOf(candidate));
      judged.push(yield* hear(candidate, !heard.has(proposal)));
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
    // The last board may be cut off, by the sample or by whoever saved the output.
    const { count } = prepared.boards;
    const isSampleCut = !printed.isOrdinary && this.sample.length < this.question.text.length;
    const canSpareLast = count > (isSampleCut ? 2 : FIRST_BOARDS.fewest);
    const boards = firstBoardsOf(canSpareLast ? { ...prepared.boards, count: count - 1 } : prepared.boards);
    const likeness = likenessOfSteps(boards, this.question.rule);
    if (isNoBoard(proposal, printed, likeness, this.sample)) return undefined;
    const { coverage } = unreadOf(this.sample, withinSample(printed, this.sample));
    const score = coverage * likenessToLife(likeness);
    return { proposal, boards, standard: prepared.standard, coverage, likeness, score };
  }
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
  const { text, isCutOff } = question;
  const all = proposal.read(text);
  const printed = all && isCutOff && !isLastBoardWhole(all, text) ? withoutLastBoard(all) : all;
  const prepared = chooser.prepared(printed, text);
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

  if (!ordinary && !mayHoldBoards(sampleOf(text, 1))) return undefined;
  let ranked = yield* chooser.rank(asOpened);
  const hasEnoughBoards = ranked.some(
    ({ boards, score }) => boards.count >= FIRST_BOARDS.fewest && score > SCORES.chance,
  );
  if (!hasEnoughBoards && sampleOf(text, 1).length < text.length) {
    chooser = new ReadingChooser(question, sampleOf(text, LARGER_SAMPLE));
    ranked = yield* chooser.rank(asOpened);
  }
  if (ranked.length === 0) return undefined;
  const winner = winnerOf(ranked);
  const judged = yield* judgeWhole(chooser, question, winner.proposal);
  const keepsSize = judged !== undefined && hasOneSize(judged.printout);
  if (judged?.verdict.ok && keepsSize) return judged;
  const isTied = ({ score, coverage }: ScoredReading): boolean =>
    score >= coverage * SCORES.right && (coverage >= winner.coverage || Boolean(winner.proposal.mergesSigns));
  const rivals = ranked
    .filter((each) => each !== winner && isTied(each))
    .slice(0, MOST_TIED_READINGS)
    .map(({ proposal }) => proposal);
  // A board that grows with its pattern may keep its size for longer than the sample lasts.
  const mayGrow = !keepsSize && !winner.boards.cornerOf;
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
  if (!verdict.ok || unreadOf(text, ordinary).blocks.length > 0) return undefined;
  const judged = yield* judgeWhole(chooser, question, asOpened);
  // Blank dead cells leave the margins open, and a board that goes wrong later may be right with other ones.
  const { start, end } = ordinary.rangeOf(0) ?? {};
  const hasOpenMargins = OPEN_MARGIN.test(text.slice(start, end).replaceAll('\r', ''));
  return judged?.verdict.ok || !hasOpenMargins ? judged : undefined;
}
