/**
 * Checks that each board of a recording follows from the one before. If one does not, the usual mistakes are run over
 * the recording, and the first that reproduces every board is named.
 */
import type { Edges } from '../life/pattern';
import type { Task } from '../life/task';
import type { Message } from '../messages/catalogue';
import type { Boards, States } from './board';
import { findClues, type Side } from './clues';
import { Judge, type WrongCell } from './judge';
import { canRunOn, type Cause, commonMistakes } from './mistakes';
import { findMisfit, paddingFor, stepper, type Subject } from './model';
import { findOtherRule } from './otherRule';
import { describeVerdict } from './wording';

const ALL_EDGES: readonly Edges[] = ['torus', 'walls', 'plane'];

/** The keys are those of `life verify --json`. */
export type Verdict =
  | { readonly ok: true; readonly boards: number; readonly edges: readonly Edges[] }
  | ({
      readonly ok: false;
      readonly boards: number;
      /** The number of the first wrong board. */
      readonly generation: bigint;
      /** The edges under which it and its cells are wrong. */
      readonly judgedUnder: Edges;
      readonly cells: readonly WrongCell[];
    } & (Cause | { readonly cause: 'unknown'; readonly sides: readonly Side[] }));

export interface Verification {
  readonly verdict: Verdict;
  /** The verdict in sentences: first whether all is right, then the cause and its cure, or the clues. */
  readonly messages: readonly Message[];
  /** For looking at any board under the edges of the verdict. */
  readonly judge: Judge;
}

/** Every board is looked at several times in a row, so the latest few are kept. */
function cached(boards: Boards): Boards {
  const { width, height, count } = boards;
  const kept: ({ board: number; states: States } | undefined)[] = [];
  const statesOf = (board: number): States => {
    const slot = kept[board % 4];
    return (slot?.board === board ? slot : (kept[board % 4] = { board, states: boards.statesOf(board) })).states;
  };
  return { width, height, count, statesOf };
}

/** The judges that find the fewest wrong cells on that board, and that number. */
function* mostLenient(judges: readonly Judge[], board: number): Task<{ judges: Judge[]; wrongCells: number }> {
  const counts: number[] = [];
  for (const judge of judges) counts.push(yield* judge.countWrongCells(board));
  const wrongCells = Math.min(...counts);
  return { judges: judges.filter((_, index) => counts[index] === wrongCells), wrongCells };
}

function* findCause(
  subject: Subject,
  permitted: readonly Edges[],
  firstWrong: number,
): Task<{ cause: Cause; edges?: Edges } | undefined> {
  const fitting: Edges[] = [];
  for (const edges of ALL_EDGES) {
    if (permitted.includes(edges) || !canRunOn(edges, subject.rule)) continue;
    const model = stepper(subject, paddingFor(subject, edges));
    if ((yield* findMisfit(subject.boards, model, firstWrong)) === undefined) fitting.push(edges);
  }
  if (fitting.length > 0) return { cause: { cause: 'edges', edges: fitting } };
  for (const mistake of commonMistakes(subject, permitted, firstWrong))
    if ((yield* findMisfit(subject.boards, mistake.model, firstWrong)) === undefined) return mistake;
  for (const edges of permitted) {
    const rule = yield* findOtherRule(subject, edges, firstWrong);
    if (rule) return { cause: { cause: 'rule', rule }, edges };
  }
  return undefined;
}

/** `lasting` are the judges that found nothing wrong before that board, and `lenient` those that find least on it. */
function* diagnose(
  subject: Subject,
  permitted: readonly Edges[],
  firstWrong: number,
  lasting: readonly Judge[],
  lenient: readonly Judge[],
): Task<Verification> {
  const { boards } = subject;
  const found = yield* findCause(subject, permitted, firstWrong);
  // Wrong cells should come from the program's mistake, not from our choice of edges. Later boards break a tie.
  for (let board = firstWrong + 1; !found && lenient.length > 1 && board < boards.count; board++)
    lenient = (yield* mostLenient(lenient, board)).judges;
  const judge = lasting.find(({ edges }) => edges === found?.edges) ?? lenient[0];
  const { sides, clues } = found ? { sides: [], clues: [] } : yield* findClues(boards, judge, firstWrong);
  const verdict: Verdict = {
    ok: false,
    generation: BigInt(firstWrong),
    ...(found?.cause ?? { cause: 'unknown', sides }),
    boards: boards.count,
    judgedUnder: judge.edges,
    cells: (yield* judge.judge(firstWrong)).cells,
  };
  return { verdict, messages: [...describeVerdict(verdict, subject.rule), ...clues], judge };
}

function* check(subject: Subject, permitted: readonly Edges[]): Task<Verification> {
  const { boards, rule } = subject;
  let lasting = permitted.map((edges) => new Judge(subject, edges));
  for (let board = 1; board < boards.count; board++) {
    const { judges, wrongCells } = yield* mostLenient(lasting, board);
    if (wrongCells > 0) return yield* diagnose(subject, permitted, board, lasting, judges);
    lasting = judges;
  }
  const verdict = { ok: true, boards: boards.count, edges: lasting.map(({ edges }) => edges) } as const;
  return { verdict, messages: describeVerdict(verdict, rule), judge: lasting[0] };
}

/** Without `edges`, any of the three will do. */
export function* verify(subject: Subject, edges?: Edges): Task<Verification> {
  const permitted = edges ? [edges] : ALL_EDGES.filter((edges) => canRunOn(edges, subject.rule));
  const task = check({ ...subject, boards: cached(subject.boards) }, permitted);
  // Each model starts again at the first board, but progress must not go back.
  for (let furthest = 0; ;) {
    const step = task.next();
    if (step.done) return step.value;
    yield (furthest = Math.max(furthest, step.value));
  }
}
