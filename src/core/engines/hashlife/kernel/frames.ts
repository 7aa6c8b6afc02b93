// The state of the step under way: a frame for each level, from the root's down to the one that is being worked on.
import { MOST_LEVELS } from '../../wasm/constants';

/** More would overlap no more reads, and would push one batch's nodes out of the cache before they are used. */
export const LARGEST_BATCH: u32 = 128;

// A frame has three lists. The first holds the nodes of its level whose results are wanted, and is taken a batch at a
// time. The second holds the parts of the batch, nine and then four for each node; a part gives way to its result once
// that is known. The third holds the places of the parts that still wait. These fields are addresses in the lists.
export const BATCH: usize = 0;
export const BATCH_END: usize = 4;
export const WANTED_END: usize = 8;
export const PARTS_END: usize = 12;
export const WAITS_END: usize = 16;
/** 9 or 4, and 0 between batches. */
export const PARTS_EACH: usize = 20;
const FIELDS_BYTES: u32 = 24;

/** Each list has room for nine words a node of the batch. */
const BYTES_PER_MEMBER: u32 = 3 * 9 * 4;
export const FRAMES_BYTES: i32 = (FIELDS_BYTES + 2 * BYTES_PER_MEMBER) * MOST_LEVELS;
const FRAMES: usize = memory.data(FRAMES_BYTES, 64);

export let batchBytes: usize = 0;
let frameBytes: usize = 0;

/** Batches are smaller in a very deep tree, and in a pool so small that their parts would fill it. */
export function layOutFrames(rootLevel: i32, capacity: u32): void {
  const fitting = (u32(FRAMES_BYTES / (rootLevel + 1)) - FIELDS_BYTES) / BYTES_PER_MEMBER;
  const members = min(min(LARGEST_BATCH, fitting), 1 + (capacity >> 8));
  batchBytes = members << 2;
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
  return wantedOf(frame) + 9 * batchBytes;
}

// @inline
export function waitsOf(frame: usize): usize {
  return partsOf(frame) + 9 * batchBytes;
}
