/**
 * Spells cells in the extended Wechsler form, which is the part of an apgcode after the underscore.
 *
 * The cells are cut into strips five rows high, with `z` between them. Each column of a strip is one digit in base 32,
 * with the top cell as its lowest bit. So this glider is `153`:
 *
 *     ###
 *     ..#
 *     .#.
 *
 * Empty columns are `0`, `w` for two, `x` for three, and `y0` to `yz` for 4 to 39. Those at a strip's end are left out.
 */
import { Refusal } from '../../messages/refusal';
import { CELL_PROBLEMS } from '../../messages/topics/patterns';
import type { Offset } from '../geometry';
import type { Cells } from './cells';

const LONGEST_CODE = 1_000_000n;
const STRIP_HEIGHT = 5;
const SHORT_GAPS = ['', '0', 'w', 'x'];
const LONGEST_GAP = 39;
/** The longest gap takes two characters, so a long one takes a character for about this many columns. */
const EMPTY_COLUMNS_PER_CHARACTER = 19n;

// An orientation is any sum of these.
const MIRRORS_X = 1;
const MIRRORS_Y = 2;
const SWAPS_AXES = 4;
const ORIENTATIONS = [0, 1, 2, 3, 4, 5, 6, 7];

/** The bits of each occupied column. */
type StripColumns = Map<number, number>;

function spellGap(columns: number): string {
  const longestGaps = 'yz'.repeat(Math.floor(columns / LONGEST_GAP));
  const rest = columns % LONGEST_GAP;
  if (rest < SHORT_GAPS.length) return longestGaps + SHORT_GAPS[rest];
  return `${longestGaps}y${(rest - SHORT_GAPS.length).toString(36)}`;
}

function spellStrip(columns: StripColumns | undefined): string {
  if (!columns) return '';
  let code = '';
  let nextX = 0;
  for (const [x, bits] of [...columns].sort(([a], [b]) => a - b)) {
    code += spellGap(x - nextX) + bits.toString(32);
    nextX = x + 1;
  }
  return code;
}

function spell(offsets: readonly Offset[]): string {
  const strips: (StripColumns | undefined)[] = [];
  for (const [x, y] of offsets) {
    const index = Math.floor(y / STRIP_HEIGHT);
    const columns = strips[index] ?? new Map<number, number>();
    columns.set(x, (columns.get(x) ?? 0) | (1 << (y % STRIP_HEIGHT)));
    strips[index] = columns;
  }
  return Array.from(strips, spellStrip).join('z');
}

/** Whether the code would be of a bearable length, by a rough estimate. */
export function fitsApgcode({ bounds, population }: Cells): boolean {
  if (!bounds) return true;
  const strips = bounds.height / BigInt(STRIP_HEIGHT) + 1n;
  const gapsPerStrip = bounds.width / EMPTY_COLUMNS_PER_CHARACTER + 1n;
  return population + strips * gapsPerStrip <= LONGEST_CODE;
}

/** Where each cell lies from the corner of their bounds. */
function offsetsOf(cells: Cells): Offset[] {
  if (!fitsApgcode(cells)) throw new Refusal(CELL_PROBLEMS.tooLargeForApgcode());
  const { left = 0n, top = 0n } = cells.bounds ?? {};
  return Array.from(cells, ({ x, y }) => [Number(x - left), Number(y - top)]);
}

/** The code of the cells as they lie. */
export function wechsler(cells: Cells): string {
  return spell(offsetsOf(cells)) || '0';
}

/** The shorter of two codes, or the first in ASCII order. */
export function betterCode(a: string, b: string): string {
  if (a.length !== b.length) return a.length < b.length ? a : b;
  return a <= b ? a : b;
}

/** The best code over the eight orientations. */
export function bestWechsler(cells: Cells): string {
  const offsets = offsetsOf(cells);
  const right = Number(cells.bounds?.width) - 1;
  const bottom = Number(cells.bounds?.height) - 1;
  const oriented = ([x, y]: Offset, orientation: number): Offset => {
    const across = orientation & MIRRORS_X ? right - x : x;
    const down = orientation & MIRRORS_Y ? bottom - y : y;
    return orientation & SWAPS_AXES ? [down, across] : [across, down];
  };
  const codes = ORIENTATIONS.map((orientation) => spell(offsets.map((offset) => oriented(offset, orientation))));
  return codes.reduce(betterCode);
}
