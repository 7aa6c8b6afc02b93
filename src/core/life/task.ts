/** Long work that can be dropped at any yield. It yields the fraction done. */
export type Task<Result = void> = Generator<number, Result, void>;

/** How many turns of a light loop, such as one over cells, run between two yields. A power of two. */
const TURNS_PER_STRETCH = 2048;

/** Runs a generator to its end without a pause. */
export function finish<Result>(task: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/**
 * Runs a task as one part of a longer one, and scales its progress to match: with `from` 0.5 and `to` 0.75, a task
 * that is half done yields 0.625. Without `to`, the progress stays at `from`.
 */
export function* reporting<Result>(task: Task<Result>, from: number, to = from): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** For a task whose parts each start again at 0, since a progress bar must not go back. */
export function* neverGoingBack<Result>(task: Task<Result>): Task<Result> {
  let furthest = 0;
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    furthest = Math.max(furthest, step.value);
    yield furthest;
  }
}

/** Whether a loop over cells, or over things of a few cells each, has run long enough to yield. */
export const isPause = (index: number): boolean => (index & (TURNS_PER_STRETCH - 1)) === TURNS_PER_STRETCH - 1;

/**
 * Calls `work` on one stretch of the indices below `count` after another, and yields in between. A hot loop runs
 * several times faster in a plain function such as `work` than in a generator.
 */
export function* inStretches(
  count: number,
  work: (from: number, to: number) => void,
  stretch = TURNS_PER_STRETCH,
): Task {
  for (let from = 0; from < count; from += stretch) {
    if (from > 0) yield from / count;
    work(from, Math.min(count, from + stretch));
  }
}
