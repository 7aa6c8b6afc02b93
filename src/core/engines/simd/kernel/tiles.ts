// The tiles: their memory, and the hash table that finds them.
import { TILE_BYTES, TILE_PLACE, TILE_SPARE_BYTES } from '../../wasm/constants';
import { heapStart, reach } from '../../wasm/kernel/memory';
import { isHistory, tileBytes, TRAIL } from './states';

// A tile starts with two generations of 64 rows, even then odd, each after a spare pair (rows.ts). Its fields follow.
// ../engine.ts reads X, Y and the rows.
export const ROWS_BYTES: usize = 512;
const SPARE_BYTES: usize = TILE_SPARE_BYTES;
export const GENERATION_BYTES: usize = ROWS_BYTES + SPARE_BYTES;
const X: usize = TILE_PLACE;
const Y: usize = TILE_PLACE + 8;
/** The columns that lie on the grid. */
export const COLUMNS: usize = 1056;
const CHAIN: usize = 1064;
/** These two are bytes. */
export const LAST_ROW: usize = 1068;
const IN_USE: usize = 1069;
// The rest is all that a step needs, in one cache line.
const NEIGHBOURS: usize = 1072;
/** For each parity: the pairs of rows to step, the next tile in the queue, and the live cells (-1 until counted). */
export const DUE: usize = 1104;
export const QUEUED_NEXT: usize = 1112;
export const COUNT: usize = 1120;
/** The pairs of rows that lie on the grid. */
export const PAIRS: usize = 1128;
/** A byte, with a bit for each side of the grid that runs through the tile. */
export const SIDES: usize = 1132;

// Neighbours are numbered in reading order, so the opposite of n is 7 - n.
export const NW: i32 = 0;
export const N: i32 = 1;
export const NE: i32 = 2;
export const W: i32 = 3;
export const E: i32 = 4;
export const SW: i32 = 5;
export const S: i32 = 6;
export const SE: i32 = 7;

/** Stands for every missing tile, so that reading a neighbour needs no test. */
export const BLANK: usize = memory.data(i32(TILE_BYTES), 64) + SPARE_BYTES;
const BUCKET_BITS: i32 = 17;

/** The grid's size, or 0 for an unbounded axis. Its corner is cell (0, 0). */
export let gridWidth: i64 = 0;
export let gridHeight: i64 = 0;
/** Whether the tiles at opposite edges are each other's neighbours, so that the grid needs no ghosts. */
let wraps: bool = false;
export let liveTiles: i32 = 0;
export let tilesEnd: usize = 0;
let freeTiles: usize = 0;

export function firstTile(): usize {
  return heapStart() + (4 << BUCKET_BITS) + SPARE_BYTES;
}

export function tileX(tile: usize): i64 {
  return i64(load<f64>(tile, X));
}

export function tileY(tile: usize): i64 {
  return i64(load<f64>(tile, Y));
}

// @inline
export function neighbour(tile: usize, direction: i32): usize {
  return load<u32>(tile + (direction << 2), NEIGHBOURS);
}

// @inline
export function forgetCount(tile: usize, parity: usize): void {
  store<i32>(tile + (parity << 2), -1, COUNT);
}

export function isOnGrid(tile: usize): bool {
  return load<u32>(tile, PAIRS) != 0;
}

export function clearTiles(width: i64, height: i64, isWrapped: bool): void {
  if (!reach(firstTile())) unreachable();
  for (let tile = firstTile(); tile < tilesEnd; tile += tileBytes()) store<u32>(bucketOf(tileX(tile), tileY(tile)), 0);
  gridWidth = width;
  gridHeight = height;
  wraps = isWrapped;
  tilesEnd = firstTile();
  liveTiles = 0;
  freeTiles = 0;
}

function bucketOf(x: i64, y: i64): usize {
  const hash = (u64(x) * 0x9e3779b97f4a7c15 + u64(y)) * 0xc2b2ae3d27d4eb4f;
  return heapStart() + (usize(hash >> (64 - BUCKET_BITS)) << 2);
}

export function findTile(x: i64, y: i64): usize {
  let tile: usize = load<u32>(bucketOf(x, y));
  while (tile != 0 && (tileX(tile) != x || tileY(tile) != y)) tile = load<u32>(tile, CHAIN);
  return tile != 0 ? tile : BLANK;
}

/** How many of a tile's 64 rows or columns lie on the grid. */
function extent(index: i64, size: i64): i32 {
  if (size == 0) return 64;
  return index < 0 ? 0 : i32(max(0, min(64, size - (index << 6))));
}

function wrapped(index: i64, size: i64): i64 {
  return wraps && size != 0 ? (index + (size >> 6)) % (size >> 6) : index;
}

function neighbourX(tile: usize, direction: i32): i64 {
  return wrapped(tileX(tile) + ((direction + i32(direction > 3)) % 3) - 1, gridWidth);
}

function neighbourY(tile: usize, direction: i32): i64 {
  return wrapped(tileY(tile) + (direction + i32(direction > 3)) / 3 - 1, gridHeight);
}

function allocate(): usize {
  let tile = freeTiles;
  if (tile != 0) {
    freeTiles = load<u32>(tile, CHAIN);
  } else {
    tile = tilesEnd;
    tilesEnd += tileBytes();
    // Growing is slow, so take an eighth more than is needed.
    if (tilesEnd > usize(memory.size()) << 16 && !reach(u64(tilesEnd) + (tilesEnd >> 3))) unreachable();
  }
  memory.fill(tile - SPARE_BYTES, 0, tileBytes());
  liveTiles++;
  return tile;
}

export function tileAt(x: i64, y: i64): usize {
  let tile = findTile(x, y);
  if (tile != BLANK) return tile;
  tile = allocate();
  store<f64>(tile, f64(x), X);
  store<f64>(tile, f64(y), Y);
  store<u8>(tile, 1, IN_USE);
  store<u32>(tile, load<u32>(bucketOf(x, y)), CHAIN);
  store<u32>(bucketOf(x, y), u32(tile));
  for (let direction = 0; direction < 8; direction++) {
    const other = findTile(neighbourX(tile, direction), neighbourY(tile, direction));
    store<u32>(tile + (direction << 2), u32(other), NEIGHBOURS);
    if (other != BLANK) store<u32>(other + ((7 - direction) << 2), u32(tile), NEIGHBOURS);
  }
  const columns = extent(x, gridWidth);
  const rows = extent(y, gridHeight);
  if (columns == 0 || rows == 0) return tile;
  store<u64>(tile, u64.MAX_VALUE >> (64 - columns), COLUMNS);
  store<u32>(tile, u32.MAX_VALUE >> (32 - ((rows + 1) >> 1)), PAIRS);
  store<u8>(tile, rows - 1, LAST_ROW);
  if (wraps) return tile;
  let sides = 0;
  if (gridHeight != 0) sides |= i32(y == 0) | (i32(y == (gridHeight - 1) >> 6) << 2);
  if (gridWidth != 0) sides |= (i32(x == (gridWidth - 1) >> 6) << 1) | (i32(x == 0) << 3);
  store<u8>(tile, sides, SIDES);
  return tile;
}

/** The blank tile if there is no such place on the grid. */
export function makeNeighbour(tile: usize, direction: i32): usize {
  const x = neighbourX(tile, direction);
  const y = neighbourY(tile, direction);
  return extent(x, gridWidth) != 0 && extent(y, gridHeight) != 0 ? tileAt(x, y) : BLANK;
}

/** The tiles that a grid is cut into, or 0 if it has no end. */
export function tilesOnGrid(): i64 {
  return ((gridWidth + 63) >> 6) * ((gridHeight + 63) >> 6);
}

export function fillGrid(): void {
  for (let y: i64 = 0; y << 6 < gridHeight; y++) for (let x: i64 = 0; x << 6 < gridWidth; x++) tileAt(x, y);
}

function isEmpty(tile: usize): bool {
  for (let at = tile; at < tile + ROWS_BYTES; at += 16) {
    if (v128.any_true(v128.or(v128.load(at), v128.load(at, GENERATION_BYTES)))) return false;
    if (MANY_STATES && isHistory && v128.any_true(v128.load(at, TRAIL))) return false;
  }
  return true;
}

/** A tile that is asleep, and empty in both generations, is the same as none. Call this between generations. */
export function freeEmptyTiles(): void {
  for (let tile = firstTile(); tile < tilesEnd; tile += tileBytes()) {
    if (load<u8>(tile, IN_USE) == 0 || load<u64>(tile, DUE) != 0 || !isEmpty(tile)) continue;
    for (let direction = 0; direction < 8; direction++) {
      store<u32>(neighbour(tile, direction) + ((7 - direction) << 2), u32(BLANK), NEIGHBOURS);
    }
    let link = bucketOf(tileX(tile), tileY(tile));
    while (load<u32>(link) != tile) link = load<u32>(link) + CHAIN;
    store<u32>(link, load<u32>(tile, CHAIN));
    store<u8>(tile, 0, IN_USE);
    store<u32>(tile, 0, PAIRS);
    store<u32>(tile, u32(freeTiles), CHAIN);
    freeTiles = tile;
    liveTiles--;
  }
}
