/** Boards as a plain Life program keeps them: a byte for each cell, row after row. */
import type { EngineOptions } from '../engines/auto';
import type { RowAndColumn, BoardSize } from '../life/geometry';
import type { SquareTable } from '../life/rules/square';
import type { TwoStateRule } from '../life/rules/twoState';

/** 0 is dead and 1 alive. */
export type FlatBoard = Uint8Array;

/** Boards of one size, numbered from 0. */
export interface Boards extends BoardSize {
  readonly count: number;
  statesOf(board: number): FlatBoard;
}

/** What a program showed, and the rule that it should have followed. */
export interface Evidence {
  readonly boards: Boards;
  readonly rule: TwoStateRule;
  /** For the engine that runs the plane around the boards. */
  readonly engine: EngineOptions;
}

/** The outermost places of a board or, with a margin of 1, those just outside it. */
export function perimeterOf({ width, height }: BoardSize, margin = 0): RowAndColumn[] {
  const places: RowAndColumn[] = [];
  const first = 0 - margin;
  const bottom = height - 1 + margin;
  const right = width - 1 + margin;
  for (let row = first; row <= bottom; row++) {
    // Between the top and the bottom row, only the two ends of a row count.
    const stride = row === first || row === bottom ? 1 : Math.max(1, right - first);
    for (let column = first; column <= right; column += stride) places.push([row, column]);
  }
  return places;
}

export function countDifferences(a: FlatBoard, b: FlatBoard): number {
  let count = 0;
  for (let index = 0; index < a.length; index++) count += a[index] ^ b[index];
  return count;
}

export function differences(a: FlatBoard, b: FlatBoard): number[] {
  const indices = [];
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) indices.push(index);
  return indices;
}

/** A board with a margin of one cell, which holds what its outermost cells see beyond the edges. It starts dead. */
export class PaddedBoard {
  readonly cells: FlatBoard;
  private readonly stride: number;

  constructor(
    private readonly size: BoardSize,
    states: FlatBoard,
  ) {
    const { width, height } = size;
    this.stride = width + 2;
    this.cells = new Uint8Array(this.stride * (height + 2));
    for (let row = 0; row < height; row++)
      this.cells.set(states.subarray(row * width, (row + 1) * width), this.indexOf(row, 0));
  }

  indexOf(row: number, column: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  /** The cell and its neighbours, as an index into a rule's table. */
  squareAt(row: number, column: number): number {
    const at = this.indexOf(row, column);
    return (this.columnAt(at - 1) << 2) | (this.columnAt(at) << 1) | this.columnAt(at + 1);
  }

  stepped(table: SquareTable): FlatBoard {
    const { width, height } = this.size;
    const next = new Uint8Array(width * height);
    for (let row = 0, index = 0; row < height; row++) {
      let at = this.indexOf(row, 0);
      let square = (this.columnAt(at - 1) << 1) | this.columnAt(at);
      // The square slides to the right: its left column drops out, and a new one comes in.
      for (const end = index + width; index < end; index++) {
        square = ((square << 1) & 0b110_110_110) | this.columnAt(++at);
        next[index] = table[square];
      }
    }
    return next;
  }

  /** Three cells, one above the other, as the right column of a square. */
  private columnAt(at: number): number {
    const { cells, stride } = this;
    return (cells[at - stride] << 6) | (cells[at] << 3) | cells[at + stride];
  }
}
