// Moving tiles between two kernels that share a plane (../halves.ts). A band is a row of tiles.
import { TILE_BYTES } from '../../wasm/constants';
import { wake } from './queue';
import { FIRST_PLANE, MOST_PLANES, tileBytes } from './states';
import { parity } from './step';
import {
  DUE,
  firstTile,
  forgetCount,
  GENERATION_BYTES,
  isOnGrid,
  ROWS_BYTES,
  tileAt,
  tilesEnd,
  tileX,
  tileY,
} from './tiles';

/** Where to write the memory of another kernel's tile for `pasteTile`. */
export const PASTED: usize = memory.data(TILE_BYTES + (MANY_STATES ? MOST_PLANES * i32(ROWS_BYTES) : 0), 16);
const CELL_BYTES = GENERATION_BYTES + ROWS_BYTES;

/** The first tile from that address on that lies in those bands, or 0. */
export function findInBands(from: usize, first: f64, last: f64): usize {
  for (let tile = from; tile < tilesEnd; tile += tileBytes()) {
    const band = f64(tileY(tile));
    if (band >= first && band <= last && isOnGrid(tile)) return tile;
  }
  return 0;
}

/** Wakes nothing: the neighbours are erased too, or are told what to step by the tiles that are pasted. */
export function eraseBands(first: f64, last: f64): void {
  for (let tile = firstTile(); (tile = findInBands(tile, first, last)) != 0; tile += tileBytes()) {
    memory.fill(tile, 0, CELL_BYTES);
    if (MANY_STATES) memory.fill(tile + FIRST_PLANE, 0, tileBytes() - TILE_BYTES);
    forgetCount(tile, 0);
    forgetCount(tile, 1);
  }
}

/** Takes both generations and the rows that are due, so what was asleep stays asleep. */
export function pasteTile(): void {
  const tile = tileAt(tileX(PASTED), tileY(PASTED));
  memory.copy(tile, PASTED, CELL_BYTES);
  if (MANY_STATES) memory.copy(tile + FIRST_PLANE, PASTED + FIRST_PLANE, tileBytes() - TILE_BYTES);
  forgetCount(tile, 0);
  forgetCount(tile, 1);
  wake(tile, load<u32>(PASTED + (parity << 2), DUE));
}
