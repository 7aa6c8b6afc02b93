import { clipOf, type Grid } from '../../life/edges/topology';
import { cellRect, encloses, moved, type Point, type Rect, union } from '../../life/geometry';
import type { Track } from '../tracks';
import type { CellList } from './cellList';
import { folded } from './seams';
import type { Shape } from './shapes';

/** An object where it lies. One across a seam is whole here, and so lies partly beyond the grid. */
export interface FoundObject extends Track {
  readonly shape: Shape;
  /** Where its first cell is. */
  readonly origin: Point;
}

export const boundsOfObject = ({ shape, origin }: FoundObject): Rect => moved(shape.cells.bounds ?? shape.box, origin);

/** Where places that count from `origin` lie on the grid. */
export function pointsOf({ xs, ys }: CellList, origin: Point, grid: Grid | undefined): Point[] {
  // Only a bounded axis has seams, and only there is the origin sure to be small.
  const [left, top] = [grid?.width ? 0n : origin.x, grid?.height ? 0n : origin.y];
  const near = { xs: xs.map((x) => x + Number(origin.x - left)), ys: ys.map((y) => y + Number(origin.y - top)) };
  const places = grid ? folded(grid, near) : near;
  return places.xs.map((x, cell) => ({ x: left + BigInt(x), y: top + BigInt(places.ys[cell]) }));
}

/** The rectangle around an object, or one around each of the parts that seams cut it into. */
export function areasOf(object: FoundObject, grid: Grid | undefined): Rect[] {
  const bounds = boundsOfObject(object);
  const board = grid && clipOf(grid, bounds);
  if (!board || encloses(board, bounds)) return [bounds];
  const parts = new Map<string, Rect>();
  for (const point of pointsOf(object.shape.phases[0], object.origin, grid)) {
    const quarter = String([2n * (point.x - board.left) < board.width, 2n * (point.y - board.top) < board.height]);
    parts.set(quarter, union(parts.get(quarter), cellRect(point)));
  }
  return [...parts.values()];
}
