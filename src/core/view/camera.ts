import type { Viewport } from '../life/cells/raster';
import { bitLength, cellRect, max, min, type Point, type Rect } from '../life/geometry';
import { LIMITS } from '../life/limits';
import { nearestHexagon, realWidthOf, toRealScreen } from './hexagons';

/** Positions have this many bits after the point, so they are exact however far out the pattern lies. */
const FRACTION = 16n;
const CLOSEST_ZOOM = 7;
const CLOSEST_FIT = Math.log2(40);
const FURTHEST_ZOOM = -2 * LIMITS.levels;

export interface Camera {
  /** The centre of the view, in 65,536ths of a cell. */
  readonly x: bigint;
  readonly y: bigint;
  /** A cell is 2^zoom CSS pixels wide. */
  readonly zoom: number;
}

/** The size is in device pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  /** Set for a hexagonal rule. hexagons.ts explains. */
  readonly isSlanted?: boolean;
}

/** Between cells and device pixels. A sample is a whole number of pixels, so the picture is crisp at any zoom. */
export class Projection {
  /** Pixels to a sample. */
  readonly scale: number;
  readonly shift: number;
  /** Where cell (0, 0) is on the screen. */
  private readonly originX: bigint;
  private readonly originY: bigint;

  constructor(
    readonly camera: Camera,
    readonly screen: Screen,
  ) {
    const smallest = Math.max(1, Math.floor(screen.pixelRatio));
    const exponent = camera.zoom + Math.log2(screen.pixelRatio / smallest) + 1e-9;
    this.shift = Math.max(0, -Math.floor(exponent));
    this.scale = exponent < 0 ? smallest : Math.floor(2 ** exponent * smallest);
    this.originX = BigInt(screen.width >> 1) - ((camera.x * BigInt(this.scale)) >> (FRACTION + BigInt(this.shift)));
    this.originY = BigInt(screen.height >> 1) - ((camera.y * BigInt(this.scale)) >> (FRACTION + BigInt(this.shift)));
  }

  get viewport(): Viewport {
    const { x, y } = this.cellAt(0, 0);
    const { screen, scale, shift } = this;
    return {
      left: x,
      top: y,
      width: Math.ceil(screen.width / scale) + 1,
      height: Math.ceil(screen.height / scale) + 1,
      shift,
    };
  }

  /** The first cell of the sample at that pixel. */
  cellAt(pixelX: number, pixelY: number): Point {
    const scale = BigInt(this.scale);
    const cell = (distance: bigint): bigint =>
      ((distance < 0n ? distance - scale + 1n : distance) / scale) << BigInt(this.shift);
    return { x: cell(BigInt(Math.floor(pixelX)) - this.originX), y: cell(BigInt(Math.floor(pixelY)) - this.originY) };
  }

  /** The same for a pointer, which on a slanted screen picks a hexagon. */
  pick(pixelX: number, pixelY: number): Point {
    const cell = this.cellAt(pixelX, pixelY);
    if (!this.screen.isSlanted || this.shift > 0) return cell;
    const [left, top, size] = this.box(cellRect(cell));
    const [dx, dy] = nearestHexagon((pixelX - left) / size - 0.5, (pixelY - top) / size - 0.5);
    return { x: cell.x + BigInt(dx), y: cell.y + BigInt(dy) };
  }

  /** A rectangle of cells in pixels, cut off some way outside the screen. */
  box({ left, top, width, height }: Rect): [x: number, y: number, width: number, height: number] {
    const pixel = (cell: bigint, origin: bigint): number =>
      Number(max(-100_000n, min(100_000n, (cell >> BigInt(this.shift)) * BigInt(this.scale) + origin)));
    const [x, y] = [pixel(left, this.originX), pixel(top, this.originY)];
    return [x, y, pixel(left + width, this.originX) - x, pixel(top + height, this.originY) - y];
  }

  showsAll(rect: Rect): boolean {
    const [x, y, width, height] = this.box(rect);
    const { screen } = this;
    const [left, right, room] = screen.isSlanted
      ? [toRealScreen(x, y + height)[0], toRealScreen(x + width, y)[0], realWidthOf(screen)]
      : [x, x + width, screen.width];
    return left >= 0 && y >= 0 && right <= room && y + height <= screen.height;
  }

  /** The camera moved by some pixels. */
  panned(dx: number, dy: number): Camera {
    return { ...this.camera, x: this.camera.x + this.distance(dx), y: this.camera.y + this.distance(dy) };
  }

  /** The camera zoomed so that what is under that pixel stays there. */
  zoomed(change: number, pixelX: number, pixelY: number): Camera {
    const [dx, dy] = [pixelX - (this.screen.width >> 1), pixelY - (this.screen.height >> 1)];
    const zoom = Math.max(FURTHEST_ZOOM, Math.min(CLOSEST_ZOOM, this.camera.zoom + change));
    return new Projection({ ...this.panned(dx, dy), zoom }, this.screen).panned(-dx, -dy);
  }

  private distance(pixels: number): bigint {
    return BigInt(Math.round((pixels / this.scale) * 2 ** Number(FRACTION))) << BigInt(this.shift);
  }
}

function log2(value: bigint): number {
  const excess = Math.max(0, bitLength(value) - 52);
  return Math.log2(Number(value >> BigInt(excess))) + excess;
}

export function fitted({ left, top, width, height }: Rect, screen: Screen): Camera {
  const zoomFor = (cells: bigint, pixels: number): number =>
    Math.log2((Math.max(pixels, 1) * 0.96) / screen.pixelRatio) - log2(cells);
  const across = screen.isSlanted ? zoomFor(width + height / 2n, realWidthOf(screen)) : zoomFor(width, screen.width);
  return {
    x: (left * 2n + width) << (FRACTION - 1n),
    y: (top * 2n + height) << (FRACTION - 1n),
    zoom: Math.min(CLOSEST_FIT, across, zoomFor(height, screen.height)),
  };
}

export function shifted(camera: Camera, { x, y }: Point): Camera {
  return { ...camera, x: camera.x + (x << FRACTION), y: camera.y + (y << FRACTION) };
}
