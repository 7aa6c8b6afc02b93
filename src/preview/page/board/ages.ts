import type { Viewport } from '../../../core/life/cells/raster';
import type { Frame } from '../../protocol/worker';

export const OLDEST = 64;
export const LONGEST_TRAIL = 32;
/** A frame of more cells is too fine for births and deaths to have shapes. */
export const MOST_SHAPES = 200_000;
/** A cell that was alive when first seen. It is not known to be newborn. */
const ALREADY_ALIVE = 2;

/**
 * For each cell in view, how many frames it has been alive (positive) or dead after living (negative). It is worked out
 * from the frames as they come, so it costs the engines nothing, and it starts anew after a jump back or an edit.
 */
export class Ages {
  values = new Int8Array(0);
  /** Whether an age of 1 or -1 means a birth or a death in the very last generation. */
  isExact = false;
  private viewport?: Viewport;
  private generation = 0n;

  forget(): void {
    this.viewport = undefined;
  }

  update({ viewport, cells }: Frame, generation: bigint): void {
    const steps = generation - this.generation;
    const old = steps >= 0n && viewport.shift === 0 ? this.viewport : undefined;
    const isAdvance = old !== undefined && steps > 0n;
    if (steps !== 0n || !old) this.isExact = isAdvance && steps === 1n;
    this.generation = generation;
    this.viewport = viewport.shift === 0 ? viewport : undefined;
    if (viewport.shift > 0) return;

    const { width, height } = viewport;
    const before = this.values;
    const after = new Int8Array(cells.length);
    const [dx, dy] = old ? [Number(viewport.left - old.left), Number(viewport.top - old.top)] : [0, 0];
    for (let y = 0; y < height; y++) {
      const hasRow = old !== undefined && y + dy >= 0 && y + dy < old.height;
      const [from, to, offset] = hasRow ? [-dx, old.width - dx, (y + dy) * old.width + dx] : [0, 0, 0];
      for (let x = 0, at = y * width; x < width; x++, at++) {
        const isKnown = x >= from && x < to;
        const age = isKnown ? before[offset + x] : 0;
        if (cells[at] !== 0)
          after[at] = !isKnown
            ? ALREADY_ALIVE
            : isAdvance
              ? Math.min(Math.max(age, 0) + 1, OLDEST)
              : age > 0
                ? age
                : ALREADY_ALIVE;
        else if (age !== 0)
          after[at] = !isAdvance ? Math.min(age, 0) : age > 0 ? -1 : age > -LONGEST_TRAIL ? age - 1 : 0;
      }
    }
    this.values = after;
  }
}
