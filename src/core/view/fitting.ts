/** What the camera shows until the user moves it. */
import { areaOf, type Grid } from '../life/edges/topology';
import { max, padded, type Rect } from '../life/geometry';
import { type Camera, fitted, Projection } from './camera';
import type { Screen } from './screen';

/** A larger board is fitted by its cells, which might be a speck on it. */
const LARGEST_BOARD_FITTED_WHOLE = 4096n;
const EMPTY_VIEW: Rect = { left: 0n, top: 0n, width: 16n, height: 16n };
/** The empty cells that are shown around a pattern. */
export const FITTING_MARGIN = 6n;

/** The area of a bounded grid, if it is small enough to be shown whole. */
export function wholeBoard(grid: Grid | undefined): Rect | undefined {
  const area = areaOf(grid);
  return area && max(area.width, area.height) <= LARGEST_BOARD_FITTED_WHOLE ? area : undefined;
}

/** The whole board, or else the `subject` with a margin. That is usually the bounds of the cells. */
export function areaToFit(grid: Grid | undefined, subject: Rect | undefined): Rect {
  const whole = wholeBoard(grid);
  if (whole) return padded(whole, 1n);
  return subject ? padded(subject, FITTING_MARGIN) : EMPTY_VIEW;
}

/** Like `fitted`, for a screen of which something covers that many pixels at the top. */
export function fittedBelow(area: Rect, screen: Screen, covered: number): Camera {
  const camera = fitted(area, { ...screen, height: screen.height - covered });
  return new Projection(camera, screen).panned(0, -covered / 2);
}
