import { contains, type Point, powerOfTwo, type Rect } from '../geometry';
import { NodeStore } from './nodeStore';
import { boundsOf, LEAF_LEVEL, LEAF_SIZE, lowestBit, matchingInRow, populationOf, type Quadtree } from './quadtree';

/** Cells of one state, side by side. */
export interface CellRun extends Point {
  readonly length: bigint;
  readonly state: number;
}

export interface Cell extends Point {
  readonly state: number;
}

/** The occupied nodes of one horizontal band, from left to right. */
interface Band {
  readonly nodes: number[];
  readonly lefts: bigint[];
}

const SMALL = Array.from({ length: LEAF_SIZE + 1 }, (_, value) => BigInt(value));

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
    return (this.knownBounds ??= boundsOf(this));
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
      node = this.nodes.child(node, Number(((y >> bit) & 1n) * 2n + ((x >> bit) & 1n)));
    }
    return node === 0 ? 0 : this.nodes.stateIn(node, Number(x & 15n), Number(y & 15n));
  }

  /** The same cells under a root that is not much larger than they are. */
  trimmed(): Cells {
    if (this.root === 0) return Cells.EMPTY;
    const { nodes } = this;
    let { root, level, left, top } = this;
    while (level > LEAF_LEVEL + 1) {
      const grandchild = (column: number, row: number): number =>
        nodes.child(nodes.child(root, (row & 2) + (column >> 1)), (row & 1) * 2 + (column & 1));
      let columns = 0;
      let rows = 0;
      for (let place = 0; place < 16; place++) {
        if (grandchild(place & 3, place >> 2) === 0) continue;
        columns |= 1 << (place & 3);
        rows |= 1 << (place >> 2);
      }
      const column = Math.min(lowestBit(columns), 2);
      const row = Math.min(lowestBit(rows), 2);
      if (columns >> column > 3 || rows >> row > 3) break;
      root = nodes.branch(
        grandchild(column, row),
        grandchild(column + 1, row),
        grandchild(column, row + 1),
        grandchild(column + 1, row + 1),
      );
      level--;
      left += BigInt(column) << BigInt(level - 1);
      top += BigInt(row) << BigInt(level - 1);
    }
    return new Cells(nodes, root, level, left, top);
  }

  /** Every run of live cells, in reading order. */
  *runs(): Generator<CellRun, void> {
    const { nodes } = this;
    for (const [band, top] of this.leafBands()) {
      for (let row = 0; row < LEAF_SIZE; row++) {
        const y = top + SMALL[row];
        let open: { x: bigint; y: bigint; length: bigint; state: number } | undefined;
        for (let i = 0; i < band.nodes.length; i++) {
          const at = nodes.leafOffset(band.nodes[i]) + row;
          let word = nodes.leafWords[at];
          while (word !== 0) {
            const column = lowestBit(word);
            const state = nodes.manyStates ? nodes.stateIn(band.nodes[i], column, row) : 1;
            const alike = nodes.manyStates ? matchingInRow(nodes.leafWords, at, 255, state) : word;
            const length = lowestBit(~(alike >> column));
            const x = band.lefts[i] + SMALL[column];
            word &= -1 << (column + length);
            if (open?.state === state && open.x + open.length === x) {
              open.length += SMALL[length];
              continue;
            }
            if (open) yield open;
            open = { x, y, length: SMALL[length], state };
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

  private *leafBands(): Generator<[Band, bigint], void> {
    const pending = [{ band: { nodes: [this.root], lefts: [this.left] }, top: this.top, level: this.level }];
    for (let next = this.root === 0 ? undefined : pending.pop(); next; next = pending.pop()) {
      const { band, top, level } = next;
      if (level === LEAF_LEVEL) {
        yield [band, top];
        continue;
      }
      const size = powerOfTwo(level - 1);
      for (const half of [1, 0]) {
        const part: Band = { nodes: [], lefts: [] };
        band.nodes.forEach((node, i) => {
          for (let side = 0; side < 2; side++) {
            const child = this.nodes.child(node, half * 2 + side);
            if (child === 0) continue;
            part.nodes.push(child);
            part.lefts.push(side === 0 ? band.lefts[i] : band.lefts[i] + size);
          }
        });
        if (part.nodes.length > 0) pending.push({ band: part, top: half === 0 ? top : top + size, level: level - 1 });
      }
    }
  }
}
