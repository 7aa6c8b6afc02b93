/**
 * A leaf of a quadtree is 16×16 cells, kept as words of 16 bits. A word is a row, with its leftmost cell in the lowest
 * bit, and sixteen rows are a plane.
 *
 * The first plane marks the occupied cells: those that are not in state 0. With two states that is all. With more, eight
 * further planes hold the bits of each cell's state, lowest first. So a cell in state 6 is set in the planes 0, 2 and 3.
 *
 * In the functions here, `at` is the index in `words` of a row of the first plane.
 */

/** A node of level n is 2^n cells wide. */
export const LEAF_LEVEL = 4;
export const LEAF_SIZE = 16;
/** As a mask, this gives the row or column within its leaf of any cell. */
export const LAST_IN_LEAF = 15;
const BITS_PER_STATE = 8;
/** A mask of all the bits of a state. */
export const WHOLE_STATE = 0xff;

/** How many words a leaf has. */
export const leafLength = (manyStates: boolean): number => (manyStates ? 1 + BITS_PER_STATE : 1) * LEAF_SIZE;

/** Gives a state to the empty cells of `mask` in one row. */
export function setCells(words: Uint16Array, at: number, mask: number, state: number, planes: number): void {
  words[at] |= mask;
  for (let plane = 1; plane < planes; plane++) {
    if ((state >> (plane - 1)) & 1) words[at + plane * LEAF_SIZE] |= mask;
  }
}

/** The state of a cell in a leaf of many states, whose rows are `step` words apart. */
export function stateInRow(words: Uint16Array, at: number, column: number, step = 1): number {
  let state = 0;
  for (let bit = 0; bit < BITS_PER_STATE; bit++) {
    const plane = words[at + (bit + 1) * LEAF_SIZE * step];
    state |= ((plane >> column) & 1) << bit;
  }
  return state;
}

/** In a row of a leaf of many states, the occupied cells for which `state & mask` is `values`. */
export function matchingInRow(words: Uint16Array, at: number, mask: number, values: number): number {
  let matching = words[at];
  for (let bit = 0; mask >> bit !== 0; bit++) {
    const plane = words[at + (bit + 1) * LEAF_SIZE];
    if ((mask >> bit) & 1) matching &= (values >> bit) & 1 ? plane : ~plane;
  }
  return matching;
}
