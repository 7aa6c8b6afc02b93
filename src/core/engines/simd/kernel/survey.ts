// What is alive in the current generation.
import { dyingPlane, isHistory, loadStates, stateBit, tileBytes, TRAIL } from './states';
import { parity } from './step';
import {
  COLUMNS,
  COUNT,
  firstTile,
  GENERATION_BYTES,
  isOnGrid,
  LAST_ROW,
  ROWS_BYTES,
  tilesEnd,
  tileX,
  tileY,
} from './tiles';

const PLANES: i32 = MANY_STATES ? 9 : 1;
const SHOWN: usize = memory.data(i32(ROWS_BYTES) * PLANES, 64);

/** The cells of a row that lie on the grid, and so are no ghosts. */
// @inline
function onGrid(tile: usize, row: i32): u64 {
  return row <= i32(load<u8>(tile, LAST_ROW)) ? load<u64>(tile, COLUMNS) : 0;
}

/** The cells of a row that the rule counts as neighbours. */
// @inline
function aliveIn(tile: usize, row: i32): u64 {
  return load<u64>(tile + parity * GENERATION_BYTES + (row << 3));
}

/** The cells of a row that the population is of. */
// @inline
function livingIn(tile: usize, row: i32): u64 {
  const dying = MANY_STATES && !isHistory ? load<u64>(tile + dyingPlane(parity) + (row << 3)) : 0;
  return (aliveIn(tile, row) | dying) & onGrid(tile, row);
}

// @inline
function occupiedIn(tile: usize, row: i32): u64 {
  const trail = MANY_STATES && isHistory ? load<u64>(tile + (row << 3), TRAIL) & onGrid(tile, row) : 0;
  return livingIn(tile, row) | trail;
}

/** The tile as four bands of sixteen rows, each with the planes of a leaf. The address is good until the next call. */
export function showTile(tile: usize): usize {
  for (let row = 0; row < 64; row++) {
    const at = SHOWN + (((row & ~15) * PLANES + (row & 15)) << 3);
    const occupied = occupiedIn(tile, row);
    store<u64>(at, occupied);
    if (!MANY_STATES) continue;
    if (occupied != 0) loadStates(tile + (row << 3), parity, aliveIn(tile, row));
    for (let bit = 0; bit < 8; bit++) store<u64>(at + (bit + 1) * 16 * 8, stateBit(bit) & occupied);
  }
  return SHOWN;
}

export function countLiving(tile: usize): i32 {
  if (!isOnGrid(tile)) return 0;
  let count = load<i32>(tile + (parity << 2), COUNT);
  if (count >= 0) return count;
  count = 0;
  for (let row = 0; row < 64; row++) count += i32(popcnt(livingIn(tile, row)));
  store<i32>(tile + (parity << 2), count, COUNT);
  return count;
}

/** Counts a tile's cells that are not in state 0. */
export function countOccupied(tile: usize): i32 {
  if (!MANY_STATES || !isHistory || !isOnGrid(tile)) return countLiving(tile);
  let count = 0;
  for (let row = 0; row < 64; row++) count += i32(popcnt(occupiedIn(tile, row)));
  return count;
}

/** The first and last live column, and the first and last live row, after `findExtremes`. */
export const EXTREMES: usize = memory.data(32, 16);

export function findExtremes(): void {
  let left = i64.MAX_VALUE;
  let right = i64.MIN_VALUE;
  let top = i64.MAX_VALUE;
  let bottom = i64.MIN_VALUE;
  for (let tile = firstTile(); tile < tilesEnd; tile += tileBytes()) {
    const x = tileX(tile) << 6;
    const y = tileY(tile) << 6;
    if ((x >= left && x + 63 <= right && y >= top && y + 63 <= bottom) || countLiving(tile) == 0) continue;
    let liveRows: u64 = 0;
    let liveColumns: u64 = 0;
    for (let row = 0; row < 64; row++) {
      const cells = livingIn(tile, row);
      liveRows |= u64(cells != 0) << row;
      liveColumns |= cells;
    }
    left = min<i64>(left, x + ctz(liveColumns));
    right = max<i64>(right, x + 63 - clz(liveColumns));
    top = min<i64>(top, y + ctz(liveRows));
    bottom = max<i64>(bottom, y + 63 - clz(liveRows));
  }
  v128.store(EXTREMES, f64x2(f64(left), f64(right)));
  v128.store(EXTREMES, f64x2(f64(top), f64(bottom)), 16);
}

export function population(): f64 {
  let sum: f64 = 0;
  for (let tile = firstTile(); tile < tilesEnd; tile += tileBytes()) sum += countLiving(tile);
  return sum;
}
