/**
 * A hexagonal rule ignores the north-east and the south-west neighbour. Move each row half a cell to the left of the
 * one above, bring the rows a little closer, and the other six lie evenly round the cell. So the board is laid out in
 * squares as ever, on a somewhat larger screen, and that screen is slanted as a whole.
 */
import type { Screen } from './camera';

const SLANT = 0.5;
const ROW_PITCH = Math.sqrt(3) / 2;

/** Before slanting, in cells from the centre: the top corner first, and then clockwise. */
// prettier-ignore
export const CORNERS: readonly (readonly [x: number, y: number])[] = [
  [-1 / 3, -2 / 3], [1 / 3, -1 / 3], [2 / 3, 1 / 3], [1 / 3, 2 / 3], [-1 / 3, 1 / 3], [-2 / 3, -1 / 3],
];

/** The screen that covers the real one once it is slanted. */
export function slantedScreen({ width, height, pixelRatio }: Screen): Screen {
  const tall = Math.ceil(height / ROW_PITCH);
  return { width: width + Math.ceil(tall * SLANT), height: tall, pixelRatio, isSlanted: true };
}

/** The canvas transform from the slanted screen to the real one. */
export const SLANTING = [1, 0, -SLANT, ROW_PITCH, 0, 0] as const;

export const toRealScreen = (x: number, y: number): [number, number] => [x - y * SLANT, y * ROW_PITCH];
export const toSlantedScreen = (x: number, y: number): [number, number] => [x + (y / ROW_PITCH) * SLANT, y / ROW_PITCH];
export const realWidthOf = ({ width, height }: Screen): number => width - height * SLANT;

/** The step from a square to the hexagon that holds a point, which is given in cells from the square's centre. */
export function nearestHexagon(x: number, y: number): readonly [dx: number, dy: number] {
  const steps = [0, -1, 1].flatMap((dy) => [0, -1, 1].map((dx) => [dx, dy] as const));
  const distance = ([dx, dy]: readonly [number, number]): number => Math.hypot(...toRealScreen(x - dx, y - dy));
  return steps.reduce((best, step) => (distance(step) < distance(best) ? step : best));
}
