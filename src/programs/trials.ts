/** The boards that a program is tried on, and what Life makes of them. */
import { MISTAKE_NOTES } from '../core/messages/topics/programs';
import type { Mistake } from './mistake';
import type { Board, SeenEvent } from './wire';

/** One cell's turn on a board. */
export interface Trial {
  readonly row: number;
  readonly column: number;
  /** The nine states around it in reading order, its own among them. */
  readonly square: readonly number[];
  readonly board: Board;
}

export const MIDDLE = 4;
export const SQUARE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** Away from the origin, and so far apart that no neighbour's row is another's column. */
const [ROW, COLUMN] = [3, 7];

const sum = (states: readonly number[]): number => states.reduce((total, state) => total + state, 0);

export function placeIn({ row, column }: Pick<Trial, 'row' | 'column'>, at: number): [row: number, column: number] {
  return [row + Math.floor(at / 3) - 1, column + (at % 3) - 1];
}

/** Where in the square an event points, if it does. */
export function squareIndex({ row, column }: Trial, event: SeenEvent): number | undefined {
  const [down, right] = [event[1] - row, event[2] - column];
  return Math.abs(down) <= 1 && Math.abs(right) <= 1 ? down * 3 + right + MIDDLE : undefined;
}

export function trialOf(square: readonly number[], row = ROW, column = COLUMN): Trial {
  const live = SQUARE.flatMap((at) => (square[at] ? placeIn({ row, column }, at) : []));
  return { row, column, square, board: { places: [row, column], live } };
}

/** All 512 neighbourhoods, those with the fewest live cells first. */
export function allTrials(): Trial[] {
  return Array.from({ length: 512 }, (_, bits) => SQUARE.map((at) => (bits >> at) & 1))
    .sort((a, b) => sum(a) - sum(b))
    .map((square) => trialOf(square));
}

/** Beside the first row and column, and then in them: where a guard such as `row > 0` goes wrong. */
const NEAR_EDGES = [
  [1, 1],
  [1, COLUMN],
  [ROW, 1],
  [0, 0],
  [0, COLUMN],
  [ROW, 0],
];

/** Nothing lives beyond the edges, so a program may take them for walls, wrap at them or ignore them. */
export function edgeTrials(): Trial[] {
  return NEAR_EDGES.flatMap(([row, column]) =>
    allTrials()
      .map(({ square }) => trialOf(square, row, column))
      .filter(({ board }) => board.live?.every((coordinate) => coordinate >= 0)),
  );
}

export const countIn = ({ square }: Trial): number => sum(square) - square[MIDDLE];

export function nextState(trial: Trial): number {
  return Number(countIn(trial) === 3 || (countIn(trial) === 2 && trial.square[MIDDLE] === 1));
}

export function drawnRows(characters: readonly string[]): string[] {
  return [0, 3, 6].map((start) => characters.slice(start, start + 3).join(' '));
}

export const drawnStates = (states: readonly number[]): string[] =>
  drawnRows(states.map((state) => (state ? '#' : '.')));

export function boardOf({ square }: Trial): Mistake['board'] {
  return { caption: MISTAKE_NOTES.board(), rows: drawnStates(square) };
}

/** What should have become of the cell, for a program that said the opposite. */
export function fateNote(trial: Trial): string {
  const fates = trial.square[MIDDLE]
    ? (['shouldDie', 'shouldSurvive'] as const)
    : (['shouldStayDead', 'shouldBeBorn'] as const);
  return MISTAKE_NOTES[fates[nextState(trial)]]({ count: countIn(trial) });
}
