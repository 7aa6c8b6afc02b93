// The tiles that the next generation must step, and which of their rows.
import { tileBytes } from './states';
import {
  BLANK,
  DUE,
  E,
  firstTile,
  makeNeighbour,
  N,
  NE,
  neighbour,
  NW,
  PAIRS,
  QUEUED_NEXT,
  S,
  SE,
  SW,
  tilesEnd,
  W,
} from './tiles';

let queueHead: usize = 0;

/** The parity of the generation that the queue being filled will be stepped from. */
let queueParity: usize = 0;

export function clearQueue(parity: usize): void {
  queueHead = 0;
  queueParity = parity;
}

/** Queues some pairs of a tile's rows for the next step. The last in is the first out, while it is still in the cache. */
// @inline
export function wake(tile: usize, pairs: u32): void {
  pairs &= load<u32>(tile, PAIRS);
  const fields = tile + (queueParity << 2);
  const due = load<u32>(fields, DUE);
  store<u32>(fields, due | pairs, DUE);
  if (due != 0 || pairs == 0) return;
  store<u32>(fields, u32(queueHead), QUEUED_NEXT);
  queueHead = tile;
}

// @inline
function wakeNeighbour(tile: usize, direction: i32, pairs: u32): void {
  const other = neighbour(tile, direction);
  if (other == BLANK) wake(makeNeighbour(tile, direction), pairs);
  else wake(other, pairs);
}

/** A set of rows has the even ones in its low half and the odd ones in its high half. */
// @inline
export function rowBit(row: usize): u64 {
  return u64(1) << u64((row >> 1) + ((row & 1) << 5));
}

/** The set of rows that lack their bit in `same`, whose lanes have the first and second rows of the pairs from byte `from`. */
// @inline
export function changedRows(same: v128, from: usize): u64 {
  return (~i64x2.extract_lane(same, 0) | (~i64x2.extract_lane(same, 1) << 32)) << u64(from >> 4);
}

/** Wakes all that can see a change in those rows and columns. */
// @inline
export function wakeAround(tile: usize, rows: u64, columns: u64): void {
  const even = u32(rows);
  const odd = u32(rows >> 32);
  const near = even | odd | (even >> 1) | (odd << 1);
  const west = (columns & 1) != 0;
  const east = i64(columns) < 0;
  wake(tile, near);
  if (west) wakeNeighbour(tile, W, near);
  if (east) wakeNeighbour(tile, E, near);
  if (even & 1) {
    wakeNeighbour(tile, N, 1 << 31);
    if (west) wakeNeighbour(tile, NW, 1 << 31);
    if (east) wakeNeighbour(tile, NE, 1 << 31);
  }
  if (odd >> 31) {
    wakeNeighbour(tile, S, 1);
    if (west) wakeNeighbour(tile, SW, 1);
    if (east) wakeNeighbour(tile, SE, 1);
  }
}

export function isQueueEmpty(): bool {
  return queueHead == 0;
}

/** Hands over the queue, and starts the one for the generation after. */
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
    store<u32>(tile + (queueParity << 2), 0, DUE);
    wake(tile, u32.MAX_VALUE);
  }
}
