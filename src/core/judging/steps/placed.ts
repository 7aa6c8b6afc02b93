/** Boards that have a place on the plane, so that those of different sizes can be laid over each other. */
import type { RowAndColumn } from '../../life/geometry';
import { countDifferences } from '../boards';
import { framed, type SizedBoard } from '../shown';

/** A rectangle of rows and columns. */
export interface BoardFrame {
  readonly width: number;
  readonly height: number;
  /** The row and column of its first cell. */
  readonly corner: RowAndColumn;
}

export interface PlacedBoard extends SizedBoard, BoardFrame {}

export const placedAt = (board: SizedBoard, corner: RowAndColumn = [0, 0]): PlacedBoard => ({ ...board, corner });

/** A negative margin takes cells off. */
export function widened({ width, height, corner: [top, left] }: BoardFrame, margin: number): BoardFrame {
  return { width: width + 2 * margin, height: height + 2 * margin, corner: [top - margin, left - margin] };
}

/** The least frame that holds them all. Frames without cells have no place, and do not count. */
export function frameAround(all: readonly BoardFrame[]): BoardFrame {
  const frames = all.filter(({ width, height }) => width * height > 0);
  if (frames.length === 0) return { width: 0, height: 0, corner: [0, 0] };
  const top = Math.min(...frames.map(({ corner }) => corner[0]));
  const left = Math.min(...frames.map(({ corner }) => corner[1]));
  const height = Math.max(...frames.map((frame) => frame.corner[0] + frame.height)) - top;
  const width = Math.max(...frames.map((frame) => frame.corner[1] + frame.width)) - left;
  return { width, height, corner: [top, left] };
}

/** What lies outside the frame is left out. */
export function inFrame(board: PlacedBoard, { width, height, corner }: BoardFrame): PlacedBoard {
  const offset: RowAndColumn = [board.corner[0] - corner[0], board.corner[1] - corner[1]];
  return { width, height, corner, states: framed(board, { width, height }, offset) };
}

export function liveCellsOf({ width, states, corner: [top, left] }: PlacedBoard): RowAndColumn[] {
  const cells: RowAndColumn[] = [];
  for (const [index, state] of states.entries())
    if (state) cells.push([top + Math.floor(index / width), left + (index % width)]);
  return cells;
}

/** The least frame around the live cells. */
export function frameOfLive(board: PlacedBoard): BoardFrame {
  const cells = liveCellsOf(board);
  if (cells.length === 0) return { width: 0, height: 0, corner: board.corner };
  const top = cells[0][0];
  const bottom = cells[cells.length - 1][0];
  const left = cells.reduce((least, [, column]) => Math.min(least, column), Infinity);
  const right = cells.reduce((most, [, column]) => Math.max(most, column), -Infinity);
  return { width: right - left + 1, height: bottom - top + 1, corner: [top, left] };
}

/** How many cells are alive on only one of the two. */
export function countUnlike(first: PlacedBoard, second: PlacedBoard): number {
  const frame = frameAround([first, second]);
  return countDifferences(inFrame(first, frame).states, inFrame(second, frame).states);
}

export function rowsOf({ width, height, states }: SizedBoard): number[][] {
  return Array.from({ length: height }, (_, row) => [...states.subarray(row * width, (row + 1) * width)]);
}
