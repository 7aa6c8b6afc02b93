import { powerOfTwo, type Rect } from '../geometry';

/** A node of level n is 2^n cells wide. Leaves are 16×16: sixteen words, with the leftmost cell in the lowest bit. */
export const LEAF_LEVEL = 4;
export const LEAF_SIZE = 16;

/** The words of a leaf. */
export const leafLength = (manyStates: boolean): number => (manyStates ? 9 : 1) * LEAF_SIZE;

/** Read access to quadtree nodes, wherever they are kept. Node 0 is empty at every level. */
export interface Nodes {
  /** If so, eight more planes of sixteen words follow a leaf's rows, and spell each cell's state from its lowest bit. */
  readonly manyStates?: boolean;
  /** Quadrants are numbered NW, NE, SW, SE. */
  child(node: number, quadrant: number): number;
  readonly leafWords: Uint16Array;
  /** Where a leaf's rows start in `leafWords`. They may stay there only until the next call. */
  leafOffset(leaf: number): number;
  /** The cells under a node that are not in state 0; exact below 2^53. */
  count(node: number, level: number): number;
}

export interface Quadtree {
  readonly nodes: Nodes;
  readonly root: number;
  readonly level: number;
  readonly left: bigint;
  readonly top: bigint;
}

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** The state of a cell in a leaf of many states, whose row is the word at `at` and whose rows are `step` apart. */
export function stateInRow(words: Uint16Array, at: number, column: number, step = 1): number {
  let state = 0;
  for (let bit = 0; bit < 8; bit++) state |= ((words[at + (bit + 1) * LEAF_SIZE * step] >> column) & 1) << bit;
  return state;
}

/** The occupied cells of such a row whose state has those values in the bits of `mask`. */
export function matchingInRow(words: Uint16Array, at: number, mask: number, values: number): number {
  let matching = words[at];
  for (let bit = 0; mask >> bit !== 0; bit++) {
    const plane = words[at + (bit + 1) * LEAF_SIZE];
    if ((mask >> bit) & 1) matching &= (values >> bit) & 1 ? plane : ~plane;
  }
  return matching;
}

/** Adds up `valueOf` over the tree, visiting each distinct node once. It descends where `valueOf` gives nothing. */
export function sumOver(tree: Quadtree, valueOf: (node: number, level: number) => number | undefined): bigint {
  const sums = new Map<number, bigint>();
  const visit = (node: number, level: number): bigint => {
    if (node === 0) return 0n;
    const value = valueOf(node, level);
    if (value !== undefined) return BigInt(value);
    let sum = sums.get(node);
    if (sum === undefined) {
      sum = 0n;
      for (let quadrant = 0; quadrant < 4; quadrant++) sum += visit(tree.nodes.child(node, quadrant), level - 1);
      sums.set(node, sum);
    }
    return sum;
  };
  return visit(tree.root, tree.level);
}

export function populationOf(tree: Quadtree): bigint {
  return sumOver(tree, (node, level) => {
    const count = tree.nodes.count(node, level);
    return Number.isSafeInteger(count) ? count : undefined;
  });
}

/** How many squares of that level hold a live cell. */
export function occupiedSquares(tree: Quadtree, squareLevel: number): bigint {
  return sumOver(tree, (_, level) => (level <= squareLevel ? 1 : undefined));
}

/** The first or last occupied column or row, from the tree's corner. Only the nodes along that side are visited. */
function extreme({ nodes, root, level: rootLevel }: Quadtree, axis: 'x' | 'y', last: boolean): bigint {
  const halves =
    axis === 'x'
      ? [
          [0, 2],
          [1, 3],
        ]
      : [
          [0, 1],
          [2, 3],
        ];
  const childrenIn = (parents: Set<number>, half: number): Set<number> => {
    const children = new Set<number>();
    for (const parent of parents) for (const quadrant of halves[half]) children.add(nodes.child(parent, quadrant));
    children.delete(0);
    return children;
  };
  let frontier = new Set([root]);
  let position = 0n;
  for (let level = rootLevel; level > LEAF_LEVEL; level--) {
    const outer = childrenIn(frontier, Number(last));
    const half = Number(outer.size > 0 ? last : !last);
    frontier = outer.size > 0 ? outer : childrenIn(frontier, half);
    if (half === 1) position += powerOfTwo(level - 1);
  }
  let occupied = 0;
  for (const leaf of frontier) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      const word = nodes.leafWords[nodes.leafOffset(leaf) + row];
      if (word !== 0) occupied |= axis === 'x' ? word : 1 << row;
    }
  }
  return position + BigInt(last ? 31 - Math.clz32(occupied) : lowestBit(occupied));
}

export function boundsOf(tree: Quadtree): Rect | undefined {
  if (tree.root === 0) return undefined;
  const left = extreme(tree, 'x', false);
  const top = extreme(tree, 'y', false);
  return {
    left: tree.left + left,
    top: tree.top + top,
    width: extreme(tree, 'x', true) - left + 1n,
    height: extreme(tree, 'y', true) - top + 1n,
  };
}

/** Visits every place where a leaf stands, with the start of its words. The coordinates must be safe integers. */
export function forEachLeaf(tree: Quadtree, visit: (offset: number, x: number, y: number) => void): void {
  const { nodes } = tree;
  const descend = (node: number, level: number, x: number, y: number): void => {
    if (node === 0) return;
    if (level === LEAF_LEVEL) return visit(nodes.leafOffset(node), x, y);
    const half = 2 ** (level - 1);
    for (let quadrant = 0; quadrant < 4; quadrant++)
      descend(nodes.child(node, quadrant), level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half);
  };
  descend(tree.root, tree.level, Number(tree.left), Number(tree.top));
}

/** Rebuilds a tree in another store, each distinct node once, and returns the new root. */
export function copyTree(
  { nodes, root, level: rootLevel }: Quadtree,
  leaf: (words: Uint16Array, offset: number) => number,
  branch: (nw: number, ne: number, sw: number, se: number) => number,
): number {
  const copies = new Map<number, number>();
  const copy = (node: number, level: number): number => {
    if (node === 0) return 0;
    if (level === LEAF_LEVEL) return leaf(nodes.leafWords, nodes.leafOffset(node));
    let result = copies.get(node);
    if (result === undefined) {
      const part = (quadrant: number): number => copy(nodes.child(node, quadrant), level - 1);
      result = branch(part(0), part(1), part(2), part(3));
      copies.set(node, result);
    }
    return result;
  };
  return copy(root, rootLevel);
}
