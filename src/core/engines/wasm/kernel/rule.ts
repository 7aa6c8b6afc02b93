// A rule of two states, for kernels that keep a cell in each bit. A vector holds 128 cells, and further vectors hold
// their neighbours in the same bits, so one logic instruction does the same work for all 128. A number from 0 to 3 for
// each cell takes two vectors: one with all the low bits, and one with all the high bits.

/**
 * The next state of 128 cells, one in each bit. This function does not exist: when a rule is loaded, every call to it
 * is replaced by that rule's logic gates (../splice.ts), and the arguments that the rule does not use cost nothing.
 *
 * After the 3×3 square come the low and high bits of three sums: the row above, the two side cells, and the row below.
 * `odd` is all ones in an odd generation. `marker` is `RULE_MARKER`, by which the calls are found.
 */
export declare function applyRule(
  nw: v128,
  n: v128,
  ne: v128,
  w: v128,
  cell: v128,
  e: v128,
  sw: v128,
  s: v128,
  se: v128,
  aboveLow: v128,
  aboveHigh: v128,
  sidesLow: v128,
  sidesHigh: v128,
  belowLow: v128,
  belowHigh: v128,
  odd: v128,
  marker: i32,
): v128;

/** The low bit of the sum of three cells: set where one or three are alive. */
// @inline
export function sumLow(left: v128, cells: v128, right: v128): v128 {
  return v128.xor(v128.xor(left, right), cells);
}

/** The high bit of that sum: set where two or three are alive. */
// @inline
export function sumHigh(left: v128, cells: v128, right: v128): v128 {
  return v128.or(v128.and(left, right), v128.and(v128.xor(left, right), cells));
}
