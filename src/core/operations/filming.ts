import { gcd, lcm } from '../analysis/arithmetic';
import { identifyQuickly } from '../analysis/identify';
import type { EngineOptions } from '../engines/auto';
import { advance, startSteppingEngine } from '../engines/driving';
import { unwrapped } from '../engines/repeats';
import type { Film } from '../images/film';
import type { Cells } from '../life/cells/cells';
import { abs, ORIGIN, type Point } from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { Task } from '../life/task';
import { Refusal } from '../messages/refusal';
import { IMAGE_PROBLEMS } from '../messages/topics/operations';

const USUAL_FRAMES = 100;
const MOST_FRAMES = 2000;
const MOST_FRAMES_ROUND_A_TORUS = 600;
const MOST_BYTES = 512 * 2 ** 20;

interface Shot {
  readonly universe: Universe;
  readonly frameCount: number;
  /** How far the camera moves with a ship in that many frames. */
  readonly drift: Point;
}

/** How many periods a ship needs to go once round the torus on one axis. On the plane it never does. */
function periodsRound(cellsPerPeriod: bigint, size = 0): number {
  if (cellsPerPeriod === 0n) return 1;
  return size === 0 ? MOST_FRAMES : size / gcd(Number(abs(cellsPerPeriod)), size);
}

/** What repeats gets exactly one cycle, so that the animation loops without a jump. */
function* planShot(universe: Universe, options: EngineOptions): Task<Shot> {
  const still = (frameCount: number): Shot => ({ universe, frameCount, drift: ORIGIN });
  const identity = yield* identifyQuickly(universe, options);
  if (identity?.kind === 'still life') return still(1);
  if (identity?.kind === 'oscillator') return still(Number(identity.period));
  if (identity?.kind === 'dies') return still(Number(identity.generation - universe.generation) + 1);
  if (identity?.kind !== 'spaceship') return still(USUAL_FRAMES);

  const { cells, grid } = universe;
  const { dx, dy } = identity;
  const period = Number(identity.period);
  const roundTrip = period * lcm(periodsRound(dx, grid?.width), periodsRound(dy, grid?.height));
  if (roundTrip <= MOST_FRAMES_ROUND_A_TORUS) return still(roundTrip);
  const onPlane = { ...universe, grid: undefined, cells: unwrapped(cells, grid) };
  return { universe: onPlane, frameCount: period, drift: { x: dx, y: dy } };
}

/** The generations of an animation. Without a number of frames, the pattern's behaviour decides. */
export function* shootFilm(start: Universe, options: EngineOptions, frameCount?: number): Task<Film> {
  if ((frameCount ?? 0) > MOST_FRAMES) throw new Refusal(IMAGE_PROBLEMS.tooManyFrames({ count: MOST_FRAMES }));
  const shot =
    frameCount === undefined ? yield* planShot(start, options) : { universe: start, frameCount, drift: ORIGIN };
  const { universe, frameCount: count, drift } = shot;
  const engine = startSteppingEngine(universe, options);
  const frames: Cells[] = [universe.cells];
  for (let bytes = 0; frames.length < count;) {
    for (const fraction of advance(engine, 1n)) yield (frames.length - 1 + fraction) / count;
    frames.push(engine.cells());
    bytes += engine.cells().nodes.byteSize;
    if (bytes > MOST_BYTES) throw new Refusal(IMAGE_PROBLEMS.tooLargeToAnimate());
  }
  return { frames, drift, grid: universe.grid };
}
