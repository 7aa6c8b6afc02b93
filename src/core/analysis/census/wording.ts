/** A census in words, for the command and the panel. */
import { translated } from '../../messages/language';
import { CENSUS, OBJECT_SORTS } from '../../messages/topics/census';
import { formatCount } from '../../messages/values';
import type { Census } from './census';
import { LARGE_GROUP, MOST_CELLS_IN_CENSUS } from './limits';

/** An object's name for people. One without a name is called by what its apgcode says: `xp2_…` is of period 2. */
export function titleOf(apgcode: string, name: string | undefined): string {
  if (name) return translated(name);
  // The number is the population of a still life, and the period of anything else.
  const [, letter, size] = /([spq])(\d+)/.exec(apgcode) ?? [];
  if (letter === 's') return OBJECT_SORTS.stillLife({ size });
  if (letter === 'p') return OBJECT_SORTS.oscillator({ size });
  return OBJECT_SORTS.spaceship({ size });
}

/** A sentence for each thing that the rows of a census leave unsaid. */
export function remarksOn(counts: Partial<Census>): string[] {
  const { census, unsettled = 0n, longestPeriod, inLargeGroups, leftOut } = counts;
  const remarks: string[] = [];
  if (census?.length === 0) {
    // Past a limit, there may be objects that were not found.
    const hasHitLimit = longestPeriod !== undefined || inLargeGroups !== undefined || leftOut !== undefined;
    remarks.push(hasHitLimit ? CENSUS.noneFound() : CENSUS.nothing());
  }
  if (unsettled > 0n) remarks.push(CENSUS.unsettled({ count: unsettled }));
  if (longestPeriod !== undefined) remarks.push(CENSUS.longestPeriod({ count: longestPeriod }));
  if (inLargeGroups !== undefined) {
    const limit = formatCount(BigInt(LARGE_GROUP.cells));
    remarks.push(CENSUS.largeGroups({ count: inLargeGroups, limit, period: LARGE_GROUP.period }));
  }
  if (leftOut !== undefined) remarks.push(CENSUS.leftOut({ limit: formatCount(MOST_CELLS_IN_CENSUS), count: leftOut }));
  return remarks;
}
