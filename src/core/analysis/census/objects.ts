/** An object that a survey has found, and where on the board its cells are. */
import { clipOf, type Grid } from '../../life/edges/topology';
import { cellRect, encloses, moved, type Point, type Rect, union } from '../../life/geometry';
import type { Track } from '../tracks';
import { type CellList, shifted } from './cellList';
import { folded } from './seams';
import type { Shape } from './shapes';

/** A shape at a place. An object that lies across a seam is in one piece here, and so lies partly beyond the grid. */
export interface FoundObject extends Track {
  readonly shape: Shape;
  /** Where the first cell of the shape is. */
  readonly origin: Point;
}

const OBJECTS_PER_STRETCH = 256;

/** Whether a loop over objects has run long enough to yield. */
export const isPauseAmongObjects = (index: number): boolean => (index + 1) % OBJECTS_PER_STRETCH === 0;

export const boundsOfObject = ({ shape, origin }: FoundObject): Rect => moved(shape.cells.bounds ?? shape.box, origin);

/** Where on the grid the cells of a list are, if its (0, 0) is put at `origin`. */
export function pointsOf(list: CellList, origin: Point, grid: Grid | undefined): Point[] {
  // Folding needs true coordinates along a bounded axis, where they are small. Along an unbounded one the origin may be
  // too large for a list, so there it is added afterwards.
  const laterX = grid?.width ? 0n : origin.x;
  const laterY = grid?.height ? 0n : origin.y;
  const placed = shifted(list, Number(origin.x - laterX), Number(origin.y - laterY));
  const { xs, ys } = grid ? folded(grid, placed) : placed;
  return xs.map((x, cell) => ({ x: laterX + BigInt(x), y: laterY + BigInt(ys[cell]) }));
}

/** The rectangle around an object, or one around each of the parts that seams cut it into. */
export function areasOf(object: FoundObject, grid: Grid | undefined): Rect[] {
  const bounds = boundsOfObject(object);
  const board = grid && clipOf(grid, bounds);
  if (!board || encloses(board, bounds)) return [bounds];
  // The parts lie at opposite edges, so each is in a different quarter of the board.
  const parts = new Map<string, Rect>();
  for (const point of pointsOf(object.shape.phases[0], object.origin, grid)) {
    const side = 2n * (point.x - board.left) < board.width ? 'left' : 'right';
    const end = 2n * (point.y - board.top) < board.height ? 'top' : 'bottom';
    const quarter = `${end} ${side}`;
    parts.set(quarter, union(parts.get(quarter), cellRect(point)));
  }
  return [...parts.values()];
}
