import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import type { Rect } from '../../life/geometry';

/**
 * Live cells as two lists of 32-bit integers. A blinker is `{ xs: [0, 1, 2], ys: [0, 0, 0] }`.
 *
 * A census must say things about single cells, such as which group each is in, and a quadtree has no place for that.
 * Here a cell has a number, its index in the lists. Throughout the census, a `cell` is such a number.
 */
export interface CellList {
  readonly xs: number[];
  readonly ys: number[];
}

/** The outermost occupied columns and rows. */
interface Extremes {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The list must not be empty. */
export function extremesOf({ xs, ys }: CellList): Extremes {
  let left = xs[0];
  let right = xs[0];
  let top = ys[0];
  let bottom = ys[0];
  for (let cell = 1; cell < xs.length; cell++) {
    left = Math.min(left, xs[cell]);
    right = Math.max(right, xs[cell]);
    top = Math.min(top, ys[cell]);
    bottom = Math.max(bottom, ys[cell]);
  }
  return { left, top, right, bottom };
}

export function boundsOfList(list: CellList): Rect {
  const { left, top, right, bottom } = extremesOf(list);
  return { left: BigInt(left), top: BigInt(top), width: BigInt(right - left + 1), height: BigInt(bottom - top + 1) };
}

/** A list of only those cells, in that order. */
export function picked({ xs, ys }: CellList, cells: readonly number[]): CellList {
  return { xs: cells.map((cell) => xs[cell]), ys: cells.map((cell) => ys[cell]) };
}

export function shifted({ xs, ys }: CellList, dx: number, dy: number): CellList {
  return { xs: xs.map((x) => x + dx), ys: ys.map((y) => y + dy) };
}

/** The numbers of the cells: row by row from the top, and from left to right within a row. */
export function readingOrder({ xs, ys }: CellList): number[] {
  return xs.map((_, cell) => cell).sort((a, b) => ys[a] - ys[b] || xs[a] - xs[b]);
}

/** The same cells in reading order. */
export const sorted = (list: CellList): CellList => picked(list, readingOrder(list));

/** Whether two lists have the same cells in the same order. */
export function sameList(a: CellList, b: CellList): boolean {
  return a.xs.length === b.xs.length && a.xs.every((x, cell) => x === b.xs[cell] && a.ys[cell] === b.ys[cell]);
}

/**
 * A list's **spelling** says where each further cell is from the first: a block's is `1,0,0,1,1,1`. Two lists in
 * reading order are spelled alike exactly if one is a moved copy of the other.
 */
export function spellingOf({ xs, ys }: CellList): string {
  const offsets: number[] = [];
  for (let cell = 1; cell < xs.length; cell++) offsets.push(xs[cell] - xs[0], ys[cell] - ys[0]);
  return offsets.join();
}

/**
 * A hash that is the same for the same cells, wherever they lie and in any order. It is much cheaper than a spelling,
 * which needs the cells sorted, but different cells can share it.
 */
export function fingerprintOf(list: CellList): number {
  const { left, top } = extremesOf(list);
  return list.xs.reduce((sum, x, cell) => {
    const place = ((x - left) << 16) + list.ys[cell] - top + 1;
    // Each place is scrambled by two products with odd numbers. Adding the results up makes the order irrelevant.
    const bits = Math.imul(place, 0x9e3779b1);
    return (sum + Math.imul(bits ^ (bits >>> 15), bits | 1)) | 0;
  }, 0);
}

export function cellsOfList({ xs, ys }: CellList): Cells {
  const builder = new CellsBuilder();
  xs.forEach((x, cell) => builder.addRun(x, ys[cell], 1));
  return builder.build();
}
