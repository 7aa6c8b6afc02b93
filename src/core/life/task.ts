/** Long work that can be dropped at any yield. It yields the fraction done. */
export type Task<Result = void> = Generator<number, Result, void>;

/** Runs a generator to its end without a pause. */
export function finish<Result>(task: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
