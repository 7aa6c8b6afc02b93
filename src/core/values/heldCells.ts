/** The three shapes in which programs keep their cells. */
import type { BoardSize } from '../life/geometry';
import type { CellLayer } from './layers';
import type { HeldPlaces } from './places';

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
  readonly places: HeldPlaces;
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
