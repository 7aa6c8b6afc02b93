import { type Census, countable, takeCensus } from '../analysis/census/census';
import type { EngineOptions } from '../engines/auto';
import { type Pattern, universeOf } from '../life/pattern';
import { reporting, type Task } from '../life/task';
import { step } from './step';

const SHARE_OF_STEPPING = 0.8;

/** Counts the objects after that many generations. */
export function* census(pattern: Pattern, generations: bigint, options: EngineOptions): Task<Census> {
  // A rule without a census is refused before the steps are taken.
  countable(universeOf(pattern));
  const share = generations > 0n ? SHARE_OF_STEPPING : 0;
  const later = yield* reporting(step(pattern, generations, options), 0, share);
  return (yield* reporting(takeCensus(universeOf(later)), share, 1)).counts;
}
