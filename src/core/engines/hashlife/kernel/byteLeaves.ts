// The base case with many states. A leaf is 4×4 cells of a byte each, and four of them are stepped up to two generations.
import { stepBlock } from '../../wasm/kernel/byteRule';
import { packSquare, unpackSquare } from '../../wasm/kernel/planes';
import { branch, DRAFT, draftedLeaf, LEAF_LEVEL } from './nodes';

const STRIDE: i32 = 32;
/** Two blocks to step between. The first is large enough for a 16×16 square. */
// @lazy
const BLOCK: usize = memory.data(16 * STRIDE, 64);
// @lazy
const OTHER_BLOCK: usize = memory.data(8 * STRIDE, 64);

// @inline
function leafAt(cells: usize): v128 {
  return i32x4(load<u32>(cells), load<u32>(cells, STRIDE), load<u32>(cells, 2 * STRIDE), load<u32>(cells, 3 * STRIDE));
}

/** Writes the four rows of two leaves that lie side by side. */
// @inline
function storeLeaves(cells: usize, west: u32, east: u32): void {
  const upper = v128.shuffle<u32>(v128.load(west), v128.load(east), 0, 4, 1, 5);
  const lower = v128.shuffle<u32>(v128.load(west), v128.load(east), 2, 6, 3, 7);
  store<u64>(cells, i64x2.extract_lane(upper, 0));
  store<u64>(cells, i64x2.extract_lane(upper, 1), STRIDE);
  store<u64>(cells, i64x2.extract_lane(lower, 0), 2 * STRIDE);
  store<u64>(cells, i64x2.extract_lane(lower, 1), 3 * STRIDE);
}

/**
 * Writes the cells at the centre of four leaves, after no, one or two generations. Returns how often a table had to be
 * asked.
 */
export function stepByteLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: i32, leaf: usize): i32 {
  storeLeaves(BLOCK, nw, ne);
  storeLeaves(BLOCK + 4 * STRIDE, sw, se);
  let from = BLOCK;
  let to = OTHER_BLOCK;
  let questions = 0;
  // Each generation is known for a cell less on every side.
  for (let margin = 3 - generations; margin <= 2; margin++) {
    const corner = margin * STRIDE + margin;
    questions += stepBlock(from + corner, to + corner, 8 - 2 * margin, 8 - 2 * margin, STRIDE);
    from = to;
    to = BLOCK;
  }
  v128.store(leaf, leafAt(from + 2 * STRIDE + 2));
  return questions;
}

function nodeAt(cells: usize, level: i32): u32 {
  if (level == LEAF_LEVEL) {
    v128.store(DRAFT, leafAt(cells));
    return draftedLeaf();
  }
  const half = 1 << (level - 1);
  const south = cells + half * STRIDE;
  return branch(
    nodeAt(cells, level - 1),
    nodeAt(cells + half, level - 1),
    nodeAt(south, level - 1),
    nodeAt(south + half, level - 1),
  );
}

/** The node for the 16×16 square in `PLANES`. It is made of up to 21. */
export function loadSquare(manyStates: bool): u32 {
  unpackSquare(BLOCK, STRIDE, manyStates);
  return nodeAt(BLOCK, 4);
}

/** Writes a node of 16×16 cells to `PLANES`. */
export function showSquare(node: u32): void {
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const child = load<u32>(node + (quadrant << 2));
    const cells = BLOCK + (quadrant >> 1) * 8 * STRIDE + (quadrant & 1) * 8;
    storeLeaves(cells, load<u32>(child), load<u32>(child, 4));
    storeLeaves(cells + 4 * STRIDE, load<u32>(child, 8), load<u32>(child, 12));
  }
  packSquare(BLOCK, STRIDE);
}
