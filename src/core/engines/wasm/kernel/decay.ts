/** `decayed` of life/rules/generations.ts for 16 cells, a byte each. `lives` is a mask, and 256 states are given as 0. */
// @inline
export function decayed(cells: v128, lives: v128, states: v128): v128 {
  const one = i8x16.splat(1);
  const occupied = i8x16.min_u(cells, one);
  const older = i8x16.add(cells, occupied);
  const isKept = v128.and(lives, i8x16.eq(cells, occupied));
  return v128.bitselect(one, v128.andnot(older, i8x16.eq(older, states)), isKept);
}
