// The tiles that the next generation must step, and which pairs of their rows. To wake rows is to queue them.
//
// The queue is a list that runs through the tiles' `QUEUED_NEXT`. A generation empties one queue while it fills the
// next, so the fields are there twice, once for each parity.
//
// A change is reported as a set of columns and a set of rows, of 64 bits each. The set of rows is in an unusual order:
// bit n is the first row of pair n, and bit 32 + n its second row. That is how the two lanes of a vector collect them,
// and it makes each half a set of pairs.
import {
  ALL_PAIRS,
  BOTTOM_PAIR,
  DUE,
  E,
  fieldsFor,
  N,
  NE,
  neighbour,
  NW,
  PAIR_BYTES,
  PAIRS,
  PAIRS_PER_TILE,
  QUEUED_NEXT,
  S,
  SE,
  SW,
  TOP_PAIR,
  W,
} from './layout';
import { tileBytes } from './states';
import { BLANK, firstTile, makeNeighbour, tilesEnd } from './tiles';

let queueHead: usize = 0;

/** The parity of the generation that the queue being filled will be stepped from. */
let queueParity: usize = 0;

export function clearQueue(parity: usize): void {
  queueHead = 0;
  queueParity = parity;
}

/**
 * Queues some pairs of a tile's rows for the next step. The last in is the first out, while it is still in the cache.
 */
// @inline
export function wake(tile: usize, pairs: u32): void {
  pairs &= load<u32>(tile, PAIRS);
  const fields = fieldsFor(tile, queueParity);
  const alreadyDue = load<u32>(fields, DUE);
  store<u32>(fields, alreadyDue | pairs, DUE);
  if (alreadyDue != 0 || pairs == 0) return;
  store<u32>(fields, u32(queueHead), QUEUED_NEXT);
  queueHead = tile;
}

// @inline
function wakeNeighbour(tile: usize, direction: i32, pairs: u32): void {
  const other = neighbour(tile, direction);
  if (other == BLANK) wake(makeNeighbour(tile, direction), pairs);
  else wake(other, pairs);
}

/** The set of just that row. */
// @inline
export function rowBit(row: usize): u64 {
  return u64(1) << u64((row >> 1) + (row & 1) * PAIRS_PER_TILE);
}

// A loop over pairs finds the rows that changed without a jump. It starts with all ones in a vector, goes from the
// bottom up, and calls `noteSame` for each pair. `changedRows` then makes a set of rows from the vector.

/** Moves each lane's bits up by one, and appends a 1 if its two rows are equal. Subtracting a mask adds 1. */
// @inline
export function noteSame(same: v128, a: v128, b: v128): v128 {
  return i64x2.sub(i64x2.add(same, same), i64x2.eq(a, b));
}

/** `from` is where the last pair that was noted starts. */
// @inline
export function changedRows(same: v128, from: usize): u64 {
  return (~i64x2.extract_lane(same, 0) | (~i64x2.extract_lane(same, 1) << PAIRS_PER_TILE)) << u64(from / PAIR_BYTES);
}

/** Wakes all that can see a change in those rows and columns of the tile. */
// @inline
export function wakeAround(tile: usize, rows: u64, columns: u64): void {
  const firstRows = u32(rows);
  const secondRows = u32(rows >> PAIRS_PER_TILE);
  // A pair's first row is also seen by the pair above, and its second row by the pair below.
  const near = firstRows | secondRows | (firstRows >> 1) | (secondRows << 1);
  const touchesWest = (columns & 1) != 0;
  // The last column is the sign bit.
  const touchesEast = i64(columns) < 0;
  wake(tile, near);
  if (touchesWest) wakeNeighbour(tile, W, near);
  if (touchesEast) wakeNeighbour(tile, E, near);
  if (firstRows & TOP_PAIR) {
    wakeNeighbour(tile, N, BOTTOM_PAIR);
    if (touchesWest) wakeNeighbour(tile, NW, BOTTOM_PAIR);
    if (touchesEast) wakeNeighbour(tile, NE, BOTTOM_PAIR);
  }
  if (secondRows >> (PAIRS_PER_TILE - 1)) {
    wakeNeighbour(tile, S, TOP_PAIR);
    if (touchesWest) wakeNeighbour(tile, SW, TOP_PAIR);
    if (touchesEast) wakeNeighbour(tile, SE, TOP_PAIR);
  }
}

export function isQueueEmpty(): bool {
  return queueHead == 0;
}

/** Returns the first tile of the queue, or 0, and starts the queue for the generation after. */
export function takeQueue(): usize {
  const first = queueHead;
  queueHead = 0;
  queueParity ^= 1;
  return first;
}

/** Queues every tile anew, in the order of memory. */
export function wakeAll(): void {
  queueHead = 0;
  for (let tile = firstTile(); tile < tilesEnd; tile += tileBytes()) {
    store<u32>(fieldsFor(tile, queueParity), 0, DUE);
    wake(tile, ALL_PAIRS);
  }
}
