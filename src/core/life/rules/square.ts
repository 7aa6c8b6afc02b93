/**
 * A square is a cell with its eight neighbours, as a number of nine bits. A bit is set where a cell is alive:
 *
 *     256 128  64
 *      32  16   8
 *       4   2   1
 */
import { bitCount } from '../bits';
import type { Offset } from '../geometry';

/** The next state, 0 or 1, for each square. */
export type SquareTable = Uint8Array;

export const SQUARE_COUNT = 512;
export const EMPTY_SQUARE = 0;
export const FULL_SQUARE = 0b111_111_111;
export const CENTRE = 0b000_010_000;
export const ALL_NEIGHBOURS = 0b111_101_111;
/** A hexagonal grid is a square one, sheared: NE and SW no longer touch the cell. */
export const HEXAGONAL_NEIGHBOURS = 0b110_101_011;
export const ORTHOGONAL_NEIGHBOURS = 0b010_101_010;
export const ROW_ABOVE = 0b111_000_000;

/** The bit of each neighbour, in reading order. */
export const NEIGHBOUR_BITS: readonly number[] = [256, 128, 64, 32, 8, 4, 2, 1];

/** The bit of the cell at that offset from the centre. */
export const bitAt = ([dx, dy]: Offset): number => 256 >> (3 * (dy + 1) + (dx + 1));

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
  return new Uint8Array(SQUARE_COUNT).map((_, square) => Number(lives(square)));
}

/** The square in which the cells whose states are `isOn` are set. The neighbours are in reading order. */
export function squareOf(state: number, neighbours: readonly number[], isOn: (state: number) => boolean): number {
  let square = isOn(state) ? CENTRE : 0;
  for (let at = 0; at < neighbours.length; at++) {
    if (isOn(neighbours[at])) square |= NEIGHBOUR_BITS[at];
  }
  return square;
}

/** The next states of a cell that has that many live neighbours among `counted`: both, if it matters where they are. */
export function outcomesOf(table: SquareTable, counted: number, isAlive: boolean, count: number): Set<number> {
  const centre = isAlive ? CENTRE : 0;
  return new Set(table.filter((_, square) => (square & CENTRE) === centre && bitCount(square & counted) === count));
}

/** Undefined when more matters than the number of live cells among `counted`. */
export function countsOf(table: SquareTable, counted = ALL_NEIGHBOURS): Counts | undefined {
  const nextIfDead: number[] = [];
  const nextIfAlive: number[] = [];
  for (let square = 0; square < SQUARE_COUNT; square++) {
    const nextByCount = square & CENTRE ? nextIfAlive : nextIfDead;
    const count = bitCount(square & counted);
    nextByCount[count] ??= table[square];
    if (nextByCount[count] !== table[square]) return undefined;
  }
  const countsThatGiveLife = (nextByCount: number[]): number[] =>
    [...nextByCount.keys()].filter((count) => nextByCount[count] === 1);
  return { birth: countsThatGiveLife(nextIfDead), survival: countsThatGiveLife(nextIfAlive) };
}
