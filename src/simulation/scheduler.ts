export interface Clock {
  now(): number;
  /** Calls back after that many milliseconds, and in any case only after waiting messages have been handled. */
  after(ms: number, callback: () => void): void;
}

/** Work that yields how far it has come, or that it has nothing to do until some moment. */
export type Activity<Result = void> = Generator<number | { readonly until: number }, Result, void>;

export interface Watcher<Result> {
  progress(fraction: number): void;
  done(result: Result): void;
  failed(error: unknown): void;
}

const SLICE_MS = 8;

/** Runs an activity in slices, so that its thread stays free to hear Pause. Returns a function that drops it. */
export function schedule<Result>(clock: Clock, activity: Activity<Result>, watcher: Watcher<Result>): () => void {
  let isDropped = false;
  const slice = (): void => {
    const end = clock.now() + SLICE_MS;
    while (!isDropped) {
      let step: IteratorResult<number | { readonly until: number }, Result>;
      try {
        step = activity.next();
      } catch (error) {
        return watcher.failed(error);
      }
      if (step.done) return watcher.done(step.value);
      if (typeof step.value === 'object') return clock.after(step.value.until - clock.now(), slice);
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
