/** The worlds that hold the cells. The edges are their business, so the lesson's cells run on any of them. */
import { type Grid, type Locator, locatorFor } from '../../life/edges/topology';
import { ALIVE, DEAD, type State } from './events';

export type Place = readonly [row: number, column: number];

/** Two generations: the current one, which queries read, and the next, which transitions fill. */
export interface World {
  cellsToStep(): Iterable<Place>;
  get(row: number, column: number): State;
  setNext(row: number, column: number, state: State): void;
  makeNextCurrent(): void;
  /** Those that are not in state 0. */
  occupiedCells(): Iterable<Place>;
}

/** A board with a byte for each cell, row by row. It steps every cell. As a drawn board it wraps: it is a torus. */
export class GridWorld implements World {
  private current: Uint8Array;
  private next: Uint8Array;
  private readonly locate: Locator;

  constructor(private readonly grid: Grid) {
    this.current = new Uint8Array(grid.width * grid.height);
    this.next = new Uint8Array(grid.width * grid.height);
    this.locate = locatorFor(grid);
  }

  *cellsToStep(): Iterable<Place> {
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

  *occupiedCells(): Iterable<Place> {
    for (const place of this.cellsToStep()) if (this.current[this.indexOf(place[0], place[1])] !== DEAD) yield place;
  }

  toString(): string {
    const { width } = this.grid;
    return Array.from(
      this.current,
      (state, index) => (state === ALIVE ? '#' : '.') + ((index + 1) % width === 0 ? '\n' : ''),
    ).join('');
  }

  private indexOf(row: number, column: number): number {
    return (row - this.grid.top) * this.grid.width + (column - this.grid.left);
  }
}

/** Each number with those up to `reach` away from it. */
function widened(numbers: Iterable<number>, reach: number): Set<number> {
  const wide = new Set<number>();
  for (const number of numbers) for (let near = number - reach; near <= number + reach; near++) wide.add(near);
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

  *cellsToStep(): Iterable<Place> {
    const rows = new Map<number, Set<number>>();
    for (const [row, states] of this.current) {
      const columns = widened(states.keys(), this.reach);
      for (const nearRow of widened([row], this.reach)) {
        for (const column of columns) {
          const cell = this.locate(column, nearRow);
          if (cell) rows.set(cell[1], (rows.get(cell[1]) ?? new Set<number>()).add(cell[0]));
        }
      }
    }
    for (const [row, columns] of [...rows].sort(([a], [b]) => a - b)) {
      for (const column of [...columns].sort((a, b) => a - b)) yield [row, column];
    }
  }

  get(row: number, column: number): State {
    const cell = this.locate(column, row);
    return (cell && this.current.get(cell[1])?.get(cell[0])) ?? DEAD;
  }

  setNext(row: number, column: number, state: State): void {
    if (state !== DEAD) this.next.set(row, (this.next.get(row) ?? new Map<number, State>()).set(column, state));
  }

  makeNextCurrent(): void {
    this.current = this.next;
    this.next = new Map();
  }

  *occupiedCells(): Iterable<Place> {
    for (const [row, states] of this.current) for (const column of states.keys()) yield [row, column];
  }
}
