import { lowestBit } from '../bits';
import { contains, type Point, powerOfTwo, type Rect } from '../geometry';
import { LAST_IN_LEAF, LEAF_LEVEL, LEAF_SIZE, matchingInRow, WHOLE_STATE } from './leaf';
import { NodeStore } from './nodeStore';
import { boundsOf, populationOf, quadrantAt, quadrantByBit, type Quadtree } from './quadtree';

/** Cells of one state, side by side. */
export interface CellRun extends Point {
  readonly length: bigint;
  readonly state: number;
}

export interface Cell extends Point {
  readonly state: number;
}

/** The occupied nodes of one level that lie side by side, from left to right, and the column where each starts. */
interface NodeRow {
  readonly level: number;
  readonly top: bigint;
  readonly nodes: number[];
  readonly lefts: bigint[];
}

/** 0 to 16. Looking a bigint up is quicker than making it. */
const SMALL_BIGINTS = Array.from({ length: LEAF_SIZE + 1 }, (_, value) => BigInt(value));

/** The cells of a pattern: an immutable quadtree with its corner anywhere. A state is an integer, and 0 is dead. */
export class Cells implements Quadtree {
  static readonly EMPTY = new Cells(new NodeStore(), 0, LEAF_LEVEL, 0n, 0n);
  private knownBounds?: Rect;

  constructor(
    readonly nodes: NodeStore,
    readonly root: number,
    readonly level: number,
    readonly left: bigint,
    readonly top: bigint,
  ) {}

  get population(): bigint {
    return populationOf(this);
  }

  /** Undefined when nothing lives. */
  get bounds(): Rect | undefined {
    this.knownBounds ??= boundsOf(this);
    return this.knownBounds;
  }

  moved({ x, y }: Point): Cells {
    return new Cells(this.nodes, this.root, this.level, this.left + x, this.top + y);
  }

  stateAt(point: Point): number {
    const size = powerOfTwo(this.level);
    if (!contains({ left: this.left, top: this.top, width: size, height: size }, point)) return 0;
    const x = point.x - this.left;
    const y = point.y - this.top;
    let node = this.root;
    for (let bit = BigInt(this.level - 1); bit >= LEAF_LEVEL && node !== 0; bit--) {
      node = this.nodes.child(node, quadrantByBit(x, y, bit));
    }
    if (node === 0) return 0;
    const withinLeaf = SMALL_BIGINTS[LAST_IN_LEAF];
    return this.nodes.stateIn(node, Number(x & withinLeaf), Number(y & withinLeaf));
  }

  /**
   * The same cells under a root that is not much larger than they are. As long as they fit in some 2×2 of the root's 4×4
   * grandchildren, those become the children of a new root.
   */
  trimmed(): Cells {
    if (this.root === 0) return Cells.EMPTY;
    const { nodes } = this;
    let { root, level, left, top } = this;
    const grandchild = (column: number, row: number): number =>
      nodes.child(nodes.child(root, quadrantAt(column >> 1, row >> 1)), quadrantAt(column & 1, row & 1));
    while (level > LEAF_LEVEL + 1) {
      // A bit for each of the four columns, and of the four rows, that has an occupied grandchild.
      let columns = 0;
      let rows = 0;
      for (let row = 0; row < 4; row++) {
        for (let column = 0; column < 4; column++) {
          if (grandchild(column, row) === 0) continue;
          columns |= 1 << column;
          rows |= 1 << row;
        }
      }
      const firstColumn = Math.min(lowestBit(columns), 2);
      const firstRow = Math.min(lowestBit(rows), 2);
      const fits = columns >> firstColumn <= 0b11 && rows >> firstRow <= 0b11;
      if (!fits) break;
      root = nodes.branch(
        grandchild(firstColumn, firstRow),
        grandchild(firstColumn + 1, firstRow),
        grandchild(firstColumn, firstRow + 1),
        grandchild(firstColumn + 1, firstRow + 1),
      );
      level--;
      left += BigInt(firstColumn) << BigInt(level - 1);
      top += BigInt(firstRow) << BigInt(level - 1);
    }
    return new Cells(nodes, root, level, left, top);
  }

  /** Every run of live cells, in reading order. */
  *runs(): Generator<CellRun, void> {
    const { nodes } = this;
    for (const { top, nodes: leaves, lefts } of this.leafRows()) {
      for (let row = 0; row < LEAF_SIZE; row++) {
        const y = top + SMALL_BIGINTS[row];
        // A run is held back until it is known not to go on in the next leaf.
        let open: { x: bigint; y: bigint; length: bigint; state: number } | undefined;
        for (let i = 0; i < leaves.length; i++) {
          const at = nodes.leafOffset(leaves[i]) + row;
          let remaining = nodes.leafWords[at];
          while (remaining !== 0) {
            const column = lowestBit(remaining);
            const state = nodes.manyStates ? nodes.stateIn(leaves[i], column, row) : 1;
            const alike = nodes.manyStates ? matchingInRow(nodes.leafWords, at, WHOLE_STATE, state) : remaining;
            // The run ends at the first cell from there on that is not alike.
            const length = lowestBit(~(alike >> column));
            const x = lefts[i] + SMALL_BIGINTS[column];
            remaining &= -1 << (column + length);
            if (open?.state === state && open.x + open.length === x) {
              open.length += SMALL_BIGINTS[length];
              continue;
            }
            if (open) yield open;
            open = { x, y, length: SMALL_BIGINTS[length], state };
          }
        }
        if (open) yield open;
      }
    }
  }

  /** Every live cell, in reading order. Check the population first. */
  *[Symbol.iterator](): Generator<Cell, void> {
    for (const { x, y, length, state } of this.runs()) {
      for (let column = x; column < x + length; column++) yield { x: column, y, state };
    }
  }

  /** The rows of leaves that are not empty, from the top down. */
  private *leafRows(): Generator<NodeRow, void> {
    if (this.root === 0) return;
    const pending: NodeRow[] = [{ level: this.level, top: this.top, nodes: [this.root], lefts: [this.left] }];
    for (let row = pending.pop(); row; row = pending.pop()) {
      if (row.level === LEAF_LEVEL) {
        yield row;
        continue;
      }
      // The lower half goes on the stack first, so that the upper half comes off it first.
      for (const half of [1, 0]) {
        const children = this.childrenOf(row, half);
        if (children.nodes.length > 0) pending.push(children);
      }
    }
  }

  /** The upper half (0) or the lower half (1) of a row of branches. */
  private childrenOf({ level, top, nodes, lefts }: NodeRow, half: number): NodeRow {
    const size = powerOfTwo(level - 1);
    const children: NodeRow = { level: level - 1, top: half === 0 ? top : top + size, nodes: [], lefts: [] };
    nodes.forEach((node, i) => {
      for (let side = 0; side < 2; side++) {
        const child = this.nodes.child(node, quadrantAt(side, half));
        if (child === 0) continue;
        children.nodes.push(child);
        children.lefts.push(side === 0 ? lefts[i] : lefts[i] + size);
      }
    });
    return children;
  }
}
