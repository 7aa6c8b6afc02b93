/** The generator and simd engines count in doubles. They reach far coordinates by counting from an origin nearby. */
import { abs, max, ORIGIN, type Point } from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { Message } from '../messages/catalogue';
import { ENGINE_PROBLEMS } from '../messages/topics/run';
import type { EngineName } from './engine';

/** A double is exact up to 2^53, which leaves room for a pattern to spread. */
const EXACT_SPAN = 2n ** 50n;

/** It is (0, 0) unless the cells are too far from there, so that the inspector shows the coordinates of the file. */
export function localOrigin({ cells: { bounds } }: Universe): Point {
  const near = (start: bigint): bigint => (abs(start) < EXACT_SPAN ? 0n : start);
  return bounds ? { x: near(bounds.left), y: near(bounds.top) } : ORIGIN;
}

/** No origin is near cells that lie too far from each other. */
export function spreadObjection(engine: EngineName, { cells: { bounds } }: Universe): Message | undefined {
  const isTooWide = bounds !== undefined && max(bounds.width, bounds.height) > EXACT_SPAN;
  return isTooWide ? ENGINE_PROBLEMS.tooFarApart({ engine }) : undefined;
}
