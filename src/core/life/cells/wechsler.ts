/** Spells cells in the extended Wechsler form of apgcodes: bands five rows high, a character for each column. */
import { CELL_PROBLEMS } from '../../messages/cells';
import { Refusal } from '../../messages/refusal';
import type { Cells } from './cells';

const LONGEST_CODE = 1_000_000n;

type Place = readonly [x: number, y: number];

function gap(columns: number): string {
  const full = 'yz'.repeat(Math.floor(columns / 39));
  const rest = columns % 39;
  return full + (rest < 4 ? ['', '0', 'w', 'x'][rest] : `y${(rest - 4).toString(36)}`);
}

function spell(places: readonly Place[]): string {
  const bands: Map<number, number>[] = [];
  for (const [x, y] of places) {
    const band = (bands[Math.floor(y / 5)] ??= new Map());
    band.set(x, (band.get(x) ?? 0) | (1 << (y % 5)));
  }
  const spellBand = (band = new Map<number, number>()): string =>
    [...band]
      .sort(([a], [b]) => a - b)
      .map(([x, bits], i, all) => gap(x - (i > 0 ? all[i - 1][0] + 1 : 0)) + bits.toString(32))
      .join('');
  return Array.from(bands, spellBand).join('z');
}

export function fitsApgcode({ bounds, population }: Cells): boolean {
  return !bounds || population + (bounds.height / 5n + 1n) * (bounds.width / 19n + 1n) <= LONGEST_CODE;
}

function placesOf(cells: Cells): Place[] {
  if (!fitsApgcode(cells)) throw new Refusal(CELL_PROBLEMS.tooLargeForApgcode());
  const { left = 0n, top = 0n } = cells.bounds ?? {};
  return Array.from(cells, ({ x, y }) => [Number(x - left), Number(y - top)]);
}

/** The part of the code after the underscore, for the cells as they lie. */
export function wechsler(cells: Cells): string {
  return spell(placesOf(cells)) || '0';
}

/** The shorter of two codes, or the first in ASCII order. */
export function betterCode(a: string, b: string): string {
  return a.length < b.length || (a.length === b.length && a <= b) ? a : b;
}

/** The best code over the eight orientations. */
export function bestWechsler(cells: Cells): string {
  const places = placesOf(cells);
  const [right, bottom] = [Number(cells.bounds?.width) - 1, Number(cells.bounds?.height) - 1];
  const codes = [0, 1, 2, 3, 4, 5, 6, 7].map((orientation) =>
    spell(
      places.map(([x, y]): Place => {
        const [u, v] = [orientation & 1 ? right - x : x, orientation & 2 ? bottom - y : y];
        return orientation & 4 ? [v, u] : [u, v];
      }),
    ),
  );
  return codes.reduce(betterCode);
}
