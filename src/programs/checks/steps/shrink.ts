/** Makes a board on which a step fails as small as it can: first fewer live cells, then fewer rows and columns. */
import type { SizedBoard } from '../../../core/judging/shown';
import { inFrame, liveCellsOf, placedAt } from '../../../core/judging/steps/placed';
import type { RowAndColumn } from '../../../core/life/geometry';
import { Mistaken } from '../../mistake';
import type { StepSizes } from './stepUnderTest';

export interface ShrinkingTask<Failure> {
  readonly sizes: StepSizes;
  readonly shortestSide: number;
  readonly mostRuns: number;
  /** How the step fails on that board. Undefined if it does not, or not in the same way. */
  failureOn(board: SizedBoard): Promise<Failure | undefined>;
}

/** Runs are spent on large boards only while they cost less than this many cells in all. */
const MOST_CELLS_RUN = 300_000;
/** A mistake that is made in place can come from further away than the next cell. */
const REACHES = [1, 2, 4];
const PLACES_TRIED = 3;
const SMALLEST_SIDE = 3;

const populationOf = ({ states }: SizedBoard): number => states.reduce((sum, state) => sum + state, 0);

function withOnly({ width, height }: SizedBoard, cells: readonly RowAndColumn[]): SizedBoard {
  const states = new Uint8Array(width * height);
  for (const [row, column] of cells) states[row * width + column] = 1;
  return { width, height, states };
}

/** Distances go around the edges, since the program's may. */
function withOnlyNear(board: SizedBoard, [row, column]: RowAndColumn, reach: number): SizedBoard {
  const isNear = (a: number, b: number, side: number): boolean =>
    Math.min(Math.abs(a - b), side - Math.abs(a - b)) <= reach;
  const near = liveCellsOf(placedAt(board)).filter(
    (cell) => isNear(cell[0], row, board.height) && isNear(cell[1], column, board.width),
  );
  return withOnly(board, near);
}

/** Closes the gap that the row and the column leave. Either may be undefined. */
function without(board: SizedBoard, row: number | undefined, column: number | undefined): SizedBoard {
  const { width, height } = board;
  const states = board.states.filter((_, index) => Math.floor(index / width) !== row && index % width !== column);
  return { width: width - Number(column !== undefined), height: height - Number(row !== undefined), states };
}

/** One line of each stretch of empty ones, since to take out any of a stretch gives the same board. */
function emptyLines(count: number, used: readonly number[]): number[] {
  const isEmpty = (line: number): boolean => line >= 0 && !used.includes(line);
  return Array.from({ length: count }, (_, line) => line).filter((line) => isEmpty(line) && !isEmpty(line - 1));
}

/** Every board of 3×3, the emptiest first. */
function tinyBoards(): SizedBoard[] {
  const cells = SMALLEST_SIDE * SMALLEST_SIDE;
  const boards = Array.from({ length: 2 ** cells }, (_, bits) => ({
    width: SMALLEST_SIDE,
    height: SMALLEST_SIDE,
    states: Uint8Array.from({ length: cells }, (_cell, index) => (bits >> index) & 1),
  }));
  return boards.sort((a, b) => populationOf(a) - populationOf(b));
}

class Shrinker<Failure> {
  private runs = 0;
  private cellsRun = 0;
  private readonly tried = new Set<string>();

  constructor(
    public board: SizedBoard,
    public failure: Failure,
    private readonly task: ShrinkingTask<Failure>,
  ) {}

  /** Keeps only what lies around one of the wrong cells. That saves nearly all the runs of taking cells out. */
  async closeIn(places: readonly RowAndColumn[]): Promise<void> {
    const whole = this.board;
    for (const reach of REACHES) {
      const boards = places.slice(0, PLACES_TRIED).map((place) => withOnlyNear(whole, place, reach));
      if (await this.takeFirst(boards)) return;
    }
  }

  /** Takes out half of the live cells at a time, then a quarter, and so on down to single ones. */
  async thinOut(): Promise<void> {
    for (let share = Math.ceil(populationOf(this.board) / 2); share >= 1; share = Math.floor(share / 2)) {
      for (let start = 0; start < populationOf(this.board);) {
        const kept = liveCellsOf(placedAt(this.board)).toSpliced(start, share);
        if (!(await this.takeFirst([withOnly(this.board, kept)]))) start += share;
      }
    }
  }

  async narrow(): Promise<void> {
    if (typeof this.task.sizes !== 'string') return;
    while (await this.takeFirst(this.smallerBoards()));
  }

  /** Taking cells out cannot move one, so it may miss an emptier board. */
  async tryTinyBoards(): Promise<void> {
    if (typeof this.task.sizes !== 'string' || this.task.shortestSide > SMALLEST_SIDE) return;
    const isTiny = this.board.states.length === SMALLEST_SIDE * SMALLEST_SIDE;
    const most = populationOf(this.board) - Number(isTiny);
    await this.takeFirst(tinyBoards().filter((board) => populationOf(board) <= most));
  }

  private smallerBoards(): SizedBoard[] {
    const { board, task } = this;
    const cells = liveCellsOf(placedAt(board));
    const rows = emptyLines(
      board.height,
      cells.map(([row]) => row),
    );
    const columns = emptyLines(
      board.width,
      cells.map(([, column]) => column),
    );
    const withoutBoth = rows.flatMap((row) => columns.map((column) => without(board, row, column)));
    const withoutOne = [
      ...rows.map((row) => without(board, row, undefined)),
      ...columns.map((column) => without(board, undefined, column)),
    ];
    return [...this.cutOut(cells), ...withoutBoth, ...withoutOne].filter(
      ({ width, height }) =>
        Math.min(width, height) >= task.shortestSide &&
        width * height < board.states.length &&
        (task.sizes === 'any' || width === height),
    );
  }

  /** The least squares that hold the live cells, which spare the runs of taking out one line at a time. */
  private cutOut(cells: readonly RowAndColumn[]): SizedBoard[] {
    const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    const span = Math.max(0, ...cells.map(([row, column]) => Math.max(row - top, column - left) + 1));
    return (cells.length === 0 ? [] : [0, 1]).map((margin) => {
      const side = Math.max(this.task.shortestSide, span + 2 * margin);
      return inFrame(placedAt(this.board), { width: side, height: side, corner: [top - margin, left - margin] });
    });
  }

  /** Adopts the first of the boards on which the step still fails. */
  private async takeFirst(boards: readonly SizedBoard[]): Promise<boolean> {
    for (const { width, height, states } of boards) {
      if (this.runs >= this.task.mostRuns || this.cellsRun > MOST_CELLS_RUN) return false;
      const key = `${width}:${states.join('')}`;
      if (this.tried.has(key)) continue;
      this.tried.add(key);
      this.runs++;
      this.cellsRun += states.length;
      const failure = await this.task.failureOn({ width, height, states });
      if (failure === undefined) continue;
      this.board = { width, height, states };
      this.failure = failure;
      return true;
    }
    return false;
  }
}

/** `places` are the wrong cells on that board, the most promising first. Gives the failure on the smallest board. */
export async function shrunk<Failure>(
  start: { readonly board: SizedBoard; readonly failure: Failure; readonly places: readonly RowAndColumn[] },
  task: ShrinkingTask<Failure>,
): Promise<Failure> {
  const shrinker = new Shrinker(start.board, start.failure, task);
  try {
    await shrinker.closeIn(start.places);
    await shrinker.thinOut();
    await shrinker.narrow();
    await shrinker.thinOut();
    await shrinker.tryTinyBoards();
  } catch (error) {
    // A program that hangs on a smaller board still failed on the last one.
    if (!(error instanceof Mistaken)) throw error;
  }
  return shrinker.failure;
}
