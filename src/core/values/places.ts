/** Lists of coordinates, in a form that is small enough to keep for every stop. */
import type { BoardSize, RowAndColumn } from '../life/geometry';

export interface PairBounds extends BoardSize {
  readonly corner: RowAndColumn;
}

/** What is known of places without going through them again. */
export interface PlaceSpread {
  readonly count: number;
  /** The least row and column, and the greatest. Without places, both are the origin. */
  readonly first: RowAndColumn;
  readonly last: RowAndColumn;
  /** The greatest number that divides every distance between two rows or two columns. */
  readonly spacing: number;
}

export interface HeldPlaces extends PlaceSpread {
  readonly rows: Float64Array;
  readonly columns: Float64Array;
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

const least = (numbers: Float64Array): number => numbers.reduce((a, b) => Math.min(a, b), numbers.at(0) ?? 0);
const greatest = (numbers: Float64Array): number => numbers.reduce((a, b) => Math.max(a, b), numbers.at(0) ?? 0);

const spacingOf = (numbers: Float64Array): number =>
  numbers.reduce((divisor, number) => commonDivisor(Math.abs(number - numbers[0]), divisor), 0);

export function heldPlaces(rows: Float64Array, columns: Float64Array): HeldPlaces {
  return {
    rows,
    columns,
    count: rows.length,
    first: [least(rows), least(columns)],
    last: [greatest(rows), greatest(columns)],
    spacing: commonDivisor(spacingOf(rows), spacingOf(columns)),
  };
}

export function packedPlaces(places: readonly RowAndColumn[]): HeldPlaces {
  const along = (axis: number): Float64Array => new Float64Array(places.map((place) => place[axis]));
  return heldPlaces(along(0), along(1));
}

/** The spread of all the lists together. */
export function spreadOfAll(all: readonly PlaceSpread[]): PlaceSpread {
  const spreads = all.filter(({ count }) => count > 0);
  const corners = packedPlaces(spreads.flatMap(({ first, last }) => [first, last]));
  return {
    ...corners,
    count: spreads.reduce((sum, { count }) => sum + count, 0),
    spacing: spreads.reduce((divisor, { spacing }) => commonDivisor(divisor, spacing), corners.spacing),
  };
}

/** Places that are all this far apart, or further, are in pixels. */
const LEAST_PITCH = 4;
const FEWEST_PLACES_FOR_PITCH = 3;

/** How far apart the coordinates of neighbours are. It is 1 unless a program keeps its cells' places on the screen. */
export const pitchOf = ({ count, spacing }: PlaceSpread): number =>
  count >= FEWEST_PLACES_FOR_PITCH && spacing >= LEAST_PITCH ? spacing : 1;

/** In cells. Without places, it is one cell at the origin. */
export function boundsOfSpread({ first, last }: PlaceSpread, pitch = 1): PairBounds {
  const [top, left, bottom, right] = [...first, ...last].map((coordinate) => Math.floor(coordinate / pitch));
  return { corner: [top, left], width: right - left + 1, height: bottom - top + 1 };
}

export function areSamePlaces(a: HeldPlaces, b: HeldPlaces): boolean {
  return (
    a.count === b.count && a.rows.every((row, index) => row === b.rows[index] && a.columns[index] === b.columns[index])
  );
}
