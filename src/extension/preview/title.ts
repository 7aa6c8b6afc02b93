import { TAB } from '../../core/messages/previews';
import { nameOf } from '../uris';
import type { PatternSource } from './source';

export function titleOf({ uri, range, part }: PatternSource, isLocked: boolean): string {
  const name = nameOf(uri);
  if (part?.isLost) return TAB.gone({ name });
  const number = part?.blockNumber;
  if (number !== undefined) return (isLocked ? TAB.lockedBlock : TAB.block)({ name, number });
  if (range) return (isLocked ? TAB.lockedSelection : TAB.selection)({ name });
  return (isLocked ? TAB.locked : TAB.plain)({ name });
}
