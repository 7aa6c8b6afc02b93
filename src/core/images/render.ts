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

const MOST_SAMPLES: Readonly<Record<ImageType, number>> = { png: 4096, svg: 1100, gif: 1100 };

export interface ImageOptions {
  readonly colours: Colours;
  readonly palette?: Palette;
  readonly frameMs: number;
  readonly cellSize?: number;
}

/** PNG and SVG show the film's first frame. */
export function* renderImage(
  type: ImageType,
  film: Film,
  { colours, palette, frameMs, cellSize }: ImageOptions,
): Task<Uint8Array> {
  const layout = layOut(film, MOST_SAMPLES[type], cellSize);
  const states = palette && stateColours(palette, colours);
  if (type === 'gif') return yield* gif(film, layout, inksFor(layout, colours, states), frameMs);
  if (type === 'png') return png(film.frames[0], layout, inksFor(layout, colours, states));
  return strToU8(svg(film.frames[0], layout, cssOf(colours.dead), cssOf(colours.alive), states));
}
