import { type Repeat, RepeatWatcher } from '../engines/repeats';
import type { Message } from '../messages/catalogue';
import { formatCount } from '../messages/numbers';
import { RUN } from '../messages/run';
import type { Simulation } from './simulation';

/** Larger patterns are not watched: keeping their generations would slow playing down. */
const MOST_CELLS = 20_000n;
const RECENT_GENERATIONS = 32;

/** Notices, while a pattern plays, that it has died or begun to repeat. */
export class Fate {
  private watcher?: RepeatWatcher;
  private previous?: bigint;
  private stride = 0n;
  private known?: { readonly from: bigint; readonly verdict: Message };

  constructor(private readonly simulation: Simulation) {}

  get verdict(): Message | undefined {
    return this.known && this.simulation.generation >= this.known.from ? this.known.verdict : undefined;
  }

  /** Call at each generation that is shown. */
  see(): void {
    const { engine, generation, seed, playback } = this.simulation;
    // Boards that follow no rule may repeat once and never again.
    if (playback) return;
    const stride = generation - (this.previous ?? generation - 1n);
    if (stride === 0n) return;
    this.previous = generation;
    if (this.verdict !== undefined) return;
    const population = engine.population();
    if (population === 0n) {
      if (generation > seed.generation)
        this.known = {
          from: generation,
          verdict: (stride === 1n ? RUN.diedAt : RUN.diedBy)({ generation: formatCount(generation) }),
        };
      return;
    }
    if (population > MOST_CELLS) return;
    if (stride !== this.stride) this.watcher = undefined;
    this.stride = stride;
    const repeat = (this.watcher ??= new RepeatWatcher(seed, RECENT_GENERATIONS)).see(engine);
    if (repeat) this.known = { from: generation, verdict: verdictOn(repeat, stride) };
  }
}

function verdictOn({ period, shift }: Repeat, stride: bigint): Message {
  const moves = shift.x !== 0n || shift.y !== 0n;
  // With larger steps only a multiple of the period is seen.
  if (stride !== 1n) return moves ? RUN.repeatsMoving() : RUN.repeats();
  if (moves) return RUN.repeatsEveryMoving({ count: period });
  return period === 1n ? RUN.nothingChanges() : RUN.repeatsEvery({ count: period });
}
