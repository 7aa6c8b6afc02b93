/** Bounded grids: what lies beyond each side of a board. */
import { modulo, type Point, type Rect } from '../geometry';
import { EAST, NORTH, SOUTH, WEST } from './sides';

export type Surface = 'walls' | 'torus' | 'klein' | 'cross' | 'sphere';

/** How one pair of opposite edges is joined: one of them may be reversed, or slid along by some cells. */
export interface Join {
  readonly mirrored: boolean;
  readonly shift: number;
}

/** A bounded grid. A size of 0 leaves that axis unbounded. Where a grid is optional, its absence is the plane. */
export interface Grid {
  readonly surface: Surface;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly topBottom: Join;
  readonly leftRight: Join;
}

/**
 * Where the cells just outside one side come from: place t along `side` shows place
 * `(mirrored ? length - 1 - t : t) + shift` of the cells just inside `source`, wrapping at the length.
 */
export interface Seam extends Join {
  readonly side: number;
  readonly source: number;
}

const STRAIGHT: Join = { mirrored: false, shift: 0 };

/** A grid with its corner at (0, 0), as drawn boards have. */
export function board(width: number, height: number, surface: Surface = 'torus'): Grid {
  return { surface, left: 0, top: 0, width, height, topBottom: STRAIGHT, leftRight: STRAIGHT };
}

/** The grid centred on the origin, as every format but a drawn board has it. */
export function centred(grid: Grid): Grid {
  // Subtracting from 0 avoids -0, which is not equal to 0 in every comparison.
  return { ...grid, left: 0 - Math.floor(grid.width / 2), top: 0 - Math.floor(grid.height / 2) };
}

/** The grid's rectangle, if it is bounded both ways. */
export function areaOf(grid: Grid | undefined): Rect | undefined {
  return grid && grid.width > 0 && grid.height > 0
    ? clipOf(grid, { left: 0n, top: 0n, width: 0n, height: 0n })
    : undefined;
}

/** The grid's rectangle, with an unbounded axis taken from `fallback`. */
export function clipOf(grid: Grid, fallback: Rect): Rect {
  return {
    left: grid.width > 0 ? BigInt(grid.left) : fallback.left,
    top: grid.height > 0 ? BigInt(grid.top) : fallback.top,
    width: grid.width > 0 ? BigInt(grid.width) : fallback.width,
    height: grid.height > 0 ? BigInt(grid.height) : fallback.height,
  };
}

export function isPlainTorus(grid: Grid): boolean {
  return grid.surface === 'torus' && grid.topBottom.shift === 0 && grid.leftRight.shift === 0;
}

/** Walls have no seams, and neither has an axis that is unbounded. */
export function seamsOf({ surface, width, height, topBottom, leftRight }: Grid): Seam[] {
  if (surface === 'walls') return [];
  if (surface === 'sphere') {
    return [
      { side: NORTH, source: WEST, ...STRAIGHT },
      { side: EAST, source: SOUTH, ...STRAIGHT },
      { side: SOUTH, source: EAST, ...STRAIGHT },
      { side: WEST, source: NORTH, ...STRAIGHT },
    ];
  }
  const pair = (near: number, far: number, { mirrored, shift }: Join): Seam[] => [
    { side: near, source: far, mirrored, shift: -shift },
    { side: far, source: near, mirrored, shift: mirrored ? -shift : shift },
  ];
  return [...(height > 0 ? pair(NORTH, SOUTH, topBottom) : []), ...(width > 0 ? pair(WEST, EAST, leftRight) : [])];
}

/** Finds the cell that stands at a place in the grid or near it; none stands behind a wall. */
export type Locator = (x: number, y: number) => readonly [x: number, y: number] | undefined;

/** A column and a row, counted from the grid's corner. */
type GridPlace = readonly [x: number, y: number];

const isOutside = (value: number, size: number): boolean => size > 0 && (value < 0 || value >= size);
const wrapped = (value: number, size: number): number => (isOutside(value, size) ? modulo(value, size) : value);
const reflected = (value: number, size: number): number => (value < 0 ? -1 : 2 * size - 1) - value;

/** How far a place is beyond that side. The cells that touch the side are at depth 0. */
function depthBeyond(side: number, [x, y]: GridPlace, { width, height }: Grid): number {
  if (side === NORTH) return -1 - y;
  if (side === EAST) return x - width;
  return side === SOUTH ? y - height : -1 - x;
}

/** From a place beyond the seam's side to the place as deep within the side that it is joined to. */
function across(seam: Seam, place: GridPlace, grid: Grid, wrapsAlongSide: boolean): GridPlace {
  const { width, height } = grid;
  const isHorizontal = seam.side === NORTH || seam.side === SOUTH;
  const length = isHorizontal ? width : height;
  const from = isHorizontal ? place[0] : place[1];
  const moved = (seam.mirrored ? length - 1 - from : from) + seam.shift;
  const along = wrapsAlongSide ? wrapped(moved, length) : moved;
  const depth = depthBeyond(seam.side, place, grid);
  if (seam.source === NORTH) return [along, depth];
  if (seam.source === SOUTH) return [along, height - 1 - depth];
  return seam.source === WEST ? [depth, along] : [width - 1 - depth, along];
}

export function locatorFor(grid: Grid | undefined): Locator {
  if (!grid) return (x, y) => [x, y];
  const { surface, left, top, width, height } = grid;
  if (isPlainTorus(grid)) return (x, y) => [wrapped(x - left, width) + left, wrapped(y - top, height) + top];

  const seams = seamsOf(grid);
  // At a corner the straight pair of edges is crossed first, so that the other pair's shift still applies.
  const crossesSidesFirst = !grid.leftRight.mirrored && grid.leftRight.shift === 0;
  const reflectsCorners = surface === 'cross' || surface === 'sphere';

  /** Crosses one edge on the way back into the grid. */
  const stepInwards = (place: GridPlace): GridPlace | undefined => {
    const [x, y] = place;
    const isBeside = isOutside(x, width);
    const isCorner = isBeside && isOutside(y, height);
    if (isCorner && reflectsCorners) return [reflected(x, width), reflected(y, height)];
    const leftOrRight = x < 0 ? WEST : EAST;
    const topOrBottom = y < 0 ? NORTH : SOUTH;
    const crossesSide = isCorner ? crossesSidesFirst : isBeside;
    const seam = seams.find(({ side }) => side === (crossesSide ? leftOrRight : topOrBottom));
    return seam && across(seam, place, grid, !isCorner);
  };

  return (x, y) => {
    let place: GridPlace | undefined = [x - left, y - top];
    while (place && (isOutside(place[0], width) || isOutside(place[1], height))) place = stepInwards(place);
    return place && [place[0] + left, place[1] + top];
  };
}

/** Like a locator, for exact coordinates. An unbounded axis may be at any distance. */
export function locate(grid: Grid | undefined, { x, y }: Point): Point | undefined {
  if (!grid) return { x, y };
  const cell = locatorFor(grid)(grid.width > 0 ? Number(x) : 0, grid.height > 0 ? Number(y) : 0);
  return cell && { x: grid.width > 0 ? BigInt(cell[0]) : x, y: grid.height > 0 ? BigInt(cell[1]) : y };
}
