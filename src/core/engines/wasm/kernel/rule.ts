// This folder is AssemblyScript, shared by the kernels.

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
  above0: v128,
  above1: v128,
  sides0: v128,
  sides1: v128,
  below0: v128,
  below1: v128,
  odd: v128,
  marker: i32,
): v128;

// @inline
export function sumLow(left: v128, cells: v128, right: v128): v128 {
  return v128.xor(v128.xor(left, right), cells);
}

// @inline
export function sumHigh(left: v128, cells: v128, right: v128): v128 {
  return v128.or(v128.and(left, right), v128.and(v128.xor(left, right), cells));
}
