/** The sentences that are shared by all the rules that count live neighbours. */
import { listed } from '../../messages/joining';
import { FATES } from '../../messages/topics/inspector';
import { RULE_WORDS } from '../../messages/topics/rules';

/** As in "2, 3 or 4". */
function either(items: readonly string[]): string {
  const last = items[items.length - 1];
  return items.length > 1 ? RULE_WORDS.either({ others: listed(items.slice(0, -1)), last }) : last;
}

/** Says with which counts a cell is born, and with which it survives. The counts are already in words. */
export function describeCounts(birth: readonly string[], survival: readonly string[]): string[] {
  return [
    birth.length > 0 ? RULE_WORDS.birth({ counts: either(birth) }) : RULE_WORDS.noBirth(),
    survival.length > 0 ? RULE_WORDS.survival({ counts: either(survival) }) : RULE_WORDS.noSurvival(),
  ];
}

/**
 * What becomes of one cell. `survival` has the counts with which a cell survives, or at least the lowest and highest.
 */
export function lifeOrDeath(isAlive: boolean, willLive: boolean, count: number, survival: readonly number[]): string {
  if (!isAlive) return willLive ? FATES.isBorn({ count }) : FATES.staysDead({ count });
  if (willLive) return FATES.survives({ count });
  if (survival.length > 0 && count < Math.min(...survival)) return FATES.lonely({ count });
  if (survival.length > 0 && count > Math.max(...survival)) return FATES.crowded({ count });
  return FATES.dies({ count });
}
