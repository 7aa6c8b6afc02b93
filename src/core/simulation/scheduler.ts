/**
 * Runs long work without blocking its thread. A worker hears Pause only when it returns to its event loop, so work is
 * written as a generator, an **activity**, and is run in **slices** of a few milliseconds. To cancel one is simply not
 * to resume it, which is called **dropping** it. What an activity yields says when it wants to go on:
 *
 *     yield 0.25;                      // A quarter is done. Go on at once, unless the slice is over.
 *     yield { until: now + 100 };      // There is nothing to do until then.
 *     const x = yield* awaited(p);     // Go on when the promise has settled.
 */

/** Time is passed in, so that a test can run minutes of play at once. */
export interface Clock {
  now(): number;
  /** Calls back after that many milliseconds, and in any case only after waiting messages have been handled. */
  after(ms: number, callback: () => void): void;
}

type Yielded = number | { readonly until: number } | { readonly settled: Promise<unknown>; readonly fraction: number };
/** Every `Task` is an activity: one that never waits. */
export type Activity<Result = void> = Generator<Yielded, Result, void>;

/** `await` for an activity. If the wait is long, `fraction` is shown as its progress. */
export function* awaited<Result>(promise: Promise<Result>, fraction = 0): Activity<Result> {
  let outcome!: PromiseSettledResult<Result>;
  const settled = Promise.allSettled([promise]).then(([result]) => {
    outcome = result;
  });
  yield { settled, fraction };
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

/** Hears nothing more once its activity is dropped. */
interface ActivityListener<Result> {
  progress(fraction: number): void;
  done(result: Result): void;
  failed(error: unknown): void;
}

const SLICE_MS = 4;
/** While an activity waits for a promise, its progress is reported only once it has been busy for this long. */
const QUIET_WAIT_MS = 200;

/** Starts an activity after the messages that are waiting. Returns a function that drops it. */
export function schedule<Result>(
  clock: Clock,
  activity: Activity<Result>,
  listener: ActivityListener<Result>,
): () => void {
  let isDropped = false;
  /** When the activity began, or last woke from having nothing to do. */
  let busySince = clock.now();

  function runSlice(): void {
    const endOfSlice = clock.now() + SLICE_MS;
    while (!isDropped) {
      let step: IteratorResult<Yielded, Result>;
      try {
        step = activity.next();
      } catch (error) {
        return listener.failed(error);
      }
      if (step.done) return listener.done(step.value);
      const yielded = step.value;
      if (typeof yielded === 'object') {
        return 'until' in yielded ? sleepUntil(yielded.until) : waitFor(yielded.settled, yielded.fraction);
      }
      if (clock.now() >= endOfSlice) {
        listener.progress(yielded);
        return clock.after(0, runSlice);
      }
    }
  }

  function sleepUntil(time: number): void {
    busySince = time;
    clock.after(time - clock.now(), runSlice);
  }

  function waitFor(settled: Promise<unknown>, fraction: number): void {
    let isWaiting = true;
    clock.after(busySince + QUIET_WAIT_MS - clock.now(), () => {
      if (isWaiting && !isDropped) listener.progress(fraction);
    });
    void settled.then(() => {
      isWaiting = false;
      // The slice is not run from here: within a promise, a fault of ours would be swallowed and not end the worker.
      clock.after(0, runSlice);
    });
  }

  clock.after(0, runSlice);
  return () => {
    isDropped = true;
  };
}
