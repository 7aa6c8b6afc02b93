export type Rgb = readonly [red: number, green: number, blue: number];

/** The colours of a picture of a board. */
export interface Colours {
  readonly dead: Rgb;
  readonly alive: Rgb;
}

export const LIGHT: Colours = { dead: [255, 255, 255], alive: [32, 32, 32] };
export const DARK: Colours = { dead: [31, 31, 31], alive: [230, 230, 230] };

export const GRID_LINE_STRENGTH = 0.12;

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: number): number => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** How strongly a sample of that density is coloured. A lone cell stays visible, and ash stands out from soup. */
export function strengthOf(density: number): number {
  return density === 0 ? 0 : Math.min(1, 0.4 + 0.85 * Math.sqrt(density / 255));
}
