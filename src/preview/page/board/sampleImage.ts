import { stateOfSample } from '../../../core/life/cells/raster';
import { mix, type Rgb, strengthOf } from '../../../core/view/colours';
import type { Frame } from '../../protocol/worker';
import { LONGEST_TRAIL, OLDEST } from './ages';
import { cellSize, colourOf, LARGE_CELL, type Scene } from './scene';
import type { Theme } from './theme';

/** How strongly a cell shows just after its death. It fades from there. */
const TRAIL_STRENGTH = 0.3;
/** In a comparison, the cells that both patterns have are dimmed to this. */
const UNCHANGED_STRENGTH = 0.45;

/** An opaque pixel of an `ImageData`, as one little-endian word. */
const packed = ([red, green, blue]: Rgb): number => (0xff << 24) | (blue << 16) | (green << 8) | red;

const asSigned = (byte: number): number => (byte << 24) >> 24;

function ageColour({ dead, young, middle, old }: Theme, age: number): Rgb {
  if (age === 0) return dead;
  if (age < 0) return mix(dead, old, TRAIL_STRENGTH * (1 + age / (LONGEST_TRAIL + 1)));
  const share = Math.min(1, Math.log(age) / Math.log(OLDEST));
  return share < 0.5 ? mix(young, middle, share * 2) : mix(middle, old, share * 2 - 1);
}

/** How a sample differs from the pattern that the board is compared with. Zoomed out, a sample is a density. */
export function changeAt({ cells, base, viewport }: Frame, index: number): 'none' | 'added' | 'removed' | 'changed' {
  const now = cells[index];
  const before = base?.[index] ?? 0;
  if (viewport.shift > 0 && now !== before) return now > before ? 'added' : 'removed';
  if (stateOfSample(now) === stateOfSample(before)) return 'none';
  if (now === 0) return 'removed';
  return before === 0 ? 'added' : 'changed';
}

/** A byte for each sample, and what colour each value of a byte is. */
function colourSource(scene: Scene, hasShapes: boolean): { bytes: Uint8Array; colour: (byte: number) => Rgb } {
  const { states, theme, frame, ages, colouring } = scene;
  const isOneCellEach = frame.viewport.shift === 0;
  if (isOneCellEach && states) return { bytes: frame.cells, colour: (byte) => colourOf(scene, stateOfSample(byte)) };
  if (isOneCellEach && !frame.base) {
    const bytes = new Uint8Array(ages.values.buffer);
    if (colouring === 'age') return { bytes, colour: (byte) => ageColour(theme, asSigned(byte)) };
    // A newborn cell, whose age is 1, is left out here and gets its shape later.
    if (hasShapes) return { bytes, colour: (byte) => (asSigned(byte) > 1 ? theme.alive : theme.dead) };
  }
  return { bytes: frame.cells, colour: (byte) => mix(theme.dead, theme.alive, strengthOf(byte)) };
}

function colourComparison(scene: Scene, pixels: Int32Array): void {
  const { theme, frame } = scene;
  const added = packed(theme.born);
  const changed = packed(theme.accent);
  const removed = packed(theme.died);
  const unchanged = packed(mix(theme.dead, theme.alive, UNCHANGED_STRENGTH));
  // A large cell that was removed stays empty, and gets a cross later.
  const fillsRemoved = cellSize(scene) < LARGE_CELL;
  for (let index = 0; index < pixels.length; index++) {
    const change = changeAt(frame, index);
    if (change === 'added') pixels[index] = added;
    else if (change === 'changed') pixels[index] = changed;
    else if (change === 'removed' && fillsRemoved) pixels[index] = removed;
    else if (change === 'none' && frame.cells[index] > 0) pixels[index] = unchanged;
  }
}

/**
 * A frame as an image with one pixel for each sample. Stretching that is much faster than filling a square for each.
 */
export class SampleImage {
  readonly canvas = new OffscreenCanvas(1, 1);
  private readonly context = this.canvas.getContext('2d');
  private image = new ImageData(1, 1);
  /** All that the image was made from. A camera that is ahead of its frame paints that frame again. */
  private ingredients: unknown[] = [];

  /** Four bytes for each sample. */
  get pixels(): Uint8ClampedArray {
    return this.image.data;
  }

  /** With `hasShapes`, births get a shape of their own, and so are left out. */
  update(scene: Scene, hasShapes: boolean): void {
    const { states, theme, frame, ages, colouring } = scene;
    const ingredients = [frame, states, theme, ages.values, colouring, hasShapes, cellSize(scene) >= LARGE_CELL];
    if (ingredients.every((each, index) => each === this.ingredients[index])) return;
    this.ingredients = ingredients;
    const { width, height } = frame.viewport;
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    }
    const { bytes, colour } = colourSource(scene, hasShapes);
    const colours = Int32Array.from({ length: 256 }, (_, byte) => packed(colour(byte)));
    const pixels = new Int32Array(this.image.data.buffer);
    for (let index = 0; index < pixels.length; index++) pixels[index] = colours[bytes[index]];
    if (frame.base) colourComparison(scene, pixels);
    this.context?.putImageData(this.image, 0, 0);
  }
}
