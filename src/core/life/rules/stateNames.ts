import { STATE_NAMES } from '../../messages/rules';
import type { Rule } from './rule';

const HISTORY = ['dead', 'alive', 'onceAlive', 'markedAlive', 'markedDead', 'aliveAtStart', 'wall'] as const;

/** What people call a state. A rule file need not name its states. */
export function stateName(rule: Rule, state: number): string | undefined {
  if (rule.family === 'table') return rule.appearance.names.at(state);
  if (rule.family === 'history') return STATE_NAMES[HISTORY[state]]();
  return STATE_NAMES[state === 0 ? 'dead' : state === 1 ? 'alive' : 'dying']();
}
