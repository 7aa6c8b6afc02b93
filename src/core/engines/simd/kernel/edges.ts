// A bounded grid is ringed by ghost cells that mirror the cells they are joined to. They are never stepped: when a cell
// on the border changes, its ghost is flipped. So an edge costs only where something happens on it.
import { EAST, NORTH, SOUTH, WEST } from '../../../life/edges/sides';
import { rowBit, wakeAround } from './queue';
import {
  BLANK,
  COLUMNS,
  findTile,
  GENERATION_BYTES,
  gridHeight,
  gridWidth,
  LAST_ROW,
  SIDES,
  tileAt,
  tileX,
  tileY,
} from './tiles';

/** For each side of the grid: the side that shows its cells, whether mirrored, and the shift. */
const SEAMS: usize = memory.data(4 * 16, 16);
/** For each corner: the ghost's x and y, and its source's. */
const CORNERS: usize = memory.data(4 * 16, 16);
let seamedSides: i32 = 0;
let cornerCount: i32 = 0;

export function clearEdges(): void {
  seamedSides = 0;
  cornerCount = 0;
}

export function addSeam(side: i32, source: i32, mirrored: bool, shift: i32): void {
  seamedSides |= 1 << source;
  v128.store(SEAMS + (source << 4), i32x4(side, i32(mirrored), shift, 0));
}

export function addCorner(ghostX: i32, ghostY: i32, sourceX: i32, sourceY: i32): void {
  v128.store(CORNERS + (cornerCount++ << 4), i32x4(ghostX, ghostY, sourceX, sourceY));
}

// @inline
function rowAddress(tile: usize, y: i64, parity: usize): usize {
  return tile + parity * GENERATION_BYTES + (usize(y & 63) << 3);
}

// Flips come in runs along an edge, so those that fall in one tile share a look-up and a wake-up.
let flippedTile: usize = 0;
let flippedX: i64 = 0;
let flippedY: i64 = 0;
let flippedRows: u64 = 0;
let flippedColumns: u64 = 0;

function finishFlips(): void {
  if (flippedTile != 0) wakeAround(flippedTile, flippedRows, flippedColumns);
  flippedTile = 0;
  flippedRows = 0;
  flippedColumns = 0;
}

// @inline
function flip(x: i64, y: i64, parity: usize): void {
  if (flippedTile == 0 || flippedX != x >> 6 || flippedY != y >> 6) {
    finishFlips();
    flippedX = x >> 6;
    flippedY = y >> 6;
    flippedTile = tileAt(flippedX, flippedY);
  }
  const row = rowAddress(flippedTile, y, parity);
  store<u64>(row, load<u64>(row) ^ (u64(1) << x));
  flippedRows |= rowBit(usize(y & 63));
  flippedColumns |= u64(1) << x;
}

/** Flips the ghosts of the cells along one side that `changed` marks, counting from `start`. */
function flipGhosts(source: i32, start: i64, changed: u64, parity: usize): void {
  const seam = SEAMS + (source << 4);
  const side = load<i32>(seam);
  const across = side == NORTH || side == SOUTH;
  const length = across ? gridWidth : gridHeight;
  const outside: i64 = side == NORTH || side == WEST ? -1 : across ? gridHeight : gridWidth;
  for (; changed != 0; changed &= changed - 1) {
    let place = start + i64(ctz(changed)) - load<i32>(seam, 8);
    if (length != 0 && place < 0) place += length;
    else if (length != 0 && place >= length) place -= length;
    if (load<i32>(seam, 4)) place = length - 1 - place;
    flip(across ? place : outside, across ? outside : place, parity);
  }
  finishFlips();
}

function columnOf(changes: usize, from: usize, to: usize, column: i32): u64 {
  let bits: u64 = 0;
  for (let at = from; at < to; at += 16)
    bits |= u64(i64x2.bitmask(i64x2.shl(v128.load(changes + at), 63 - column))) << (at >> 3);
  return bits;
}

/** `changes` holds the cells that changed in the bytes `from` to `to` of the tile's generation of that parity. */
export function mirrorChanges(tile: usize, changes: usize, from: usize, to: usize, parity: usize): void {
  const sides = load<u8>(tile, SIDES) & seamedSides;
  const x = tileX(tile) << 6;
  const y = tileY(tile) << 6;
  const lastRow: usize = usize(load<u8>(tile, LAST_ROW)) << 3;
  if (sides & (1 << NORTH) && from == 0) flipGhosts(NORTH, x, load<u64>(changes), parity);
  if (sides & (1 << SOUTH) && lastRow >= from && lastRow < to)
    flipGhosts(SOUTH, x, load<u64>(changes + lastRow), parity);
  if (sides & (1 << WEST)) flipGhosts(WEST, y, columnOf(changes, from, to, 0), parity);
  if (sides & (1 << EAST))
    flipGhosts(EAST, y, columnOf(changes, from, to, 63 - i32(clz(load<u64>(tile, COLUMNS)))), parity);
}

function isAlive(x: i64, y: i64, parity: usize): bool {
  const tile = findTile(x >> 6, y >> 6);
  return tile != BLANK && ((load<u64>(rowAddress(tile, y, parity)) >> x) & 1) != 0;
}

export function mirrorCorners(parity: usize): void {
  for (let corner = CORNERS; corner < CORNERS + (cornerCount << 4); corner += 16) {
    const x = load<i32>(corner);
    const y = load<i32>(corner, 4);
    if (isAlive(x, y, parity) != isAlive(load<i32>(corner, 8), load<i32>(corner, 12), parity)) flip(x, y, parity);
  }
  finishFlips();
}
