// Garbage collection and growth. Both can take a second, so each phase works in slices and says when it is done.
import { MOST_LEVELS, NODE_BYTES } from '../../wasm/constants';
import { heapStart } from '../../wasm/kernel/memory';
import { prefetchTargets } from '../../wasm/kernel/prefetch';
import { FRAMES_BYTES, frameOf, PARTS_END, partsOf, WAITS_END, waitsOf } from './frames';
import { level, root as stepRoot, rootLevel } from './future';
import {
  BRANCH,
  formerKinds,
  FREE,
  kindAt,
  kinds,
  LEAF,
  MARKED,
  poolEnd,
  release,
  RESULT,
  RESULT_STAMP,
} from './nodes';
import { bucketOf, enter, hashOf, table, tableEnd, tagOf } from './table';

/** Each level leaves at most five nodes waiting, and every frame's nodes and their results wait from the start. */
const WAITING: usize = memory.data(4 * 5 * MOST_LEVELS + FRAMES_BYTES, 4);
/** Nodes go into the table this many at a time, so that their waits for memory overlap. */
const GROUP: i32 = 256;
const BUCKETS: usize = memory.data(4 * GROUP, 64);
const ENTRIES: usize = memory.data(4 * GROUP, 64);

let waitingEnd: usize = WAITING;
let keepsResults: bool = true;
let cursor: usize = 0;

function mark(node: u32): void {
  if (node == 0) return;
  const kind = load<u8>(kindAt(node));
  if (kind & MARKED) return;
  store<u8>(kindAt(node), kind | MARKED);
  if (kind == LEAF) return;
  store<u32>(waitingEnd, node);
  waitingEnd += 4;
}

/** Marking starts from the root and from the step under way, whose own results are always kept so that it gets on. */
export function beginMarking(root: u32, keepResults: bool): void {
  keepsResults = keepResults;
  mark(root);
  if (level <= rootLevel) mark(stepRoot);
  for (let above = level; above <= rootLevel; above++) {
    const frame = frameOf(above);
    for (let at = partsOf(frame); at < load<u32>(frame, PARTS_END); at += 4) mark(load<u32>(at));
    for (let at = waitsOf(frame); at < load<u32>(frame, WAITS_END); at += 4)
      mark(load<u32>(load<u32>(load<u32>(at)), RESULT));
  }
}

export function markSome(work: i32): bool {
  while (waitingEnd > WAITING && work-- > 0) {
    waitingEnd -= 4;
    const node = load<u32>(waitingEnd);
    for (let child: u32 = 0; child < 16; child += 4) mark(load<u32>(node + child));
    if (keepsResults) mark(load<u32>(node, RESULT));
  }
  return waitingEnd == WAITING;
}

/** The phases below walk the pool or the table from the top down. `cursor` is 0 between them. */
function walkDown(top: usize, bottom: usize, bytes: usize): usize {
  if (cursor == 0) cursor = top;
  return cursor - min(bytes, cursor - bottom);
}

function stopAt(stop: usize, bottom: usize): bool {
  cursor = stop == bottom ? 0 : stop;
  return cursor == 0;
}

/** Frees the unmarked nodes. */
export function sweepSome(work: i32): bool {
  const stop = walkDown(poolEnd, heapStart(), work * NODE_BYTES);
  for (let node = cursor; node > stop;) {
    node -= NODE_BYTES;
    const kind = load<u8>(kindAt(node));
    if (kind & MARKED) store<u8>(kindAt(node), kind & ~MARKED);
    else if (kind != FREE) release(node);
  }
  return stopAt(stop, heapStart());
}

/** After a `resize`. */
export function moveSomeKinds(work: i32): bool {
  const stop = walkDown(kindAt(poolEnd), kinds, work * NODE_BYTES);
  memory.copy(stop, stop - kinds + formerKinds, cursor - stop);
  return stopAt(stop, kinds);
}

export function clearSome(work: i32): bool {
  const stop = walkDown(tableEnd, table, work * NODE_BYTES);
  memory.fill(stop, 0, cursor - stop);
  return stopAt(stop, table);
}

function dropFreedResult(node: usize): void {
  const result = load<u32>(node, RESULT);
  if (result == 0 || load<u8>(kindAt(result)) != FREE) return;
  store<u32>(node, 0, RESULT);
  store<u32>(node, 0, RESULT_STAMP);
}

function enterGroup(start: usize, end: usize, afterSweep: bool): void {
  let listed: usize = 0;
  for (let node = start; node < end; node += NODE_BYTES) {
    const kind = load<u8>(kindAt(node));
    if (kind == FREE) continue;
    if (afterSweep && kind == BRANCH) dropFreedResult(node);
    const hash = hashOf(node, kind == LEAF);
    store<u32>(listed, bucketOf(hash), BUCKETS);
    store<u32>(listed, u32(node) | tagOf(hash, kind == LEAF), ENTRIES);
    listed += 4;
  }
  prefetchTargets(BUCKETS, BUCKETS + listed);
  for (let at: usize = 0; at < listed; at += 4) enter(load<u32>(at, BUCKETS), load<u32>(at, ENTRIES));
}

/** Fills the table again, and drops the results that were freed. */
export function enterSome(work: i32, afterSweep: bool): bool {
  const stop = walkDown(poolEnd, heapStart(), work * NODE_BYTES);
  for (let start = stop; start < cursor; start += GROUP * NODE_BYTES)
    enterGroup(start, min(start + GROUP * NODE_BYTES, cursor), afterSweep);
  return stopAt(stop, heapStart());
}
