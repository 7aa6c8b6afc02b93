// The pool of nodes. ../engine.ts describes the layout.
import { BYTES_PER_NODE, NODE_BYTES } from '../../wasm/constants';
import { heapStart, reach } from '../../wasm/kernel/memory';
import { bucketOf, enter, firstOf, hashOf, isFull, matchesIn, nextBucket, placeTable, tagOf } from './table';

/** A leaf is 16×16 bits, or 4×4 bytes followed by zeros. */
export const LEAF_LEVEL: i32 = MANY_STATES ? 2 : 4;

export const RESULT: usize = 16;
/** Says which step the result is for; 0 when there is none. */
export const RESULT_STAMP: usize = 20;
const POPULATION: usize = 24;

// One byte a node.
export const FREE: u8 = 0;
export const LEAF: u8 = 1;
export const BRANCH: u8 = 2;
export const MARKED: u8 = 4;

export let capacity: u32 = 0;
/** How many more nodes fit. */
export let room: i32 = 0;
export let poolEnd: usize = 0;
export let kinds: usize = 0;
/** Where the kinds were before the last `resize`. */
export let formerKinds: usize = 0;
let freeList: usize = 0;

/** Makes room for that many nodes. The kinds must then be moved up, and the table filled anew (upkeep.ts). */
export function resize(nodes: u32): bool {
  const pool = heapStart();
  const end = u64(pool) + u64(nodes) * BYTES_PER_NODE;
  if (!reach(end)) return false;
  if (capacity == 0) poolEnd = pool;
  room += nodes - capacity;
  capacity = nodes;
  formerKinds = kinds;
  kinds = pool + nodes * NODE_BYTES;
  placeTable(kinds + nodes, usize(end));
  return true;
}

// @inline
export function kindAt(node: usize): usize {
  return kinds + ((node - heapStart()) >> 5);
}

// @inline
function allocate(kind: u8): usize {
  let node = freeList;
  if (node != 0) {
    freeList = load<u32>(node);
  } else {
    node = poolEnd;
    poolEnd += NODE_BYTES;
  }
  room--;
  store<u8>(kindAt(node), kind);
  return node;
}

export function release(node: usize): void {
  store<u8>(kindAt(node), FREE);
  store<u32>(node, u32(freeList));
  freeList = node;
  room++;
}

// @inline
export function child(node: u32, quadrant: i32): u32 {
  return load<u32>(node + (quadrant << 2));
}

/** Whether a node has the content at that address. */
// @inline
export function isSame(node: usize, content: usize, isLeaf: bool): bool {
  let difference = v128.xor(v128.load(node), v128.load(content));
  if (isLeaf && !MANY_STATES) difference = v128.or(difference, v128.xor(v128.load(node, 16), v128.load(content, 16)));
  return !v128.any_true(difference);
}

// @inline
export function isBlank(content: usize, isLeaf: bool): bool {
  return isSame(0, content, isLeaf);
}

/** Finds or makes the node with that content, which is not blank and whose hash gives that bucket and tag. */
// @inline
export function nodeWith(content: usize, bucket: usize, tag: u32, isLeaf: bool): u32 {
  for (; ; bucket = nextBucket(bucket)) {
    for (let matches = matchesIn(bucket, tag); matches != 0; matches &= matches - 1) {
      const known = firstOf(matches, bucket, tag);
      if (isSame(known, content, isLeaf)) return known;
    }
    if (!isFull(bucket)) break;
  }
  const node = u32(allocate(isLeaf ? LEAF : BRANCH));
  v128.store(node, v128.load(content));
  v128.store(node, isLeaf && !MANY_STATES ? v128.load(content, 16) : i64x2.splat(0), 16);
  enter(bucket, node | tag);
  return node;
}

/** Where to write the content of a single node. */
export const DRAFT: usize = memory.data(NODE_BYTES, 32);

// @inline
function draftedNode(isLeaf: bool): u32 {
  if (isBlank(DRAFT, isLeaf)) return 0;
  const hash = hashOf(DRAFT, isLeaf);
  return nodeWith(DRAFT, bucketOf(hash), tagOf(hash, isLeaf), isLeaf);
}

export function draftedLeaf(): u32 {
  return draftedNode(true);
}

export function branch(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  v128.store(DRAFT, i32x4(nw, ne, sw, se));
  return draftedNode(false);
}

export function countCells(node: usize, level: i32): f64 {
  if (node == 0) return 0;
  if (MANY_STATES && level == LEAF_LEVEL) return popcnt(i8x16.bitmask(i8x16.ne(v128.load(node), i8x16.splat(0))));
  if (level == LEAF_LEVEL)
    return f64(
      popcnt(load<u64>(node)) + popcnt(load<u64>(node, 8)) + popcnt(load<u64>(node, 16)) + popcnt(load<u64>(node, 24)),
    );
  let count = load<f64>(node, POPULATION);
  if (count == 0) {
    for (let quadrant = 0; quadrant < 4; quadrant++) count += countCells(child(u32(node), quadrant), level - 1);
    store<f64>(node, count, POPULATION);
  }
  return count;
}
