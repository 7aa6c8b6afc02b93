/** What each gesture does to the cells and the selection. Nothing here knows of a text, or asks the user. */
import type { Cell, Cells } from '../life/cells/cells';
import {
  cellRect,
  cornerOf,
  difference,
  keyOf,
  moved,
  ORIGIN,
  type Point,
  type Rect,
  sum,
  union,
} from '../life/geometry';
import type { Random } from '../life/random';
import { Refusal } from '../messages/refusal';
import { EDITING } from '../messages/topics/editing';
import type { Reorientation } from './gestures';
import { areaBetween, type EditedBoard, freePlaceBeside, keptOn, wayOnto } from './placing';
import {
  checkCellCount,
  type EarlierPhase,
  type FloatingCell,
  listed,
  movedCells,
  selectedCells,
  type Selection,
} from './selection';

/** The share of the cells that a random fill brings to life. */
const FILL_DENSITY = 0.5;

export interface Effect {
  /** Of two changes to one cell, the later counts. */
  readonly changes: readonly Cell[];
  readonly selection?: Selection;
}

function boundsOf(cells: readonly Point[]): Rect | undefined {
  return cells.reduce<Rect | undefined>((bounds, cell) => union(bounds, cellRect(cell)), undefined);
}

/** The changes that put back what those cells cover. */
function uncovered(floating: readonly FloatingCell[]): Cell[] {
  return floating.map(({ x, y, covers }) => ({ x, y, state: covers }));
}

/** Takes `lifted` off the board and lets `cells` float instead. They stop at the grid's edges. */
function floated(
  board: EditedBoard,
  lifted: readonly FloatingCell[],
  cells: readonly Cell[],
  area: Rect,
  earlier?: EarlierPhase,
): Effect {
  const way = wayOnto(board.grid, boundsOf(cells) ?? cellRect(cornerOf(area)));
  const beneathLifted = new Map(lifted.map((cell) => [keyOf(cell), cell.covers]));
  const floating = movedCells(cells, way).map((cell) => ({
    ...cell,
    covers: beneathLifted.get(keyOf(cell)) ?? board.cells.stateAt(cell),
  }));
  return {
    changes: [...uncovered(lifted), ...floating],
    selection: { area: moved(area, way), floating, ...(earlier && { earlier }) },
  };
}

export function move(board: EditedBoard, selection: Selection, by: Point): Effect {
  const lifted = selectedCells(board.cells, selection);
  return floated(board, lifted, movedCells(lifted, by), moved(selection.area, by), selection.earlier);
}

/** Floats another generation of the selected cells in their place. Only a step forwards is remembered. */
export function retime(board: EditedBoard, selection: Selection, other: Cells, direction: 1 | -1): Effect {
  const lifted = selectedCells(board.cells, selection);
  const area = other.bounds ?? selection.area;
  const back = difference(ORIGIN, cornerOf(area));
  const phase = { cells: movedCells(lifted, back), area: moved(selection.area, back), earlier: selection.earlier };
  return floated(board, lifted, listed(other), area, direction === 1 ? phase : undefined);
}

/** Takes back the last `retime` forwards, wherever the cells have been moved since. */
export function recall(board: EditedBoard, selection: Selection, { cells, area, earlier }: EarlierPhase): Effect {
  const lifted = selectedCells(board.cells, selection);
  const corner = cornerOf(selection.area);
  return floated(board, lifted, movedCells(cells, corner), moved(area, corner), earlier);
}

/** A quarter turn about its middle. Division rounds towards zero, so four turns end where they began. */
function rotatedArea({ left, top, width, height }: Rect): Rect {
  return { left: left + (width - height) / 2n, top: top + (height - width) / 2n, width: height, height: width };
}

/** Where a cell of the area goes. Both places count from the area's corner. */
function reoriented({ x, y }: Point, { width, height }: Rect, kind: Reorientation): Point {
  switch (kind) {
    case 'rotate':
      return { x: height - 1n - y, y: x };
    case 'flipHorizontally':
      return { x: width - 1n - x, y };
    case 'flipVertically':
      return { x, y: height - 1n - y };
  }
}

export function turn(board: EditedBoard, selection: Selection, kind: Reorientation): Effect {
  const before = selection.area;
  const after = kind === 'rotate' ? rotatedArea(before) : before;
  const oldCorner = cornerOf(before);
  const newCorner = cornerOf(after);
  const lifted = selectedCells(board.cells, selection);
  const turned = lifted.map((cell) => {
    const { x, y } = sum(newCorner, reoriented(difference(cell, oldCorner), before, kind));
    return { x, y, state: cell.state };
  });
  return floated(board, lifted, turned, after);
}

export function clear(board: EditedBoard, selection: Selection): Effect {
  return {
    changes: uncovered(selectedCells(board.cells, selection)),
    selection: { area: selection.area, floating: selection.floating && [] },
  };
}

export function fillRandomly({ grid }: EditedBoard, { area: wanted }: Selection, random: Random, state = 1): Effect {
  const first = cornerOf(wanted);
  const last = sum(first, { x: wanted.width - 1n, y: wanted.height - 1n });
  const area = areaBetween(first, last, grid);
  const { left, top, width, height } = area;
  checkCellCount(width * height);
  const changes = Array.from({ length: Number(width * height) }, (_, index) => ({
    x: left + (BigInt(index) % width),
    y: top + BigInt(index) / width,
    state: random() < FILL_DENSITY ? state : 0,
  }));
  return { changes, selection: { area } };
}

/**
 * Floats `pasted` at the selection's corner, or else around `pointer`. It steps aside where it would land on cells
 * that floated until now, or where it would not be seen at all.
 */
export function paste(board: EditedBoard, selection: Selection | undefined, pasted: Cells, pointer: Point): Effect {
  const { bounds } = pasted;
  if (!bounds) throw new Refusal(EDITING.nothingToPaste());
  const cells = listed(pasted);
  const cellsAt = (place: Rect): Cell[] => movedCells(cells, difference(cornerOf(place), cornerOf(bounds)));
  const { left, top } = selection?.area ?? { left: pointer.x - bounds.width / 2n, top: pointer.y - bounds.height / 2n };
  const wanted = keptOn(board.grid, { ...bounds, left, top });
  const coversFloating = Boolean(selection?.floating?.length);
  const mustStepAside = coversFloating || cellsAt(wanted).every((cell) => board.cells.stateAt(cell) === cell.state);
  const area = mustStepAside ? freePlaceBeside(board, wanted) : wanted;
  return floated(board, [], cellsAt(area), area);
}
