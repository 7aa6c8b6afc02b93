/**
 * The judge. It parts the boards into runs, and checks that each board follows from the one before. If one does not, the
 * usual mistakes are run over all the boards, and one that reproduces every board is named. To accuse a right program is
 * the worst fault, so a mistake without a name is first set against the ways in which a right program can look wrong.
 */
import type { EngineOptions } from '../engines/auto';
import type { Edges } from '../life/pattern';
import type { TwoStateRule } from '../life/rules/twoState';
import type { Task } from '../life/task';
import { VERIFY_DOUBTS, VERIFY_REMARKS, VERIFY_VERDICTS } from '../messages/topics/verify';
import type { Evidence } from './boards';
import type { Cause } from './causes/cause';
import { findClues } from './causes/clues';
import { describeCause } from './causes/describeCause';
import { findCause } from './causes/findCause';
import { provesEnough } from './causes/proof';
import { Judge } from './judge';
import { leapsThrough } from './leaps';
import { steppedBetweenWalls } from './likeness';
import { firstResizedBoard } from './resizing';
import { checkRun, fairestJudge, type RunCheck } from './runCheck';
import { type Parting, partingsOf } from './runs';
import { boardAt, type BoardRun, haveSameSize, remembering, type ShownBoards, type SizedBoard } from './shown';
import { edgesThatCanRun } from './surroundings';
import type { RightVerdict, WrongVerdict } from './verdict';
import { noWitness, undecided, type Verification, withRemarks, type Witness } from './verification';
import { mayBePadding, mayBeWindow } from './window';
import { describeParting, describeRight, describeWrong, naming } from './wording';

/** What the boards are held against. */
export interface Standard {
  readonly rule: TwoStateRule;
  /** Without this, any of the three will do. */
  readonly edges?: Edges;
  readonly engine: EngineOptions;
  /** Leaves out all that only refines the answer, for a caller that compares readings. */
  readonly isQuick?: boolean;
}

interface RunEvidence extends Evidence {
  readonly boards: BoardRun;
}

/** A board that is reached by an unannounced leap must have this many live cells for that to be no accident. */
const FEWEST_CELLS_AFTER_LEAP = 12;

/** Two steps a board, or none. A right program looks the same if some of its boards are not shown, or not read. */
export const isAboutPace = ({ cause }: { readonly cause: string }): boolean =>
  cause === 'skipped' || cause === 'unchanged';

function* witnessOf(run: BoardRun, judge: Judge, index: number): Task<Witness> {
  const { before, got, wanted, cells } = yield* judge.judge(index);
  const { width, height, corner } = run;
  const sized = (states: Uint8Array): SizedBoard => ({ width, height, states });
  const placed = cells.map((cell) => ({ ...cell, row: cell.row + corner[0], column: cell.column + corner[1] }));
  return { before: sized(before), got: sized(got), wanted: sized(wanted), corner, cells: placed };
}

/** The judging of one parting of the boards. */
class Hearing {
  private readonly runs: readonly RunEvidence[];
  private readonly permitted: readonly Edges[];

  constructor(
    private readonly shown: ShownBoards,
    private readonly parting: Parting,
    private readonly standard: Standard,
  ) {
    const { rule, engine, edges } = standard;
    this.runs = parting.runs.map((run) => ({ boards: remembering(run), rule, engine }));
    const named = shown.cornerOf ? 'plane' : edges;
    this.permitted = named ? [named] : edgesThatCanRun(rule);
  }

  *verdict(): Task<Verification> {
    if (this.runs.length === 0) return undecided(this.shown.count, VERIFY_DOUBTS.noStep());
    const fitting: Edges[][] = [];
    for (const run of this.runs) {
      const check = yield* checkRun(run, this.permitted);
      if (check.firstWrong !== undefined) return yield* this.diagnose(run, check, check.firstWrong);
      fitting.push(check.lasting.map(({ edges }) => edges));
    }
    // A program that shows off its kinds of edges has other ones in each run.
    const shared = this.permitted.filter((edges) => fitting.every((fit) => fit.includes(edges)));
    const edges = shared.length > 0 ? shared : this.permitted.filter((each) => fitting.flat().includes(each));
    return yield* this.right(
      edges,
      this.runs.filter((_, index) => fitting[index].includes(edges[0])),
    );
  }

  private *right(edges: readonly Edges[], runs: readonly Evidence[]): Task<Verification> {
    const { shown, parting, standard } = this;
    const hasSizeOfRun = (board: number): boolean =>
      shown.cornerOf !== undefined || parting.runs.some((run) => haveSameSize(run, shown.sizeOf(board)));
    const unjudged = parting.loose.filter(hasSizeOfRun);
    if (unjudged.length > 0) return undecided(shown.count, VERIFY_DOUBTS.looseBoards(naming(unjudged)));
    const isEnough = !standard.isQuick && (yield* provesEnough(runs, edges[0]));
    const verdict: RightVerdict = {
      ok: true,
      answer: 'right',
      boards: shown.count,
      edges,
      proves: isEnough ? 'enough' : 'little',
    };
    const checked = shown.count - parting.repeats.length - parting.beforeSeed.length - parting.loose.length;
    const messages = [...describeRight(verdict, checked, standard.rule), ...describeParting(parting)];
    return { verdict, messages, edges: edges[0], witnessAt: noWitness };
  }

  private *diagnose(run: RunEvidence, check: RunCheck, index: number): Task<Verification> {
    const { shown, parting, permitted, standard } = this;
    const { numbers } = run.boards;
    const between = parting.loose.filter((board) => board > numbers[index - 1] && board < numbers[index]);
    const found = yield* findCause([run, ...this.runs.filter((other) => other !== run)], permitted, index);
    // One step on a few cells fits some mistake whatever it is.
    const isThin = found?.rival !== undefined && shown.count === 2;
    const mayBeExcused = !found || isThin || isAboutPace(found.cause);
    if (mayBeExcused && between.length > 0)
      return undecided(shown.count, VERIFY_DOUBTS.damagedBoard({ board: between[0] }));
    const excuse = mayBeExcused ? yield* this.excuse(run, index, found?.cause) : undefined;
    if (excuse) return excuse;
    if (found && !standard.edges && mayBePadding(found.cause, run.boards))
      return undecided(shown.count, VERIFY_DOUBTS.padding());

    const judge = found
      ? (check.lasting.find(({ edges }) => edges === found.edges) ?? check.lenient[0])
      : yield* fairestJudge(run, check);
    const needsClues = !found && !standard.isQuick;
    const { sides, clues } = needsClues ? yield* findClues(run.boards, judge, index) : { sides: [], clues: [] };
    const { cells } = yield* witnessOf(run.boards, judge, index);
    const verdict: WrongVerdict = {
      ok: false,
      answer: 'wrong',
      generation: BigInt(numbers[index]),
      ...(found?.cause ?? { cause: 'unknown', sides }),
      boards: shown.count,
      judgedUnder: judge.edges,
      cells: cells.map(({ row, column, got, wanted, neighbours }) => ({ row, column, got, wanted, neighbours })),
    };
    // The clues are about one run, and on the plane that is one step.
    const ownClues = this.runs.length === 1 ? clues : [];
    const explanation = found?.messages ?? [...describeCause({ cause: 'unknown', sides }), ...ownClues];
    const doEdgesMatter = permitted.length === 1 || check.lenient.length < permitted.length;
    const messages = [
      describeWrong(verdict, standard.rule, doEdgesMatter),
      ...explanation,
      ...describeParting(parting),
    ];
    return { verdict, messages, edges: judge.edges, witnessAt: this.witnesses(run, judge) };
  }

  private witnesses(wrongRun: RunEvidence, judge: Judge): Verification['witnessAt'] {
    const { runs } = this;
    return function* (board) {
      const run = runs.find(({ boards }) => boards.numbers.indexOf(board) > 0);
      if (!run) return undefined;
      const runsJudge = run === wrongRun ? judge : new Judge(run, judge.edges);
      return yield* witnessOf(run.boards, runsJudge, run.boards.numbers.indexOf(board));
    };
  }

  /** The generations from each board of the run to the next, if headings tell them all. A seed may have no heading. */
  private announcedLeaps({ numbers }: BoardRun): number[] | undefined {
    const counters = numbers.map((board, index) => this.shown.counterOf?.(board) ?? (index === 0 ? 0 : NaN));
    const lengths = counters.slice(1).map((counter, index) => counter - counters[index]);
    return lengths.every((length) => length >= 1) ? lengths : undefined;
  }

  /** The verdict on boards that a right program could have shown, although they do not follow from each other. */
  private *excuse(run: RunEvidence, index: number, cause: Cause | undefined): Task<Verification | undefined> {
    const { shown, standard } = this;
    const announced = this.announcedLeaps(run.boards);
    if (announced && announced[index - 1] > 1) {
      // An oscillator that is shown at every other generation looks like a board that is never stepped.
      if (cause?.cause === 'unchanged') return undecided(shown.count, VERIFY_DOUBTS.leapsShowNoChange());
      const verdict = yield* this.withLeaps((boards) => this.announcedLeaps(boards));
      return verdict ?? undecided(shown.count, VERIFY_DOUBTS.leapsDoNotFit());
    }
    if ((cause && isAboutPace(cause)) || standard.isQuick) return undefined;
    const isWorthSeeking =
      !announced && index === 1 && run.boards.statesOf(1).reduce((sum, state) => sum + state, 0) > 0;
    const leaping = isWorthSeeking ? yield* this.withLeaps(() => undefined) : undefined;
    if (leaping) return leaping;
    if (!standard.edges && (yield* mayBeWindow(run, index))) return undecided(shown.count, VERIFY_DOUBTS.window());
    return undefined;
  }

  private *withLeaps(lengthsOf: (run: BoardRun) => readonly number[] | undefined): Task<Verification | undefined> {
    const { shown, standard, runs } = this;
    const { rule, engine } = standard;
    for (const edges of this.permitted) {
      const filledIn: Evidence[] = [];
      let count = 0;
      for (const { boards } of runs) {
        const leaps = yield* leapsThrough(boards, rule, edges, lengthsOf(boards));
        if (!leaps) break;
        count = Math.max(count, leaps.first);
        filledIn.push({ boards: leaps.filledIn, rule, engine });
      }
      if (filledIn.length < runs.length) continue;
      const { boards } = runs[0];
      const isAnnounced = lengthsOf(boards) !== undefined;
      const isCertain = boards.statesOf(1).reduce((sum, state) => sum + state, 0) >= FEWEST_CELLS_AFTER_LEAP;
      // Only the first and the last board are plainly meant so. Between more, the extra steps may be a mistake.
      if (!isAnnounced && !(isCertain && shown.count === 2))
        return undecided(shown.count, VERIFY_DOUBTS.unannouncedLeap({ count }));
      const remark = isAnnounced ? VERIFY_REMARKS.announcedLeaps() : VERIFY_REMARKS.leap({ count });
      return withRemarks(yield* this.right([edges], filledIn), [remark]);
    }
    return undefined;
  }
}

function resized(shown: ShownBoards, board: number, { rule, edges = 'walls' }: Standard): Verification {
  const before = boardAt(shown, board - 1);
  const got = boardAt(shown, board);
  const wanted = { ...before, states: steppedBetweenWalls(before.states, before, rule) };
  const verdict: WrongVerdict = {
    ok: false,
    answer: 'wrong',
    generation: BigInt(board),
    cause: 'size',
    boards: shown.count,
    judgedUnder: 'walls',
    cells: [],
  };
  const sizes = { board, width: got.width, height: got.height, widthBefore: before.width, heightBefore: before.height };
  return {
    verdict,
    messages: [VERIFY_VERDICTS.resized(sizes), ...describeCause({ cause: 'size' })],
    edges,
    *witnessAt(asked): Task<Witness | undefined> {
      yield 1;
      return asked === board ? { before, got, wanted, corner: [0, 0], cells: [] } : undefined;
    },
  };
}

export const hasNamedCause = ({ verdict }: Verification): boolean =>
  verdict.answer === 'wrong' && verdict.cause !== 'unknown';

/** There must be two boards or more. */
export function* verify(given: ShownBoards, standard: Standard): Task<Verification> {
  const shown = remembering(given);
  const { rule, edges = 'plane' } = standard;
  if (shown.cornerOf && edges !== 'plane') return undecided(shown.count, VERIFY_DOUBTS.onPlane());
  const [plain, reseeded] = yield* partingsOf(shown, rule);
  const verification = yield* new Hearing(shown, plain, standard).verdict();
  if (hasNamedCause(verification)) return verification;
  const resizedBoard = firstResizedBoard(shown, rule);
  if (resizedBoard !== undefined) return resized(shown, resizedBoard, standard);
  // A mistake that reproduces every board is likelier than a new seed, so new seeds are only tried now.
  return reseeded && !verification.verdict.ok ? yield* new Hearing(shown, reseeded, standard).verdict() : verification;
}
