// Puts cells into the tiles.
import { setStateBit, storeStates } from './states';
import { parity } from './step';
import { GENERATION_BYTES, tileAt } from './tiles';

/** Where to write a leaf's planes of sixteen rows for `loadSquare`. */
export const SQUARE_ROWS: usize = memory.data(MANY_STATES ? 9 * 32 : 32, 16);

/** The cells of one of the square's rows that fall in the tile of its corner, or else in the next one east. */
// @inline
function partOf(word: usize, x: i64, isSpilled: bool): u64 {
  const cells = u64(load<u16>(word));
  return isSpilled ? (cells >> 1) >> (63 - (x & 63)) : cells << x;
}

// @inline
function loadPart(x: i64, top: i64, isSpilled: bool): void {
  let tile: usize = 0;
  for (let y = top, word = SQUARE_ROWS; y < top + 16; y++, word += 2) {
    if ((y & 63) == 0) tile = 0;
    let cells = partOf(word, x, isSpilled);
    if (cells == 0) continue;
    if (tile == 0) tile = tileAt((x >> 6) + i64(isSpilled), y >> 6);
    const row = tile + (usize(y & 63) << 3);
    if (MANY_STATES) {
      for (let bit = 0; bit < 8; bit++) setStateBit(bit, partOf(word + (bit + 1) * 32, x, isSpilled));
      cells = storeStates(row, parity);
    }
    const alive = row + parity * GENERATION_BYTES;
    store<u64>(alive, load<u64>(alive) | cells);
  }
}

/** Adds a 16×16 square with its corner anywhere. */
export function loadSquare(left: f64, top: f64): void {
  loadPart(i64(left), i64(top), false);
  loadPart(i64(left), i64(top), true);
}
