import { stateOfSample } from '../../../core/life/cells/raster';
import type { Grid } from '../../../core/life/edges/topology';
import type { Point, Rect } from '../../../core/life/geometry';
import type { ShipPath } from '../../protocol/census';
import type { Colouring } from '../../protocol/host';
import type { Inspection } from '../../protocol/run';
import type { Frame } from '../../protocol/worker';
import type { Projection } from '../../../core/view/camera';
import type { Rgb } from '../../../core/view/colours';
import { CORNERS, toRealScreen } from '../../../core/view/hexagons';
import type { Ages } from './ages';
import type { Outlook } from './outbox';
import type { Theme } from './theme';

/** What the user has put on the board. */
export interface Marks {
  /** The cells under the text's cursor or selection. */
  highlights: readonly Rect[];
  cursor?: Point;
  outlook?: Outlook;
  /** The objects of the kind that is chosen in the census. */
  instances?: readonly Rect[];
  paths?: readonly ShipPath[];
}

/** All that one painting needs. */
export interface Scene {
  readonly context: CanvasRenderingContext2D;
  readonly projection: Projection;
  readonly theme: Theme;
  readonly frame: Frame;
  readonly ages: Ages;
  readonly colouring: Colouring;
  /** A colour for each state, where there are more than dead and alive. */
  readonly states?: readonly Rgb[];
  readonly grid?: Grid;
  readonly inspection?: Inspection;
  readonly marks: Marks;
}

/** The size of a cell in CSS pixels; 0 once a pixel holds several. */
export function cellSize({ projection }: Scene): number {
  return projection.shift > 0 ? 0 : projection.scale / projection.screen.pixelRatio;
}

/** One CSS pixel, as a whole number of device pixels. */
export function hairline({ projection }: Scene): number {
  return Math.max(1, Math.floor(projection.screen.pixelRatio));
}

/** The frame's samples in pixels. While the camera is ahead of the frame, this slides and stretches it. */
export function frameBox({
  projection,
  frame: { viewport },
}: Scene): [x: number, y: number, width: number, height: number] {
  const shift = BigInt(viewport.shift);
  return projection.box({
    left: viewport.left,
    top: viewport.top,
    width: BigInt(viewport.width) << shift,
    height: BigInt(viewport.height) << shift,
  });
}

/** Visits the samples for which `matches` holds, with the corner of each in pixels. */
export function eachSample(
  scene: Scene,
  matches: (index: number) => boolean,
  visit: (x: number, y: number, size: number, index: number) => void,
): void {
  const { width, height } = scene.frame.viewport;
  const [left, top, pixels] = frameBox(scene);
  const size = pixels / width;
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) if (matches(index)) visit(left + x * size, top + y * size, size, index);
  }
}

/** The state shown at a cell; undefined outside the frame. */
export function shownState({ viewport, cells }: Frame, { x, y }: Point): number | undefined {
  const [column, row] = [Number(x - viewport.left), Number(y - viewport.top)];
  const isInside = viewport.shift === 0 && column >= 0 && column < viewport.width && row >= 0 && row < viewport.height;
  return isInside ? stateOfSample(cells[row * viewport.width + column]) : undefined;
}

export function colourOf({ states, theme }: Scene, state: number): Rgb {
  return states?.[state] ?? (state === 0 ? theme.dead : theme.alive);
}

/** The hexagon of the square with that corner, scaled by `share`. With fewer than seven points it is left open. */
export function traceHexagon(path: CanvasPath, left: number, top: number, size: number, share = 1, points = 7): void {
  for (let point = 0; point < points; point++) {
    const [x, y] = CORNERS[point % CORNERS.length];
    path[point === 0 ? 'moveTo' : 'lineTo'](left + size * (0.5 + x * share), top + size * (0.5 + y * share));
  }
  if (points > CORNERS.length) path.closePath();
}

/** Draws around a point without the slant of a hexagonal board, which would distort text and round shapes. */
export function upright(
  { context, projection }: Scene,
  x: number,
  y: number,
  draw: (x: number, y: number) => void,
): void {
  if (!projection.screen.isSlanted) return draw(x, y);
  context.save();
  context.resetTransform();
  draw(...toRealScreen(x, y));
  context.restore();
}

/** Outlines a rectangle of cells just inside its edge. It stays visible however small it is. */
export function outline(scene: Scene, rect: Rect, colour: string, thickness: number, dashes: number[] = []): void {
  const { context } = scene;
  const [x, y, width, height] = scene.projection.box(rect);
  const line = hairline(scene);
  const inset = (thickness * line) / 2;
  context.strokeStyle = colour;
  context.lineWidth = thickness * line;
  context.setLineDash(dashes.map((length) => length * line));
  context.beginPath();
  if (scene.projection.screen.isSlanted && rect.width * rect.height === 1n)
    traceHexagon(context, x, y, Math.max(width, 2));
  else
    context.rect(x + inset, y + inset, Math.max(width + line - 2 * inset, 2), Math.max(height + line - 2 * inset, 2));
  context.stroke();
  context.setLineDash([]);
}
