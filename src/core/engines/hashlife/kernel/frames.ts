// The stack of the step under way (future.ts). It has a frame for each level of the tree, and those from the root's
// down to the one being worked on are in use.
//
// A frame is a few fields and three lists of words:
//
//   wanted  The nodes of its level whose results the level above needs. They are solved a batch at a time.
//   parts   For each node of the batch, its nine parts and later its four (stages.ts). A part is replaced by its result
//           once that is known.
//   waits   The addresses, within `parts`, of the parts whose results are not known yet. Those parts are the `wanted`
//           of the frame below.
import { MOST_LEVELS } from '../../wasm/constants';
import { CACHE_LINE_BYTES, WORD_BYTES } from '../../wasm/kernel/memory';

/** More would overlap no more reads, and would push one batch's nodes out of the cache before they are used. */
export const LARGEST_BATCH: u32 = 128;
/** A batch has at most one node for this many that the pool can hold, so that its parts cannot fill a small pool. */
const CAPACITY_PER_MEMBER: u32 = 256;

/** The most parts that a node has at a time. Each list has room for as many words for each node of a batch. */
export const MOST_PARTS: u32 = 9;

// The fields. These five are addresses in the lists, and the batch is a stretch of `wanted`.
export const BATCH: usize = 0;
export const BATCH_END: usize = 4;
export const WANTED_END: usize = 8;
export const PARTS_END: usize = 12;
export const WAITS_END: usize = 16;
/** How many parts each node of the batch has now, and so which stage it is in: 9 or 4, and 0 between batches. */
export const PARTS_EACH: usize = 20;
const FIELDS_BYTES: u32 = 24;

/** What each node of a batch takes in the three lists. */
const BYTES_PER_MEMBER: u32 = 3 * MOST_PARTS * WORD_BYTES;
/** Enough for batches of two in the deepest tree. */
export const FRAMES_BYTES: i32 = (FIELDS_BYTES + 2 * BYTES_PER_MEMBER) * MOST_LEVELS;
const FRAMES: usize = memory.data(FRAMES_BYTES, CACHE_LINE_BYTES);

/** The length of a full batch. */
export let batchBytes: usize = 0;
let frameBytes: usize = 0;

/** Shares the memory among the levels. So batches are smaller in a very deep tree. */
export function layOutFrames(topLevel: i32, capacity: u32): void {
  const fitting = (u32(FRAMES_BYTES / (topLevel + 1)) - FIELDS_BYTES) / BYTES_PER_MEMBER;
  const members = min(min(LARGEST_BATCH, fitting), 1 + capacity / CAPACITY_PER_MEMBER);
  batchBytes = members * WORD_BYTES;
  frameBytes = FIELDS_BYTES + members * BYTES_PER_MEMBER;
}

// @inline
export function frameOf(level: i32): usize {
  return FRAMES + level * frameBytes;
}

// @inline
export function wantedOf(frame: usize): usize {
  return frame + FIELDS_BYTES;
}

// @inline
export function partsOf(frame: usize): usize {
  return wantedOf(frame) + batchBytes * MOST_PARTS;
}

// @inline
export function waitsOf(frame: usize): usize {
  return partsOf(frame) + batchBytes * MOST_PARTS;
}
