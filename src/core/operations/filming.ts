import { gcd, lcm } from '../analysis/arithmetic';
import { identifyQuickly, startSteppingEngine } from '../analysis/identify';
import type { EngineOptions } from '../engines/auto';
import { advance } from '../engines/driving';
import { unwrapped } from '../engines/repeats';
import type { Film } from '../images/film';
import type { Cells } from '../life/cells/cells';
import { abs, ORIGIN } from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { Task } from '../life/task';
import { IMAGE_PROBLEMS } from '../messages/images';
import { Refusal } from '../messages/refusal';

const USUAL_FRAMES = 100;
const MOST_FRAMES = 2000;
const MOST_FRAMES_ROUND_A_TORUS = 600;
const MOST_BYTES = 512 * 2 ** 20;

/** The generations of an animation. Unless a number is given, what repeats gets exactly one cycle. */
export function* shootFilm(start: Universe, options: EngineOptions, frameCount?: number): Task<Film> {
  if ((frameCount ?? 0) > MOST_FRAMES) throw new Refusal(IMAGE_PROBLEMS.tooManyFrames({ count: MOST_FRAMES }));
  const identity = frameCount === undefined ? yield* identifyQuickly(start, options) : undefined;
  let universe = start;
  let count = frameCount ?? USUAL_FRAMES;
  let drift = ORIGIN;
  if (identity?.kind === 'still life') count = 1;
  else if (identity?.kind === 'oscillator') count = Number(identity.period);
  else if (identity?.kind === 'dies') count = Number(identity.generation - start.generation) + 1;
  else if (identity?.kind === 'spaceship') {
    // How many periods the ship needs to go once round the torus on one axis. On the plane it never does.
    const cycles = (step: bigint, size = 0): number =>
      step === 0n ? 1 : size / gcd(Number(abs(step)), size) || MOST_FRAMES;
    count =
      Number(identity.period) * lcm(cycles(identity.dx, start.grid?.width), cycles(identity.dy, start.grid?.height));
    if (count > MOST_FRAMES_ROUND_A_TORUS) {
      universe = { ...start, grid: undefined, cells: unwrapped(start.cells, start.grid) };
      count = Number(identity.period);
      drift = { x: identity.dx, y: identity.dy };
    }
  }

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
