/** The steps of all runs, in the order that rules a suspect out soonest. */
import type { BoardSize } from '../../life/geometry';
import type { Task } from '../../life/task';
import type { Evidence, FlatBoard } from '../boards';

/** A board, and the one before it. */
export interface RecordedStep extends BoardSize {
  readonly before: FlatBoard;
  readonly after: FlatBoard;
  /** Whether `before` is the first board of its run. */
  readonly isFirst: boolean;
}

export function stepTo({ boards }: Evidence, board: number): RecordedStep {
  const { width, height } = boards;
  return { width, height, before: boards.statesOf(board - 1), after: boards.statesOf(board), isFirst: board === 1 };
}

/** Reading a board is the main cost, so a step that has ruled out one suspect is kept, and shown first to the next. */
export class RecordedSteps {
  private readonly count: number;

  constructor(
    private readonly runs: readonly Evidence[],
    private readonly telling: RecordedStep[] = [],
  ) {
    this.count = runs.reduce((sum, { boards }) => sum + Math.max(0, boards.count - 1), 0);
  }

  /** Whether all the steps pass the test. It may be shown a step twice. */
  *every(passes: (step: RecordedStep) => boolean): Task<boolean> {
    yield 0;
    if (!this.telling.every(passes)) return false;
    let done = 0;
    for (const run of this.runs) {
      for (let board = 1; board < run.boards.count; board++) {
        const step = stepTo(run, board);
        if (!passes(step)) {
          this.telling.push(step);
          return false;
        }
        yield ++done / this.count;
      }
    }
    return true;
  }
}
