import type { Need, WatchedLoop } from '../../engines/generator/program';
import { generatorObjection } from '../../engines/generator/setup';
import { workPerGeneration } from '../../engines/generator/work';
import { contains, keyOf, type Point, type Rect } from '../../life/geometry';
import type { Message } from '../../messages/catalogue';
import { formatCount } from '../../messages/numbers';
import { Refusal } from '../../messages/refusal';
import { RUN } from '../../messages/run';
import { type Activity, awaited } from '../scheduler';
import type { Simulation } from '../simulation';
import { type Moment, Walk } from './walk';

/** Going back replays the generation from its start, which must not take long. */
const MOST_CELLS = 256n * 256n;
const EVENTS_PER_SLICE = 4000;

export type Stride = 'event' | 'cell' | 'generation';
type Condition = (moment: Moment) => boolean;

function* fetching(loop: WatchedLoop, need: Need): Activity {
  while (loop.fetch && loop.lacks?.(need)) yield* awaited(loop.fetch(need));
}

/** Moves a simulation by events. The simulation stays at the generation being read, and moves on at each tick. */
export class Inspector {
  private current?: Walk;
  /** The generation that was reached without a walk. Coming back to its start shows no tick, as at first. */
  private enteredAt?: bigint;

  constructor(private readonly simulation: Simulation) {}

  /** Why the present generation cannot be walked, if it cannot. */
  get objection(): Message | undefined {
    const { seed, engine } = this.simulation;
    const cells = workPerGeneration(seed, engine.occupiedCells());
    if (cells > MOST_CELLS) {
      return RUN.tooLargeToWalk({ count: cells, most: formatCount(MOST_CELLS) });
    }
    return this.current ? undefined : generatorObjection(this.simulation.present());
  }

  get walk(): Walk {
    if (this.current) return this.current;
    const { objection } = this;
    if (objection) throw new Refusal(objection);
    this.enteredAt = this.simulation.generation;
    const present = this.simulation.present();
    return (this.current = new Walk(present, this.simulation.playback?.programFor?.(present)));
  }

  get isMidGeneration(): boolean {
    return this.current !== undefined && this.current.index > 0 && !this.current.hasTicked;
  }

  /** How many events of the present generation have happened. */
  get eventCount(): number {
    return this.isMidGeneration ? this.walk.index : 0;
  }

  /** Takes that many events from the start of the present generation, but stops short of its tick. */
  *walkTo(eventCount: number): Activity {
    const { generation } = this.simulation;
    yield* this.runUntil(() => this.walk.index >= eventCount);
    if (this.walk.hasTicked) yield* this.replay(generation, this.walk.index - 1);
  }

  /** The simulation has moved by other means. */
  forget(): void {
    this.current = undefined;
  }

  *forward(stride: Stride): Activity {
    yield* this.runUntil(({ event }) => stride === 'event' || (stride === 'cell' && event.kind === 'transition'));
  }

  *back(stride: Stride): Activity {
    const { generation, seed } = this.simulation;
    if (!this.isMidGeneration) {
      if (generation === seed.generation) return;
      if (stride === 'generation') return yield* this.moveTo(generation - 1n, 0);
      yield* this.replay(generation - 1n, Infinity);
      if (this.enteredAt === generation) this.enteredAt = undefined;
    }
    const { index, transitionIndices, generation: walked } = this.walk;
    yield* this.moveTo(
      walked,
      stride === 'event' ? index - 1 : stride === 'cell' ? (transitionIndices.findLast((at) => at < index) ?? 0) : 0,
    );
  }

  /** Goes forwards or back to the cell's first event in the present generation. */
  *runToCell(cell: Point): Activity {
    // After a tick, the walk still knows the cells of the generation before.
    const walk = this.walk.hasTicked ? new Walk(this.simulation.present()) : this.walk;
    if (!walk.willStep(cell)) {
      throw new Refusal(this.simulation.seed.grid ? RUN.noTurnOnGrid() : RUN.noTurnOnPlane());
    }
    yield* this.replay(this.simulation.generation, 0);
    yield* this.runUntil(
      ({ event, asked }) => event.kind === 'query' && asked === 0 && keyOf(this.walk.pointOf(event)) === keyOf(cell),
    );
  }

  /** Runs to a change in one of the regions, and says whether there was one before the tick. */
  *forwardToChange(regions: readonly Rect[]): Activity<boolean> {
    return yield* this.runUntil(this.changesIn(regions));
  }

  /** Goes back to the last change in one of the regions or, if there is none, to the start of a generation. */
  *backToChange(regions: readonly Rect[]): Activity<boolean> {
    const generation = this.simulation.generation - (this.isMidGeneration ? 0n : 1n);
    const end = this.isMidGeneration ? this.walk.index : Infinity;
    const isChange = this.changesIn(regions);
    let found = 0;
    yield* this.replay(generation, 0);
    yield* this.runUntil((moment) => {
      if (this.walk.index < end && isChange(moment)) found = this.walk.index;
      return this.walk.index >= end;
    });
    yield* this.replay(generation, found);
    return found > 0;
  }

  private changesIn(regions: readonly Rect[]): Condition {
    return ({ event, state }) =>
      event.kind === 'transition' &&
      event.state !== state &&
      regions.some((region) => contains(region, this.walk.pointOf(event)));
  }

  private *moveTo(generation: bigint, index: number): Activity {
    const showsTick = index === 0 && generation !== this.enteredAt && generation > this.simulation.seed.generation;
    yield* showsTick ? this.replay(generation - 1n, Infinity) : this.replay(generation, index);
  }

  private *replay(generation: bigint, events: number): Activity {
    const { enteredAt, simulation } = this;
    const departure = simulation.generation;
    this.forget();
    yield* simulation.seek(generation);
    const { objection } = this;
    if (objection) {
      // A move that is refused must not have moved.
      yield* simulation.seek(departure);
      throw new Refusal(objection);
    }
    const { walk } = this;
    this.enteredAt = enteredAt;
    if (events > 0) yield* this.runUntil(() => walk.index >= events);
  }

  /** Stops at the tick at the latest. */
  private *runUntil(condition: Condition): Activity<boolean> {
    const { simulation } = this;
    if (simulation.isAtEnd) throw new Refusal(RUN.lastBoard());
    // A recording's next board need not be the one that the walk arrived at.
    if (simulation.playback && this.current?.hasTicked) this.forget();
    const { objection, walk } = this;
    if (objection) throw new Refusal(objection);
    for (;;) {
      yield* fetching(walk.loop, 'event');
      const isFound = walk.run(condition, EVENTS_PER_SLICE);
      if (isFound) yield* fetching(walk.loop, 'chain');
      if (walk.hasTicked && simulation.playback) yield* simulation.seek(walk.generation + 1n);
      else if (walk.hasTicked) simulation.adopt(walk.cells(), walk.generation + 1n);
      if (isFound || walk.hasTicked) return isFound;
      yield 0;
    }
  }
}
