// The end of the recursion with two states: four leaves, 32×32 cells, are stepped up to eight generations.
//
// A row is 32 bits, so the square fits in eight vectors. Vector n holds the rows n, n + 8, n + 16 and n + 24. So the
// rows above and below those of a vector are simply the vectors before and after it, and only the first and the last
// need their lanes moved.
//
// Nothing is known of the cells around the square. So its outermost rows and columns come out wrong, one more in each
// generation. After eight generations, just the 16×16 at the centre are still right.
import { RULE_MARKER } from '../../wasm/constants';
import { CACHE_LINE_BYTES, VECTOR_BYTES } from '../../wasm/kernel/memory';
import { applyRule, sumHigh, sumLow } from '../../wasm/kernel/rule';

const VECTORS: usize = memory.data(8 * VECTOR_BYTES, CACHE_LINE_BYTES);
/** A leaf is two vectors: its upper eight rows, and then its lower eight. */
const LOWER_HALF: usize = VECTOR_BYTES;

// To zip is to take lanes from two vectors in turn, from their low halves or from their high halves.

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

/** Stores four vectors: the first lanes of a, b, c and d, then their second lanes, and so on. */
// @inline
function storeTransposed(at: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(at, zipLow64(zipLow32(a, b), zipLow32(c, d)));
  v128.store(at, zipHigh64(zipLow32(a, b), zipLow32(c, d)), VECTOR_BYTES);
  v128.store(at, zipLow64(zipHigh32(a, b), zipHigh32(c, d)), 2 * VECTOR_BYTES);
  v128.store(at, zipHigh64(zipHigh32(a, b), zipHigh32(c, d)), 3 * VECTOR_BYTES);
}

// @inline
function loadLeaves(nw: usize, ne: usize, sw: usize, se: usize): void {
  // Each of these is half of eight rows, and is named for the first.
  const west0 = v128.load(nw);
  const east0 = v128.load(ne);
  const west8 = v128.load(nw, LOWER_HALF);
  const east8 = v128.load(ne, LOWER_HALF);
  const west16 = v128.load(sw);
  const east16 = v128.load(se);
  const west24 = v128.load(sw, LOWER_HALF);
  const east24 = v128.load(se, LOWER_HALF);
  // Zipping west with east makes four whole rows.
  storeTransposed(
    VECTORS,
    zipLow16(west0, east0),
    zipLow16(west8, east8),
    zipLow16(west16, east16),
    zipLow16(west24, east24),
  );
  storeTransposed(
    VECTORS + 4 * VECTOR_BYTES,
    zipHigh16(west0, east0),
    zipHigh16(west8, east8),
    zipHigh16(west16, east16),
    zipHigh16(west24, east24),
  );
}

/** From the vectors n and n + 1: the middle 16 cells of the rows n + 8, n + 9, n + 16 and n + 17, in the low half. */
// @inline
function middles(n: i32): v128 {
  const at = VECTORS + n * VECTOR_BYTES;
  return i8x16.shuffle(v128.load(at), v128.load(at, VECTOR_BYTES), 5, 6, 21, 22, 9, 10, 25, 26, 0, 0, 0, 0, 0, 0, 0, 0);
}

/** Writes the rows and columns 8 to 23 as a leaf. */
// @inline
function storeCentre(leaf: usize): void {
  const first = zipLow32(middles(0), middles(2));
  const second = zipLow32(middles(4), middles(6));
  v128.store(leaf, zipLow64(first, second));
  v128.store(leaf, zipHigh64(first, second), LOWER_HALF);
}

/** The rows above those of vector 0, from vector 7. */
// @inline
function rowsAbove(last: v128): v128 {
  return v128.shuffle<u32>(last, last, 0, 0, 1, 2);
}

/** The rows below those of vector 7, from vector 0. */
// @inline
function rowsBelow(first: v128): v128 {
  return v128.shuffle<u32>(first, first, 1, 2, 3, 3);
}

/** Each cell's western neighbour. */
// @inline
function westOf(cells: v128): v128 {
  return i32x4.add(cells, cells);
}

// @inline
function eastOf(cells: v128): v128 {
  return i32x4.shr_u(cells, 1);
}

/** One call after another repeats the same shifts and sums. Once they are inlined, the compiler works each out once. */
// @inline
function next(above: v128, cells: v128, below: v128, isOdd: v128): v128 {
  // prettier-ignore
  return applyRule(
    westOf(above), above, eastOf(above),
    westOf(cells), cells, eastOf(cells),
    westOf(below), below, eastOf(below),
    sumLow(westOf(above), above, eastOf(above)), sumHigh(westOf(above), above, eastOf(above)),
    v128.xor(westOf(cells), eastOf(cells)), v128.and(westOf(cells), eastOf(cells)),
    sumLow(westOf(below), below, eastOf(below)), sumHigh(westOf(below), below, eastOf(below)),
    isOdd, RULE_MARKER,
  );
}

/** Steps the square in place. Each vector is loaded only just before it is needed, to keep few of them in registers. */
// @inline
function stepOnce(isOdd: v128): void {
  const rows0 = v128.load(VECTORS);
  const rows1 = v128.load(VECTORS, VECTOR_BYTES);
  const rows7 = v128.load(VECTORS, 7 * VECTOR_BYTES);
  v128.store(VECTORS, next(rowsAbove(rows7), rows0, rows1, isOdd));
  const rows2 = v128.load(VECTORS, 2 * VECTOR_BYTES);
  v128.store(VECTORS, next(rows0, rows1, rows2, isOdd), VECTOR_BYTES);
  const rows3 = v128.load(VECTORS, 3 * VECTOR_BYTES);
  v128.store(VECTORS, next(rows1, rows2, rows3, isOdd), 2 * VECTOR_BYTES);
  const rows4 = v128.load(VECTORS, 4 * VECTOR_BYTES);
  v128.store(VECTORS, next(rows2, rows3, rows4, isOdd), 3 * VECTOR_BYTES);
  const rows5 = v128.load(VECTORS, 5 * VECTOR_BYTES);
  v128.store(VECTORS, next(rows3, rows4, rows5, isOdd), 4 * VECTOR_BYTES);
  const rows6 = v128.load(VECTORS, 6 * VECTOR_BYTES);
  v128.store(VECTORS, next(rows4, rows5, rows6, isOdd), 5 * VECTOR_BYTES);
  v128.store(VECTORS, next(rows5, rows6, rows7, isOdd), 6 * VECTOR_BYTES);
  v128.store(VECTORS, next(rows6, rows7, rowsBelow(rows0), isOdd), 7 * VECTOR_BYTES);
}

/** Writes the cells at the centre of four leaves, after that many generations from one of that parity. */
export function stepLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: i32, parity: i32, to: usize): void {
  loadLeaves(nw, ne, sw, se);
  for (let generation = parity; generation < parity + generations; generation++) {
    stepOnce(i32x4.splat(-(generation & 1)));
  }
  storeCentre(to);
}

/** Eight rows, each made of the eastern half of one leaf's row and the western half of the other's. */
// @inline
function middleColumns(west: usize, east: usize): v128 {
  return v128.or(i16x8.shr_u(v128.load(west), 8), i16x8.shl(v128.load(east), 8));
}

/** Writes the cells at the centre of four leaves, as they are. */
export function centreOfLeaves(nw: u32, ne: u32, sw: u32, se: u32, to: usize): void {
  v128.store(to, middleColumns(nw + LOWER_HALF, ne + LOWER_HALF));
  v128.store(to, middleColumns(sw, se), LOWER_HALF);
}
