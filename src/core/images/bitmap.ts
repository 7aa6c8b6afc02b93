import { encode } from 'fast-png';
import { GIFEncoder } from 'gifenc';
import type { Cells } from '../life/cells/cells';
import { drawTree, stateOfSample } from '../life/cells/raster';
import type { Task } from '../life/task';
import { type Colours, GRID_LINE_STRENGTH, mix, type Rgb, strengthOf } from '../view/colours';
import type { Film } from './film';
import type { ImageLayout } from './layout';

const SHADES = 14;

/** The colours of an image, and the index among them of each sample and of the grid lines. */
export interface Inks {
  readonly palette: number[][];
  readonly ofSample: Uint8Array;
  readonly ofLine: number;
}

/** Where a sample is one cell, its state picks its colour. Otherwise its density picks a shade of the live colour. */
export function inksFor({ viewport }: ImageLayout, { dead, alive }: Colours, states?: readonly Rgb[]): Inks {
  const line = mix(dead, alive, GRID_LINE_STRENGTH);
  const samples = Uint8Array.from({ length: 256 }, (_, sample) => sample);
  if (states && viewport.shift === 0) {
    // With 256 states there is no index left for the lines, which then take the background's.
    const palette = [...states, line].slice(0, 256).map((colour) => [...colour]);
    return { palette, ofSample: samples.map(stateOfSample), ofLine: states.length % 256 };
  }
  const shades = Array.from({ length: SHADES }, (_, shade) => mix(dead, alive, (shade + 1) / SHADES));
  const ofSample = samples.map((density) => density && 1 + Math.round(strengthOf(density) * SHADES));
  return { palette: [dead, line, ...shades].map((colour) => [...colour]), ofSample, ofLine: 1 };
}

/** Palette indices, with the camera moved by that many pixels. */
function paint(
  cells: Cells,
  { viewport, scale, line, width, height }: ImageLayout,
  inks: Inks,
  panX = 0,
  panY = 0,
): Uint8Array {
  const [columnsPanned, rowsPanned] = [Math.floor(panX / scale), Math.floor(panY / scale)];
  const columns = viewport.width + 2;
  const samples = drawTree(cells, {
    ...viewport,
    left: viewport.left + (BigInt(columnsPanned) << BigInt(viewport.shift)),
    top: viewport.top + (BigInt(rowsPanned) << BigInt(viewport.shift)),
    width: columns,
    height: viewport.height + 2,
  });
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const down = y + panY - rowsPanned * scale;
    for (let x = 0; x < width; x++) {
      const across = x + panX - columnsPanned * scale;
      const isLine = across % scale < line || down % scale < line;
      pixels[y * width + x] = isLine
        ? inks.ofLine
        : inks.ofSample[samples[Math.floor(down / scale) * columns + Math.floor(across / scale)]];
    }
  }
  return pixels;
}

export function png(cells: Cells, layout: ImageLayout, inks: Inks): Uint8Array {
  return encode({
    width: layout.width,
    height: layout.height,
    data: paint(cells, layout, inks),
    depth: 8,
    channels: 1,
    palette: inks.palette,
  });
}

export function* gif({ frames, drift }: Film, layout: ImageLayout, inks: Inks, frameMs: number): Task<Uint8Array> {
  const encoder = GIFEncoder();
  for (const [index, cells] of frames.entries()) {
    // The camera moves a little in each frame, and as far as the ship in one loop, so the loop has no jump.
    const pan = (distance: bigint): number =>
      Math.round((Number(distance) * layout.scale * index) / frames.length / 2 ** layout.viewport.shift);
    const pixels = paint(cells, layout, inks, pan(drift.x), pan(drift.y));
    encoder.writeFrame(pixels, layout.width, layout.height, {
      palette: index === 0 ? inks.palette : undefined,
      delay: frameMs,
      repeat: 0,
    });
    yield (index + 1) / frames.length;
  }
  encoder.finish();
  return encoder.bytes();
}
