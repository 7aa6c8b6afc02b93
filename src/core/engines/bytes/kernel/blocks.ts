// Copies, compares and counts blocks of cells, a byte each. A block's `stride` is the bytes from one row to the next.
// A tile's side is also its stride, and is a multiple of 16.
import { VECTOR_BYTES, WORD_BYTES } from '../../wasm/kernel/memory';

/** The left, top, right and bottom of what the last call found. The right and the bottom are just beyond it. */
export const BOX: usize = memory.data(4 * WORD_BYTES, VECTOR_BYTES);

/** The `bitmask` of a vector in which all 16 bytes are set. */
const ALL_BYTES = 0xffff;

/**
 * Copies strips `unit` cells wide. The last overlaps the one before it, so that nothing beyond the block is touched.
 */
// @inline
function copyStrips(
  to: usize,
  stride: i32,
  from: usize,
  stepX: i32,
  stepY: i32,
  width: i32,
  height: i32,
  unit: i32,
): void {
  for (let x = 0; x < width; x += unit) {
    const column = min(x, width - unit);
    let source = from + column * stepX;
    for (let at = to + column, end = at + height * stride; at < end; at += stride, source += stepY) {
      if (unit == VECTOR_BYTES) v128.store(at, v128.load(source));
      else if (unit == WORD_BYTES) store<u32>(at, load<u32>(source));
      else store<u8>(at, load<u8>(source));
    }
  }
}

/**
 * In the source, the next cell of a row is `stepX` bytes on, and the next row `stepY`. So the block can be turned or
 * mirrored on the way, as some edges need. If its rows run forwards, they are copied in the widest strips that fit.
 */
export function copyBlock(to: usize, stride: i32, from: usize, stepX: i32, stepY: i32, width: i32, height: i32): void {
  if (stepX != 1 || width < WORD_BYTES) copyStrips(to, stride, from, stepX, stepY, width, height, 1);
  else if (width < VECTOR_BYTES) copyStrips(to, stride, from, 1, stepY, width, height, WORD_BYTES);
  else copyStrips(to, stride, from, 1, stepY, width, height, VECTOR_BYTES);
}

/** A stepper leaves stray cells in the rest of each row's last vector. They must not get into the tile. */
function clearPastWidth(block: usize, stride: i32, width: i32, height: i32): void {
  for (let y = 0; y < height; y++) v128.store(block + y * stride + width, i8x16.splat(0));
}

// @inline
function isSameRow(a: usize, b: usize, width: i32): bool {
  let differences = i8x16.splat(0);
  for (let x = 0; x < width; x += VECTOR_BYTES) {
    differences = v128.or(differences, v128.xor(v128.load(a + x), v128.load(b + x)));
  }
  return !v128.any_true(differences);
}

/** A bit for each byte that is not 0. */
// @inline
function occupiedIn(bytes: v128): i32 {
  return i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(0))) ^ ALL_BYTES;
}

/** Copies a block over rows of a tile. Says whether that changed any cells; if so, `BOX` is around them. */
export function storeChanges(rows: usize, side: i32, block: usize, stride: i32, width: i32, height: i32): bool {
  if (width & (VECTOR_BYTES - 1)) clearPastWidth(block, stride, width, height);

  // Leave out the rows at the top and at the bottom that are as they were.
  let top = 0;
  let bottom = height;
  while (top < bottom && isSameRow(rows + top * side, block + top * stride, width)) top++;
  if (top == bottom) return false;
  while (isSameRow(rows + (bottom - 1) * side, block + (bottom - 1) * stride, width)) bottom--;

  // Copy the rest in strips from west to east, and note in which columns of each strip something differs.
  let left = width;
  let right = 0;
  for (let x = 0; x < width; x += VECTOR_BYTES) {
    let differences = i8x16.splat(0);
    let source = block + top * stride + x;
    for (let at = rows + top * side + x, end = rows + bottom * side; at < end; at += side, source += stride) {
      const cells = v128.load(source);
      differences = v128.or(differences, v128.xor(cells, v128.load(at)));
      v128.store(at, cells);
    }
    const columns = occupiedIn(differences);
    if (columns == 0) continue;
    left = min(left, x + ctz(columns));
    right = x + 32 - clz(columns);
  }
  v128.store(BOX, i32x4(left, top, right, bottom));
  return true;
}

/** Counts the cells of a tile whose state has any of those bits. If there are some, `BOX` is around them. */
export function countCells(tile: usize, side: i32, bits: i32): i32 {
  const mask = i8x16.splat(i8(bits));
  let count = 0;
  let left = side;
  let top = side;
  let right = 0;
  let bottom = 0;
  for (let x = 0; x < side; x += VECTOR_BYTES) {
    let columns = 0;
    for (let y = 0; y < side; y++) {
      const cells = occupiedIn(v128.and(v128.load(tile + y * side + x), mask));
      count += popcnt(cells);
      columns |= cells;
      // `select(a, b, cells)` is `cells ? a : b` without a jump, which would often be mispredicted here.
      top = min(top, select(y, side, cells));
      bottom = max(bottom, select(y + 1, 0, cells));
    }
    if (columns == 0) continue;
    left = min(left, x + ctz(columns));
    right = x + 32 - clz(columns);
  }
  v128.store(BOX, i32x4(left, top, right, bottom));
  return count;
}
