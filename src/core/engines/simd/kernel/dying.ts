// The second half of a step under Generations: no cell is born where one is dying, and the dying count down.
import { changedRows, wake } from './queue';
import { countdownBits, dyingPlane, lastState } from './states';
import { COLUMNS, forgetCount, GENERATION_BYTES, ROWS_BYTES } from './tiles';

/** Where the first half leaves the rows that the base rule would make. */
// @lazy
export const BY_BASE_RULE: usize = memory.data(i32(ROWS_BYTES), 64);

/** The columns in which the last call changed a live cell. */
export let decayedColumns: u64 = 0;

/** As `stepRows`. Dying cells concern no neighbour, so they wake only their own rows. */
export function decayRows(tile: usize, parity: usize, from: usize, to: usize): u64 {
  const source = tile + parity * GENERATION_BYTES;
  const target = tile + (parity ^ 1) * GENERATION_BYTES;
  const dyingNow = tile + dyingPlane(parity);
  const dyingNext = tile + dyingPlane(parity ^ 1);
  const lastPlane = usize(countdownBits) * ROWS_BYTES;
  const firstCountdown = lastState - 2;
  const onGrid = v128.load64_splat(tile, COLUMNS);
  let columns = i64x2.splat(0);
  // A bit for each row, as in `stepPairs`: whether its live cells are as they were, and whether none is or was dying.
  let same = i64x2.splat(-1);
  let calm = i64x2.splat(-1);
  for (let at = to; at > from;) {
    at -= 16;
    const dying = v128.load(dyingNow + at);
    const alive = v128.andnot(v128.load(at, BY_BASE_RULE), dying);
    const died = v128.and(v128.andnot(v128.load(source + at), alive), onGrid);
    // Subtracting 1 borrows past the last bit where the countdown is over. For other cells it means nothing.
    let borrow = dying;
    for (let plane = ROWS_BYTES, first = firstCountdown; plane <= lastPlane; plane += ROWS_BYTES, first >>= 1) {
      const countdown = v128.load(dyingNow + at + plane);
      v128.store(dyingNext + at + plane, v128.bitselect(i32x4.splat(-(first & 1)), v128.xor(countdown, borrow), died));
      borrow = v128.andnot(borrow, countdown);
    }
    const stillDying = v128.or(v128.xor(dying, borrow), died);
    const old = v128.load(target + at);
    columns = v128.or(columns, v128.xor(old, alive));
    same = i64x2.sub(i64x2.add(same, same), i64x2.eq(old, alive));
    calm = i64x2.sub(i64x2.add(calm, calm), i64x2.eq(v128.or(v128.load(dyingNext + at), stillDying), i64x2.splat(0)));
    v128.store(target + at, alive);
    v128.store(dyingNext + at, stillDying);
  }
  const dyingPairs = u32(~(i64x2.extract_lane(calm, 0) & i64x2.extract_lane(calm, 1))) << u32(from >> 4);
  if (dyingPairs != 0) forgetCount(tile, parity ^ 1);
  wake(tile, dyingPairs);
  decayedColumns = i64x2.extract_lane(columns, 0) | i64x2.extract_lane(columns, 1);
  return changedRows(same, from);
}
