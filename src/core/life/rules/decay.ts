/**
 * Dying by degrees, which Generations and Larger than Life share. State 1 is alive. A cell that does not survive goes
 * through the later states, one in each generation. Meanwhile no neighbour counts it, and nothing is born in its place.
 */
import { RULE_WORDS, STATE_NAMES } from '../../messages/topics/rules';
import type { StateColouring } from './traits';

export const isDying = (state: number): boolean => state > 1;

/** The next state. `isKeptAlive` says whether the neighbours would give birth in state 0, or survival in state 1. */
export function decayed(state: number, isKeptAlive: boolean, states: number): number {
  if (isKeptAlive && !isDying(state)) return 1;
  return state === 0 ? 0 : (state + 1) % states;
}

export function decayStateName(state: number): string {
  if (isDying(state)) return STATE_NAMES.dying();
  return state === 1 ? STATE_NAMES.alive() : STATE_NAMES.dead();
}

export const decayColouring = (states: number): StateColouring | undefined =>
  states > 2 ? { kind: 'fading' } : undefined;

export const describeDecay = (states: number): string[] =>
  states > 2 ? [RULE_WORDS.decay({ count: states - 2 })] : [];
