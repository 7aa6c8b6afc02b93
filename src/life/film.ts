import type { Cells } from './cells';
import type { Point } from './geometry';
import type { Grid } from './topology';

/** Successive generations, to be shown in a loop. A picture is a film of one frame. */
export interface Film {
  readonly frames: readonly Cells[];
  /** How far the camera moves in one loop, to follow a spaceship. */
  readonly drift: Point;
  readonly grid?: Grid;
}
