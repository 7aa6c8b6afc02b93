// Finds or makes many nodes at once. A look-up waits twice for main memory, first for the table and then for the node,
// and that would be most of HashLife's time. So look-ups are collected as orders, and all wait together (prefetch.ts).
import { NODE_BYTES } from '../../wasm/constants';
import { prefetchTargets } from '../../wasm/kernel/prefetch';
import { LARGEST_BATCH } from './frames';
import { isBlank, isSame, nodeWith } from './nodes';
import { bucketOf, firstOf, hashOf, matchesIn, tagOf } from './table';

// An order is an offset into these lists of words. Its content is a leaf's cells or a branch's children.
const LIST_BYTES: i32 = 4 * (9 * LARGEST_BATCH + 4);
const CONTENTS: usize = memory.data((LIST_BYTES / 4) * NODE_BYTES, 64);
/** Where the node is wanted. */
const PLACES: usize = memory.data(LIST_BYTES, 64);
const BUCKETS: usize = memory.data(LIST_BYTES, 64);
const TAGS: usize = memory.data(LIST_BYTES, 64);
/** The first node in the bucket with the right tag. Nearly always it is the right one, or else there is none. */
const GUESSES: usize = memory.data(LIST_BYTES, 64);

// @inline
export function contentOf(order: usize): usize {
  return CONTENTS + order * (NODE_BYTES / 4);
}

/** Returns the next order. The empty node needs none, so then it is the same again. */
// @inline
function complete(order: usize, place: usize, isOccupied: bool): usize {
  store<u32>(place, 0);
  store<u32>(order, place, PLACES);
  return order + (usize(isOccupied) << 2);
}

// @inline
export function orderBranch(order: usize, children: v128, place: usize): usize {
  v128.store(contentOf(order), children);
  return complete(order, place, v128.any_true(children));
}

/** The cells are written to the order's content first. */
// @inline
export function orderLeaf(order: usize, place: usize): usize {
  return complete(order, place, !isBlank(contentOf(order), true));
}

// @inline
function deliver(end: usize, areLeaves: bool): void {
  for (let order: usize = 0; order < end; order += 4) {
    const hash = hashOf(contentOf(order), areLeaves);
    store<u32>(order, bucketOf(hash), BUCKETS);
    store<u32>(order, tagOf(hash, areLeaves), TAGS);
  }
  prefetchTargets(BUCKETS, BUCKETS + end);
  for (let order: usize = 0; order < end; order += 4) {
    const bucket = load<u32>(order, BUCKETS);
    const tag = load<u32>(order, TAGS);
    store<u32>(order, firstOf(matchesIn(bucket, tag), bucket, tag), GUESSES);
  }
  prefetchTargets(GUESSES, GUESSES + end);
  for (let order: usize = 0; order < end; order += 4) {
    let node = load<u32>(order, GUESSES);
    if (!isSame(node, contentOf(order), areLeaves))
      node = nodeWith(contentOf(order), load<u32>(order, BUCKETS), load<u32>(order, TAGS), areLeaves);
    store<u32>(load<u32>(order, PLACES), node);
  }
}

/** Writes the node of each order before `end` to its place. */
export function deliverBranches(end: usize): void {
  deliver(end, false);
}

export function deliverLeaves(end: usize): void {
  deliver(end, true);
}
