// Decodes images with libraries that the product does not use, and reads them back as boards.
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';

/** Reads each cell at its middle. Most cells are dead, so the shade that most have, dark or light, is the background. */
export function boardOfPixels({ width, height, data }, columns) {
  const size = Math.floor(width / columns);
  const shade = (x, y) => data[(Math.floor((y + 0.5) * size) * width + Math.floor((x + 0.5) * size)) * 4];
  const shades = Array.from({ length: Math.floor(height / size) }, (_, y) =>
    Array.from({ length: columns }, (_, x) => shade(x, y)),
  );
  const isDark = shades.flat().filter((value) => value < 128).length * 2 > shades.flat().length;
  return shades.map((row) => row.map((value) => (value >= 128 === isDark ? '#' : '.')).join('')).join('\n');
}

export const decodePng = (bytes) => PNG.sync.read(Buffer.from(bytes));

export function decodeGif(bytes) {
  const reader = new GifReader(Buffer.from(bytes));
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    const data = new Uint8Array(reader.width * reader.height * 4);
    reader.decodeAndBlitFrameRGBA(index, data);
    return { width: reader.width, height: reader.height, data };
  });
  // A GIF counts in hundredths of a second.
  const delays = frames.map((_, index) => reader.frameInfo(index).delay / 100);
  return { frames, delays, loops: reader.loopCount() };
}
