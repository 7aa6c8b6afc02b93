/** Links macrocell's lines to cells. A line stands for every place where its node is used. */
import { cellRect, contains, type Point, type Rect } from '../../life/geometry';
import { type Line, lineAt } from '../text/lines';
import { MOST_REGIONS, touches } from '../text/spans';
import type { TextMap, TextRange } from '../types';
import { type FileTree, QUADRANTS, rootSquare, STATES_LEVEL, walkLeaf } from './tree';

export function mapOfTree(tree: FileTree): TextMap {
  return {
    regionsIn: (range) => regionsIn(tree, range),
    rangeOf: (cell) => rangeOf(tree, cell),
  };
}

function lineOf(tree: FileTree, node: number): Line {
  return lineAt(tree.text, tree.start(node));
}

function childrenOf(tree: FileTree, node: number): number[] {
  return tree.level(node) === STATES_LEVEL ? [] : QUADRANTS.map((quadrant) => tree.child(node, quadrant));
}

function quadrantOf({ left, top, width }: Rect, quadrant: number): Rect {
  const half = width / 2n;
  return { left: quadrant & 1 ? left + half : left, top: quadrant & 2 ? top + half : top, width: half, height: half };
}

function regionsIn(tree: FileTree, range: TextRange): Rect[] {
  const root = tree.size;
  if (root === 0) return [];
  const isInRange = (node: number): boolean => {
    // The starts of the lines rule out nearly every node, with no search for the end of its line.
    const isNearRange = tree.start(node) < range.end && (node === root || tree.start(node + 1) > range.start);
    return isNearRange && touches(lineOf(tree, node), range);
  };
  // Children come before their parents, so one pass finds every node that is in the range or has such a node under it.
  const leadsToRange = new Uint8Array(root + 1);
  for (let node = 1; node <= root; node++) {
    if (isInRange(node) || childrenOf(tree, node).some((child) => leadsToRange[child])) leadsToRange[node] = 1;
  }

  const regions: Rect[] = [];
  const visit = (node: number, square: Rect): void => {
    if (!leadsToRange[node] || regions.length >= MOST_REGIONS) return;
    if (!isInRange(node)) {
      childrenOf(tree, node).forEach((child, quadrant) => visit(child, quadrantOf(square, quadrant)));
    } else if (tree.isDrawn(node)) {
      walkLeaf(lineOf(tree, node), (x, y, offset) => {
        if (offset < range.start || offset >= range.end) return;
        regions.push(cellRect({ x: square.left + BigInt(x), y: square.top + BigInt(y) }));
      });
    } else regions.push(square);
  };
  visit(root, rootSquare(tree.level(root)));
  return regions;
}

/** The cell's own symbol if it has one, or else the line of the smallest node that it lies in. */
function rangeOf(tree: FileTree, cell: Point): TextRange | undefined {
  const root = tree.size;
  if (root === 0) return undefined;
  let node = root;
  let square = rootSquare(tree.level(root));
  if (!contains(square, cell)) return undefined;
  const holdsCell = (child: number, quadrant: number): boolean =>
    child !== 0 && contains(quadrantOf(square, quadrant), cell);
  for (;;) {
    const quadrant = childrenOf(tree, node).findIndex(holdsCell);
    if (quadrant < 0) break;
    node = tree.child(node, quadrant);
    square = quadrantOf(square, quadrant);
  }

  const line = lineOf(tree, node);
  let range: TextRange = { start: line.start, end: line.end };
  walkLeaf(line, (x, y, offset) => {
    const isCell = square.left + BigInt(x) === cell.x && square.top + BigInt(y) === cell.y;
    if (isCell) range = { start: offset, end: offset + 1 };
  });
  return range;
}
