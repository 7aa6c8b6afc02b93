// Runs generations: takes each tile from the queue, steps the rows that are due, and wakes those around any change.
//
// A change here always means a difference from two generations before, since that is what a step overwrites.
//
// Work is counted in pairs of rows stepped. A call does a given amount, and may stop in the middle of a generation.
import { CACHE_LINE_BYTES } from '../../wasm/kernel/memory';
import { clearEdges, mirrorChanges, mirrorCorners } from './edges';
import {
  ALL_PAIRS,
  COLUMNS,
  DUE,
  fieldsFor,
  forgetCount,
  LAST_ROW,
  PAIR_BYTES,
  PAIRS_PER_TILE,
  QUEUED_NEXT,
  ROW_BYTES,
  ROWS_BYTES,
  rowsOf,
  SIDES,
  TILE_SIZE,
} from './layout';
import { clearQueue, isQueueEmpty, rowBit, takeQueue, wake, wakeAll, wakeAround } from './queue';
import { changedColumns, stepRows, sweepRows } from './rows';
import { tileBytes } from './states';
import { clearTiles, fillGrid, firstTile, freeEmptyTiles, liveTiles, tilesEnd, tilesOnGrid } from './tiles';

/** For a tile on the border of a grid: its rows, with the cells set that have just changed. */
const CHANGES: usize = memory.data(i32(ROWS_BYTES), CACHE_LINE_BYTES);

/** What it costs to go to a tile, and to finish a generation. */
const TILE_WORK: i32 = 8;
const GENERATION_WORK: i32 = 8;

// On a grid that takes this much work for each of its tiles, it is quicker to sweep: to step all of them without
// looking for changes. After that many sweeps it looks again.
const BUSY_WORK: i64 = 20;
const SWEEPS: i32 = 40;
// `sweepsLeft` counts on below 0. At 0 changes are looked for again, but every row is still due. So the generation
// after that is the first whose work tells how busy the grid is.
const MEASURING: i32 = -1;
const MEASURED: i32 = -2;

/** Empty tiles are freed once the tiles have grown by half, and by this many more. */
const TILES_BEFORE_FREEING: i32 = 64;

/** Of the current generation. */
export let parity: usize = 0;
/** The next tile of a generation that is under way, or 0. */
let pending: usize = 0;
/** Whether the generation before the current one is there too. Just after loading it is not. */
let hasPast: bool = false;
let tilesAfterFreeing: i32 = 0;
let sweepsLeft: i32 = 0;
let generationWork: i64 = 0;
/** The work of all the generations that have been completed. */
export let workDone: f64 = 0;

/** Starts an empty grid. Its seams and cells are added next, and then comes `start`. */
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

/** Treats the loaded cells as a change from nothing, which wakes the rows around them and sets their ghosts. */
export function start(): void {
  const loadedEnd = tilesEnd;
  for (let tile = firstTile(); tile < loadedEnd; tile += tileBytes()) {
    const rows = rowsOf(tile, parity);
    const columnsOnGrid = load<u64>(tile, COLUMNS);
    let occupiedRows: u64 = 0;
    let occupiedColumns: u64 = 0;
    for (let row: usize = 0; row < usize(TILE_SIZE); row++) {
      const cells = row <= load<u8>(tile, LAST_ROW) ? load<u64>(rows + row * ROW_BYTES) & columnsOnGrid : 0;
      store<u64>(CHANGES + row * ROW_BYTES, cells);
      if (cells != 0) occupiedRows |= rowBit(row);
      occupiedColumns |= cells;
    }
    noteChange(tile, occupiedRows, occupiedColumns, parity);
    // Dying cells may lie far from any live one.
    if (MANY_STATES) wake(tile, ALL_PAIRS);
    if (isOnBorder(tile)) mirrorChanges(tile, CHANGES, 0, ROWS_BYTES, parity);
  }
  mirrorCorners(parity);
  tilesAfterFreeing = liveTiles;
}

// @inline
function isOnBorder(tile: usize): bool {
  return load<u8>(tile, SIDES) != 0;
}

// @inline
function noteChange(tile: usize, rows: u64, columns: u64, changedParity: usize): void {
  forgetCount(tile, changedParity);
  wakeAround(tile, rows, columns);
}

/**
 * `stepRows` steps whole rows, but a tile on the border of a grid may reach beyond it, where its ghosts are. So the old
 * rows are saved first, and afterwards only the changes on the grid are kept. Those are passed on to their own ghosts.
 */
function stepBorderRows(tile: usize, from: usize, to: usize): void {
  const target = rowsOf(tile, parity ^ 1);
  for (let at = from; at < to; at += PAIR_BYTES) v128.store(at, v128.load(target + at), CHANGES);
  if (stepRows(tile, parity, from, to) == 0) return;
  const lastRow: usize = usize(load<u8>(tile, LAST_ROW)) * ROW_BYTES;
  const columns = load<u64>(tile, COLUMNS);
  let rows: u64 = 0;
  for (let at = from; at < to; at += PAIR_BYTES) {
    const old = v128.load(at, CHANGES);
    // On a grid of odd height, the second row of the last pair is outside.
    const changed = v128.and(v128.xor(old, v128.load(target + at)), i64x2(columns, at < lastRow ? columns : 0));
    v128.store(target + at, v128.xor(old, changed));
    v128.store(at, changed, CHANGES);
    const firstRow = u64(i64x2.extract_lane(changed, 0) != 0);
    const secondRow = u64(i64x2.extract_lane(changed, 1) != 0);
    rows |= (firstRow | (secondRow << PAIRS_PER_TILE)) << u64(at / PAIR_BYTES);
  }
  if (rows == 0) return;
  noteChange(tile, rows, changedColumns & columns, parity ^ 1);
  mirrorChanges(tile, CHANGES, from, to, parity ^ 1);
}

// @inline
function workOf(pairs: u32): i32 {
  return i32(popcnt(pairs)) + TILE_WORK;
}

/** What the tile will cost in the next generation. */
export function workDue(tile: usize): i32 {
  const due = load<u32>(fieldsFor(tile, parity), DUE);
  return due != 0 ? workOf(due) : 0;
}

/** Steps each stretch of rows that is due, and returns the work done. */
// @inline
function stepTile(tile: usize): i32 {
  let due = load<u32>(fieldsFor(tile, parity), DUE);
  store<u32>(fieldsFor(tile, parity), 0, DUE);
  // Starting a stretch costs more than stepping a few rows for nothing. So a pair is stepped too if others are due
  // within two pairs on both sides of it.
  due |= ((due << 1) | (due << 2)) & ((due >> 1) | (due >> 2));
  const work = workOf(due);
  if (sweepsLeft > 0) {
    wake(tile, ALL_PAIRS);
    // The ghosts depend on changes, so a tile on the border is never swept.
    if (!isOnBorder(tile)) {
      sweepRows(tile, parity);
      forgetCount(tile, parity ^ 1);
      return work;
    }
  }
  do {
    // Adding the lowest bit clears the lowest run of ones, and sets the bit just past it: 1001_1100 gives 1010_0000.
    const pastStretch = due + (due & -due);
    const from: usize = ctz(due) * PAIR_BYTES;
    const to: usize = ctz(pastStretch) * PAIR_BYTES;
    due &= pastStretch;
    if (isOnBorder(tile)) {
      stepBorderRows(tile, from, to);
    } else {
      const rows = stepRows(tile, parity, from, to);
      if (rows != 0) noteChange(tile, rows, changedColumns, parity ^ 1);
    }
  } while (due != 0);
  return work;
}

/** After each generation: starts to sweep a busy grid, if all its tiles fit in half of the memory. */
function planSweeps(mostTiles: i32): void {
  const tiles = tilesOnGrid();
  const isBusy = tiles != 0 && tiles < mostTiles >> 1 && generationWork >= tiles * BUSY_WORK;
  generationWork = 0;
  sweepsLeft = max(sweepsLeft - 1, MEASURED);
  if (sweepsLeft >= MEASURING || !isBusy) return;
  fillGrid();
  wakeAll();
  sweepsLeft = SWEEPS;
}

/** Whether every cell is as it was two generations ago, and so will be for ever. */
export function isSettled(): bool {
  return hasPast && pending == 0 && isQueueEmpty();
}

/**
 * Steps at most that many generations, and returns how many it completed. It stops early once it has done about that
 * much work, or has more than `mostTiles`.
 */
export function step(generations: i32, work: i32, mostTiles: i32): i32 {
  let done = 0;
  while (done < generations && work > 0 && liveTiles <= mostTiles) {
    if (pending == 0) pending = takeQueue();
    while (pending != 0) {
      if (work <= 0) return done;
      const tile = pending;
      pending = load<u32>(fieldsFor(tile, parity), QUEUED_NEXT);
      const tileWork = stepTile(tile);
      work -= tileWork;
      generationWork += tileWork;
    }
    parity ^= 1;
    mirrorCorners(parity);
    // The first step overwrote blank rows, not the real generation before, so what it found unchanged proves nothing.
    if (!hasPast) wakeAll();
    hasPast = true;
    workDone += f64(generationWork);
    planSweeps(mostTiles);
    if (liveTiles > min(mostTiles, tilesAfterFreeing + (tilesAfterFreeing >> 1) + TILES_BEFORE_FREEING)) {
      freeEmptyTiles();
      tilesAfterFreeing = liveTiles;
    }
    work -= GENERATION_WORK;
    done++;
  }
  return done;
}
