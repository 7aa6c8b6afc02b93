import type { EngineOptions } from '../engines/auto';
import { type ImageOptions, type ImageType, renderImage } from '../images/render';
import { ORIGIN } from '../life/geometry';
import { type Pattern, universeOf } from '../life/pattern';
import type { Task } from '../life/task';
import { paletteOf } from '../view/palette';
import { shootFilm } from './filming';

interface ImageOrFilmOptions extends ImageOptions {
  /** How many generations a GIF shows. */
  readonly frames?: number;
}

export function* render(
  pattern: Pattern,
  type: ImageType,
  engine: EngineOptions,
  options: ImageOrFilmOptions,
): Task<Uint8Array> {
  const film =
    type === 'gif'
      ? yield* shootFilm(universeOf(pattern), engine, options.frames)
      : { frames: [pattern.cells], drift: ORIGIN, grid: pattern.grid };
  return yield* renderImage(type, film, { ...options, palette: paletteOf(pattern.rule) });
}
