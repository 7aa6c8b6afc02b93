// The base case with two states: four leaves, 32×32 cells, stepped up to eight generations in eight vectors.
// Vector n holds rows n, n + 8, n + 16 and n + 24, so the row above or below is simply the vector before or after.
import { RULE_MARKER } from '../../wasm/constants';
import { applyRule, sumHigh, sumLow } from '../../wasm/kernel/rule';

const ROWS: usize = memory.data(128, 64);

// @inline
function zipLow16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

// @inline
function zipHigh16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

// @inline
function zipLow32(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 0, 4, 1, 5);
}

// @inline
function zipHigh32(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 2, 6, 3, 7);
}

// @inline
function zipLow64(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 0, 2);
}

// @inline
function zipHigh64(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 1, 3);
}

/** Stores the transpose of four vectors of four rows each. */
// @inline
function storeTransposed(at: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(at, zipLow64(zipLow32(a, b), zipLow32(c, d)));
  v128.store(at, zipHigh64(zipLow32(a, b), zipLow32(c, d)), 16);
  v128.store(at, zipLow64(zipHigh32(a, b), zipHigh32(c, d)), 32);
  v128.store(at, zipHigh64(zipHigh32(a, b), zipHigh32(c, d)), 48);
}

// @inline
function loadLeaves(nw: usize, ne: usize, sw: usize, se: usize): void {
  const a = v128.load(nw);
  const b = v128.load(ne);
  const c = v128.load(nw, 16);
  const d = v128.load(ne, 16);
  const e = v128.load(sw);
  const f = v128.load(se);
  const g = v128.load(sw, 16);
  const h = v128.load(se, 16);
  storeTransposed(ROWS, zipLow16(a, b), zipLow16(c, d), zipLow16(e, f), zipLow16(g, h));
  storeTransposed(ROWS + 64, zipHigh16(a, b), zipHigh16(c, d), zipHigh16(e, f), zipHigh16(g, h));
}

/** The middle 16 cells of two of the rows in each of two vectors: those of rows 8 to 15 first, then 16 to 23. */
// @inline
function middles(at: usize): v128 {
  return i8x16.shuffle(v128.load(at), v128.load(at, 16), 5, 6, 21, 22, 9, 10, 25, 26, 0, 0, 0, 0, 0, 0, 0, 0);
}

// @inline
function storeCentre(leaf: usize): void {
  const first = zipLow32(middles(ROWS), middles(ROWS + 32));
  const second = zipLow32(middles(ROWS + 64), middles(ROWS + 96));
  v128.store(leaf, zipLow64(first, second));
  v128.store(leaf, zipHigh64(first, second), 16);
}

// The outermost rows and columns come out wrong, one more each generation. Eight generations just miss the centre.
// @inline
function rowsAbove(last: v128): v128 {
  return v128.shuffle<u32>(last, last, 0, 0, 1, 2);
}

// @inline
function rowsBelow(first: v128): v128 {
  return v128.shuffle<u32>(first, first, 1, 2, 3, 3);
}

// @inline
function westOf(cells: v128): v128 {
  return i32x4.add(cells, cells);
}

// @inline
function eastOf(cells: v128): v128 {
  return i32x4.shr_u(cells, 1);
}

/** Neighbouring calls repeat the sums of a row; once inlined, the compiler works each out once. */
// @inline
function next(above: v128, cells: v128, below: v128, odd: v128): v128 {
  // prettier-ignore
  return applyRule(
    westOf(above), above, eastOf(above), westOf(cells), cells, eastOf(cells), westOf(below), below, eastOf(below),
    sumLow(westOf(above), above, eastOf(above)), sumHigh(westOf(above), above, eastOf(above)),
    v128.xor(westOf(cells), eastOf(cells)), v128.and(westOf(cells), eastOf(cells)),
    sumLow(westOf(below), below, eastOf(below)), sumHigh(westOf(below), below, eastOf(below)), odd, RULE_MARKER,
  );
}

// @inline
function stepOnce(odd: v128): void {
  const a = v128.load(ROWS);
  const b = v128.load(ROWS, 16);
  const h = v128.load(ROWS, 112);
  v128.store(ROWS, next(rowsAbove(h), a, b, odd));
  const c = v128.load(ROWS, 32);
  v128.store(ROWS, next(a, b, c, odd), 16);
  const d = v128.load(ROWS, 48);
  v128.store(ROWS, next(b, c, d, odd), 32);
  const e = v128.load(ROWS, 64);
  v128.store(ROWS, next(c, d, e, odd), 48);
  const f = v128.load(ROWS, 80);
  v128.store(ROWS, next(d, e, f, odd), 64);
  const g = v128.load(ROWS, 96);
  v128.store(ROWS, next(e, f, g, odd), 80);
  v128.store(ROWS, next(f, g, h, odd), 96);
  v128.store(ROWS, next(g, h, rowsBelow(a), odd), 112);
}

/** Writes the cells at the centre of four leaves, after that many generations from one of that parity. */
export function stepLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: i32, parity: i32, to: usize): void {
  loadLeaves(nw, ne, sw, se);
  for (let generation = parity; generation < parity + generations; generation++)
    stepOnce(i32x4.splat(-(generation & 1)));
  storeCentre(to);
}

// @inline
function middleColumns(west: usize, east: usize): v128 {
  return v128.or(i16x8.shr_u(v128.load(west), 8), i16x8.shl(v128.load(east), 8));
}

/** Writes the cells at the centre of four leaves, as they are. */
export function centreOfLeaves(nw: u32, ne: u32, sw: u32, se: u32, to: usize): void {
  v128.store(to, middleColumns(nw + 16, ne + 16));
  v128.store(to, middleColumns(sw, se), 16);
}
