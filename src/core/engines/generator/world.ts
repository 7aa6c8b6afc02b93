/** The worlds that hold the cells. The edges are their business, so the lesson's cells run on any of them. */
import type { RowAndColumn } from '../../life/geometry';
import { type Grid, type Locator, locatorFor } from '../../life/edges/topology';
import { ALIVE, DEAD, type State } from './events';

/** Two generations: the current one, which queries read, and the next, which transitions fill. */
export interface World {
  /** The cells that get a turn in this generation, in reading order. */
  cellsToStep(): Iterable<RowAndColumn>;
  /** The place may lie beyond an edge. The answer is then the cell that is joined to it, or `DEAD` at a wall. */
  get(row: number, column: number): State;
  setNext(row: number, column: number, state: State): void;
  makeNextCurrent(): void;
  /** Those that are not in state 0. */
  occupiedCells(): Iterable<RowAndColumn>;
}

// Events name the row first, but a `Locator` takes and gives x and then y. So `cell[1]` below is a row.

/** A board with a byte for each cell, row by row. It steps every cell. */
export class GridWorld implements World {
  private current: Uint8Array;
  private next: Uint8Array;
  private readonly locate: Locator;

  constructor(private readonly grid: Grid) {
    this.current = new Uint8Array(grid.width * grid.height);
    this.next = new Uint8Array(grid.width * grid.height);
    this.locate = locatorFor(grid);
  }

  *cellsToStep(): Iterable<RowAndColumn> {
    const { left, top, width, height } = this.grid;
    for (let row = top; row < top + height; row++) {
      for (let column = left; column < left + width; column++) yield [row, column];
    }
  }

  get(row: number, column: number): State {
    const cell = this.locate(column, row);
    return cell ? this.current[this.indexOf(cell[1], cell[0])] : DEAD;
  }

  setNext(row: number, column: number, state: State): void {
    this.next[this.indexOf(row, column)] = state;
  }

  makeNextCurrent(): void {
    [this.current, this.next] = [this.next, this.current];
  }

  *occupiedCells(): Iterable<RowAndColumn> {
    for (const place of this.cellsToStep()) {
      if (this.current[this.indexOf(place[0], place[1])] !== DEAD) yield place;
    }
  }

  toString(): string {
    let text = '';
    this.current.forEach((state, index) => {
      text += state === ALIVE ? '#' : '.';
      if ((index + 1) % this.grid.width === 0) text += '\n';
    });
    return text;
  }

  private indexOf(row: number, column: number): number {
    return (row - this.grid.top) * this.grid.width + (column - this.grid.left);
  }
}

/** Each number with those up to `reach` away from it. */
function widened(numbers: Iterable<number>, reach: number): Set<number> {
  const wide = new Set<number>();
  for (const number of numbers) {
    for (let near = number - reach; near <= number + reach; near++) wide.add(near);
  }
  return wide;
}

/** The plane, or a grid too large to hold. It keeps the occupied cells, and steps only those within their reach. */
export class SparseWorld implements World {
  /** States by row and then by column. */
  private current = new Map<number, Map<number, State>>();
  private next = new Map<number, Map<number, State>>();
  private readonly locate: Locator;

  constructor(
    grid: Grid | undefined,
    private readonly reach: number,
  ) {
    this.locate = locatorFor(grid);
  }

  *cellsToStep(): Iterable<RowAndColumn> {
    const columnsByRow = new Map<number, Set<number>>();
    for (const [row, states] of this.current) {
      const columns = widened(states.keys(), this.reach);
      for (const nearRow of widened([row], this.reach)) {
        for (const column of columns) {
          const cell = this.locate(column, nearRow);
          if (!cell) continue;
          const known = columnsByRow.get(cell[1]) ?? new Set<number>();
          columnsByRow.set(cell[1], known.add(cell[0]));
        }
      }
    }
    for (const [row, columns] of [...columnsByRow].sort(([a], [b]) => a - b)) {
      for (const column of [...columns].sort((a, b) => a - b)) yield [row, column];
    }
  }

  get(row: number, column: number): State {
    const cell = this.locate(column, row);
    if (!cell) return DEAD;
    return this.current.get(cell[1])?.get(cell[0]) ?? DEAD;
  }

  setNext(row: number, column: number, state: State): void {
    if (state === DEAD) return;
    const states = this.next.get(row) ?? new Map<number, State>();
    this.next.set(row, states.set(column, state));
  }

  makeNextCurrent(): void {
    this.current = this.next;
    this.next = new Map();
  }

  *occupiedCells(): Iterable<RowAndColumn> {
    for (const [row, states] of this.current) {
      for (const column of states.keys()) yield [row, column];
    }
  }
}
