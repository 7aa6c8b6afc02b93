// Loads tiles and steps generations.
import { clearEdges, mirrorChanges, mirrorCorners } from './edges';
import { changedColumns, stepRows, sweepRows } from './rows';
import { clearQueue, isQueueEmpty, rowBit, takeQueue, wake, wakeAll, wakeAround } from './queue';
import { tileBytes } from './states';
import {
  clearTiles,
  COLUMNS,
  DUE,
  fillGrid,
  firstTile,
  forgetCount,
  freeEmptyTiles,
  GENERATION_BYTES,
  LAST_ROW,
  liveTiles,
  QUEUED_NEXT,
  ROWS_BYTES,
  SIDES,
  tilesEnd,
  tilesOnGrid,
} from './tiles';

/** The cells of the last tile stepped that differ from two generations before. */
const CHANGES: usize = memory.data(i32(ROWS_BYTES), 64);

/** On a grid that takes this much work for each of its tiles, it is quicker to step them all blindly, for a while. */
const BUSY_WORK: i64 = 20;
const SWEEPS: i32 = 40;

export let parity: usize = 0;
/** The next tile of a generation that is under way. */
let pending: usize = 0;
let hasPast: bool = false;
let tilesAfterFreeing: i32 = 0;
/** Counts down the blind generations. At 0 every tile is still due, so only the work at -1 tells how busy the grid is. */
let sweepsLeft: i32 = 0;
let generationWork: i64 = 0;
/** Of all the generations that it has completed. */
export let workDone: f64 = 0;

export function reset(width: i32, height: i32, wraps: bool, startParity: i32): void {
  parity = startParity;
  pending = 0;
  hasPast = false;
  sweepsLeft = 0;
  generationWork = 0;
  clearTiles(width, height, wraps);
  clearQueue(parity);
  clearEdges();
}

/** Treats the loaded cells as a change from nothing. */
export function start(): void {
  const loadedEnd = tilesEnd;
  for (let tile = firstTile(); tile < loadedEnd; tile += tileBytes()) {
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
    // Dying cells may lie far from any live one.
    if (MANY_STATES) wake(tile, u32.MAX_VALUE);
    if (load<u8>(tile, SIDES) != 0) mirrorChanges(tile, CHANGES, 0, ROWS_BYTES, parity);
  }
  mirrorCorners(parity);
  tilesAfterFreeing = liveTiles;
}

// @inline
function announce(tile: usize, rows: u64, columns: u64, written: usize): void {
  forgetCount(tile, written);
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

/** The unit of work is a pair of rows. Going to a tile costs about as much as eight. */
// @inline
function workOf(pairs: u32): i32 {
  return i32(popcnt(pairs)) + 8;
}

export function workDue(tile: usize): i32 {
  const due = load<u32>(tile + (parity << 2), DUE);
  return due != 0 ? workOf(due) : 0;
}

/** Steps each stretch of rows that is due, and returns the work done. */
// @inline
function stepTile(tile: usize): i32 {
  let due = load<u32>(tile + (parity << 2), DUE);
  store<u32>(tile + (parity << 2), 0, DUE);
  // Starting a stretch costs more than stepping a few rows that need not be.
  due |= ((due << 1) | (due << 2)) & ((due >> 1) | (due >> 2));
  const work = workOf(due);
  if (sweepsLeft > 0) {
    wake(tile, u32.MAX_VALUE);
    if (load<u8>(tile, SIDES) == 0) {
      sweepRows(tile, parity);
      forgetCount(tile, parity ^ 1);
      return work;
    }
  }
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

function planSweeps(mostTiles: i32): void {
  const tiles = tilesOnGrid();
  const isBusy = tiles != 0 && tiles < mostTiles >> 1 && generationWork >= tiles * BUSY_WORK;
  generationWork = 0;
  sweepsLeft = max(sweepsLeft - 1, -2);
  if (sweepsLeft >= -1 || !isBusy) return;
  fillGrid();
  wakeAll();
  sweepsLeft = SWEEPS;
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
      const tileWork = stepTile(tile);
      work -= tileWork;
      generationWork += tileWork;
    }
    parity ^= 1;
    mirrorCorners(parity);
    // The loaded generation did not come from the blank one before it, so nothing can sleep yet.
    if (!hasPast) wakeAll();
    hasPast = true;
    workDone += f64(generationWork);
    planSweeps(mostTiles);
    if (liveTiles > min(mostTiles, tilesAfterFreeing + (tilesAfterFreeing >> 1) + 64)) {
      freeEmptyTiles();
      tilesAfterFreeing = liveTiles;
    }
    work -= 8;
    done++;
  }
  return done;
}
