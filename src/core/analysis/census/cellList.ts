import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import type { Rect } from '../../life/geometry';

/** Live cells as two lists of 32-bit integers. */
export interface CellList {
  readonly xs: number[];
  readonly ys: number[];
}

/** The outermost occupied columns and rows. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function extentOf({ xs, ys }: CellList): Extent {
  let [left, top, right, bottom] = [xs[0], ys[0], xs[0], ys[0]];
  for (let cell = 1; cell < xs.length; cell++) {
    left = Math.min(left, xs[cell]);
    right = Math.max(right, xs[cell]);
    top = Math.min(top, ys[cell]);
    bottom = Math.max(bottom, ys[cell]);
  }
  return { left, top, right, bottom };
}

export function boundsOfPlaces(places: CellList): Rect {
  const { left, top, right, bottom } = extentOf(places);
  return { left: BigInt(left), top: BigInt(top), width: BigInt(right - left + 1), height: BigInt(bottom - top + 1) };
}

export function picked({ xs, ys }: CellList, cells: readonly number[]): CellList {
  return { xs: cells.map((cell) => xs[cell]), ys: cells.map((cell) => ys[cell]) };
}

export function shifted({ xs, ys }: CellList, dx: number, dy: number): CellList {
  return { xs: xs.map((x) => x + dx), ys: ys.map((y) => y + dy) };
}

/** The numbers of the cells, in reading order. */
export function readingOrder({ xs, ys }: CellList): number[] {
  return xs.map((_, cell) => cell).sort((a, b) => ys[a] - ys[b] || xs[a] - xs[b]);
}

export const sorted = (places: CellList): CellList => picked(places, readingOrder(places));

/** The same text for the same list of cells, wherever it lies. */
export function spellingOf({ xs, ys }: CellList): string {
  const steps: number[] = [];
  for (let cell = 1; cell < xs.length; cell++) steps.push(xs[cell] - xs[0], ys[cell] - ys[0]);
  return steps.join();
}

/** The same number for the same cells, in any order and wherever they lie. */
export function fingerprintOf(places: CellList): number {
  const { left, top } = extentOf(places);
  return places.xs.reduce((sum, x, cell) => {
    const bits = Math.imul(((x - left) << 16) + places.ys[cell] - top + 1, 0x9e3779b1);
    return (sum + Math.imul(bits ^ (bits >>> 15), bits | 1)) | 0;
  }, 0);
}

export function cellsAt({ xs, ys }: CellList): Cells {
  const builder = new CellsBuilder();
  xs.forEach((x, cell) => builder.addRun(x, ys[cell], 1));
  return builder.build();
}
