/** Checks that each board of one run follows from the one before, under any of the permitted edges. */
import type { Edges } from '../life/pattern';
import type { Task } from '../life/task';
import type { Evidence } from './boards';
import { Judge } from './judge';

export interface RunCheck {
  /** The judges that found nothing wrong, or nothing before the first wrong board. */
  readonly lasting: readonly Judge[];
  /** Where the last kind of edges stopped fitting. */
  readonly firstWrong?: number;
  /** Those of the lasting judges that find the fewest wrong cells on that board. */
  readonly lenient: readonly Judge[];
}

/** The judges that find the fewest wrong cells on that board, and that number. */
function* mostLenient(judges: readonly Judge[], board: number): Task<{ judges: Judge[]; wrongCells: number }> {
  const counts: number[] = [];
  for (const judge of judges) counts.push(yield* judge.countWrongCells(board));
  const wrongCells = Math.min(...counts);
  return { judges: judges.filter((_, index) => counts[index] === wrongCells), wrongCells };
}

export function* checkRun(evidence: Evidence, permitted: readonly Edges[]): Task<RunCheck> {
  let lasting = permitted.map((edges) => new Judge(evidence, edges));
  for (let board = 1; board < evidence.boards.count; board++) {
    const { judges: lenient, wrongCells } = yield* mostLenient(lasting, board);
    if (wrongCells > 0) return { lasting, lenient, firstWrong: board };
    lasting = lenient;
  }
  return { lasting, lenient: lasting };
}

/** Wrong cells should come from the program's mistake, and not from our choice of edges. Later boards break a tie. */
export function* fairestJudge({ boards }: Evidence, { lenient, firstWrong = 0 }: RunCheck): Task<Judge> {
  let judges = lenient;
  for (let board = firstWrong + 1; judges.length > 1 && board < boards.count; board++)
    judges = (yield* mostLenient(judges, board)).judges;
  return judges[0];
}
