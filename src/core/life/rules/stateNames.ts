import type { Rule } from './rule';

// RESHAPE-SHIM
export const stateName = (rule: Rule, state: number): string | undefined => rule.stateName(state);
