/** What reading and writing MCell share. */
import type { Grid } from '../../life/edges/topology';
import type { Point, Rect } from '../../life/geometry';
import type { Rule } from '../../life/rules/rule';

export const GAMES: Partial<Record<Rule['family'] | 'unsupported', string>> = {
  twoState: 'Life',
  generations: 'Generations',
  largerThanLife: 'Larger than Life',
};

/** States above 24 have the prefixes `a` to `j`, where RLE has `p` to `y`. */
const PREFIX_DISTANCE = 'p'.charCodeAt(0) - 'a'.charCodeAt(0);
const shifted =
  (by: number) =>
  (letter: string): string =>
    String.fromCharCode(letter.charCodeAt(0) + by);

export const asRle = (data: string): string => data.replace(/[a-j](?=[A-X])/g, shifted(PREFIX_DISTANCE));
export const asMCell = (data: string): string => data.replace(/[p-y]/g, shifted(-PREFIX_DISTANCE));

/** Where the text starts on a board. Unless it starts with dead rows or columns, that centres the cells. */
export function cornerOn(grid: Grid, { width, height }: Rect): Point {
  return {
    x: BigInt(grid.left) + (BigInt(grid.width + 1) - width) / 2n,
    y: BigInt(grid.top) + (BigInt(grid.height + 1) - height) / 2n,
  };
}
