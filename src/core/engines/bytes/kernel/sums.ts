// Larger than Life by running sums. ../sums.ts explains the idea and fills the lists.
// A sum is a `Lane` of 16, 32 or 64 bits. It may overflow, since a count is a difference of sums and does fit.
import { decayed } from '../../wasm/kernel/decay';

/** Each list is of pairs of 64-bit numbers: a tap's offset in bytes and its weight, or a span's bias and limit. */
const PAIR_BYTES: i32 = 16;

let laneBytes: i32 = 0;
let states: i32 = 0;
/** The lists follow each other. After them is room for one row of counts. */
let taps: usize = 0;
let birth: usize = 0;
let survival: usize = 0;
let counts: usize = 0;

export function useSums(bytes: i32, stateCount: i32, lists: usize, tapCount: i32, births: i32, survivals: i32): void {
  laneBytes = bytes;
  states = stateCount;
  taps = lists;
  birth = taps + tapCount * PAIR_BYTES;
  survival = birth + births * PAIR_BYTES;
  counts = survival + survivals * PAIR_BYTES;
}

function markAliveIn<Lane>(sums: usize, cells: usize, length: i32): void {
  const one = i8x16.splat(1);
  for (let at = cells; at < cells + length; at += 16 / sizeof<Lane>(), sums += 16) {
    let alive = i16x8.extend_low_i8x16_u(v128.and(i8x16.eq(v128.load(at), one), one));
    if (sizeof<Lane>() >= 4) alive = i32x4.extend_low_i16x8_u(alive);
    if (sizeof<Lane>() == 8) alive = i64x2.extend_low_i32x4_u(alive);
    v128.store(sums, alive);
  }
}

/** Starts the sums: 1 for each cell in state 1, and 0 for the others. */
export function markAlive(sums: usize, cells: usize, length: i32): void {
  if (laneBytes == 2) markAliveIn<i16>(sums, cells, length);
  else if (laneBytes == 4) markAliveIn<i32>(sums, cells, length);
  else markAliveIn<i64>(sums, cells, length);
}

function accumulateIn<Lane>(sums: usize, length: i32, distance: i32): void {
  const end = sums + length * sizeof<Lane>();
  const back = distance * sizeof<Lane>();
  if (back >= 16) {
    for (let at = sums; at < end; at += 16) v128.store(at, v128.add<Lane>(v128.load(at), v128.load(at - back)));
    return;
  }
  // Within a vector, add it to itself moved up by the distance, by twice that, and so on. Then add the carry.
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const last = v128.or(places, i8x16.splat(i8(16 - back)));
  const zero = i8x16.splat(0);
  let carry = zero;
  for (let at = sums; at < end; at += 16) {
    let lanes = v128.load(at);
    if (back <= 2) lanes = v128.add<Lane>(lanes, v128.shuffle<u16>(zero, lanes, 7, 8, 9, 10, 11, 12, 13, 14));
    if (back <= 4) lanes = v128.add<Lane>(lanes, v128.shuffle<u32>(zero, lanes, 3, 4, 5, 6));
    lanes = v128.add<Lane>(lanes, v128.shuffle<u64>(zero, lanes, 1, 2));
    v128.store(at, v128.add<Lane>(lanes, carry));
    carry = v128.add<Lane>(carry, i8x16.swizzle(lanes, last));
  }
}

/** From first to last, adds to each sum the one `distance` before it. Before the first there must be zeros. */
export function accumulate(sums: usize, length: i32, distance: i32): void {
  if (laneBytes == 2) accumulateIn<i16>(sums, length, distance);
  else if (laneBytes == 4) accumulateIn<i32>(sums, length, distance);
  else accumulateIn<i64>(sums, length, distance);
}

// @inline
function plusTap<Lane>(count: v128, sums: v128, weight: v128): v128 {
  return v128.add<Lane>(count, v128.mul<Lane>(sums, weight));
}

/** Four vectors at a time, so that reading a tap is paid for once. */
// @inline
function countRow<Lane>(sums: usize, width: i32): void {
  const firstTap = taps;
  const tapsEnd = birth;
  for (let x = 0; x < width * i32(sizeof<Lane>()); x += 64) {
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let tap = firstTap; tap < tapsEnd; tap += PAIR_BYTES) {
      const at = sums + x + load<i32>(tap);
      const weight = v128.load_splat<Lane>(tap, 8);
      a = plusTap<Lane>(a, v128.load(at), weight);
      b = plusTap<Lane>(b, v128.load(at, 16), weight);
      c = plusTap<Lane>(c, v128.load(at, 32), weight);
      d = plusTap<Lane>(d, v128.load(at, 48), weight);
    }
    v128.store(counts + x, a);
    v128.store(counts + x, b, 16);
    v128.store(counts + x, c, 32);
    v128.store(counts + x, d, 48);
  }
}

/** A mask of the counts in two vectors that are past the span, in lanes of half the width. */
// @inline
function outside<Lane>(at: usize, bias: v128, limit: v128): v128 {
  return i8x16.narrow_i16x8_s(
    v128.gt<Lane>(v128.add<Lane>(v128.load(at), bias), limit),
    v128.gt<Lane>(v128.add<Lane>(v128.load(at, 16), bias), limit),
  );
}

// @inline
function outsideTwice<Lane>(at: usize, bias: v128, limit: v128): v128 {
  return i8x16.narrow_i16x8_s(outside<Lane>(at, bias, limit), outside<Lane>(at + 32, bias, limit));
}

/** A mask of bytes: which of 16 counts are in none of the spans. */
// @inline
function outsideAll<Lane>(at: usize, spans: usize, spansEnd: usize): v128 {
  let mask = i8x16.splat(-1);
  for (let span = spans; span < spansEnd; span += PAIR_BYTES) {
    const bias = v128.load_splat<Lane>(span);
    const limit = v128.load_splat<Lane>(span, 8);
    if (sizeof<Lane>() == 2) mask = v128.and(mask, outside<Lane>(at, bias, limit));
    else if (sizeof<Lane>() == 4) mask = v128.and(mask, outsideTwice<Lane>(at, bias, limit));
    else {
      const second = outsideTwice<Lane>(at + 64, bias, limit);
      mask = v128.and(mask, i8x16.narrow_i16x8_s(outsideTwice<Lane>(at, bias, limit), second));
    }
  }
  return mask;
}

function stepBySumsIn<Lane>(from: usize, to: usize, width: i32, height: i32, stride: i32, sums: usize): void {
  const stateCount = i8x16.splat(i8(states));
  for (let row = 0; row < height * stride; row += stride) {
    countRow<Lane>(sums + row * sizeof<Lane>(), width);
    for (let x = 0; x < width; x += 16) {
      const cells = v128.load(from + row + x);
      const at = counts + x * sizeof<Lane>();
      const isEmpty = i8x16.eq(cells, i8x16.splat(0));
      const dies = v128.bitselect(
        outsideAll<Lane>(at, birth, survival),
        outsideAll<Lane>(at, survival, counts),
        isEmpty,
      );
      v128.store(to + row + x, decayed(cells, v128.not(dies), stateCount));
    }
  }
}

/** Like `stepBlock`. `sums` is the address of the first cell's sum. */
export function stepBySums(from: usize, to: usize, width: i32, height: i32, stride: i32, sums: usize): void {
  if (laneBytes == 2) stepBySumsIn<i16>(from, to, width, height, stride, sums);
  else if (laneBytes == 4) stepBySumsIn<i32>(from, to, width, height, stride, sums);
  else stepBySumsIn<i64>(from, to, width, height, stride, sums);
}
