// Larger than Life by running sums. ../sums.ts explains the idea, and calls these functions in order:
//
// 1. `markAlive` writes a number for each cell: 1 if it is alive, or else 0.
// 2. `accumulate` turns those numbers into running sums, once for each direction.
// 3. `stepBySums` gets each cell's count of neighbours from a few of the sums, its taps, and applies the rule.
//
// A sum is a `Lane` of 16, 32 or 64 bits, the narrowest that holds any count, and each function is compiled for all
// three. A running sum may overflow. That does no harm, since a count is a difference of sums and does fit.
import { decayed } from '../../wasm/kernel/decay';
import { VECTOR_BYTES } from '../../wasm/kernel/memory';

// The rule is three lists: the taps, the spans of counts for birth, and those for survival. Each item is a pair of
// 64-bit numbers.
const PAIR_BYTES: i32 = 16;
// A tap says how many bytes from a cell's own sum another lies, and what to multiply that one by.
const TAP_OFFSET: usize = 0;
const TAP_WEIGHT: usize = 8;
// Adding its bias moves the start of a span to the least signed number. Counts below the span wrap round to the top,
// so a single comparison with its limit finds the counts on either side of it.
const SPAN_BIAS: usize = 0;
const SPAN_LIMIT: usize = 8;

let laneBytes: i32 = 0;
let states: i32 = 0;
// Each list ends where the next begins. After them is room for one row of counts.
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
  // Each turn widens as many cells as there are lanes in a vector.
  for (let at = cells; at < cells + length; at += VECTOR_BYTES / sizeof<Lane>(), sums += VECTOR_BYTES) {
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
  const bytesBack = distance * sizeof<Lane>();
  if (bytesBack >= VECTOR_BYTES) {
    // What a vector needs lies wholly before it, and is finished.
    for (let at = sums; at < end; at += VECTOR_BYTES) {
      v128.store(at, v128.add<Lane>(v128.load(at), v128.load(at - bytesBack)));
    }
    return;
  }
  // The lanes of one vector depend on each other. Add the vector to itself moved up by the distance, then by twice
  // that, and so on. With four lanes and a distance of 1:
  //
  //   a  b    c      d
  //   a  a+b  b+c    c+d
  //   a  a+b  a+b+c  a+b+c+d
  //
  // `carry` then adds the total of all earlier vectors. `lastLanes` picks the last `distance` lanes, again and again.
  const byteIndices = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const lastLanes = v128.or(byteIndices, i8x16.splat(i8(VECTOR_BYTES - bytesBack)));
  const zero = i8x16.splat(0);
  let carry = zero;
  for (let at = sums; at < end; at += VECTOR_BYTES) {
    let lanes = v128.load(at);
    // These shuffles move the vector up by 2, 4 and 8 bytes.
    if (bytesBack <= 2) lanes = v128.add<Lane>(lanes, v128.shuffle<u16>(zero, lanes, 7, 8, 9, 10, 11, 12, 13, 14));
    if (bytesBack <= 4) lanes = v128.add<Lane>(lanes, v128.shuffle<u32>(zero, lanes, 3, 4, 5, 6));
    lanes = v128.add<Lane>(lanes, v128.shuffle<u64>(zero, lanes, 1, 2));
    v128.store(at, v128.add<Lane>(lanes, carry));
    carry = v128.add<Lane>(carry, i8x16.swizzle(lanes, lastLanes));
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

/**
 * Writes the counts of one row to `counts`. It takes four vectors at a time, so that a tap is read once for all four.
 */
// @inline
function countRow<Lane>(sums: usize, width: i32): void {
  const firstTap = taps;
  const tapsEnd = birth;
  for (let x = 0; x < width * i32(sizeof<Lane>()); x += 4 * VECTOR_BYTES) {
    let first = i8x16.splat(0);
    let second = first;
    let third = first;
    let fourth = first;
    for (let tap = firstTap; tap < tapsEnd; tap += PAIR_BYTES) {
      const at = sums + x + load<i32>(tap, TAP_OFFSET);
      const weight = v128.load_splat<Lane>(tap, TAP_WEIGHT);
      first = plusTap<Lane>(first, v128.load(at), weight);
      second = plusTap<Lane>(second, v128.load(at, VECTOR_BYTES), weight);
      third = plusTap<Lane>(third, v128.load(at, 2 * VECTOR_BYTES), weight);
      fourth = plusTap<Lane>(fourth, v128.load(at, 3 * VECTOR_BYTES), weight);
    }
    v128.store(counts + x, first);
    v128.store(counts + x, second, VECTOR_BYTES);
    v128.store(counts + x, third, 2 * VECTOR_BYTES);
    v128.store(counts + x, fourth, 3 * VECTOR_BYTES);
  }
}

// The counts of 16 cells take two, four or eight vectors, but the rule needs one mask with a byte for each cell.
// `narrow` packs two masks into one whose lanes are half as wide, whatever their width was.

/** A mask of the counts in two vectors that lie outside a span. */
// @inline
function outsideInTwo<Lane>(at: usize, bias: v128, limit: v128): v128 {
  return i8x16.narrow_i16x8_s(
    v128.gt<Lane>(v128.add<Lane>(v128.load(at), bias), limit),
    v128.gt<Lane>(v128.add<Lane>(v128.load(at, VECTOR_BYTES), bias), limit),
  );
}

/** The same for four vectors. */
// @inline
function outsideInFour<Lane>(at: usize, bias: v128, limit: v128): v128 {
  return i8x16.narrow_i16x8_s(
    outsideInTwo<Lane>(at, bias, limit),
    outsideInTwo<Lane>(at + 2 * VECTOR_BYTES, bias, limit),
  );
}

/** A mask of bytes: which of 16 counts are in none of the spans. */
// @inline
function outsideAll<Lane>(at: usize, spans: usize, spansEnd: usize): v128 {
  let mask = i8x16.splat(-1);
  for (let span = spans; span < spansEnd; span += PAIR_BYTES) {
    const bias = v128.load_splat<Lane>(span, SPAN_BIAS);
    const limit = v128.load_splat<Lane>(span, SPAN_LIMIT);
    if (sizeof<Lane>() == 2) {
      mask = v128.and(mask, outsideInTwo<Lane>(at, bias, limit));
    } else if (sizeof<Lane>() == 4) {
      mask = v128.and(mask, outsideInFour<Lane>(at, bias, limit));
    } else {
      const secondHalf = outsideInFour<Lane>(at + 4 * VECTOR_BYTES, bias, limit);
      mask = v128.and(mask, i8x16.narrow_i16x8_s(outsideInFour<Lane>(at, bias, limit), secondHalf));
    }
  }
  return mask;
}

function stepBySumsIn<Lane>(from: usize, to: usize, width: i32, height: i32, stride: i32, sums: usize): void {
  const stateCount = i8x16.splat(i8(states));
  for (let row = 0; row < height * stride; row += stride) {
    countRow<Lane>(sums + row * sizeof<Lane>(), width);
    for (let x = 0; x < width; x += VECTOR_BYTES) {
      const cells = v128.load(from + row + x);
      const at = counts + x * sizeof<Lane>();
      const isEmpty = i8x16.eq(cells, i8x16.splat(0));
      // An empty cell goes by the spans for birth, and any other by those for survival.
      const dies = v128.bitselect(
        outsideAll<Lane>(at, birth, survival),
        outsideAll<Lane>(at, survival, counts),
        isEmpty,
      );
      v128.store(to + row + x, decayed(cells, v128.not(dies), stateCount));
    }
  }
}

/** Like `stepBlock` (wasm/kernel/byteRule.ts). `sums` is the address of the first cell's sum. */
export function stepBySums(from: usize, to: usize, width: i32, height: i32, stride: i32, sums: usize): void {
  if (laneBytes == 2) stepBySumsIn<i16>(from, to, width, height, stride, sums);
  else if (laneBytes == 4) stepBySumsIn<i32>(from, to, width, height, stride, sums);
  else stepBySumsIn<i64>(from, to, width, height, stride, sums);
}
