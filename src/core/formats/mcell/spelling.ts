/** What reading and writing MCell share. */
import type { Grid } from '../../life/edges/topology';
import type { Point, Rect } from '../../life/geometry';
import type { Rule } from '../../life/rules/rule';

/** What a `#GAME` line calls each family of rules that both MCell and we know. */
export const GAMES: Partial<Record<Rule['family'] | 'unsupported', string>> = {
  twoState: 'Life',
  generations: 'Generations',
  largerThanLife: 'Larger than Life',
};

// States above 24 have the prefixes `a` to `j`, where RLE has `p` to `y`. So state 25 is `aA` here and `pA` there.
const MCELL_PREFIXES = /[a-j](?=[A-X])/g;
const RLE_PREFIXES = /[p-y]/g;
const PREFIX_DISTANCE = 'p'.charCodeAt(0) - 'a'.charCodeAt(0);

const shifted = (letter: string, distance: number): string => String.fromCharCode(letter.charCodeAt(0) + distance);

export const asRle = (data: string): string =>
  data.replace(MCELL_PREFIXES, (prefix) => shifted(prefix, PREFIX_DISTANCE));
export const asMCell = (data: string): string =>
  data.replace(RLE_PREFIXES, (prefix) => shifted(prefix, -PREFIX_DISTANCE));

/**
 * The cell of a board that the data starts with, for live cells of that size. They are then centred, unless the data
 * starts with dead rows or columns, which move them on from there.
 */
export function cornerOn(grid: Grid, { width, height }: Rect): Point {
  return {
    x: BigInt(grid.left) + (BigInt(grid.width + 1) - width) / 2n,
    y: BigInt(grid.top) + (BigInt(grid.height + 1) - height) / 2n,
  };
}
