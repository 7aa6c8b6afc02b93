/**
 * Macrocell is a quadtree with one node on each line. The nodes are numbered from 1, and the last is the root:
 *
 *     .*$..*$***$    Node 1 is a drawn leaf of 8×8 cells: `.` is dead, `*` is alive, and `$` ends a row.
 *     4 0 0 0 1      Node 2 is a branch of level 4, so 2^4 cells wide. Its south-east quadrant is node 1.
 *
 * A branch lists its quadrants in reading order, with 0 for an empty one. A file with more than two states has no drawn
 * leaves. Its branches go down to level 1, where the four numbers are the states of cells.
 */
import { grown } from '../../life/cells/recordSet';
import { powerOfTwo, type Rect } from '../../life/geometry';
import type { Line } from '../text/lines';

export const DRAWN_LEVEL = 3;
export const DRAWN_SIZE = 8;
/** The level whose children are states instead of nodes. */
export const STATES_LEVEL = 1;
/** North-west, north-east, south-west and south-east. So bit 0 says "east", and bit 1 says "south". */
export const QUADRANTS = [0, 1, 2, 3];

// A node's fields are its four children, and then these.
const LEVEL_FIELD = 4;
const START_FIELD = 5;
const FIELDS = 6;
const FIRST_CAPACITY = 16;

/** Where a root of that level lies. As in Golly, it is centred on the origin but for being one row lower. */
export function rootSquare(level: number): Rect {
  const half = powerOfTwo(level - 1);
  return { left: -half, top: 1n - half, width: 2n * half, height: 2n * half };
}

/** The nodes of a file, by the file's own numbers. There may be millions, so they lie in typed arrays. */
export class FileTree {
  /** The number of nodes, which is also the number of the root. */
  size = 0;
  private fields = new Int32Array(FIELDS * FIRST_CAPACITY);
  /** A byte for each row of a drawn leaf, with the leftmost cell in the lowest bit. */
  private rows = new Uint8Array(DRAWN_SIZE * FIRST_CAPACITY);

  constructor(readonly text: string) {}

  /** Adds a node that is empty so far, and returns its number. */
  add(start: number, level: number): number {
    const node = ++this.size;
    const at = node * FIELDS;
    if (at + FIELDS > this.fields.length) {
      this.fields = grown(this.fields);
      this.rows = grown(this.rows);
    }
    this.fields[at + LEVEL_FIELD] = level;
    this.fields[at + START_FIELD] = start;
    return node;
  }

  setChild(node: number, quadrant: number, child: number): void {
    this.fields[node * FIELDS + quadrant] = child;
  }

  setAlive(leaf: number, x: number, y: number): void {
    this.rows[leaf * DRAWN_SIZE + y] |= 1 << x;
  }

  row(leaf: number, y: number): number {
    return this.rows[leaf * DRAWN_SIZE + y];
  }

  child(node: number, quadrant: number): number {
    return this.fields[node * FIELDS + quadrant];
  }

  level(node: number): number {
    return this.fields[node * FIELDS + LEVEL_FIELD];
  }

  /** Where the node's line starts. */
  start(node: number): number {
    return this.fields[node * FIELDS + START_FIELD];
  }

  isDrawn(node: number): boolean {
    return '.*$'.includes(this.text[this.start(node)]);
  }
}

/** Visits each cell that a leaf's line spells, dead or alive. */
export function walkLeaf({ text, start }: Line, visit: (x: number, y: number, offset: number) => void): void {
  let x = 0;
  let y = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '.' || text[at] === '*') visit(x++, y, start + at);
    else if (text[at] === '$') {
      x = 0;
      y++;
    }
  }
}
