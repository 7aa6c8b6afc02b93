/** The three shapes in which programs keep their cells. */
import type { BoardSize, RowAndColumn } from '../life/geometry';
import type { CellLayer } from './layers';

export interface HeldGrid extends BoardSize {
  readonly shape: 'grid';
  readonly layers: readonly CellLayer[];
}

/** Row after row, with nothing to say where a row ends. */
export interface HeldSequence {
  readonly shape: 'flat';
  readonly length: number;
  readonly layers: readonly CellLayer[];
}

export interface HeldPairs {
  readonly shape: 'pairs';
  readonly places: readonly RowAndColumn[];
  /** There are none if the program keeps nothing but the places. */
  readonly layers: readonly CellLayer[];
}

export type HeldCells = HeldGrid | HeldSequence | HeldPairs;

/** The cells that a value held at one stop, before anyone has said how to read them. */
export type Holding = HeldCells & {
  /** The expression of the board, if the watched value is an object that holds it. */
  readonly part?: string;
  /** That object's numbers with names such as `width`. */
  readonly sizeHints?: readonly number[];
};

/** On a narrower board a cell is its own neighbour, so no such size is guessed. */
export const SHORTEST_SIDE = 3;

/** The widths that cut so many cells into whole rows, the squarest first, and wide before tall. */
export function widthsOf(length: number): number[] {
  const widths = [];
  for (let side = Math.floor(Math.sqrt(length)); side >= SHORTEST_SIDE; side--)
    if (length % side === 0) widths.push(length / side, side);
  return [...new Set(widths)];
}

export interface PairBounds extends BoardSize {
  readonly corner: RowAndColumn;
}

/** Without places, it is one cell at the origin. */
export function boundsOfPlaces(places: readonly RowAndColumn[]): PairBounds {
  let [top, left] = places.at(0) ?? [0, 0];
  let bottom = top;
  let right = left;
  for (const [row, column] of places) {
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, column);
    right = Math.max(right, column);
  }
  return { corner: [top, left], width: right - left + 1, height: bottom - top + 1 };
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));
/** Places that are all this far apart, or further, are in pixels. */
const LEAST_PITCH = 4;
const FEWEST_PLACES_FOR_PITCH = 3;

/** How far apart the coordinates of neighbours are. It is 1 unless a program keeps its cells' places on the screen. */
export function pitchOf(places: readonly RowAndColumn[]): number {
  if (places.length < FEWEST_PLACES_FOR_PITCH) return 1;
  const [top, left] = places[0];
  const pitch = places.reduce(
    (divisor, [row, column]) => commonDivisor(commonDivisor(divisor, Math.abs(row - top)), Math.abs(column - left)),
    0,
  );
  return pitch >= LEAST_PITCH ? pitch : 1;
}
