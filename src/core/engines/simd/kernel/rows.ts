// The inner loop: steps a stretch of one tile's rows, a pair at a time.
//
// The rule (wasm/kernel/rule.ts) wants nine vectors, which hold in the same bit a cell and each of its neighbours.
// Shifting the rows by one bit gives the neighbours to the left and right, and the bit that comes in at the end is from
// the tile next door. The neighbours above and below are the same vectors again, but a row out of step:
//
//   row 3  ┐ above
//   row 4  ┘        ┐ cells
//   row 5  ┐ below  ┘
//   row 6  ┘
//
// The loop goes from the bottom up. What is `above` one pair is `below` the next, so each row is shifted and summed
// only once, and handed on in variables.
import { RULE_MARKER } from '../../wasm/constants';
import { CACHE_LINE_BYTES } from '../../wasm/kernel/memory';
import { prefetchStretches } from '../../wasm/kernel/prefetch';
import { applyRule, sumHigh, sumLow } from '../../wasm/kernel/rule';
import { BY_BASE_RULE, decayedColumns, decayRows } from './dying';
import {
  E,
  GENERATION_BYTES,
  LAST_IN_TILE,
  N,
  NE,
  neighbour,
  NW,
  PAIR_BYTES,
  ROWS_BYTES,
  rowsOf,
  S,
  SE,
  SW,
  W,
} from './layout';
import { changedRows, noteSame } from './queue';
import { isHistory, leaveTrail } from './states';

/** A shorter stretch of rows is not worth prefetching. */
const LONG_STRETCH: usize = 2 * CACHE_LINE_BYTES;

/** The columns in which the last call of `stepRows` changed a cell. */
export let changedColumns: u64 = 0;

/** Each cell's western neighbour. `westPair` is the address of the same rows in the tile to the west. */
// @inline
function westOf(cells: v128, westPair: usize): v128 {
  return v128.or(i64x2.add(cells, cells), i64x2.shr_u(v128.load(westPair), LAST_IN_TILE));
}

// @inline
function eastOf(cells: v128, eastPair: usize): v128 {
  return v128.or(i64x2.shr_u(cells, 1), i64x2.shl(v128.load(eastPair), LAST_IN_TILE));
}

/** The second row of one pair and the first of the next. */
// @inline
function straddle(upper: v128, lower: v128): v128 {
  return v128.shuffle<u64>(upper, lower, 1, 2);
}

// @inline
function lastPair(rows: usize): v128 {
  return v128.load(rows, ROWS_BYTES - PAIR_BYTES);
}

/**
 * Copies the last pairs of the three tiles to the north into the spare places before this tile's rows and those of the
 * tiles beside it. So the loop can run over the top without a test. `source` is the offset of the generation.
 */
// @inline
function copyPairsAbove(tile: usize, source: usize): void {
  // Both sides may be the blank tile, so one pair must serve for both. Only a corner cell is needed from each, so it is
  // made of the western half of the north-eastern pair and the eastern half of the north-western one.
  const northEast = lastPair(neighbour(tile, NE) + source);
  const corners = v128.shuffle<u32>(northEast, lastPair(neighbour(tile, NW) + source), 0, 5, 2, 7);
  v128.store(neighbour(tile, W) + source - PAIR_BYTES, corners);
  v128.store(neighbour(tile, E) + source - PAIR_BYTES, corners);
  v128.store(tile + source - PAIR_BYTES, lastPair(neighbour(tile, N) + source));
}

/**
 * Overwrites the bytes `from` to `to` of the generation before the current one with the generation after it. Returns
 * the set of rows that came out differently (queue.ts), and leaves their columns in `changedColumns`.
 */
export function stepRows(tile: usize, parity: usize, from: usize, to: usize): u64 {
  if (MANY_STATES && !isHistory) {
    stepPairs(tile, parity, from, to, BY_BASE_RULE, false);
    const rows = decayRows(tile, parity, from, to);
    changedColumns = decayedColumns;
    return rows;
  }
  if (MANY_STATES) leaveTrail(tile, rowsOf(tile, parity), from, to);
  return stepPairs(tile, parity, from, to, rowsOf(tile, parity ^ 1), true);
}

/** Steps a whole tile. With two states it saves the work of looking for changes. */
export function sweepRows(tile: usize, parity: usize): void {
  if (MANY_STATES) stepRows(tile, parity, 0, ROWS_BYTES);
  else stepPairs(tile, parity, 0, ROWS_BYTES, rowsOf(tile, parity ^ 1), false);
}

/** Writes the new rows to the same offsets of `results`. If it `compares`, it reports changes as `stepRows` does. */
// @inline
function stepPairs(tile: usize, parity: usize, from: usize, to: usize, results: usize, compares: bool): u64 {
  const source = parity * GENERATION_BYTES;
  const isOdd = i32x4.splat(-i32(parity));
  // These three addresses move up together, through this tile and the two beside it.
  let centre = tile + source;
  let west = neighbour(tile, W) + source;
  let east = neighbour(tile, E) + source;
  if (to - from >= LONG_STRETCH) prefetchStretches(centre, west, east, results, from, to);
  if (from == 0) copyPairsAbove(tile, source);

  // The pair after the stretch, which may be in the tiles to the south.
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

  // The last pair of the stretch, and the rows below its two. `low` and `high` are the bits of a sum of three across.
  centre += to - PAIR_BYTES;
  west += to - PAIR_BYTES;
  east += to - PAIR_BYTES;
  let cells = v128.load(centre);
  let left = westOf(cells, west);
  let right = eastOf(cells, east);
  let low = sumLow(left, cells, right);
  let high = sumHigh(left, cells, right);
  let sidesLow = v128.xor(left, right);
  let sidesHigh = v128.and(left, right);
  let below = straddle(cells, after);
  let belowLeft = straddle(left, afterLeft);
  let belowRight = straddle(right, afterRight);
  let belowLow = straddle(low, sumLow(afterLeft, after, afterRight));
  let belowHigh = straddle(high, sumHigh(afterLeft, after, afterRight));

  const lastTarget = results + from;
  let target = lastTarget - from + to;
  let columns = i64x2.splat(0);
  let same = i64x2.splat(-1);
  do {
    target -= PAIR_BYTES;
    centre -= PAIR_BYTES;
    west -= PAIR_BYTES;
    east -= PAIR_BYTES;

    // The next pair up, which completes the rows above `cells`.
    const next = v128.load(centre);
    const nextLeft = westOf(next, west);
    const nextRight = eastOf(next, east);
    const nextLow = sumLow(nextLeft, next, nextRight);
    const nextHigh = sumHigh(nextLeft, next, nextRight);
    const above = straddle(next, cells);
    const aboveLeft = straddle(nextLeft, left);
    const aboveRight = straddle(nextRight, right);
    const aboveLow = straddle(nextLow, low);
    const aboveHigh = straddle(nextHigh, high);

    // The load reads `cells` again. Under a rule that uses only the sums, that variable then needs no register.
    // prettier-ignore
    const result = applyRule(
      aboveLeft, above, aboveRight,
      left, v128.load(centre, PAIR_BYTES), right,
      belowLeft, below, belowRight,
      aboveLow, aboveHigh, sidesLow, sidesHigh, belowLow, belowHigh,
      isOdd, RULE_MARKER,
    );
    if (compares) {
      const old = v128.load(target);
      columns = v128.or(columns, v128.xor(old, result));
      same = noteSame(same, old, result);
    }
    v128.store(target, result);

    // Move up by a pair.
    below = above;
    belowLeft = aboveLeft;
    belowRight = aboveRight;
    belowLow = aboveLow;
    belowHigh = aboveHigh;
    cells = next;
    left = nextLeft;
    right = nextRight;
    low = nextLow;
    high = nextHigh;
    sidesLow = v128.xor(nextLeft, nextRight);
    sidesHigh = v128.and(nextLeft, nextRight);
  } while (target != lastTarget);
  changedColumns = i64x2.extract_lane(columns, 0) | i64x2.extract_lane(columns, 1);
  return changedRows(same, from);
}
