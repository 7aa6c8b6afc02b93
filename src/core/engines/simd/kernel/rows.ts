// The inner loop: steps some rows of one tile. A vector holds a pair of rows.
import { RULE_MARKER } from '../../wasm/constants';
import { CACHE_LINE_BYTES } from '../../wasm/kernel/memory';
import { prefetchStretches } from '../../wasm/kernel/prefetch';
import { applyRule, sumHigh, sumLow } from '../../wasm/kernel/rule';
import { BY_BASE_RULE, decayedColumns, decayRows } from './dying';
import { changedRows } from './queue';
import { isHistory, leaveTrail } from './states';
import { E, GENERATION_BYTES, N, NE, neighbour, NW, ROWS_BYTES, S, SE, SW, W } from './tiles';

/** The columns in which the last call changed a cell. */
export let changedColumns: u64 = 0;

// @inline
function westOf(cells: v128, westTile: usize): v128 {
  return v128.or(i64x2.add(cells, cells), i64x2.shr_u(v128.load(westTile), 63));
}

// @inline
function eastOf(cells: v128, eastTile: usize): v128 {
  return v128.or(i64x2.shr_u(cells, 1), i64x2.shl(v128.load(eastTile), 63));
}

/** The second row of one pair and the first of the next. */
// @inline
function straddle(above: v128, below: v128): v128 {
  return v128.shuffle<u64>(above, below, 1, 2);
}

// @inline
function lastPair(rows: usize): v128 {
  return v128.load(rows, ROWS_BYTES - 16);
}

/** A shorter stretch of rows is not worth prefetching. */
const LONG_STRETCH: usize = 2 * CACHE_LINE_BYTES;

/** Into the spare places, so that the loop needs no test for the top. */
// @inline
function copyPairsAbove(tile: usize, source: usize): void {
  // Both sides may be the blank tile, so they get one pair that holds both corners.
  const northEast = lastPair(neighbour(tile, NE) + source);
  const corners = v128.shuffle<u32>(northEast, lastPair(neighbour(tile, NW) + source), 0, 5, 2, 7);
  v128.store(neighbour(tile, W) + source - 16, corners);
  v128.store(neighbour(tile, E) + source - 16, corners);
  v128.store(tile + source - 16, lastPair(neighbour(tile, N) + source));
}

/**
 * Overwrites the bytes `from` to `to` of the generation before the current one with the generation after it. Returns
 * the rows that came out differently, as `wakeAround` takes them.
 */
export function stepRows(tile: usize, parity: usize, from: usize, to: usize): u64 {
  if (MANY_STATES && !isHistory) {
    stepPairs(tile, parity, from, to, BY_BASE_RULE, false);
    const rows = decayRows(tile, parity, from, to);
    changedColumns = decayedColumns;
    return rows;
  }
  if (MANY_STATES) leaveTrail(tile, tile + parity * GENERATION_BYTES, from, to);
  return stepPairs(tile, parity, from, to, tile + (parity ^ 1) * GENERATION_BYTES, true);
}

/** Steps a whole tile, without looking for changes. */
export function sweepRows(tile: usize, parity: usize): void {
  if (MANY_STATES) stepRows(tile, parity, 0, ROWS_BYTES);
  else stepPairs(tile, parity, 0, ROWS_BYTES, tile + (parity ^ 1) * GENERATION_BYTES, false);
}

/** Each row's sums are worked out once and passed up. */
// @inline
function stepPairs(tile: usize, parity: usize, from: usize, to: usize, results: usize, compares: bool): u64 {
  const source = parity * GENERATION_BYTES;
  const odd = i32x4.splat(-i32(parity));
  let centre = tile + source;
  let west = neighbour(tile, W) + source;
  let east = neighbour(tile, E) + source;
  if (to - from >= LONG_STRETCH) prefetchStretches(centre, west, east, results, from, to);
  if (from == 0) copyPairsAbove(tile, source);

  let after: v128, afterLeft: v128, afterRight: v128;
  if (to == ROWS_BYTES) {
    after = v128.load(neighbour(tile, S) + source);
    afterLeft = westOf(after, neighbour(tile, SW) + source);
    afterRight = eastOf(after, neighbour(tile, SE) + source);
  } else {
    after = v128.load(centre + to);
    afterLeft = westOf(after, west + to);
    afterRight = eastOf(after, east + to);
  }
  centre += to - 16;
  west += to - 16;
  east += to - 16;
  let cells = v128.load(centre);
  let left = westOf(cells, west);
  let right = eastOf(cells, east);
  let sum0 = sumLow(left, cells, right);
  let sum1 = sumHigh(left, cells, right);
  let sides0 = v128.xor(left, right);
  let sides1 = v128.and(left, right);
  let below = straddle(cells, after);
  let belowLeft = straddle(left, afterLeft);
  let belowRight = straddle(right, afterRight);
  let below0 = straddle(sum0, sumLow(afterLeft, after, afterRight));
  let below1 = straddle(sum1, sumHigh(afterLeft, after, afterRight));

  const end = results + from;
  let target = end - from + to;
  let columns = i64x2.splat(0);
  // A bit for each row that is as it was: the first rows of the pairs in one lane, the second rows in the other.
  let same = i64x2.splat(-1);
  do {
    target -= 16;
    centre -= 16;
    west -= 16;
    east -= 16;
    const next = v128.load(centre);
    const nextLeft = westOf(next, west);
    const nextRight = eastOf(next, east);
    const next0 = sumLow(nextLeft, next, nextRight);
    const next1 = sumHigh(nextLeft, next, nextRight);
    const above = straddle(next, cells);
    const aboveLeft = straddle(nextLeft, left);
    const aboveRight = straddle(nextRight, right);
    const above0 = straddle(next0, sum0);
    const above1 = straddle(next1, sum1);
    // prettier-ignore
    const result = applyRule(
      aboveLeft, above, aboveRight, left, v128.load(centre, 16), right, belowLeft, below, belowRight,
      above0, above1, sides0, sides1, below0, below1, odd, RULE_MARKER,
    );
    if (compares) {
      const old = v128.load(target);
      columns = v128.or(columns, v128.xor(old, result));
      same = i64x2.sub(i64x2.add(same, same), i64x2.eq(old, result));
    }
    v128.store(target, result);
    below = above;
    belowLeft = aboveLeft;
    belowRight = aboveRight;
    below0 = above0;
    below1 = above1;
    cells = next;
    left = nextLeft;
    right = nextRight;
    sum0 = next0;
    sum1 = next1;
    sides0 = v128.xor(nextLeft, nextRight);
    sides1 = v128.and(nextLeft, nextRight);
  } while (target != end);
  changedColumns = i64x2.extract_lane(columns, 0) | i64x2.extract_lane(columns, 1);
  return changedRows(same, from);
}
