/** What a board's outermost cells see beyond its edges. */
import type { EngineOptions } from '../engines/auto';
import { startSteppingEngine } from '../engines/driving';
import type { Engine } from '../engines/engine';
import { withChanges } from '../life/cells/cellOps';
import { type Cell, Cells } from '../life/cells/cells';
import type { BoardSize } from '../life/geometry';
import { ALL_EDGES, type Edges } from '../life/pattern';
import { hasBirthOnZero } from '../life/rules/rule';
import type { TwoStateRule } from '../life/rules/twoState';
import { finish, type Task } from '../life/task';
import { type Boards, type Evidence, PaddedBoard, perimeterOf, type FlatBoard } from './boards';

/** For a place just outside the board, the index of the cell that is seen there. An index off the board is a dead cell. */
export type Wrap = (row: number, column: number, size: BoardSize) => number;

export const NOWHERE = -1;

const WALLS: Wrap = () => NOWHERE;
/** No place is further out than the board is wide, so one addition keeps the remainder from a negative number. */
export const TORUS: Wrap = (row, column, { width, height }) =>
  ((row + height) % height) * width + ((column + width) % width);

export const WRAPS = { torus: TORUS, walls: WALLS } as const;

/** B0 would fill the plane, so under such a rule no program shows a window on it. */
export function edgesThatCanRun(rule: TwoStateRule): readonly Edges[] {
  return hasBirthOnZero(rule) ? ['torus', 'walls'] : ALL_EDGES;
}

/** Gives a generation's board the margin that it has under some edges. */
export type Padding = (states: FlatBoard, generation: number) => Task<PaddedBoard>;

export function paddingFor({ boards, rule, engine }: Evidence, edges: Edges | Wrap, stepsPerBoard = 1): Padding {
  if (edges === 'plane') {
    const plane = new PlaneAround(boards, rule, engine, stepsPerBoard);
    return (states, generation) => plane.pad(states, generation);
  }
  const pad = padder(boards, typeof edges === 'string' ? WRAPS[edges] : edges);
  return function* (states, generation) {
    yield generation / stepsPerBoard / boards.count;
    return pad(states);
  };
}

/** Pads boards with the cells that a wrap shows. */
export function padder(size: BoardSize, wrap: Wrap): (states: FlatBoard) => PaddedBoard {
  const copies = perimeterOf(size, 1)
    .map(([row, column]) => ({ row, column, source: wrap(row, column, size) }))
    .filter(({ source }) => source >= 0 && source < size.width * size.height);
  return (states) => {
    const padded = new PaddedBoard(size, states);
    for (const { row, column, source } of copies) padded.cells[padded.indexOf(row, column)] = states[source];
    return padded;
  };
}

/**
 * The plane around a window. Nothing lives outside it at first, and an engine runs what later leaves it. Inside the
 * window the recorded boards count, right or wrong, so that one wrong cell does not spoil all the later boards.
 */
class PlaneAround {
  /** The indices of the cells just outside the window, in a padded board. */
  private readonly margin: number[];
  /** The indices of the window's outermost cells, in a recorded board. */
  private readonly border: number[];
  /** For each generation so far, the states of the margin. */
  private readonly margins: FlatBoard[];
  /** Started once a live cell touches the border: until then nothing can be born outside. */
  private engine?: Engine;
  /** The window and its margin as the engine has them. A live cell is any number but 0. */
  private readonly simulated: PaddedBoard;

  constructor(
    private readonly boards: Boards,
    private readonly rule: TwoStateRule,
    private readonly options: EngineOptions,
    private readonly stepsPerBoard = 1,
  ) {
    this.simulated = new PaddedBoard(boards, new Uint8Array(0));
    this.margin = perimeterOf(boards, 1).map((place) => this.simulated.indexOf(...place));
    this.border = perimeterOf(boards).map(([row, column]) => row * boards.width + column);
    this.margins = [new Uint8Array(this.margin.length)];
  }

  /** `states` is the window at that generation. */
  *pad(states: FlatBoard, generation: number): Task<PaddedBoard> {
    while (this.margins.length <= generation) {
      this.advance();
      yield this.margins.length / this.stepsPerBoard / this.boards.count;
    }
    const padded = new PaddedBoard(this.boards, states);
    const margin = this.margins[generation];
    for (let index = 0; index < margin.length; index++) padded.cells[this.margin[index]] = margin[index];
    return padded;
  }

  /** Works out the margin of one more generation. */
  private advance(): void {
    const { boards, margins, stepsPerBoard } = this;
    const generation = margins.length - 1;
    if (generation % stepsPerBoard === 0) {
      const recorded = boards.statesOf(generation / stepsPerBoard);
      if (this.engine || stepsPerBoard > 1 || this.border.some((index) => recorded[index])) this.setWindow(recorded);
    }
    if (!this.engine) {
      margins.push(margins[0]);
      return;
    }
    finish(this.engine.advance(1n));
    const width = boards.width + 2;
    const height = boards.height + 2;
    const { cells } = this.simulated;
    cells.set(this.engine.draw({ left: -1n, top: -1n, width, height, shift: 0 }));
    margins.push(margins[0].map((_, index) => Math.sign(cells[this.margin[index]])));
  }

  /** Makes the engine's window the recorded board, and leaves what is outside it. */
  private setWindow(recorded: FlatBoard): void {
    const { width, height } = this.boards;
    const { cells } = this.simulated;
    const changes: Cell[] = [];
    for (let row = 0, index = 0; row < height; row++) {
      for (let column = 0, at = this.simulated.indexOf(row, 0); column < width; column++, at++, index++) {
        const state = recorded[index];
        if (Math.min(cells[at], 1) !== state) changes.push({ x: BigInt(column), y: BigInt(row), state });
      }
    }
    if (this.engine && changes.length === 0) return;
    const universe = {
      cells: withChanges(this.engine?.cells() ?? Cells.EMPTY, changes),
      rule: this.rule,
      generation: 0n,
    };
    if (this.engine) this.engine.load(universe);
    else this.engine = startSteppingEngine(universe, this.options);
  }
}
