import { modulo, type Point, type Rect } from '../geometry';
import { EAST, NORTH, SOUTH, WEST } from './sides';

export type Surface = 'walls' | 'torus' | 'klein' | 'cross' | 'sphere';

/** How one pair of opposite edges is joined. */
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

export function seamsOf({ surface, width, height, topBottom, leftRight }: Grid): Seam[] {
  if (surface === 'walls') return [];
  if (surface === 'sphere')
    return [NORTH, EAST, SOUTH, WEST].map((side) => ({ side, source: WEST - side, ...STRAIGHT }));
  const pair = (near: number, far: number, { mirrored, shift }: Join): Seam[] => [
    { side: near, source: far, mirrored, shift: -shift },
    { side: far, source: near, mirrored, shift: mirrored ? -shift : shift },
  ];
  return [...(height > 0 ? pair(NORTH, SOUTH, topBottom) : []), ...(width > 0 ? pair(WEST, EAST, leftRight) : [])];
}

/** Finds the cell that stands at a place in the grid or near it; none stands behind a wall. */
export type Locator = (x: number, y: number) => readonly [x: number, y: number] | undefined;

export function locatorFor(grid: Grid | undefined): Locator {
  if (!grid) return (x, y) => [x, y];
  const { surface, left, top, width, height } = grid;
  const seams = seamsOf(grid);
  const outside = (value: number, size: number): boolean => size > 0 && (value < 0 || value >= size);
  const isFlat = isPlainTorus(grid);
  /** From a place beyond one side to the place as deep within the side that it is joined to. */
  const cross = (side: number, [x, y]: [number, number], wrap: boolean): [number, number] | undefined => {
    const seam = seams.find((candidate) => candidate.side === side);
    if (!seam) return undefined;
    const [along, length] = side === NORTH || side === SOUTH ? [x, width] : [y, height];
    const depth = [-1 - y, x - width, y - height, -1 - x][side];
    const moved = (seam.mirrored ? length - 1 - along : along) + seam.shift;
    const place = wrap && length > 0 ? modulo(moved, length) : moved;
    if (seam.source === NORTH || seam.source === SOUTH)
      return [place, seam.source === NORTH ? depth : height - 1 - depth];
    return [seam.source === WEST ? depth : width - 1 - depth, place];
  };
  const wrapped = (value: number, size: number): number => (outside(value, size) ? modulo(value, size) : value);
  const reflected = (value: number, size: number): number => (value < 0 ? -1 : 2 * size - 1) - value;
  // At a corner the straight pair of edges is crossed first, so that the other pair's shift still applies.
  const sidesFirst = !grid.leftRight.mirrored && grid.leftRight.shift === 0;
  return (worldX, worldY) => {
    if (isFlat) return [wrapped(worldX - left, width) + left, wrapped(worldY - top, height) + top];
    for (let cell: [number, number] | undefined = [worldX - left, worldY - top]; cell;) {
      const [x, y]: [number, number] = cell;
      const [isBeside, isBeyond] = [outside(x, width), outside(y, height)];
      if (!isBeside && !isBeyond) return [x + left, y + top];
      const isCorner = isBeside && isBeyond;
      if (isCorner && (surface === 'cross' || surface === 'sphere')) cell = [reflected(x, width), reflected(y, height)];
      else if (isCorner ? sidesFirst : isBeside) cell = cross(x < 0 ? WEST : EAST, cell, !isCorner);
      else cell = cross(y < 0 ? NORTH : SOUTH, cell, !isCorner);
    }
    return undefined;
  };
}

/** Like a locator, for exact coordinates. An unbounded axis may be at any distance. */
export function locate(grid: Grid | undefined, { x, y }: Point): Point | undefined {
  if (!grid) return { x, y };
  const cell = locatorFor(grid)(grid.width > 0 ? Number(x) : 0, grid.height > 0 ? Number(y) : 0);
  return cell && { x: grid.width > 0 ? BigInt(cell[0]) : x, y: grid.height > 0 ? BigInt(cell[1]) : y };
}
