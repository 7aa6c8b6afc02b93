import { CENSUS, OBJECT_SORTS } from '../../messages/census';
import { translated } from '../../messages/language';
import { formatCount } from '../../messages/numbers';
import type { Census } from './census';
import { LARGE_GROUP, MOST_CELLS } from './limits';

/** An object's name for people, or else what its apgcode says of it. */
export function titleOf(apgcode: string, name: string | undefined): string {
  if (name) return translated(name);
  const [, sort, size] = /([spq])(\d+)/.exec(apgcode) ?? [];
  return OBJECT_SORTS[sort === 's' ? 'stillLife' : sort === 'p' ? 'oscillator' : 'spaceship']({ size });
}

/** A sentence for each thing that the rows of a census leave unsaid. */
export function remarksOn({
  census,
  unsettled = 0n,
  longestPeriod,
  inLargeGroups,
  leftOut,
}: Partial<Census>): string[] {
  const hasHitLimit = (longestPeriod ?? inLargeGroups ?? leftOut) !== undefined;
  return [
    census?.length === 0 && (hasHitLimit ? CENSUS.noneFound() : CENSUS.nothing()),
    unsettled > 0n && CENSUS.unsettled({ count: unsettled }),
    longestPeriod !== undefined && CENSUS.longestPeriod({ count: longestPeriod }),
    inLargeGroups !== undefined &&
      CENSUS.largeGroups({
        count: inLargeGroups,
        limit: formatCount(BigInt(LARGE_GROUP.cells)),
        period: LARGE_GROUP.period,
      }),
    leftOut !== undefined && CENSUS.leftOut({ limit: formatCount(MOST_CELLS), count: leftOut }),
  ].filter((remark) => remark !== false);
}
