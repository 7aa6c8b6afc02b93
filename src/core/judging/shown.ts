/** Boards as a program showed them, before anyone has said which of them belong together. */
import type { BoardSize, RowAndColumn } from '../life/geometry';
import type { Boards, FlatBoard } from './boards';

export interface ShownBoards {
  readonly count: number;
  sizeOf(board: number): BoardSize;
  statesOf(board: number): FlatBoard;
  /** Set if the boards are on the plane, and each holds all the live cells: where its first cell lies. */
  readonly cornerOf?: (board: number) => RowAndColumn;
  /** The generation that a board's heading says it has. */
  readonly counterOf?: (board: number) => number | undefined;
}

/** One board with its size. */
export interface SizedBoard extends BoardSize {
  readonly states: FlatBoard;
}

/** Shown boards that should follow from each other, in one frame. */
export interface BoardRun extends Boards {
  /** The number that each has among the shown boards. */
  readonly numbers: readonly number[];
  /** Where the frame's first cell lies. */
  readonly corner: RowAndColumn;
}

/** Two boards on the plane that are further apart than a frame of this many cells cannot be compared. */
const LARGEST_FRAME = 16_000_000;

export const haveSameSize = (a: BoardSize, b: BoardSize): boolean => a.width === b.width && a.height === b.height;

export function hasOneSize(shown: ShownBoards): boolean {
  for (let board = 1; board < shown.count; board++)
    if (!haveSameSize(shown.sizeOf(board), shown.sizeOf(0))) return false;
  return true;
}

export function boardAt(shown: ShownBoards, board: number): SizedBoard {
  const { width, height } = shown.sizeOf(board);
  return { width, height, states: shown.statesOf(board) };
}

/** The board within a frame, with its first cell at that row and column. What falls outside is left out. */
export function framed({ width, height, states }: SizedBoard, frame: BoardSize, [top, left]: RowAndColumn): FlatBoard {
  const cells = new Uint8Array(frame.width * frame.height);
  const firstColumn = Math.max(0, -left);
  const endColumn = Math.min(width, frame.width - left);
  if (firstColumn >= endColumn) return cells;
  for (let row = Math.max(0, -top); row < Math.min(height, frame.height - top); row++)
    cells.set(
      states.subarray(row * width + firstColumn, row * width + endColumn),
      (row + top) * frame.width + left + firstColumn,
    );
  return cells;
}

/** The frame has a dead margin, wide enough that no mistake at an edge could explain the step. */
const PLANE_MARGIN = 3;

function runOnPlane(
  shown: ShownBoards,
  numbers: readonly number[],
  cornerOf: (board: number) => RowAndColumn,
): BoardRun | undefined {
  const areas = numbers.map((board) => ({ ...shown.sizeOf(board), top: cornerOf(board)[0], left: cornerOf(board)[1] }));
  const top = Math.min(...areas.map((area) => area.top)) - PLANE_MARGIN;
  const left = Math.min(...areas.map((area) => area.left)) - PLANE_MARGIN;
  const width = Math.max(...areas.map((area) => area.left + area.width)) + PLANE_MARGIN - left;
  const height = Math.max(...areas.map((area) => area.top + area.height)) + PLANE_MARGIN - top;
  if (width * height > LARGEST_FRAME) return undefined;
  const statesOf = (index: number): FlatBoard =>
    framed(boardAt(shown, numbers[index]), { width, height }, [areas[index].top - top, areas[index].left - left]);
  return { width, height, count: numbers.length, numbers, corner: [top, left], statesOf };
}

/** Undefined if the boards have no frame in common. */
export function runOf(shown: ShownBoards, numbers: readonly number[]): BoardRun | undefined {
  if (shown.cornerOf) return runOnPlane(shown, numbers, shown.cornerOf);
  const size = shown.sizeOf(numbers[0]);
  if (!numbers.every((board) => haveSameSize(shown.sizeOf(board), size))) return undefined;
  const { width, height } = size;
  return {
    width,
    height,
    count: numbers.length,
    numbers,
    corner: [0, 0],
    statesOf: (index) => shown.statesOf(numbers[index]),
  };
}

const REMEMBERED_BOARDS = 4;

/** A board is read from its text when it is asked for, and is asked for several times in a row. */
export function remembering<Source extends Pick<ShownBoards, 'statesOf'>>(source: Source): Source {
  const slots: ({ board: number; states: FlatBoard } | undefined)[] = [];
  const statesOf = (board: number): FlatBoard => {
    const slot = slots[board % REMEMBERED_BOARDS];
    if (slot?.board === board) return slot.states;
    const states = source.statesOf(board);
    slots[board % REMEMBERED_BOARDS] = { board, states };
    return states;
  };
  return { ...source, statesOf };
}
