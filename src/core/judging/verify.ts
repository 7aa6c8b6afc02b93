/**
 * Checks that each board of a recording follows from the one before. If one does not, the usual mistakes are run over
 * the recording, and the first that reproduces every board is named.
 */
import type { Edges } from '../life/pattern';
import type { Task } from '../life/task';
import type { Message } from '../messages/catalogue';
import { type Evidence, withCache } from './boards';
import { findClues } from './causes/clues';
import { describeCause } from './causes/describeCause';
import { findCause } from './causes/findCause';
import { Judge } from './judge';
import { edgesThatCanRun } from './surroundings';
import type { Verdict } from './verdict';
import { describeVerdict } from './wording';

export interface Verification {
  readonly verdict: Verdict;
  /** The verdict in sentences: first whether all is right, then the cause and its cure, or the clues. */
  readonly messages: readonly Message[];
  /** For looking at any board under the edges of the verdict. */
  readonly judge: Judge;
}

/** Where the last kind of edges stopped fitting. */
interface FirstWrongBoard {
  readonly board: number;
  /** The judges that found nothing wrong before it. */
  readonly lasting: readonly Judge[];
  /** Those of them that find the fewest wrong cells on it. */
  readonly lenient: readonly Judge[];
}

/** The judges that find the fewest wrong cells on that board, and that number. */
function* mostLenient(judges: readonly Judge[], board: number): Task<{ judges: Judge[]; wrongCells: number }> {
  const counts: number[] = [];
  for (const judge of judges) counts.push(yield* judge.countWrongCells(board));
  const wrongCells = Math.min(...counts);
  return { judges: judges.filter((_, index) => counts[index] === wrongCells), wrongCells };
}

/** Wrong cells should come from the program's mistake, and not from our choice of edges. Later boards break a tie. */
function* fairestJudge({ boards }: Evidence, wrong: FirstWrongBoard): Task<Judge> {
  let judges = wrong.lenient;
  for (let board = wrong.board + 1; judges.length > 1 && board < boards.count; board++)
    judges = (yield* mostLenient(judges, board)).judges;
  return judges[0];
}

function* diagnose(evidence: Evidence, permitted: readonly Edges[], wrong: FirstWrongBoard): Task<Verification> {
  const { boards, rule } = evidence;
  const found = yield* findCause([evidence], permitted, wrong.board);
  const judge = found
    ? (wrong.lasting.find(({ edges }) => edges === found.edges) ?? wrong.lenient[0])
    : yield* fairestJudge(evidence, wrong);
  const { sides, clues } = found ? { sides: [], clues: [] } : yield* findClues(boards, judge, wrong.board);
  const { cells } = yield* judge.judge(wrong.board);
  const verdict: Verdict = {
    ok: false,
    generation: BigInt(wrong.board),
    ...(found?.cause ?? { cause: 'unknown', sides }),
    boards: boards.count,
    judgedUnder: judge.edges,
    cells: cells.map(({ row, column, got, wanted, neighbours }) => ({ row, column, got, wanted, neighbours })),
  };
  const explanation = found?.messages ?? [...describeCause({ cause: 'unknown', sides }), ...clues];
  return { verdict, messages: [...describeVerdict(verdict, rule), ...explanation], judge };
}

function* check(evidence: Evidence, permitted: readonly Edges[]): Task<Verification> {
  const { boards, rule } = evidence;
  let lasting = permitted.map((edges) => new Judge(evidence, edges));
  for (let board = 1; board < boards.count; board++) {
    const { judges: lenient, wrongCells } = yield* mostLenient(lasting, board);
    if (wrongCells > 0) return yield* diagnose(evidence, permitted, { board, lasting, lenient });
    lasting = lenient;
  }
  const verdict: Verdict = { ok: true, boards: boards.count, edges: lasting.map(({ edges }) => edges) };
  return { verdict, messages: describeVerdict(verdict, rule), judge: lasting[0] };
}

/** Each model starts again at the first board, but a progress bar must not go back. */
function* neverGoingBack<Result>(task: Task<Result>): Task<Result> {
  let furthest = 0;
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    furthest = Math.max(furthest, step.value);
    yield furthest;
  }
}

/** Without `edges`, any of the three will do. */
export function verify(evidence: Evidence, edges?: Edges): Task<Verification> {
  const permitted = edges ? [edges] : edgesThatCanRun(evidence.rule);
  return neverGoingBack(check({ ...evidence, boards: withCache(evidence.boards) }, permitted));
}
