// The inner loop: steps some rows of one tile. A vector holds a pair of rows.
import { applyRule, RULE_MARKER, sumHigh, sumLow } from '../../wasm/kernel/rule';
import { E, GENERATION_BYTES, N, NE, neighbour, NW, S, SE, SW, W } from './tiles';

const LAST_PAIR: usize = GENERATION_BYTES - 16;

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

/**
 * Overwrites the bytes `from` to `to` of the generation before the current one with the generation after it. Returns
 * the rows that came out differently, as `wakeAround` takes them. Each row's sums are worked out once and passed down.
 */
export function stepRows(tile: usize, parity: usize, from: usize, to: usize): u64 {
  const source = parity * GENERATION_BYTES;
  const odd = i32x4.splat(-i32(parity));
  let target = tile + (source ^ GENERATION_BYTES) + from;
  let centre = tile + source + from;
  let west = neighbour(tile, W) + source + from;
  let east = neighbour(tile, E) + source + from;

  const before = v128.load(select<usize>(neighbour(tile, N) + source + LAST_PAIR, centre - 16, from == 0));
  const beforeLeft = westOf(before, select<usize>(neighbour(tile, NW) + source + LAST_PAIR, west - 16, from == 0));
  const beforeRight = eastOf(before, select<usize>(neighbour(tile, NE) + source + LAST_PAIR, east - 16, from == 0));
  let cells = v128.load(centre);
  let left = westOf(cells, west);
  let right = eastOf(cells, east);
  let sum0 = sumLow(left, cells, right);
  let sum1 = sumHigh(left, cells, right);
  let sides0 = v128.xor(left, right);
  let sides1 = v128.and(left, right);
  let above = straddle(before, cells);
  let aboveLeft = straddle(beforeLeft, left);
  let aboveRight = straddle(beforeRight, right);
  let above0 = straddle(sumLow(beforeLeft, before, beforeRight), sum0);
  let above1 = straddle(sumHigh(beforeLeft, before, beforeRight), sum1);

  const end = target + to - from;
  const last = target - from + LAST_PAIR;
  let columns = i64x2.splat(0);
  // A bit for each row that is as it was: the first rows of the pairs in one lane, the second rows in the other.
  let same = i64x2.splat(0);
  do {
    centre += 16;
    west += 16;
    east += 16;
    if (target == last) {
      centre = neighbour(tile, S) + source;
      west = neighbour(tile, SW) + source;
      east = neighbour(tile, SE) + source;
    }
    const next = v128.load(centre);
    const nextLeft = westOf(next, west);
    const nextRight = eastOf(next, east);
    const next0 = sumLow(nextLeft, next, nextRight);
    const next1 = sumHigh(nextLeft, next, nextRight);
    const below = straddle(cells, next);
    const belowLeft = straddle(left, nextLeft);
    const belowRight = straddle(right, nextRight);
    const below0 = straddle(sum0, next0);
    const below1 = straddle(sum1, next1);
    // prettier-ignore
    const result = applyRule(
      aboveLeft, above, aboveRight, left, cells, right, belowLeft, below, belowRight,
      above0, above1, sides0, sides1, below0, below1, odd, RULE_MARKER,
    );
    const old = v128.load(target);
    v128.store(target, result);
    columns = v128.or(columns, v128.xor(old, result));
    same = v128.or(i64x2.shr_u(same, 1), i64x2.shl(i64x2.eq(old, result), 63));
    above = below;
    aboveLeft = belowLeft;
    aboveRight = belowRight;
    above0 = below0;
    above1 = below1;
    cells = next;
    left = nextLeft;
    right = nextRight;
    sum0 = next0;
    sum1 = next1;
    sides0 = v128.xor(nextLeft, nextRight);
    sides1 = v128.and(nextLeft, nextRight);
    target += 16;
  } while (target != end);
  changedColumns = i64x2.extract_lane(columns, 0) | i64x2.extract_lane(columns, 1);
  const stepped = u32.MAX_VALUE << u32(32 - ((to - from) >> 4));
  const beyond = u32((GENERATION_BYTES - to) >> 4);
  return (
    u64((stepped & ~i32x4.extract_lane(same, 1)) >> beyond) |
    (u64((stepped & ~i32x4.extract_lane(same, 3)) >> beyond) << 32)
  );
}
