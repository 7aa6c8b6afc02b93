/** What the camera shows until the user moves it. */
import { areaOf, type Grid } from '../life/edges/topology';
import { max, padded, type Rect } from '../life/geometry';
import { type Camera, fitted, Projection, type Screen } from './camera';

/** A larger board is fitted by its cells, which might be a speck on it. */
const LARGEST_BOARD_SHOWN_WHOLE = 4096n;
const EMPTY_VIEW: Rect = { left: 0n, top: 0n, width: 16n, height: 16n };
export const MARGIN = 6n;

export function wholeBoard(grid: Grid | undefined): Rect | undefined {
  const area = areaOf(grid);
  return area && max(area.width, area.height) <= LARGEST_BOARD_SHOWN_WHOLE ? area : undefined;
}

export function areaToFit(grid: Grid | undefined, subject: Rect | undefined): Rect {
  const whole = wholeBoard(grid);
  return whole ? padded(whole, 1n) : subject ? padded(subject, MARGIN) : EMPTY_VIEW;
}

/** Leaves `covered` pixels free at the top. */
export function fittedBelow(area: Rect, screen: Screen, covered: number): Camera {
  const camera = fitted(area, { ...screen, height: screen.height - covered });
  return new Projection(camera, screen).panned(0, -covered / 2);
}
