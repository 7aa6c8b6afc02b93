// The simd kernel's entry: loads tiles and steps generations. ../engine.ts explains the idea.
import { clearEdges, mirrorChanges, mirrorCorners } from './edges';
import { changedColumns, stepRows } from './rows';
import {
  clearTiles,
  COLUMNS,
  COUNT,
  DUE,
  firstTile,
  freeEmptyTiles,
  GENERATION_BYTES,
  isOnGrid,
  isQueueEmpty,
  LAST_ROW,
  liveTiles,
  QUEUED_NEXT,
  rowBit,
  ROWS_BYTES,
  SIDES,
  takeQueue,
  TILE_BYTES,
  tileAt,
  tileX,
  tileY,
  tilesEnd,
  wakeAll,
  wakeAround,
} from './tiles';

export { addCorner, addSeam } from './edges';
export { firstTile, liveTiles, tilesEnd } from './tiles';

/** The cells of the last tile stepped that differ from two generations before. */
const CHANGES: usize = memory.data(i32(ROWS_BYTES), 64);

let parity: usize = 0;
/** The next tile of a generation that is under way. */
let pending: usize = 0;
let hasPast: bool = false;
let tilesAfterSweep: i32 = 0;

export function reset(width: i32, height: i32, wraps: bool, startParity: i32): void {
  parity = startParity;
  pending = 0;
  hasPast = false;
  clearTiles(width, height, wraps, parity);
  clearEdges();
}

/** Where to write the sixteen rows for `loadSquare`. */
export const SQUARE_ROWS: usize = memory.data(32, 16);

/** Adds a 16×16 square with its corner anywhere. */
export function loadSquare(left: f64, top: f64): void {
  const x = i64(left);
  let west: usize = 0;
  let east: usize = 0;
  for (let row = 0; row < 16; row++) {
    const y = i64(top) + row;
    if ((y & 63) == 0) west = east = 0;
    const cells = load<u16>(SQUARE_ROWS + (row << 1));
    const at = parity * GENERATION_BYTES + (usize(y & 63) << 3);
    const own = u64(cells) << x;
    const spilled = (u64(cells) >> 1) >> (63 - (x & 63));
    if (own != 0) {
      if (west == 0) west = tileAt(x >> 6, y >> 6);
      store<u64>(west + at, load<u64>(west + at) | own);
    }
    if (spilled != 0) {
      if (east == 0) east = tileAt((x >> 6) + 1, y >> 6);
      store<u64>(east + at, load<u64>(east + at) | spilled);
    }
  }
}

/** Treats the loaded cells as a change from nothing. */
export function start(): void {
  const loadedEnd = tilesEnd;
  for (let tile = firstTile(); tile < loadedEnd; tile += TILE_BYTES) {
    const rows = tile + parity * GENERATION_BYTES;
    const columns = load<u64>(tile, COLUMNS);
    let occupiedRows: u64 = 0;
    let occupied: u64 = 0;
    for (let row: usize = 0; row < 64; row++) {
      const cells = row <= load<u8>(tile, LAST_ROW) ? load<u64>(rows + (row << 3)) & columns : 0;
      store<u64>(CHANGES + (row << 3), cells);
      if (cells != 0) occupiedRows |= rowBit(row);
      occupied |= cells;
    }
    announce(tile, occupiedRows, occupied, parity);
    if (load<u8>(tile, SIDES) != 0) mirrorChanges(tile, CHANGES, 0, ROWS_BYTES, parity);
  }
  mirrorCorners(parity);
  tilesAfterSweep = liveTiles;
}

// @inline
function announce(tile: usize, rows: u64, columns: u64, written: usize): void {
  store<i32>(tile + (written << 2), -1, COUNT);
  wakeAround(tile, rows, columns);
}

/** On the border of a grid, the cells outside it are put back, and the changes inside are passed to their ghosts. */
function stepBorderRows(tile: usize, from: usize, to: usize): void {
  const target = tile + (parity ^ 1) * GENERATION_BYTES;
  for (let at = from; at < to; at += 16) v128.store(at, v128.load(target + at), CHANGES);
  if (stepRows(tile, parity, from, to) == 0) return;
  const lastRow: usize = usize(load<u8>(tile, LAST_ROW)) << 3;
  const columns = load<u64>(tile, COLUMNS);
  let rows: u64 = 0;
  for (let at = from; at < to; at += 16) {
    const old = v128.load(at, CHANGES);
    const changed = v128.and(v128.xor(old, v128.load(target + at)), i64x2(columns, at < lastRow ? columns : 0));
    v128.store(target + at, v128.xor(old, changed));
    v128.store(at, changed, CHANGES);
    rows |=
      (u64(i64x2.extract_lane(changed, 0) != 0) | (u64(i64x2.extract_lane(changed, 1) != 0) << 32)) << u64(at >> 4);
  }
  if (rows == 0) return;
  announce(tile, rows, changedColumns & columns, parity ^ 1);
  mirrorChanges(tile, CHANGES, from, to, parity ^ 1);
}

/** Steps each stretch of rows that is due, and returns the work done. */
// @inline
function stepTile(tile: usize): i32 {
  let due = load<u32>(tile + (parity << 2), DUE);
  store<u32>(tile + (parity << 2), 0, DUE);
  // Starting a stretch costs more than stepping a few rows that need not be.
  due |= ((due << 1) | (due << 2)) & ((due >> 1) | (due >> 2));
  const work = i32(popcnt(due)) + 8;
  do {
    const beyond = due + (due & -due);
    const from: usize = ctz(due) << 4;
    const to: usize = ctz(beyond) << 4;
    due &= beyond;
    if (load<u8>(tile, SIDES) != 0) {
      stepBorderRows(tile, from, to);
    } else {
      const rows = stepRows(tile, parity, from, to);
      if (rows != 0) announce(tile, rows, changedColumns, parity ^ 1);
    }
  } while (due != 0);
  return work;
}

/** Whether every cell is as it was two generations ago, and so will be for ever. */
export function isSettled(): bool {
  return hasPast && pending == 0 && isQueueEmpty();
}

/** Steps at most that many generations, doing about `work` pairs of rows, and returns how many it completed. */
export function step(generations: i32, work: i32, mostTiles: i32): i32 {
  let done = 0;
  while (done < generations && work > 0 && liveTiles <= mostTiles) {
    if (pending == 0) pending = takeQueue();
    while (pending != 0) {
      if (work <= 0) return done;
      const tile = pending;
      pending = load<u32>(tile + (parity << 2), QUEUED_NEXT);
      work -= stepTile(tile);
    }
    parity ^= 1;
    mirrorCorners(parity);
    // The loaded generation did not come from the blank one before it, so nothing can sleep yet.
    if (!hasPast) wakeAll();
    hasPast = true;
    if (liveTiles > min(mostTiles, tilesAfterSweep + (tilesAfterSweep >> 1) + 64)) {
      freeEmptyTiles();
      tilesAfterSweep = liveTiles;
    }
    work -= 8;
    done++;
  }
  return done;
}

/** The tile's current rows without any ghosts. The address is good until the next call. */
export function visibleRows(tile: usize): usize {
  const rows = tile + parity * GENERATION_BYTES;
  if (load<u8>(tile, SIDES) == 0) return rows;
  for (let row: usize = 0; row < 64; row++) {
    store<u64>(
      CHANGES + (row << 3),
      row <= load<u8>(tile, LAST_ROW) ? load<u64>(rows + (row << 3)) & load<u64>(tile, COLUMNS) : 0,
    );
  }
  return CHANGES;
}

export function countTile(tile: usize): i32 {
  if (!isOnGrid(tile)) return 0;
  let count = load<i32>(tile + (parity << 2), COUNT);
  if (count >= 0) return count;
  count = 0;
  const rows = tile + parity * GENERATION_BYTES;
  const columns = load<u64>(tile, COLUMNS);
  for (let row: i32 = load<u8>(tile, LAST_ROW); row >= 0; row--)
    count += i32(popcnt(load<u64>(rows + (row << 3)) & columns));
  store<i32>(tile + (parity << 2), count, COUNT);
  return count;
}

/** The first and last live column, and the first and last live row, after `findExtremes`. */
export const EXTREMES: usize = memory.data(32, 16);

export function findExtremes(): void {
  let left = i64.MAX_VALUE;
  let right = i64.MIN_VALUE;
  let top = i64.MAX_VALUE;
  let bottom = i64.MIN_VALUE;
  for (let tile = firstTile(); tile < tilesEnd; tile += TILE_BYTES) {
    const x = tileX(tile) << 6;
    const y = tileY(tile) << 6;
    if ((x >= left && x + 63 <= right && y >= top && y + 63 <= bottom) || countTile(tile) == 0) continue;
    const rows = visibleRows(tile);
    let liveRows: u64 = 0;
    let liveColumns: u64 = 0;
    for (let row = 0; row < 64; row++) {
      const cells = load<u64>(rows + (row << 3));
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
  for (let tile = firstTile(); tile < tilesEnd; tile += TILE_BYTES) sum += countTile(tile);
  return sum;
}
