/** The generator and simd engines count in doubles. They reach far coordinates by counting from an origin nearby. */
import type { Quadtree } from '../life/cells/quadtree';
import type { Grid } from '../life/edges/topology';
import { abs, max, ORIGIN, type Point } from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { Message } from '../messages/catalogue';
import { ENGINE_PROBLEMS } from '../messages/engines';
import type { EngineName } from './engine';

const EXACT_SPAN = 2n ** 50n;

export function localOrigin({ cells: { bounds } }: Universe): Point {
  const near = (start: bigint): bigint => (abs(start) < EXACT_SPAN ? 0n : start);
  return bounds ? { x: near(bounds.left), y: near(bounds.top) } : ORIGIN;
}

/** Tiles begin at a grid's corner or, along an unbounded axis, at the corner of the cells' tree. */
export function tileOrigin(tree: Quadtree, grid: Grid | undefined): Point {
  return { x: grid?.width ? BigInt(grid.left) : tree.left, y: grid?.height ? BigInt(grid.top) : tree.top };
}

export function spreadObjection(engine: EngineName, { cells: { bounds } }: Universe): Message | undefined {
  const tooWide = bounds !== undefined && max(bounds.width, bounds.height) > EXACT_SPAN;
  return tooWide ? ENGINE_PROBLEMS.tooFarApart({ engine }) : undefined;
}
