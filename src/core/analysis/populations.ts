/**
 * What can be read from a pattern's populations, one for each generation so far. They are cheap to count, so they are
 * used to guess when a proof is worth trying. They prove nothing: a glider on its way to a block keeps a steady 9.
 */

const LONGEST_PERIOD_GUESSED = 720;
/** A short period must have held for this many generations, since a few equal numbers can be chance. */
const LEAST_GENERATIONS_PERIODIC = 30;
const LEAST_GENERATIONS_GROWING = 64;
/** Growth must also have been regular for this share of the whole run. */
const LEAST_SHARE_GROWING = 1 / 8;

/** Whether the population has begun to repeat. */
export function looksPeriodic(populations: readonly number[]): boolean {
  const last = populations.length - 1;
  for (let period = 1; period <= Math.min(LONGEST_PERIOD_GUESSED, last / 2); period++) {
    const available = last - period;
    const needed = Math.min(Math.max(period, LEAST_GENERATIONS_PERIODIC), available);
    let same = 0;
    while (same < needed && populations[last - same] === populations[last - same - period]) same++;
    if (same === needed) return true;
  }
  return false;
}

/**
 * A guess at the period of a pattern that grows regularly. The Gosper gun gains 5 cells in any 30 generations, so its
 * guess is 30. The gain need not be steady, since the output may oscillate. It only has to be what it was one period
 * before. To see that hold for half a period takes two and a half periods in all.
 */
export function guessPeriodOfGrowth(populations: readonly number[]): number | undefined {
  const last = populations.length - 1;
  const shareOfRun = Math.floor(last * LEAST_SHARE_GROWING);
  for (let period = 1; 2 * period + Math.max(period / 2, LEAST_GENERATIONS_GROWING) <= last; period++) {
    const gainAt = (time: number): number => populations[time] - populations[time - period];
    const available = last - 2 * period;
    const needed = Math.min(Math.max(2 * period, LEAST_GENERATIONS_GROWING, shareOfRun), available);
    let same = 0;
    while (same < needed && gainAt(last - same) === gainAt(last - same - period)) same++;
    if (same === needed) return gainAt(last) > 0 ? period : undefined;
  }
  return undefined;
}

/**
 * When the population began to repeat, and with what period. `cycle` is known to repeat for ever, starting at the last
 * generation of `past`. With a past of 5, 6, 7, 6, 7 and a cycle of 7, 6, 7, 6, the period is 2 and the start is 1.
 */
export function startOfRepetition(
  past: readonly number[],
  cycle: readonly number[],
): { start: number; population: number; period: number } {
  const repeatsEvery = (period: number): boolean =>
    cycle.length % period === 0 && cycle.every((population, time) => population === cycle[time % period]);
  let period = 1;
  while (!repeatsEvery(period)) period++;
  const all = [...past.slice(0, -1), ...cycle];
  let start = past.length - 1;
  while (start > 0 && all[start - 1] === all[start - 1 + period]) start--;
  return { start, population: all[start], period };
}
