import { FULL_DENSITY } from '../life/cells/raster';

export type Rgb = readonly [red: number, green: number, blue: number];

/** The colours of a picture of a board. */
export interface Colours {
  readonly dead: Rgb;
  readonly alive: Rgb;
}

export const LIGHT: Colours = { dead: [255, 255, 255], alive: [32, 32, 32] };
export const DARK: Colours = { dead: [31, 31, 31], alive: [230, 230, 230] };

// A strength is how far a colour lies from the dead one towards the live one, from 0 to 1.
export const GRID_LINE_STRENGTH = 0.12;
const LONE_CELL_STRENGTH = 0.4;
const DENSITY_STRENGTH = 0.85;

/** The colour that lies that share of the way from one to the other. */
export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: number): number => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

/**
 * How strongly a sample of that density is coloured. A lone cell stays visible however far out the view is. The square
 * root spreads the low densities, so that settled debris and a busy soup look different.
 */
export function strengthOf(density: number): number {
  if (density === 0) return 0;
  return Math.min(1, LONE_CELL_STRENGTH + DENSITY_STRENGTH * Math.sqrt(density / FULL_DENSITY));
}
