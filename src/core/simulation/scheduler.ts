export interface Clock {
  now(): number;
  /** Calls back after that many milliseconds, and in any case only after waiting messages have been handled. */
  after(ms: number, callback: () => void): void;
}

/** How far work has come; or that it has nothing to do until some moment, or until something elsewhere is done. */
type Pause = number | { readonly until: number } | { readonly settled: Promise<unknown>; readonly fraction: number };
export type Activity<Result = void> = Generator<Pause, Result, void>;

/** `await`, for an activity that has come that far. */
export function* awaited<Result>(promise: Promise<Result>, fraction = 0): Activity<Result> {
  let outcome!: PromiseSettledResult<Result>;
  yield { settled: Promise.allSettled([promise]).then((outcomes) => ([outcome] = outcomes)), fraction };
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

export interface Watcher<Result> {
  progress(fraction: number): void;
  done(result: Result): void;
  failed(error: unknown): void;
}

const SLICE_MS = 4;
/** Work that waits for less than this in all reports no progress. */
const QUIET_WAIT_MS = 200;

/** Runs an activity in slices, so that its thread stays free to hear Pause. Returns a function that drops it. */
export function schedule<Result>(clock: Clock, activity: Activity<Result>, watcher: Watcher<Result>): () => void {
  let isDropped = false;
  let busySince = clock.now();
  const wait = (settled: Promise<unknown>, fraction: number): void => {
    let isWaiting = true;
    clock.after(busySince + QUIET_WAIT_MS - clock.now(), () => isWaiting && !isDropped && watcher.progress(fraction));
    void settled.then(() => {
      isWaiting = false;
      // From a promise, a fault of ours would be swallowed and not end the worker.
      clock.after(0, slice);
    });
  };
  const slice = (): void => {
    const end = clock.now() + SLICE_MS;
    while (!isDropped) {
      let step: IteratorResult<Pause, Result>;
      try {
        step = activity.next();
      } catch (error) {
        return watcher.failed(error);
      }
      if (step.done) return watcher.done(step.value);
      if (typeof step.value === 'object') {
        if ('settled' in step.value) return wait(step.value.settled, step.value.fraction);
        busySince = step.value.until;
        return clock.after(busySince - clock.now(), slice);
      }
      if (clock.now() < end) continue;
      watcher.progress(step.value);
      return clock.after(0, slice);
    }
  };
  clock.after(0, slice);
  return () => {
    isDropped = true;
  };
}
