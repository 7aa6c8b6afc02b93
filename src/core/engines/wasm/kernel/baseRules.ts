// Generations and History, 16 cells at a time. Both ask a two-state rule whether a cell lives, and go on from there.
// The tables are small enough for `swizzle`, which looks up 16 bytes at once and gives 0 past the sixteenth entry.
import { decayed } from './decay';

/** By the live cells among all nine: bit 0 says whether a dead cell is born, and bit 1 whether a live one survives. */
// @lazy
export const COUNT_TABLE: usize = memory.data(16, 16);
/** For a rule that needs more than the count: a bit for each of the 512 squares (life/rules/square.ts). */
// @lazy
export const SQUARE_TABLE: usize = memory.data(64, 16);
/** History's next states: eight for a cell that is dead next, then eight for one that is alive. */
// @lazy
export const HISTORY_TABLE: usize = memory.data(16, 16);

// @inline
function aliveIn(cells: v128, isHistory: bool): v128 {
  const one = i8x16.splat(1);
  return v128.and(isHistory ? cells : i8x16.eq(cells, one), one);
}

/** Of each cell and the two beside it: how many are alive, or which, as three bits. */
// @inline
function threeAcross(at: usize, isHistory: bool, byCount: bool): v128 {
  const west = aliveIn(v128.load(at - 1), isHistory);
  const middle = aliveIn(v128.load(at), isHistory);
  const two = i8x16.add(byCount ? west : i8x16.add(west, west), middle);
  return i8x16.add(byCount ? two : i8x16.add(two, two), aliveIn(v128.load(at + 1), isHistory));
}

// @inline
function hasBit(bits: v128, bit: v128): v128 {
  return i8x16.eq(v128.and(bits, bit), bit);
}

// @inline
function livesByCount(count: v128, alive: v128): v128 {
  return hasBit(i8x16.swizzle(v128.load(COUNT_TABLE), count), i8x16.add(alive, i8x16.splat(1)));
}

// @inline
function squareTablePart(index: v128, first: u8): v128 {
  return i8x16.swizzle(v128.load(SQUARE_TABLE + first), i8x16.sub(index, i8x16.splat(first)));
}

/** The upper two rows pick a byte of the table, and the row below picks its bit. */
// @inline
function livesBySquare(above: v128, middle: v128, below: v128): v128 {
  const index = v128.or(i16x8.shl(above, 3), middle);
  const bits = v128.or(
    v128.or(squareTablePart(index, 0), squareTablePart(index, 16)),
    v128.or(squareTablePart(index, 32), squareTablePart(index, 48)),
  );
  return hasBit(bits, i8x16.swizzle(i64x2.splat(0x8040201008040201), below));
}

/** Goes down strips 16 cells wide, so that each row is summed up once. The arguments begin as `stepBlock`'s do. */
// @inline
export function stepByBase(
  from: usize,
  to: usize,
  width: i32,
  height: i32,
  stride: i32,
  states: i32,
  isHistory: bool,
  byCount: bool,
): void {
  const stateCount = i8x16.splat(i8(states));
  for (let x = 0; x < width; x += 16) {
    let above = threeAcross(from + x - stride, isHistory, byCount);
    let middle = threeAcross(from + x, isHistory, byCount);
    for (let at = x, end = height * stride; at < end; at += stride) {
      const below = threeAcross(from + at + stride, isHistory, byCount);
      const cells = v128.load(from + at);
      const lives = byCount
        ? livesByCount(i8x16.add(i8x16.add(above, middle), below), aliveIn(cells, isHistory))
        : livesBySquare(above, middle, below);
      const next = isHistory
        ? i8x16.swizzle(v128.load(HISTORY_TABLE), v128.or(cells, v128.and(lives, i8x16.splat(8))))
        : decayed(cells, lives, stateCount);
      v128.store(to + at, next);
      above = middle;
      middle = below;
    }
  }
}

/** Walls are rare, so a block is stepped as if it had none, and then corrected around each. */
export function killBesideWalls(
  from: usize,
  to: usize,
  width: i32,
  height: i32,
  stride: i32,
  wall: i32,
  counted: i32,
): void {
  const walls = i8x16.splat(i8(wall));
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x += 16) {
      let found = i8x16.bitmask(i8x16.eq(v128.load(from + y * stride + x), walls));
      for (; found != 0; found &= found - 1) {
        // To the cell north-west of it, a wall is the south-eastern neighbour, which is bit 0 of a square.
        for (let bit = 0; bit < 9; bit++) {
          const column = x + ctz(found) + (bit % 3) - 1;
          const row = y + bit / 3 - 1;
          if (((counted >> bit) & 1) == 0 || u32(column) >= u32(width) || u32(row) >= u32(height)) continue;
          const state = load<u8>(from + row * stride + column);
          if (state & 1) store<u8>(to + row * stride + column, load<u8>(HISTORY_TABLE + state));
        }
      }
    }
  }
}
