import { type Census, countable, takeCensus } from '../analysis/census/census';
import { reporting } from '../analysis/pace';
import type { EngineOptions } from '../engines/auto';
import { type Pattern, universeOf } from '../life/pattern';
import type { Task } from '../life/task';
import { step } from './step';

/** Counts the objects after that many generations. */
export function* census(pattern: Pattern, generations: bigint, options: EngineOptions): Task<Census> {
  // A rule without a census is refused before the steps are taken.
  countable(universeOf(pattern));
  const share = generations > 0n ? 0.8 : 0;
  const later = yield* reporting(step(pattern, generations, options), 0, share);
  return (yield* reporting(takeCensus(universeOf(later)), share, 1)).counts;
}
