/**
 * A hexagonal rule ignores the north-east and the south-west neighbour. Move each row half a cell to the left of the
 * one above, bring the rows a little closer, and the other six lie evenly round the cell. So the board is laid out in
 * squares as ever, on a somewhat larger screen, and that screen is slanted as a whole:
 *
 *     a b .        a b
 *     c O d       c O d
 *     . e f        e f
 */
import type { Offset } from '../life/geometry';
import type { Screen } from './screen';

/** How far each row moves to the left, and how far apart the rows end up, in cells. */
const SLANT = 0.5;
const ROW_PITCH = Math.sqrt(3) / 2;

/** A hexagon's corners before slanting, in cells from its centre: the top one first, and then clockwise. */
// prettier-ignore
export const CORNERS: readonly (readonly [x: number, y: number])[] = [
  [-1 / 3, -2 / 3], [1 / 3, -1 / 3], [2 / 3, 1 / 3], [1 / 3, 2 / 3], [-1 / 3, 1 / 3], [-2 / 3, -1 / 3],
];

/** The screen that covers the real one once it is slanted. */
export function slantedScreen({ width, height, pixelRatio }: Screen): Screen {
  const slantedHeight = Math.ceil(height / ROW_PITCH);
  return { width: width + Math.ceil(slantedHeight * SLANT), height: slantedHeight, pixelRatio, isSlanted: true };
}

/** The canvas transform from the slanted screen to the real one. */
export const SLANTING = [1, 0, -SLANT, ROW_PITCH, 0, 0] as const;

export const toRealScreen = (x: number, y: number): [number, number] => [x - y * SLANT, y * ROW_PITCH];
export const toSlantedScreen = (x: number, y: number): [number, number] => [x + (y / ROW_PITCH) * SLANT, y / ROW_PITCH];

/** The width of the real screen that a slanted one covers. */
export const realWidthOf = ({ width, height }: Screen): number => width - height * SLANT;

/** No step comes first, so that it wins a tie. */
const STEPS: readonly Offset[] = [0, -1, 1].flatMap((dy) => [0, -1, 1].map((dx): Offset => [dx, dy]));

/** The step from a square to the hexagon that holds a point, which is given in cells from the square's centre. */
export function nearestHexagon(x: number, y: number): Offset {
  const distance = ([dx, dy]: Offset): number => Math.hypot(...toRealScreen(x - dx, y - dy));
  return STEPS.reduce((best, step) => (distance(step) < distance(best) ? step : best));
}
