/** A cell with its eight neighbours, as nine bits in reading order from NW = 256 down to SE = 1. */
import { bitCount } from '../cells/quadtree';

/** The next state, 0 or 1, for each of the 512 squares. */
export type SquareTable = Uint8Array;

export const CENTRE = 16;
export const ALL_NEIGHBOURS = 0b111_101_111;
/** A hexagonal grid is a square one, sheared: NE and SW no longer touch the cell. */
export const HEXAGONAL_NEIGHBOURS = 0b110_101_011;
export const ORTHOGONAL_NEIGHBOURS = 0b010_101_010;
export const ROW_ABOVE = 0b111_000_000;

/** The bit of each neighbour, in reading order. */
export const NEIGHBOUR_BITS: readonly number[] = [256, 128, 64, 32, 8, 4, 2, 1];

/** A table with its canonical spelling, and the bits of the neighbours that matter. */
export interface SpelledTable {
  readonly text: string;
  readonly table: SquareTable;
  readonly counted: number;
}

/** A rule that depends only on how many neighbours live. */
export interface Counts {
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}

export function tableOf(lives: (square: number) => boolean): SquareTable {
  return new Uint8Array(512).map((_, square) => Number(lives(square)));
}

export function squareOf(state: number, neighbours: readonly number[], isOn: (state: number) => boolean): number {
  return neighbours.reduce(
    (bits, other, at) => (isOn(other) ? bits | NEIGHBOUR_BITS[at] : bits),
    isOn(state) ? CENTRE : 0,
  );
}

/** The next states of a cell that has that many live neighbours among `counted`: both, if it matters where they are. */
export function outcomesOf(table: SquareTable, counted: number, isAlive: boolean, count: number): Set<number> {
  return new Set(
    table.filter((_, square) => (square & CENTRE) === (isAlive ? CENTRE : 0) && bitCount(square & counted) === count),
  );
}

/** Undefined when more matters than the number of live cells among `counted`. */
export function countsOf(table: SquareTable, counted = ALL_NEIGHBOURS): Counts | undefined {
  const outcomes: number[][] = [[], []];
  for (let square = 0; square < 512; square++) {
    const byCount = outcomes[square & CENTRE ? 1 : 0];
    if ((byCount[bitCount(square & counted)] ??= table[square]) !== table[square]) return undefined;
  }
  const [birth, survival] = outcomes.map((states) => states.flatMap((state, count) => (state === 1 ? [count] : [])));
  return { birth, survival };
}
