/**
 * Given how a program treats the edges, and whether it writes in place, the square that it saw around each cell can be
 * read off the boards before and after a step. No program needs to be run for that.
 */
import { AROUND } from '../../life/geometry';
import { CENTRE, NEIGHBOUR_BITS } from '../../life/rules/square';
import type { FlatBoard } from '../boards';
import type { InPlaceCause } from './cause';
import { type EdgeHandling, isAtSide } from './edgeMistakes';
import type { RecordedStep } from './steps';
import { earlierNeighbours, halfWritten, isWrittenBefore } from './writingOrder';

/** Is told what the program made of each square, and ends the reading by answering false. */
export interface SquareObserver {
  see(square: number, next: number): boolean;
}

/** No mistake at the edges reaches further in: a bound that hides the outermost line also spoils the next. */
export const REACH_OF_EDGES = 2;

const WITHOUT_RIGHT_COLUMN = 0b110_110_110;

/** Moves a square one cell to the right, so that its right column is the one around `at`. */
function slide(square: number, board: FlatBoard, at: number, width: number): number {
  return ((square << 1) & WITHOUT_RIGHT_COLUMN) | (board[at - width] << 6) | (board[at] << 3) | board[at + width];
}

/** Shows the cells that are at least `depth` lines from the edges. */
export function observeInside(
  { width, height, before, after }: RecordedStep,
  inPlace: InPlaceCause | undefined,
  depth: number,
  observer: SquareObserver,
): boolean {
  if (width <= 2 * depth) return true;
  const written = inPlace ? earlierNeighbours(inPlace) : 0;
  const early = inPlace?.early;
  for (let row = depth; row < height - depth; row++) {
    const first = row * width + depth;
    const end = (row + 1) * width - depth;
    let oldSquare = slide(slide(0, before, first - 1, width), before, first, width);
    let newSquare = slide(slide(0, after, first - 1, width), after, first, width);
    for (let cell = first; cell < end; cell++) {
      oldSquare = slide(oldSquare, before, cell + 1, width);
      let square = oldSquare;
      if (inPlace) {
        newSquare = slide(newSquare, after, cell + 1, width);
        square = halfWritten(early, oldSquare, newSquare, written);
      }
      if (!observer.see(square, after[cell])) return false;
    }
  }
  return true;
}

function withOneNeighbourLess(square: number): number {
  return square ^ (NEIGHBOUR_BITS.find((bit) => square & bit) ?? 0);
}

function squareNearEdge(
  step: RecordedStep,
  inPlace: InPlaceCause | undefined,
  { cellAt, diagonalAt = cellAt, skipsItself, subtractsItself }: EdgeHandling,
  row: number,
  column: number,
): number {
  const { before, after } = step;
  const cell = row * step.width + column;
  let oldSquare = before[cell] * CENTRE;
  let newSquare = 0;
  let written = 0;
  for (let index = 0; index < AROUND.length; index++) {
    const across = AROUND[index][0];
    const down = AROUND[index][1];
    const neighbour = (across !== 0 && down !== 0 ? diagonalAt : cellAt)(row + down, column + across, step);
    if (neighbour < 0 || neighbour >= before.length || (skipsItself && neighbour === cell)) continue;
    const bit = NEIGHBOUR_BITS[index];
    oldSquare |= before[neighbour] * bit;
    newSquare |= after[neighbour] * bit;
    if (inPlace && isWrittenBefore(inPlace, neighbour, cell, step)) written |= bit;
  }
  const square = inPlace ? halfWritten(inPlace.early, oldSquare, newSquare, written) : oldSquare;
  const countsOneTooFew = subtractsItself && before[cell] === 1 && cellAt(row, column, step) !== cell;
  return countsOneTooFew ? withOneNeighbourLess(square) : square;
}

/** Shows every cell that is stepped, those near the edges first. It is also false if one of the others is not as it was left. */
export function observeBoard(
  step: RecordedStep,
  inPlace: InPlaceCause | undefined,
  handling: EdgeHandling,
  observer: SquareObserver,
): boolean {
  const { width, height, before, after } = step;
  const { cause, unstepped } = handling;
  const depth = cause?.cause === 'bounds' ? REACH_OF_EDGES : 1;
  for (let row = 0; row < height; row++) {
    const crossesInside = row >= depth && row < height - depth && width > 2 * depth;
    for (let column = 0; column < width; column++) {
      if (crossesInside && column === depth) column = width - depth;
      const cell = row * width + column;
      if (unstepped && isAtSide(unstepped, row, column, step, 1)) {
        if (after[cell] !== (cause?.cause === 'frozen-border' ? before[cell] : 0)) return false;
      } else if (!observer.see(squareNearEdge(step, inPlace, handling, row, column), after[cell])) return false;
    }
  }
  return observeInside(step, inPlace, depth, observer);
}
