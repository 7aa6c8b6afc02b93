// The second half of a step under Generations. The first half (rows.ts) has stepped the live cells as if there were two
// states. Here births are undone where a cell is dying, the cells that did not survive start to die, and the dying
// count down. states.ts describes the planes.
import { CACHE_LINE_BYTES } from '../../wasm/kernel/memory';
import { COLUMNS, forgetCount, PAIR_BYTES, ROWS_BYTES, rowsOf } from './layout';
import { changedRows, noteSame, wake } from './queue';
import { countdownBits, dyingPlane, FIRST_DYING_STATE, lastState, PLANE_BYTES } from './states';

/** Where the first half leaves its rows. */
// @lazy
export const BY_BASE_RULE: usize = memory.data(i32(ROWS_BYTES), CACHE_LINE_BYTES);

/** The columns in which the last call changed a live cell. */
export let decayedColumns: u64 = 0;

/** Takes and returns what `stepRows` does. Dying cells concern no neighbour, so they wake only their own rows. */
export function decayRows(tile: usize, parity: usize, from: usize, to: usize): u64 {
  const source = rowsOf(tile, parity);
  const target = rowsOf(tile, parity ^ 1);
  const dyingNow = tile + dyingPlane(parity);
  const dyingNext = tile + dyingPlane(parity ^ 1);
  const lastPlane = usize(countdownBits) * PLANE_BYTES;
  const firstCountdown = lastState - FIRST_DYING_STATE;
  const onGrid = v128.load64_splat(tile, COLUMNS);
  let columns = i64x2.splat(0);
  // The rows whose live cells are as they were, and those in which no cell is or was dying.
  let same = i64x2.splat(-1);
  let calm = i64x2.splat(-1);
  for (let at = to; at > from;) {
    at -= PAIR_BYTES;
    const dying = v128.load(dyingNow + at);
    const alive = v128.andnot(v128.load(at, BY_BASE_RULE), dying);
    const justDied = v128.and(v128.andnot(v128.load(source + at), alive), onGrid);

    // Subtract 1 from the countdowns, a bit at a time from the lowest. A cell that just died gets the first countdown
    // instead. Afterwards `borrow` is left set where the countdown was 0, and those cells are now in state 0.
    let borrow = dying;
    for (let plane = PLANE_BYTES, first = firstCountdown; plane <= lastPlane; plane += PLANE_BYTES, first >>= 1) {
      const countdown = v128.load(dyingNow + at + plane);
      v128.store(
        dyingNext + at + plane,
        v128.bitselect(i32x4.splat(-(first & 1)), v128.xor(countdown, borrow), justDied),
      );
      borrow = v128.andnot(borrow, countdown);
    }
    const stillDying = v128.or(v128.xor(dying, borrow), justDied);

    const old = v128.load(target + at);
    columns = v128.or(columns, v128.xor(old, alive));
    same = noteSame(same, old, alive);
    calm = noteSame(calm, v128.or(v128.load(dyingNext + at), stillDying), i64x2.splat(0));
    v128.store(target + at, alive);
    v128.store(dyingNext + at, stillDying);
  }
  const dyingPairs = u32(~(i64x2.extract_lane(calm, 0) & i64x2.extract_lane(calm, 1))) << u32(from / PAIR_BYTES);
  if (dyingPairs != 0) forgetCount(tile, parity ^ 1);
  wake(tile, dyingPairs);
  decayedColumns = i64x2.extract_lane(columns, 0) | i64x2.extract_lane(columns, 1);
  return changedRows(same, from);
}
