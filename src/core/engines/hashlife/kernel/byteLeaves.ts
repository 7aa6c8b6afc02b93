// The end of the recursion with many states. A leaf is 4×4 cells of a byte each, so a row of it is a word. Four leaves
// are laid out as a block of 8×8 bytes, which is stepped up to two generations.
//
// Outside the kernel a leaf is always 16×16 cells (wasm/kernel/planes.ts). Here such a square is a node two levels up.
import { stepBlock } from '../../wasm/kernel/byteRule';
import { CACHE_LINE_BYTES } from '../../wasm/kernel/memory';
import { packSquare, SQUARE_LEVEL, SQUARE_SIZE, unpackSquare } from '../../wasm/kernel/planes';
import { branch, child, DRAFT, draftedLeaf, LEAF_LEVEL, NE, NW, SE, SW } from './nodes';

const LEAF_SIZE: i32 = 4;
const BLOCK_SIZE: i32 = 2 * LEAF_SIZE;
/** The cells between the side of a block and its centre. */
const CENTRE_MARGIN: i32 = 2;
/** From one row of a block to the next. It leaves room for the bytes that `stepBlock` touches after a row. */
const STRIDE: i32 = 32;
/** Two blocks to step between. The first is large enough for a whole square. */
// @lazy
const BLOCK: usize = memory.data(SQUARE_SIZE * STRIDE, CACHE_LINE_BYTES);
// @lazy
const OTHER_BLOCK: usize = memory.data(BLOCK_SIZE * STRIDE, CACHE_LINE_BYTES);

/** The leaf whose corner is at that address of a block. */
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
 * Writes the cells at the centre of four leaves, after no, one or two generations. Returns how often a rule table had
 * to be asked.
 */
export function stepByteLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: i32, leaf: usize): i32 {
  storeLeaves(BLOCK, nw, ne);
  storeLeaves(BLOCK + LEAF_SIZE * STRIDE, sw, se);
  let from = BLOCK;
  let to = OTHER_BLOCK;
  let questions = 0;
  // The last generation is needed only for the centre, and the one before it for a cell more on every side.
  for (let margin = CENTRE_MARGIN + 1 - generations; margin <= CENTRE_MARGIN; margin++) {
    const corner = margin * STRIDE + margin;
    const size = BLOCK_SIZE - 2 * margin;
    questions += stepBlock(from + corner, to + corner, size, size, STRIDE);
    from = to;
    to = BLOCK;
  }
  v128.store(leaf, leafAt(from + CENTRE_MARGIN * STRIDE + CENTRE_MARGIN));
  return questions;
}

/** The node of that level whose corner is at that address of a block. */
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

/** The node for the square in `PLANES`. This makes up to 21 nodes: 16 leaves, four branches over them, and itself. */
export function loadSquare(manyStates: bool): u32 {
  unpackSquare(BLOCK, STRIDE, manyStates);
  return nodeAt(BLOCK, SQUARE_LEVEL);
}

/** Writes a node of 16×16 cells to `PLANES`. */
export function showSquare(node: u32): void {
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const part = child(node, quadrant);
    const cells = BLOCK + (quadrant >> 1) * BLOCK_SIZE * STRIDE + (quadrant & 1) * BLOCK_SIZE;
    storeLeaves(cells, child(part, NW), child(part, NE));
    storeLeaves(cells + LEAF_SIZE * STRIDE, child(part, SW), child(part, SE));
  }
  packSquare(BLOCK, STRIDE);
}
