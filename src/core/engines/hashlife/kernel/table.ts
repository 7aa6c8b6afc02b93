// The hash table that keeps each distinct node once. A bucket is a vector of four entries, filled from the first, and a
// full bucket spills into the next.
//
// An entry is a node's address together with a tag. The tag takes the bits that are 0 in every address: the lowest
// five, since nodes are 32 bytes apart, and those at the top that the pool is too small to need. Its lowest bit says
// whether the node is a leaf, and the others are from its hash. So a look-up compares four tags at once, and seldom has
// to wait for the memory of a node that is the wrong one.
import { NODE_BYTES } from '../../wasm/constants';
import { GOLDEN_MULTIPLIER, MIXING_MULTIPLIER } from '../../wasm/kernel/hashing';
import { VECTOR_BYTES, WORD_BYTES } from '../../wasm/kernel/memory';

const BUCKET_BYTES: u32 = VECTOR_BYTES;
const LAST_ENTRY: usize = BUCKET_BYTES - WORD_BYTES;

export let table: usize = 0;
export let tableEnd: usize = 0;
let buckets: u64 = 0;
/** The bits of an entry that are its tag. */
let tagBits: u32 = 0;

/** All nodes must lie below `start`. The table has then to be cleared and filled anew. */
export function placeTable(start: usize, end: usize): void {
  table = start;
  tableEnd = end;
  buckets = (end - start) / BUCKET_BYTES;
  const addressBits = u32.MAX_VALUE >> clz(u32(start));
  tagBits = ~addressBits | (NODE_BYTES - 1);
}

// @inline
function mix(a: u64, b: u64): u64 {
  const hash = a * GOLDEN_MULTIPLIER + b;
  return (hash ^ (hash >> 32)) * MIXING_MULTIPLIER;
}

/** The hash of a node's content (nodes.ts), which stands at that address. */
// @inline
export function hashOf(content: usize, isLeaf: bool): u64 {
  const hash = mix(load<u64>(content), load<u64>(content, 8));
  return isLeaf && !MANY_STATES ? mix(hash, mix(load<u64>(content, 16), load<u64>(content, 24)) >> 7) : hash;
}

/** Takes the hash's upper half as a fraction of the table. So the table can have any size, and nothing is divided. */
// @inline
export function bucketOf(hash: u64): usize {
  return table + usize(((hash >> 32) * buckets) >> 32) * BUCKET_BYTES;
}

/** The lowest bits of a product are poorly mixed, and the highest pick the bucket, so a tag is taken from between. */
const TAG_SHIFT = 10;

// @inline
export function tagOf(hash: u64, isLeaf: bool): u32 {
  // `tagBits - 1` lacks the lowest bit.
  return (u32(hash >> TAG_SHIFT) & (tagBits - 1)) | u32(isLeaf);
}

// @inline
export function nextBucket(bucket: usize): usize {
  return bucket + BUCKET_BYTES == tableEnd ? table : bucket + BUCKET_BYTES;
}

/** A bit for each of the bucket's four entries that has the tag. */
// @inline
export function matchesIn(bucket: usize, tag: u32): i32 {
  return i32x4.bitmask(i32x4.eq(v128.and(v128.load(bucket), i32x4.splat(tagBits)), i32x4.splat(tag)));
}

/**
 * The node of the first of those matches, or 0 if there is none. A jump on that would often be mispredicted. So without
 * a match it reads the first entry all the same, and masks it away.
 */
// @inline
export function firstOf(matches: i32, bucket: usize, tag: u32): u32 {
  return (load<u32>(bucket + (ctz(matches) & 3) * WORD_BYTES) ^ tag) & -u32(matches != 0);
}

// @inline
export function isFull(bucket: usize): bool {
  return load<u32>(bucket, LAST_ENTRY) != 0;
}

/** Puts an entry into that bucket, or the next that has room. */
// @inline
export function enter(bucket: usize, entry: u32): void {
  while (isFull(bucket)) bucket = nextBucket(bucket);
  const vacancies = i32x4.bitmask(i32x4.eq(v128.load(bucket), i32x4.splat(0)));
  store<u32>(bucket + ctz(vacancies) * WORD_BYTES, entry);
}
