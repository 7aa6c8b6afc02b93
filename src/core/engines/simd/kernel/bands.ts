// Moves tiles between two kernels that share a plane (../halves.ts). A band is a row of tiles.
import { TILE_BYTES } from '../../wasm/constants';
import { VECTOR_BYTES } from '../../wasm/kernel/memory';
import { DUE, fieldsFor, forgetCount, GENERATION_BYTES, isOnGrid, ROWS_BYTES, tileX, tileY } from './layout';
import { wake } from './queue';
import { FIRST_PLANE, MOST_PLANES, tileBytes } from './states';
import { parity } from './step';
import { firstTile, tileAt, tilesEnd } from './tiles';

/** Where to write the memory of another kernel's tile for `pasteTile`. */
export const PASTED: usize = memory.data(TILE_BYTES + (MANY_STATES ? MOST_PLANES * i32(ROWS_BYTES) : 0), VECTOR_BYTES);
const BOTH_GENERATIONS_BYTES = GENERATION_BYTES + ROWS_BYTES;

/** The first tile from that address on that lies in those bands, or 0. */
export function findInBands(from: usize, first: f64, last: f64): usize {
  for (let tile = from; tile < tilesEnd; tile += tileBytes()) {
    const band = f64(tileY(tile));
    if (band >= first && band <= last && isOnGrid(tile)) return tile;
  }
  return 0;
}

/** Clears the tiles in those bands. It wakes nothing: the tiles that are pasted there next bring their own due rows. */
export function eraseBands(first: f64, last: f64): void {
  for (let from = firstTile(); ; from += tileBytes()) {
    from = findInBands(from, first, last);
    if (from == 0) return;
    eraseTile(from);
  }
}

// @inline
function eraseTile(tile: usize): void {
  memory.fill(tile, 0, BOTH_GENERATIONS_BYTES);
  if (MANY_STATES) memory.fill(tile + FIRST_PLANE, 0, tileBytes() - TILE_BYTES);
  forgetCount(tile, 0);
  forgetCount(tile, 1);
}

/** Takes both generations from `PASTED`, and the rows that are due, so no row is stepped that would not have been. */
export function pasteTile(): void {
  const tile = tileAt(tileX(PASTED), tileY(PASTED));
  memory.copy(tile, PASTED, BOTH_GENERATIONS_BYTES);
  if (MANY_STATES) memory.copy(tile + FIRST_PLANE, PASTED + FIRST_PLANE, tileBytes() - TILE_BYTES);
  forgetCount(tile, 0);
  forgetCount(tile, 1);
  wake(tile, load<u32>(fieldsFor(PASTED, parity), DUE));
}
