import { powerOfTwo } from '../geometry';
import { bitCount, LEAF_LEVEL, LEAF_SIZE, lowestBit, type Quadtree, stateInRow } from './quadtree';

/** A window of `width` × `height` samples, each 2^shift cells wide, with its first cell at (left, top). */
export interface Viewport {
  readonly left: bigint;
  readonly top: bigint;
  readonly width: number;
  readonly height: number;
  readonly shift: number;
}

/**
 * A byte for each sample, row by row: 0 where it is empty, otherwise the density from 1 to 255. A sample of one cell
 * tells its state instead: 255 for state 1, 254 for state 2, and so on.
 */
export type Samples = Uint8Array<ArrayBuffer>;

export const sampleOfState = (state: number): number => -state & 255;
export const stateOfSample = (sample: number): number => -sample & 255;

/** How many samples are not empty, counting no further than `most`. */
export function countLit(samples: Samples, most: number): number {
  let lit = 0;
  for (let index = 0; index < samples.length && lit < most; index++) if (samples[index] > 0) lit++;
  return lit;
}

/** Samples being drawn. Positions are in samples, and may lie outside. */
export class Raster {
  readonly samples: Samples;
  private readonly width: number;
  private readonly height: number;
  private readonly shift: number;
  private readonly shadePerCell: number;

  constructor({ width, height, shift }: Viewport) {
    this.samples = new Uint8Array(width * height);
    this.width = width;
    this.height = height;
    this.shift = shift;
    this.shadePerCell = 255 / 4 ** shift;
  }

  shows(x: number, y: number, size: number): boolean {
    return x + size > 0 && y + size > 0 && x < this.width && y < this.height;
  }

  addCount(x: number, y: number, count: number): void {
    if (count === 0 || !this.shows(x, y, 1)) return;
    const at = y * this.width + x;
    // Past 2^512 cells a side the product is 0 or NaN, and the sample gets the least shade.
    this.samples[at] = Math.min(255, this.samples[at] + Math.round(count * this.shadePerCell)) || 1;
  }

  /** For samples of one cell. */
  setState(x: number, y: number, state: number): void {
    if (this.shows(x, y, 1)) this.samples[y * this.width + x] = sampleOfState(state);
  }

  /** For samples of one cell: a square as below, with the planes of its states. */
  addStates(x: number, y: number, words: Uint16Array, offset: number, step: number): void {
    for (let row = 0, at = offset; row < LEAF_SIZE; row++, at += step) {
      for (let occupied = words[at]; occupied !== 0; occupied &= occupied - 1)
        this.setState(x + lowestBit(occupied), y + row, stateInRow(words, at, lowestBit(occupied), step));
    }
  }

  /** A 16×16 square whose rows stand `step` words apart. */
  addSquare(x: number, y: number, words: Uint16Array, offset: number, step: number): void {
    const { samples, width, shadePerCell } = this;
    const shift = Math.min(this.shift, LEAF_LEVEL);
    const side = 1 << shift;
    const count = LEAF_SIZE >> shift;
    if (!this.shows(x, y, count)) return;
    const visible = (1 << (Math.min(count, width - x) << shift)) - (1 << (Math.max(0, -x) << shift));
    for (let row = Math.max(0, -y), end = Math.min(count, this.height - y); row < end; row++) {
      const first = offset + (row << shift) * step;
      let occupied = 0;
      for (let line = 0; line < side; line++) occupied |= words[first + line * step];
      for (occupied &= visible; occupied !== 0;) {
        const column = lowestBit(occupied) >> shift;
        const mask = ((1 << side) - 1) << (column << shift);
        let alive = 0;
        for (let line = 0; line < side; line++) alive += bitCount(words[first + line * step] & mask);
        const at = (y + row) * width + x + column;
        samples[at] = Math.min(255, samples[at] + alive * shadePerCell + 0.5) | 0 || 1;
        occupied &= ~mask;
      }
    }
  }
}

/** Draws down to the nodes that are one sample wide, so the cost follows the viewport and not the population. */
export function drawTree(tree: Quadtree, viewport: Viewport): Samples {
  const { nodes } = tree;
  const { shift } = viewport;
  const raster = new Raster(viewport);
  const drawNear = (node: number, level: number, x: number, y: number): void => {
    if (level <= shift) return raster.addCount(x, y, nodes.count(node, level));
    if (level === LEAF_LEVEL && nodes.manyStates && shift === 0)
      return raster.addStates(x, y, nodes.leafWords, nodes.leafOffset(node), 1);
    if (level === LEAF_LEVEL) return raster.addSquare(x, y, nodes.leafWords, nodes.leafOffset(node), 1);
    const half = 1 << (level - shift - 1);
    if (!raster.shows(x, y, half * 2)) return;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = nodes.child(node, quadrant);
      if (child !== 0) drawNear(child, level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half);
    }
  };
  const drawFar = (node: number, level: number, x: bigint, y: bigint): void => {
    const size = powerOfTwo(Math.max(0, level - shift));
    if (node === 0 || x + size <= 0n || y + size <= 0n || x >= viewport.width || y >= viewport.height) return;
    if (level - shift < 28) return drawNear(node, level, Number(x), Number(y));
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      drawFar(
        nodes.child(node, quadrant),
        level - 1,
        quadrant & 1 ? x + size / 2n : x,
        quadrant & 2 ? y + size / 2n : y,
      );
    }
  };
  drawFar(
    tree.root,
    tree.level,
    (tree.left - viewport.left) >> BigInt(shift),
    (tree.top - viewport.top) >> BigInt(shift),
  );
  return raster.samples;
}
