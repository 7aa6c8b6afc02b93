import type { Viewport } from '../life/cells/raster';
import { areaOf } from '../life/edges/topology';
import { bitLength, max, moved, padded, type Rect, union } from '../life/geometry';
import { IMAGE_PROBLEMS } from '../messages/images';
import { Refusal } from '../messages/refusal';
import type { Film } from './film';

const LARGEST_SIDE = 8192;
const LARGEST_BOARD_SHOWN_WHOLE = 1024n;
const USUAL_SIDE = 480;
const LARGEST_USUAL_CELL = 24;
const SMALLEST_CELL_WITH_LINES = 6;

/** Which cells an image shows, and how large. */
export interface ImageLayout {
  readonly viewport: Viewport;
  /** The side of one sample, in pixels. */
  readonly scale: number;
  /** The width of a grid line, which takes the first row and column of each sample's pixels: 1 or 0. */
  readonly line: number;
  readonly width: number;
  readonly height: number;
}

function areaShown({ frames, drift, grid }: Film): Rect {
  const board = areaOf(grid);
  if (board && max(board.width, board.height) <= LARGEST_BOARD_SHOWN_WHOLE) return board;
  const count = BigInt(frames.length);
  let area: Rect | undefined;
  frames.forEach(({ bounds }, index) => {
    if (bounds)
      area = union(
        area,
        moved(bounds, { x: (-drift.x * BigInt(index)) / count, y: (-drift.y * BigInt(index)) / count }),
      );
  });
  return padded(area ?? { left: 0n, top: 0n, width: 1n, height: 1n }, drift.x !== 0n || drift.y !== 0n ? 2n : 1n);
}

/** Without a cell size, a pattern wider than `mostSamples` cells is shaded by density. */
export function layOut(film: Film, mostSamples: number, cellSize?: number, usualSide = USUAL_SIDE): ImageLayout {
  const area = areaShown(film);
  const side = max(area.width, area.height);
  if (cellSize !== undefined && side * BigInt(cellSize) > LARGEST_SIDE) {
    throw new Refusal(IMAGE_PROBLEMS.tooManyPixels({ pixels: LARGEST_SIDE }));
  }
  const shift = cellSize === undefined ? bitLength((side - 1n) / BigInt(mostSamples)) : 0;
  const [columns, rows] = [area.width, area.height].map((size) => Number(((size - 1n) >> BigInt(shift)) + 1n));
  const scale = cellSize ?? Math.max(1, Math.min(LARGEST_USUAL_CELL, Math.floor(usualSide / Math.max(columns, rows))));
  const line = scale >= SMALLEST_CELL_WITH_LINES ? 1 : 0;
  return {
    viewport: { left: area.left, top: area.top, width: columns, height: rows, shift },
    scale,
    line,
    width: columns * scale + line,
    height: rows * scale + line,
  };
}
