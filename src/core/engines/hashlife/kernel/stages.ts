// How the result of a node is made. Nine overlapping parts of half its size give the middle of the way, and four parts
// made from their results give the rest. Each function does one stage for a list of nodes.
import { centreOfLeaves } from './bitLeaves';
import { stepByteLeaves } from './byteLeaves';
import { child, RESULT } from './nodes';
import { contentOf, deliverBranches, deliverLeaves, orderBranch, orderLeaf } from './orders';

// Each of these takes the children of two nodes, and gives those of the node that lies half in each.
// @inline
function across(west: v128, east: v128): v128 {
  return v128.shuffle<u32>(west, east, 1, 4, 3, 6);
}

// @inline
function down(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 2, 3, 4, 5);
}

/** Writes the nine parts of each node, row by row. */
export function splitInNine(batch: usize, batchEnd: usize, parts: usize): void {
  let order: usize = 0;
  for (let at = batch; at < batchEnd; at += 4, parts += 36) {
    const node = load<u32>(at);
    const nw = v128.load(child(node, 0));
    const ne = v128.load(child(node, 1));
    const sw = v128.load(child(node, 2));
    const se = v128.load(child(node, 3));
    store<u32>(parts, child(node, 0));
    store<u32>(parts, child(node, 1), 8);
    store<u32>(parts, child(node, 2), 24);
    store<u32>(parts, child(node, 3), 32);
    order = orderBranch(order, across(nw, ne), parts + 4);
    order = orderBranch(order, down(nw, sw), parts + 12);
    order = orderBranch(order, down(across(nw, ne), across(sw, se)), parts + 16);
    order = orderBranch(order, down(ne, se), parts + 20);
    order = orderBranch(order, across(sw, se), parts + 28);
  }
  deliverBranches(order);
}

// @inline
function grandchild(node: u32, row: i32, column: i32): u32 {
  return child(child(node, (row & 2) + (column >> 1)), ((row & 1) << 1) + (column & 1));
}

/** Writes the centres of the nine parts of each node, which are their results after no time. */
export function findNineCentres(batch: usize, batchEnd: usize, centres: usize, areLeaves: bool): void {
  let order: usize = 0;
  for (let at = batch; at < batchEnd; at += 4) {
    const node = load<u32>(at);
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++, centres += 4) {
        const nw = grandchild(node, row, column);
        const ne = grandchild(node, row, column + 1);
        const sw = grandchild(node, row + 1, column);
        const se = grandchild(node, row + 1, column + 1);
        if (areLeaves) {
          if (MANY_STATES) stepByteLeaves(nw, ne, sw, se, 0, contentOf(order));
          else centreOfLeaves(nw, ne, sw, se, contentOf(order));
          order = orderLeaf(order, centres);
        } else {
          order = orderBranch(order, i32x4(child(nw, 3), child(ne, 2), child(sw, 1), child(se, 0)), centres);
        }
      }
    }
  }
  if (areLeaves) deliverLeaves(order);
  else deliverBranches(order);
}

/** The square of four that starts at that one of nine. */
// @inline
function fourOfNine(first: usize): v128 {
  return v128.load64_lane(first + 12, v128.load64_zero(first), 1);
}

/** Replaces each nine results with the four parts that they make. */
export function joinInFour(results: usize, resultsEnd: usize): void {
  let order: usize = 0;
  for (let at = results, parts = results; at < resultsEnd; at += 36, parts += 16) {
    const nw = fourOfNine(at);
    const ne = fourOfNine(at + 4);
    const sw = fourOfNine(at + 12);
    const se = fourOfNine(at + 16);
    order = orderBranch(order, nw, parts);
    order = orderBranch(order, ne, parts + 4);
    order = orderBranch(order, sw, parts + 8);
    order = orderBranch(order, se, parts + 12);
  }
  deliverBranches(order);
}

/** Each four results make that of a node. */
export function joinInOne(batch: usize, batchEnd: usize, results: usize): void {
  let order: usize = 0;
  for (let at = batch; at < batchEnd; at += 4, results += 16)
    order = orderBranch(order, v128.load(results), load<u32>(at) + RESULT);
  deliverBranches(order);
}
