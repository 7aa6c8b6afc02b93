// Works out what the centre of a node becomes. It is the usual recursion, but each stage (stages.ts) is done for a whole
// batch of nodes before the next, and its stack (frames.ts) outlasts a call.
import { INTERRUPTED } from '../../wasm/constants';
import { prefetchChildren } from '../../wasm/kernel/prefetch';
import { stepLeaves } from './bitLeaves';
import { stepByteLeaves } from './byteLeaves';
import {
  BATCH,
  BATCH_END,
  batchBytes,
  frameOf,
  layOutFrames,
  PARTS_EACH,
  PARTS_END,
  partsOf,
  WAITS_END,
  waitsOf,
  WANTED_END,
  wantedOf,
} from './frames';
import { capacity, child, LEAF_LEVEL, RESULT, RESULT_STAMP, room } from './nodes';
import { contentOf, deliverLeaves, orderLeaf } from './orders';
import { findNineCentres, joinInFour, joinInOne, splitInNine } from './stages';

/** In units of one stage for one node: to step four leaves, and to ask a table about one neighbourhood. */
const LEAVES_WORK: i32 = 3;
const QUESTION_WORK: i32 = 12;

// The step under way. There is none when `level` is above `rootLevel`.
export let root: u32 = 0;
export let rootLevel: i32 = 0;
export let level: i32 = 1;
let exponent: i32 = 0;
let parity: i32 = 0;
let work: i32 = 0;

/** A stage makes at most 13 nodes for each of its batch. */
export function roomNeeded(): i32 {
  return 13 * i32(batchBytes >> 2);
}

/** A step smaller than a node allows spends no time in the first half. */
// @inline
function isFullStep(nodeLevel: i32): bool {
  return exponent >= nodeLevel - 2;
}

/** Replaces each of a frame's parts with its result, or else lists it as waiting. It takes no jump on what it reads. */
function takeKnownResults(frame: usize, stamp: i32): void {
  let waitsEnd = waitsOf(frame);
  for (let at = partsOf(frame), end = load<u32>(frame, PARTS_END); at < end; at += 4) {
    const part = load<u32>(at);
    const waits = -(u32(load<i32>(part, RESULT_STAMP) != stamp) & u32(part != 0));
    store<u32>(at, (part & waits) | (load<u32>(part, RESULT) & ~waits));
    store<u32>(waitsEnd, at);
    waitsEnd += waits & 4;
  }
  store<u32>(frame, waitsEnd, WAITS_END);
}

function takeAwaitedResults(frame: usize): void {
  for (let at = waitsOf(frame), end = load<u32>(frame, WAITS_END); at < end; at += 4) {
    const place = load<u32>(at);
    store<u32>(place, load<u32>(load<u32>(place), RESULT));
  }
}

/** Goes down a level with the parts that wait, if any do. They are stamped at once, so that each is wanted only once. */
function askForParts(frame: usize): void {
  const stamp = (min(exponent, level - 3) << 1) + parity + 1;
  takeKnownResults(frame, stamp);
  const waitsEnd = load<u32>(frame, WAITS_END);
  if (waitsEnd == waitsOf(frame)) return;
  const below = frameOf(--level);
  let wantedEnd = wantedOf(below);
  for (let at = waitsOf(frame); at < waitsEnd; at += 4) {
    const part = load<u32>(load<u32>(at));
    store<u32>(wantedEnd, part);
    wantedEnd += usize(load<i32>(part, RESULT_STAMP) != stamp) << 2;
    store<i32>(part, stamp, RESULT_STAMP);
    store<u32>(part, 0, RESULT);
  }
  store<u32>(below, wantedEnd, WANTED_END);
  restAt(below, wantedOf(below));
}

/** Leaves a frame between batches. */
// @inline
function restAt(frame: usize, nextBatch: usize): void {
  store<u32>(frame, nextBatch, BATCH);
  store<u32>(frame, 0, PARTS_EACH);
  store<u32>(frame, 0, PARTS_END);
  store<u32>(frame, 0, WAITS_END);
}

/** Solves nodes of four leaves. A table can be slow to answer, so this may stop early. It returns where. */
function solveDirectly(batch: usize, batchEnd: usize): usize {
  const generations = 1 << min(exponent, LEAF_LEVEL - 1);
  let order: usize = 0;
  do {
    const node = load<u32>(batch);
    const nw = child(node, 0);
    const ne = child(node, 1);
    const sw = child(node, 2);
    const se = child(node, 3);
    if (MANY_STATES) work -= QUESTION_WORK * stepByteLeaves(nw, ne, sw, se, generations, contentOf(order));
    else stepLeaves(nw, ne, sw, se, generations, parity, contentOf(order));
    order = orderLeaf(order, node + RESULT);
    work -= LEAVES_WORK;
    batch += 4;
  } while (batch < batchEnd && work > 0);
  deliverLeaves(order);
  return batch;
}

/** Takes the lowest frame one stage on. Whatever it waited for is solved. */
function takeStage(): void {
  const frame = frameOf(level);
  const parts = partsOf(frame);
  const batch = load<u32>(frame, BATCH);
  const wantedEnd = load<u32>(frame, WANTED_END);
  let batchEnd: usize = min(batch + batchBytes, wantedEnd);
  let partsEach = load<u32>(frame, PARTS_EACH);
  if (partsEach == 0) prefetchChildren(batch, batchEnd);
  else takeAwaitedResults(frame);

  if (level == LEAF_LEVEL + 1) {
    batchEnd = solveDirectly(batch, batchEnd);
  } else if (partsEach == 4) {
    joinInOne(batch, batchEnd, parts);
    partsEach = 0;
  } else if (partsEach == 0 && isFullStep(level)) {
    splitInNine(batch, batchEnd, parts);
    partsEach = 9;
  } else {
    if (partsEach == 0) findNineCentres(batch, batchEnd, parts, level == LEAF_LEVEL + 2);
    joinInFour(parts, parts + 9 * (batchEnd - batch));
    partsEach = 4;
  }
  work -= i32(batchEnd - batch) >> 2;

  if (partsEach == 0) {
    restAt(frame, batchEnd);
    if (batchEnd == wantedEnd) level++;
  } else {
    store<u32>(frame, batchEnd, BATCH_END);
    store<u32>(frame, partsEach, PARTS_EACH);
    store<u32>(frame, parts + partsEach * (batchEnd - batch), PARTS_END);
    askForParts(frame);
  }
}

/** Takes the stamps back from the nodes that the step under way wanted but has not solved. */
function abandon(): void {
  for (; level <= rootLevel; level++) {
    const frame = frameOf(level);
    for (let at = load<u32>(frame, BATCH); at < load<u32>(frame, WANTED_END); at += 4)
      store<i32>(load<u32>(at), 0, RESULT_STAMP);
  }
}

function begin(node: u32, nodeLevel: i32, stepExponent: i32, startParity: i32): void {
  abandon();
  root = node;
  rootLevel = nodeLevel;
  level = nodeLevel + 1;
  exponent = stepExponent;
  parity = startParity;
  layOutFrames(level, capacity);
  // The root is the only part of a frame above it.
  const frame = frameOf(level);
  store<u32>(partsOf(frame), node);
  store<u32>(frame, partsOf(frame) + 4, PARTS_END);
  askForParts(frame);
}

/**
 * The centre of `node` after 2^stepExponent generations. It is INTERRUPTED when the slice of work is done or room is
 * needed, and the same call then carries on from there.
 */
export function advance(node: u32, nodeLevel: i32, stepExponent: i32, startParity: i32, slice: i32): u32 {
  if (level > rootLevel || node != root || stepExponent != exponent || startParity != parity)
    begin(node, nodeLevel, stepExponent, startParity);
  for (work = slice; level <= rootLevel; takeStage()) if (work <= 0 || room < roomNeeded()) return INTERRUPTED;
  return load<u32>(root, RESULT);
}

/** How far the step under way has come, from 0 to 1. */
export function fractionDone(): f64 {
  let fraction: f64 = 0;
  for (let above = level; above <= rootLevel; above++) {
    const frame = frameOf(above);
    const batch = load<u32>(frame, BATCH);
    const partsEach = load<u32>(frame, PARTS_EACH);
    // At the lowest level, the parts are solved already.
    if (above == level) fraction = f64(partsEach != 0);
    if (isFullStep(above)) fraction = (f64(partsEach == 4) + fraction) / 2;
    const done = f64(batch - wantedOf(frame)) + fraction * f64(load<u32>(frame, BATCH_END) - batch);
    fraction = done / f64(load<u32>(frame, WANTED_END) - wantedOf(frame));
  }
  return fraction;
}
