// Generations, for the two kernels that step it in bytes: baseRules.ts, and Larger than Life in ../../bytes.

/**
 * `decayed` of life/rules/generations.ts for 16 cells, a byte each. Where the mask `lives` is set, a cell in state 0 or
 * 1 becomes 1. Otherwise 0 stays 0, and any other state counts up until it reaches `states` and becomes 0.
 * With 256 states, `states` is given as 0, which is also what 255 counts up to in a byte.
 */
// @inline
export function decayed(cells: v128, lives: v128, states: v128): v128 {
  const one = i8x16.splat(1);
  // This is 0 for state 0 and 1 for all others, so it equals the state in just the states 0 and 1.
  const occupied = i8x16.min_u(cells, one);
  const older = i8x16.add(cells, occupied);
  const isAliveNext = v128.and(lives, i8x16.eq(cells, occupied));
  return v128.bitselect(one, v128.andnot(older, i8x16.eq(older, states)), isAliveNext);
}
