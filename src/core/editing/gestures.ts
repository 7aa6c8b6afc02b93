/**
 * What each way of drawing does to the cells and the selection. Floating cells are written on the board like any
 * others, so the text always holds what is seen. Each remembers what it covers, and puts that back when it moves on.
 */
import { cropped } from '../life/cells/cellOps';
import type { Cell, Cells } from '../life/cells/cells';
import { clipOf, type Grid } from '../life/edges/topology';
import {
  cellRect,
  cornerOf,
  difference,
  keyOf,
  max,
  min,
  moved,
  ORIGIN,
  padded,
  type Point,
  type Rect,
  sum,
  union,
} from '../life/geometry';
import type { Random } from '../life/random';
import { EDITING } from '../messages/editing';
import { Refusal } from '../messages/refusal';

const MOST_CELLS = 1_000_000n;
/** Two dead cells keep patterns from touching in their first generation. */
const GAP = 2n;
const FURTHEST_PLACE_TRIED = 8n;

export interface FloatingCell extends Cell {
  /** The state of the board's own cell beneath it. */
  readonly covers: number;
}

export interface Selection {
  readonly area: Rect;
  /** Set once the cells have been lifted or pasted. From then on, other cells in the area are not selected. */
  readonly floating?: readonly FloatingCell[];
  /** What the floating cells were before they were last advanced, counted from the corner of the present area. */
  readonly earlier?: Phase;
}

interface Phase {
  readonly cells: readonly Cell[];
  readonly area: Rect;
  readonly earlier?: Phase;
}

export interface Board {
  readonly cells: Cells;
  readonly grid?: Grid;
}

export type Turn = 'rotate' | 'flipHorizontally' | 'flipVertically';

export interface Outcome {
  /** Of two changes to one cell, the later counts. */
  readonly changes: readonly Cell[];
  readonly selection?: Selection;
}

export function movedCells<Kind extends Point>(cells: readonly Kind[], by: Point): Kind[] {
  return cells.map((cell) => ({ ...cell, ...sum(cell, by) }));
}

export function movedSelection({ area, floating, earlier }: Selection, by: Point): Selection {
  return { area: moved(area, by), floating: floating && movedCells(floating, by), ...(earlier && { earlier }) };
}

function checkSize(cells: bigint): void {
  if (cells > MOST_CELLS) throw new Refusal(EDITING.tooManyCells({ count: MOST_CELLS }));
}

export function listed(cells: Cells): Cell[] {
  checkSize(cells.population);
  return [...cells];
}

function boundsOf(cells: readonly Point[]): Rect | undefined {
  return cells.reduce<Rect | undefined>((bounds, cell) => union(bounds, cellRect(cell)), undefined);
}

/** The shortest move that puts a rectangle on the grid. */
function wayOnto(grid: Grid | undefined, rect: Rect): Point {
  const { left, top, width, height } = grid ? clipOf(grid, rect) : rect;
  if (rect.width > width || rect.height > height)
    throw new Refusal(EDITING.largerThanBoard({ width: rect.width, height: rect.height }));
  return {
    x: max(left, min(rect.left, left + width - rect.width)) - rect.left,
    y: max(top, min(rect.top, top + height - rect.height)) - rect.top,
  };
}

/** The part of the grid that a drag between two cells selects. */
export function areaBetween(from: Point, to: Point, grid: Grid | undefined): Rect {
  const [first, last] = [cellRect(from), cellRect(to)].map((cell) => moved(cell, wayOnto(grid, cell)));
  return union(first, last);
}

export function selectedCells({ cells }: Board, { area, floating }: Selection): readonly FloatingCell[] {
  return floating ?? listed(cropped(cells, area)).map((cell) => ({ ...cell, covers: 0 }));
}

const uncovered = (floating: readonly FloatingCell[]): Cell[] =>
  floating.map(({ x, y, covers }) => ({ x, y, state: covers }));

/** Takes `lifted` off the board and lets `cells` float instead. They stop at the grid's edges. */
function floated(
  board: Board,
  lifted: readonly FloatingCell[],
  cells: readonly Cell[],
  area: Rect,
  earlier?: Phase,
): Outcome {
  const way = wayOnto(board.grid, boundsOf(cells) ?? { ...area, width: 1n, height: 1n });
  const beneath = new Map(lifted.map((cell) => [keyOf(cell), cell.covers]));
  const floating = movedCells(cells, way).map((cell) => ({
    ...cell,
    covers: beneath.get(keyOf(cell)) ?? board.cells.stateAt(cell),
  }));
  return {
    changes: [...uncovered(lifted), ...floating],
    selection: { area: moved(area, way), floating, ...(earlier && { earlier }) },
  };
}

export function move(board: Board, selection: Selection, by: Point): Outcome {
  const lifted = selectedCells(board, selection);
  return floated(board, lifted, movedCells(lifted, by), moved(selection.area, by), selection.earlier);
}

/** Floats another generation of the selected cells in their place. Only a step forwards is remembered. */
export function retime(board: Board, selection: Selection, other: Cells, direction: 1 | -1): Outcome {
  const lifted = selectedCells(board, selection);
  const area = other.bounds ?? selection.area;
  const back = difference(ORIGIN, cornerOf(area));
  const phase = { cells: movedCells(lifted, back), area: moved(selection.area, back), earlier: selection.earlier };
  return floated(board, lifted, listed(other), area, direction === 1 ? phase : undefined);
}

/** Takes back the last `retime` forwards, wherever the cells have been moved since. */
export function recall(board: Board, selection: Selection, { cells, area, earlier }: Phase): Outcome {
  const corner = cornerOf(selection.area);
  return floated(board, selectedCells(board, selection), movedCells(cells, corner), moved(area, corner), earlier);
}

export function turn(board: Board, selection: Selection, kind: Turn): Outcome {
  const { left, top, width, height } = selection.area;
  // Division rounds towards zero, so four turns end where they began.
  const area =
    kind === 'rotate'
      ? { left: left + (width - height) / 2n, top: top + (height - width) / 2n, width: height, height: width }
      : selection.area;
  const place = {
    rotate: (x: bigint, y: bigint) => [height - 1n - y, x],
    flipHorizontally: (x: bigint, y: bigint) => [width - 1n - x, y],
    flipVertically: (x: bigint, y: bigint) => [x, height - 1n - y],
  }[kind];
  const lifted = selectedCells(board, selection);
  const turned = lifted.map(({ x, y, state }) => {
    const [across, down] = place(x - left, y - top);
    return { x: area.left + across, y: area.top + down, state };
  });
  return floated(board, lifted, turned, area);
}

export function clear(board: Board, selection: Selection): Outcome {
  return {
    changes: uncovered(selectedCells(board, selection)),
    selection: { area: selection.area, floating: selection.floating && [] },
  };
}

export function fillRandomly({ grid }: Board, { area: wanted }: Selection, random: Random, state = 1): Outcome {
  const corner = { x: wanted.left, y: wanted.top };
  const area = areaBetween(corner, sum(corner, { x: wanted.width - 1n, y: wanted.height - 1n }), grid);
  const { left, top, width, height } = area;
  checkSize(width * height);
  const changes = Array.from({ length: Number(width * height) }, (_, index) => ({
    x: left + (BigInt(index) % width),
    y: top + BigInt(index) / width,
    state: random() < 0.5 ? state : 0,
  }));
  return { changes, selection: { area } };
}

/** The nearest place beside `wanted` with the fewest live cells in and around it. */
function freePlaceBeside({ cells, grid }: Board, wanted: Rect): Rect {
  let best = { place: wanted, crowd: cropped(cells, padded(wanted, 1n)).population + 1n };
  for (let far = 1n; far <= FURTHEST_PLACE_TRIED && best.crowd > 0n; far++) {
    const [x, y] = [(wanted.width + GAP) * far, (wanted.height + GAP) * far];
    for (const by of [
      { x, y: 0n },
      { x: 0n, y },
      { x: -x, y: 0n },
      { x: 0n, y: -y },
    ]) {
      const place = moved(wanted, sum(by, wayOnto(grid, moved(wanted, by))));
      const crowd = cropped(cells, padded(place, 1n)).population;
      if (crowd < best.crowd && (place.left !== wanted.left || place.top !== wanted.top)) best = { place, crowd };
    }
  }
  return best.place;
}

/**
 * Floats `pasted` at the selection's corner, or else around `pointer`. It steps aside where it would land on cells
 * that floated until now, or where it would not be seen at all.
 */
export function paste(board: Board, selection: Selection | undefined, pasted: Cells, pointer: Point): Outcome {
  const { bounds } = pasted;
  if (!bounds) throw new Refusal(EDITING.nothingToPaste());
  const { left, top } = selection?.area ?? { left: pointer.x - bounds.width / 2n, top: pointer.y - bounds.height / 2n };
  const cells = listed(pasted);
  const cellsAt = (place: Rect): Cell[] =>
    movedCells(cells, { x: place.left - bounds.left, y: place.top - bounds.top });
  const asked = { ...bounds, left, top };
  const wanted = moved(asked, wayOnto(board.grid, asked));
  const wouldHide =
    Boolean(selection?.floating?.length) || cellsAt(wanted).every((cell) => board.cells.stateAt(cell) === cell.state);
  const area = wouldHide ? freePlaceBeside(board, wanted) : wanted;
  return floated(board, [], cellsAt(area), area);
}
