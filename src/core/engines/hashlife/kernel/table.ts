// The hash table that keeps each distinct node once. A bucket is a vector of four entries, and a full one spills into the
// next. An entry is a node's address, with a tag in the bits that no address uses: its kind, and some of its hash.
import { NODE_BYTES } from '../../wasm/constants';

const BUCKET_BYTES: u32 = 16;

export let table: usize = 0;
export let tableEnd: usize = 0;
let buckets: u64 = 0;
let tagBits: u32 = 0;

/** All nodes lie below the table. It must be cleared and filled anew. */
export function placeTable(start: usize, end: usize): void {
  table = start;
  tableEnd = end;
  buckets = (end - start) / BUCKET_BYTES;
  tagBits = ~(u32.MAX_VALUE >> clz(u32(start))) | (NODE_BYTES - 1);
}

// @inline
function mix(a: u64, b: u64): u64 {
  const hash = a * 0x9e3779b97f4a7c15 + b;
  return (hash ^ (hash >> 32)) * 0xd6e8feb86659fd93;
}

/** Of a leaf's cells or a branch's children, at that address. */
// @inline
export function hashOf(content: usize, isLeaf: bool): u64 {
  const hash = mix(load<u64>(content), load<u64>(content, 8));
  return isLeaf && !MANY_STATES ? mix(hash, mix(load<u64>(content, 16), load<u64>(content, 24)) >> 7) : hash;
}

// @inline
export function bucketOf(hash: u64): usize {
  return table + usize(((hash >> 32) * buckets) >> 32) * BUCKET_BYTES;
}

// @inline
export function tagOf(hash: u64, isLeaf: bool): u32 {
  return (u32(hash >> 10) & (tagBits - 1)) | u32(isLeaf);
}

// @inline
export function nextBucket(bucket: usize): usize {
  return bucket + BUCKET_BYTES == tableEnd ? table : bucket + BUCKET_BYTES;
}

/** A bit for each entry that has the tag. */
// @inline
export function matchesIn(bucket: usize, tag: u32): i32 {
  return i32x4.bitmask(i32x4.eq(v128.and(v128.load(bucket), i32x4.splat(tagBits)), i32x4.splat(tag)));
}

/** The node of the first of those matches, or 0 if there is none. It takes no jump. */
// @inline
export function firstOf(matches: i32, bucket: usize, tag: u32): u32 {
  return (load<u32>(bucket + ((ctz(matches) & 3) << 2)) ^ tag) & -u32(matches != 0);
}

// @inline
export function isFull(bucket: usize): bool {
  return load<u32>(bucket, BUCKET_BYTES - 4) != 0;
}

/** Puts an entry into that bucket, or the next that has room. */
// @inline
export function enter(bucket: usize, entry: u32): void {
  while (isFull(bucket)) bucket = nextBucket(bucket);
  const vacancies = i32x4.bitmask(i32x4.eq(v128.load(bucket), i32x4.splat(0)));
  store<u32>(bucket + (ctz(vacancies) << 2), entry);
}
