import type { Task } from '../life/task';

/** Runs a task as the stretch of a longer one from `from` to `to`. */
export function* reporting<Result>(task: Task<Result>, from: number, to = from): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** Whether a loop over cells, or over things of a few cells each, has run long enough to yield. */
export const isPause = (index: number): boolean => (index & 2047) === 2047;

/** Does a loop in stretches. A hot loop runs several times faster in a plain function than in a generator. */
export function* inStretches(count: number, work: (from: number, to: number) => void, stretch = 2048): Task {
  for (let from = 0; from < count; from += stretch) {
    if (from > 0) yield from / count;
    work(from, Math.min(count, from + stretch));
  }
}
