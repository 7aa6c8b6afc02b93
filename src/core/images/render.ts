import { strToU8 } from 'fflate';
import type { Task } from '../life/task';
import type { Colours } from '../view/colours';
import { type Palette, stateColours } from '../view/palette';
import { gif, inksFor, png } from './bitmap';
import type { Film } from './film';
import { layOut } from './layout';
import { cssOf, svg } from './svg';

export const IMAGE_TYPES = ['png', 'svg', 'gif'] as const;
export type ImageType = (typeof IMAGE_TYPES)[number];

/** A pattern that is more cells across than this is drawn with several cells to a sample. */
const MOST_SAMPLES_ACROSS: Readonly<Record<ImageType, number>> = { png: 4096, svg: 1100, gif: 1100 };

export interface ImageOptions {
  readonly colours: Colours;
  /** For a rule of many states. */
  readonly palette?: Palette;
  readonly frameMs: number;
  /** In pixels. Without it, the size is chosen to suit the pattern. */
  readonly cellSize?: number;
}

/** PNG and SVG show the film's first frame. */
export function* renderImage(
  type: ImageType,
  film: Film,
  { colours, palette, frameMs, cellSize }: ImageOptions,
): Task<Uint8Array> {
  const layout = layOut(film, MOST_SAMPLES_ACROSS[type], cellSize);
  const states = palette && stateColours(palette, colours);
  if (type === 'gif') return yield* gif(film, layout, inksFor(layout, colours, states), frameMs);
  if (type === 'png') return png(film.frames[0], layout, inksFor(layout, colours, states));
  return strToU8(svg(film.frames[0], layout, cssOf(colours.dead), cssOf(colours.alive), states));
}
