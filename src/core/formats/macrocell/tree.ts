import { grown } from '../../life/cells/recordSet';
import type { Line } from '../text/lines';

/** A leaf that is drawn with symbols is 8×8. */
export const DRAWN_LEVEL = 3;
export const DRAWN_SIZE = 8;
const FIELDS = 6;

/** The nodes as the file numbers them, from 1. The children of a node of level 1 are states. */
export class FileTree {
  size = 0;
  private fields = new Int32Array(FIELDS * 16);
  /** A byte for each row of a drawn leaf, with the leftmost cell in the lowest bit. */
  private rows = new Uint8Array(DRAWN_SIZE * 16);

  constructor(readonly text: string) {}

  /** Adds a node that is empty so far, and returns its number. */
  add(start: number, level: number): number {
    const at = ++this.size * FIELDS;
    if (at + FIELDS > this.fields.length) [this.fields, this.rows] = [grown(this.fields), grown(this.rows)];
    this.fields[at + 4] = level;
    this.fields[at + 5] = start;
    return this.size;
  }

  setChild(node: number, quadrant: number, child: number): void {
    this.fields[node * FIELDS + quadrant] = child;
  }

  draw(leaf: number, x: number, y: number): void {
    this.rows[leaf * DRAWN_SIZE + y] |= 1 << x;
  }

  row(leaf: number, y: number): number {
    return this.rows[leaf * DRAWN_SIZE + y];
  }

  child(node: number, quadrant: number): number {
    return this.fields[node * FIELDS + quadrant];
  }

  level(node: number): number {
    return this.fields[node * FIELDS + 4];
  }

  /** Where the node's line starts. */
  start(node: number): number {
    return this.fields[node * FIELDS + 5];
  }

  isDrawn(node: number): boolean {
    return '.*$'.includes(this.text[this.start(node)]);
  }
}

/** Visits each cell that a leaf's line spells, dead or alive. */
export function walkLeaf({ text, start }: Line, visit: (x: number, y: number, offset: number) => unknown): void {
  for (let at = 0, x = 0, y = 0; at < text.length; at++) {
    if (text[at] === '.' || text[at] === '*') visit(x++, y, start + at);
    else if (text[at] === '$') {
      x = 0;
      y++;
    }
  }
}
