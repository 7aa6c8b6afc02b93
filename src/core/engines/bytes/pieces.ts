/** Works out where the cells in and around a tile come from. This is all that the engine knows of edges. */
import { type Grid, type Locator, locatorFor } from '../../life/edges/topology';
import { modulo } from '../../life/geometry';
import type { Box } from './workspace';

/** A cell's tile, by its corner, and its offset within that tile. */
interface Address {
  readonly x: number;
  readonly y: number;
  readonly offset: number;
}

/** A box whose cells all lie in one tile, or behind a wall. One cell east or south in the box is that many bytes on. */
export interface Piece extends Box {
  readonly first?: Address;
  readonly stepX: number;
  readonly stepY: number;
}

/** Cuts a grid whose corner is (0, 0), or the plane, into tiles. */
export class Tiling {
  private readonly locate: Locator;

  constructor(
    readonly side: number,
    private readonly grid: Grid | undefined,
  ) {
    this.locate = locatorFor(grid);
  }

  /** The part of the tile with that corner that lies on the grid. */
  sizeAt(x: number, y: number): [width: number, height: number] {
    const { side, grid } = this;
    const length = (start: number, size = 0): number => (size > 0 ? Math.min(side, size - start) | 0 : side);
    return [length(x, grid?.width), length(y, grid?.height)];
  }

  /** The part of a box that lies on the grid. */
  clipped({ left, top, right, bottom }: Box): Box {
    const { width = 0, height = 0 } = this.grid ?? {};
    const clamp = (place: number, size: number): number => (size > 0 ? Math.max(0, Math.min(size, place)) : place);
    return {
      left: clamp(left, width),
      top: clamp(top, height),
      right: clamp(right, width),
      bottom: clamp(bottom, height),
    };
  }

  piecesOf(box: Box): Piece[] {
    const pieces: Piece[] = [];
    this.forEachPart(box, (left, top, right, bottom) => pieces.push(...this.cover({ left, top, right, bottom })));
    return pieces;
  }

  /** Cuts a box wherever a tile, or another lap of the grid, begins. */
  forEachPart(box: Box, visit: (left: number, top: number, right: number, bottom: number) => void): void {
    for (let top = box.top, bottom; top < box.bottom; top = bottom) {
      bottom = Math.min(box.bottom, this.cutAfter(top, this.grid?.height));
      for (let left = box.left, right; left < box.right; left = right) {
        right = Math.min(box.right, this.cutAfter(left, this.grid?.width));
        visit(left, top, right, bottom);
      }
    }
  }

  private cutAfter(place: number, size = 0): number {
    const inLap = size > 0 ? modulo(place, size) : place;
    return place + Math.min(this.side - modulo(inLap, this.side), size > 0 ? size - inLap : Infinity);
  }

  /** Beyond a twisted or shifted edge a box can still be broken. Its corners show that, and then it is halved. */
  private cover(box: Box): Piece[] {
    const { left, top, right, bottom } = box;
    const [lastX, lastY] = [right - left - 1, bottom - top - 1];
    const first = this.addressOf(left, top);
    if (!first) return [{ left, top, right, bottom, first, stepX: 1, stepY: this.side }];
    const distanceTo = (dx: number, dy: number): number => {
      const other = this.addressOf(left + dx, top + dy);
      return other?.x === first.x && other.y === first.y ? other.offset - first.offset : NaN;
    };
    const stepX = lastX > 0 ? distanceTo(1, 0) : 1;
    const stepY = lastY > 0 ? distanceTo(0, 1) : this.side;
    const [x, y] = [left + Math.ceil(lastX / 2), top + Math.ceil(lastY / 2)];
    if (distanceTo(lastX, 0) !== lastX * stepX)
      return [...this.cover({ ...box, right: x }), ...this.cover({ ...box, left: x })];
    if (distanceTo(0, lastY) !== lastY * stepY || distanceTo(lastX, lastY) !== lastX * stepX + lastY * stepY)
      return [...this.cover({ ...box, bottom: y }), ...this.cover({ ...box, top: y })];
    return [{ left, top, right, bottom, first, stepX, stepY }];
  }

  private addressOf(x: number, y: number): Address | undefined {
    const cell = this.locate(x, y);
    if (!cell) return undefined;
    const [column, row] = [modulo(cell[0], this.side), modulo(cell[1], this.side)];
    return { x: cell[0] - column, y: cell[1] - row, offset: row * this.side + column };
  }
}
