/** Operations on whole quadtrees. Each costs what the distinct nodes cost, however many cells they stand for. */
import { bitLength, cornerOf, encloses, max, overlaps, type Point, powerOfTwo, type Rect, union } from '../geometry';
import { LIMITS } from '../limits';
import { type Cell, Cells } from './cells';
import { cellsOf } from './cellsBuilder';
import { NodeStore } from './nodeStore';
import { copyTree, LEAF_LEVEL, LEAF_SIZE, matchingInRow } from './quadtree';
import { RecordSet } from './recordSet';

/** Fills a leaf of `store` word by word, over all its planes. */
function leafFrom(store: NodeStore, wordAt: (index: number) => number): number {
  const words = new Uint16Array(store.planes * LEAF_SIZE);
  for (let index = 0; index < words.length; index++) words[index] = wordAt(index);
  return store.leaf(words);
}

/** A two-state leaf reads as state 1 in a store with more planes: its plane serves as the first two. */
function wordOf(store: NodeStore, leaf: number, index: number): number {
  if (store.manyStates) return store.leafWords[store.leafOffset(leaf) + index];
  return index < 2 * LEAF_SIZE ? store.leafWords[store.leafOffset(leaf) + (index & 15)] : 0;
}

function levelFor({ width, height }: Rect): number {
  return Math.max(LEAF_LEVEL, bitLength(max(width, height) - 1n));
}

/** The square of that corner and level, as a tree of its own in `target`. */
export function reframed(
  cells: Cells,
  corner: Point,
  level: number,
  target = new NodeStore(cells.nodes.manyStates),
): Cells {
  const source = cells.nodes;
  const outerLevel = Math.max(level, cells.level);
  const x = corner.x - cells.left;
  const y = corner.y - cells.top;
  const bitsOf = (value: bigint): number[] =>
    [...BigInt.asUintN(outerLevel, value).toString(2).padStart(outerLevel, '0')].reverse().map(Number);
  const [xBits, yBits] = [bitsOf(x), bitsOf(y)];
  const [column, row] = [Number(x & 15n), Number(y & 15n)];
  const seen = new RecordSet(4);
  const results: number[] = [];

  // A window of any level lies across a block of 2×2 nodes of that level, at the same offset every time.
  const inner = (block: Int32Array, at: number, dx: number, dy: number): Int32Array => {
    const part = new Int32Array(4);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const i = xBits[at - 1] + dx + (quadrant & 1);
      const j = yBits[at - 1] + dy + (quadrant >> 1);
      part[quadrant] = source.child(block[(j & 2) + (i >> 1)], (j & 1) * 2 + (i & 1));
    }
    return part;
  };
  const window = (block: Int32Array, at: number): number => {
    if ((block[0] | block[1] | block[2] | block[3]) === 0) return 0;
    if (at > level) return window(inner(block, at, 0, 0), at - 1);
    const index = seen.add(block);
    if (index < results.length) return results[index];
    results[index] = 0;
    const part = (dx: number, dy: number): number => window(inner(block, at, dx, dy), at - 1);
    return (results[index] =
      at > LEAF_LEVEL
        ? target.branch(part(0, 0), part(1, 0), part(0, 1), part(1, 1))
        : leafFrom(target, (word) => {
            const west = (((word & 15) + row) >> 4) * 2;
            const from = (word & ~15) + ((word + row) & 15);
            return (wordOf(source, block[west], from) | (wordOf(source, block[west + 1], from) << 16)) >>> column;
          }));
  };

  let root = cells.root;
  for (let at = cells.level; at < outerLevel; at++) root = source.branch(root, 0, 0, 0);
  const [blockX, blockY] = [x >> BigInt(outerLevel), y >> BigInt(outerLevel)];
  const block = Int32Array.from([0n, 1n, 2n, 3n], (quadrant) =>
    blockX + (quadrant & 1n) === 0n && blockY + (quadrant >> 1n) === 0n ? root : 0,
  );
  return new Cells(target, window(block, outerLevel), level, corner.x, corner.y);
}

/** Whether the two are the same cells, wherever each lies. */
export function sameShape(a: Cells, b: Cells): boolean {
  if (a.population !== b.population) return false;
  const [first, second] = [a.bounds, b.bounds];
  if (!first || !second) return true;
  if (first.width !== second.width || first.height !== second.height) return false;
  const store = new NodeStore(a.nodes.manyStates || b.nodes.manyStates);
  const level = levelFor(first);
  return reframed(a, cornerOf(first), level, store).root === reframed(b, cornerOf(second), level, store).root;
}

export function sameCells(a: Cells, b: Cells): boolean {
  return a.bounds?.left === b.bounds?.left && a.bounds?.top === b.bounds?.top && sameShape(a, b);
}

/** The cells inside `rect`. */
export function cropped(cells: Cells, rect: Rect): Cells {
  const { nodes, bounds } = cells;
  if (!bounds || encloses(rect, bounds)) return cells;
  const done = new Map<string, number>();
  const crop = (node: number, level: number, left: bigint, top: bigint): number => {
    const size = powerOfTwo(level);
    const square = { left, top, width: size, height: size };
    if (node === 0 || !overlaps(rect, square)) return 0;
    if (encloses(rect, square)) return node;
    const clamp = (edge: bigint): bigint => (edge < 0n ? 0n : edge > size ? size : edge);
    const edges = [rect.left - left, rect.left + rect.width - left, rect.top - top, rect.top + rect.height - top].map(
      clamp,
    );
    const key = `${node} ${edges.join()}`;
    let result = done.get(key);
    if (result !== undefined) return result;
    if (level === LEAF_LEVEL) {
      const [west, east, north, south] = edges.map(Number);
      result = leafFrom(nodes, (word) =>
        (word & 15) >= north && (word & 15) < south ? wordOf(nodes, node, word) & ((1 << east) - (1 << west)) : 0,
      );
    } else {
      const part = (dx: number, dy: number): number =>
        crop(
          nodes.child(node, dy * 2 + dx),
          level - 1,
          left + (BigInt(dx) * size) / 2n,
          top + (BigInt(dy) * size) / 2n,
        );
      result = nodes.branch(part(0, 0), part(1, 0), part(0, 1), part(1, 1));
    }
    done.set(key, result);
    return result;
  };
  return new Cells(
    nodes,
    crop(cells.root, cells.level, cells.left, cells.top),
    cells.level,
    cells.left,
    cells.top,
  ).trimmed();
}

/** `a` with the cells of `b` added or taken away. */
export function combined(a: Cells, operation: 'plus' | 'minus', b: Cells): Cells {
  if (!b.bounds) return a;
  const around = union(a.bounds, b.bounds);
  // On a corner of a's own leaves its nodes are copied as they are, not cut anew.
  const frame = union(around, {
    left: around.left - ((around.left - a.left) & 15n),
    top: around.top - ((around.top - a.top) & 15n),
    width: 1n,
    height: 1n,
  });
  const store = new NodeStore(a.nodes.manyStates || b.nodes.manyStates);
  const level = levelFor(frame);
  const done = new Map<string, number>();
  const combine = (first: number, second: number, at: number): number => {
    if (second === 0) return first;
    if (first === 0) return operation === 'plus' ? second : 0;
    const key = `${first} ${second}`;
    let result = done.get(key);
    if (result !== undefined) return result;
    const part = (quadrant: number): number =>
      combine(store.child(first, quadrant), store.child(second, quadrant), at - 1);
    result =
      at > LEAF_LEVEL
        ? store.branch(part(0), part(1), part(2), part(3))
        : leafFrom(
            store,
            (word) =>
              (wordOf(store, first, word) & ~wordOf(store, second, word & 15)) |
              (operation === 'plus' ? wordOf(store, second, word) : 0),
          );
    done.set(key, result);
    return result;
  };
  const [first, second] = [a, b].map((cells) => reframed(cells, cornerOf(frame), level, store).root);
  return new Cells(store, combine(first, second, level), level, frame.left, frame.top).trimmed();
}

/** The cells whose state has those values in the bits of `mask`, each in state 1. For a store of many states. */
export function cellsWhere(cells: Cells, mask: number, values: number): Cells {
  const store = new NodeStore();
  const leaf = (words: Uint16Array, offset: number): number =>
    leafFrom(store, (row) => matchingInRow(words, offset + row, mask, values));
  return new Cells(
    store,
    copyTree(cells, leaf, store.branch.bind(store)),
    cells.level,
    cells.left,
    cells.top,
  ).trimmed();
}

export function withChanges(cells: Cells, changes: readonly Cell[]): Cells {
  const cleared = combined(cells, 'minus', cellsOf(changes.filter((cell) => cell.state === 0)));
  return combined(
    cleared,
    'plus',
    cellsOf(
      changes.filter((cell) => cell.state !== 0),
      cells.nodes.manyStates || changes.some(({ state }) => state > 1),
    ),
  );
}

/** How many places have a cell in both, but not in the same state. */
export function countOtherStates(a: Cells, b: Cells): bigint {
  if (!a.nodes.manyStates && !b.nodes.manyStates) return 0n;
  const withBit = (cells: Cells, bit: number): Cells => {
    if (cells.nodes.manyStates) return cellsWhere(cells, bit, bit);
    return bit === 1 ? cells : Cells.EMPTY;
  };
  let differing = Cells.EMPTY;
  for (let bit = 1; bit < LIMITS.states; bit *= 2) {
    const [first, second] = [withBit(a, bit), withBit(b, bit)];
    differing = combined(differing, 'plus', combined(first, 'minus', second));
    differing = combined(differing, 'plus', combined(second, 'minus', first));
  }
  return differing.population - combined(a, 'minus', b).population - combined(b, 'minus', a).population;
}

export function hasStatesAboveOne(cells: Cells): boolean {
  return cells.nodes.manyStates && cellsWhere(cells, 0xff, 1).population < cells.population;
}
