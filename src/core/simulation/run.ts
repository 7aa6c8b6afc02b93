import { max, min, type Point } from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { Message } from '../messages/catalogue';
import { RUN } from '../messages/run';
import { Fate } from './fate';
import { Inspector, type Stride } from './inspector/inspector';
import type { Playback } from './playback';
import { type Activity, type Clock, schedule } from './scheduler';
import type { Simulation } from './simulation';
import { rateOf, stepOf } from './speed';
import { backToStop, stopBetween, watched } from './stopSearch';
import { hasStops, NO_STOPS, reasonToStop, type Stops } from './stops';

const EVENTS_PER_SECOND = 4;

/** `strolling` is the inspector's slow play. */
export type Motion = 'paused' | 'seeking' | 'playing' | 'strolling';

/** A moment of a run. It is counted from the seed, so it still means something after the seed has changed. */
export interface Place {
  readonly steps: bigint;
  /** How far the inspector has walked into that generation. */
  readonly events: number;
}

export interface RunListener {
  /** Something new can be shown. While `motion` is not `paused`, more will follow. */
  changed(): void;
  /** A move that nobody waits for has thrown. */
  failed(error: unknown): void;
}

/** Called exactly once for each move: it came to its end, another took its place, or it threw. */
export type Ended = (ending: 'done' | 'replaced' | { readonly error: unknown }) => void;

interface Move {
  readonly start: () => Activity;
  readonly ended?: Ended;
}

/** A simulation in time. It does one thing at once; buttons, commands and the debugger are all remote controls of it. */
export class Run {
  readonly inspector: Inspector;
  fate: Fate;
  motion: Motion = 'paused';
  /** How far a long piece of work has come. */
  progress?: number;
  /** The stop that it last paused at. */
  stopReason?: Message;
  isInspecting = false;
  stops: Stops = NO_STOPS;
  /** Where a seek is heading. */
  target?: Place;
  private isPlayingToStop = false;
  private drop?: () => void;
  /** The move under way, and the steps that wait for it. None may be lost. */
  private moves: Move[] = [];

  constructor(
    readonly simulation: Simulation,
    public speed: number,
    private readonly clock: Clock,
    private readonly listener: RunListener,
  ) {
    this.inspector = new Inspector(simulation);
    this.fate = new Fate(simulation);
    this.fate.see();
  }

  /** Where it is, or is about to be. */
  get place(): Place {
    return this.target ?? { ...this.placeOf(this.simulation.generation), events: this.inspector.eventCount };
  }

  pause(): void {
    this.halt();
    this.listener.changed();
  }

  /** Ends play, but lets a jump arrive. */
  stopPlaying(): void {
    if (this.motion !== 'playing' && this.motion !== 'strolling') return;
    if (this.target) this.resume(this.target, false);
    else this.pause();
  }

  /** With `toStop`, it does not wait between steps if there is a stop to look for. */
  play(toStop = false, ended?: Ended): void {
    this.begin('playing', { start: () => this.playing(), ended });
    this.isPlayingToStop = toStop;
  }

  stroll(ended?: Ended): void {
    this.begin('strolling', { start: () => this.strolling(), ended });
  }

  goTo(generation: bigint, ended?: Ended): void {
    this.begin('seeking', { start: () => this.seeking(generation), ended }, this.placeOf(generation));
  }

  reset(ended?: Ended): void {
    this.begin('seeking', { start: () => this.resetting(), ended }, { steps: 0n, events: 0 });
  }

  /** A stride of a generation is as long as the speed says. */
  step(stride: Stride, direction: 1 | -1, ended?: Ended): void {
    this.enqueue({ start: () => this.stepping(stride, direction, stepOf(this.speed)), ended });
  }

  /** Goes to the next generation, or to a stop on the way. */
  stepOut(ended?: Ended): void {
    this.enqueue({ start: () => this.steppingOut(), ended });
  }

  runToCell(cell: Point, ended?: Ended): void {
    this.enqueue({ start: () => this.inspector.runToCell(cell), ended });
  }

  /** Goes back to the last stop, or else to the seed. */
  reverse(ended?: Ended): void {
    this.begin('seeking', { start: () => this.reversing(), ended });
  }

  /** Starts from a new seed, and comes back to the same place and motion. */
  reseed(seed: Universe, playback?: Playback): void {
    const { simulation, place } = this;
    const length = simulation.furthest - simulation.seed.generation;
    simulation.reseed(seed, playback);
    simulation.furthest = seed.generation + length;
    this.inspector.forget();
    this.fate = new Fate(simulation);
    this.fate.see();
    // Play goes on, so whoever started it still waits for its end.
    const playing = this.motion === 'playing' ? this.moves.shift() : undefined;
    this.resume(place, playing !== undefined, playing?.ended);
  }

  /** Catches up with a place that was reached before, and perhaps plays on. */
  resume(place: Place, andPlay: boolean, ended?: Ended): void {
    if (place.steps <= 0n && place.events === 0 && !andPlay && !this.simulation.hasLeftSeed) return this.pause();
    this.begin(andPlay ? 'playing' : 'seeking', { start: () => this.resuming(place, andPlay), ended }, place);
  }

  private placeOf(generation: bigint): Place {
    const { seed, playback } = this.simulation;
    return { steps: max(0n, min(generation, playback?.last ?? generation) - seed.generation), events: 0 };
  }

  private halt(): void {
    this.drop?.();
    this.motion = 'paused';
    this.drop = this.progress = this.target = this.stopReason = undefined;
    for (const { ended } of this.moves.splice(0)) ended?.('replaced');
  }

  private enqueue(move: Move): void {
    if (this.motion === 'seeking') this.moves.push(move);
    else this.begin('seeking', move);
  }

  private begin(motion: Motion, move: Move, target?: Place): void {
    this.halt();
    [this.motion, this.moves, this.target] = [motion, [move], target];
    this.drop = schedule(this.clock, this.moving(), {
      progress: (fraction) => {
        this.progress = fraction;
        this.listener.changed();
      },
      done: (stopReason) => {
        this.halt();
        this.stopReason = stopReason;
        this.listener.changed();
      },
      failed: (error) => {
        const ended = this.moves.shift()?.ended;
        if (ended) ended({ error });
        else this.listener.failed(error);
        this.pause();
      },
    });
    if (motion !== 'seeking') this.listener.changed();
  }

  /** Makes the moves in turn, and returns the stop at which the last one ended. */
  private *moving(): Activity<Message | undefined> {
    while (this.moves.length > 0) {
      this.stopReason = undefined;
      yield* this.moves[0].start();
      this.target = undefined;
      this.fate.see();
      this.moves.shift()?.ended?.('done');
    }
    return this.stopReason;
  }

  private *seeking(generation: bigint): Activity {
    this.inspector.forget();
    yield* this.simulation.seek(generation);
  }

  private *resetting(): Activity {
    yield* this.seeking(this.simulation.seed.generation);
    this.simulation.clearTimeline();
  }

  private *resuming({ steps, events }: Place, andPlay: boolean): Activity {
    const { simulation, inspector } = this;
    const wasWalking = simulation.engine.name === 'generator';
    yield* this.seeking(simulation.seed.generation + steps);
    if (wasWalking) simulation.chooseEngineAnew();
    if (events > 0 && inspector.objection === undefined) yield* inspector.walkTo(events);
    this.target = undefined;
    if (andPlay) yield* this.playing();
  }

  private *stepping(stride: Stride, direction: 1 | -1, generations: bigint): Activity {
    const { inspector, simulation } = this;
    const isWalked = this.isInspecting && (generations === 1n || inspector.isMidGeneration);
    if (stride !== 'generation' || (isWalked && inspector.objection === undefined))
      return yield* direction > 0 ? inspector.forward(stride) : inspector.back(stride);
    this.target = this.placeOf(simulation.generation + BigInt(direction) * generations);
    yield* this.seeking(simulation.seed.generation + this.target.steps);
  }

  private *steppingOut(): Activity {
    this.stopReason = yield* this.stepTowardsStop(1n, this.isInspecting);
  }

  private *strolling(): Activity {
    for (;;) {
      yield* this.inspector.forward('event');
      this.progress = undefined;
      this.listener.changed();
      yield { until: this.clock.now() + 1000 / EVENTS_PER_SECOND };
    }
  }

  private *playing(): Activity {
    for (let due = this.clock.now(); ;) {
      const isHurried = this.isPlayingToStop && hasStops(this.stops);
      this.stopReason = yield* this.stepTowardsStop(this.strideOfPlay(isHurried));
      this.progress = undefined;
      this.fate.see();
      if (this.stopReason !== undefined || this.simulation.isAtEnd) return;
      if (isHurried) {
        yield 0;
        continue;
      }
      this.listener.changed();
      // Timers run late. Counting from when a step was due keeps the rate, without a rush after a long delay.
      const interval = 1000 / rateOf(this.speed);
      due = Math.max(due + interval, this.clock.now() - interval);
      yield { until: due };
    }
  }

  /** How many generations can pass before a stop has to be looked for. */
  private strideOfPlay(isHurried: boolean): bigint {
    const { regions, generations, populations } = this.stops;
    if (regions.length + populations.length > 0) return 1n;
    const { generation } = this.simulation;
    const ahead = generations.filter((stop) => stop > generation).map((stop) => stop - generation);
    return isHurried && ahead.length > 0 ? ahead.reduce(min) : ahead.reduce(min, stepOf(this.speed));
  }

  /** Goes on by that many generations, or to a watched cell's change within the first, and returns the stop if any. */
  private *stepTowardsStop(generations: bigint, prefersWalking = false): Activity<Message | undefined> {
    const { simulation, inspector, stops } = this;
    const isWalked = (stops.regions.length > 0 || prefersWalking) && inspector.objection === undefined;
    // A walk sees the cells change for itself.
    const rest = isWalked ? { ...stops, regions: [] } : stops;
    const before = watched(simulation, rest);
    if (!isWalked) yield* this.seeking(simulation.generation + generations);
    else if (yield* inspector.forwardToChange(stops.regions)) return RUN.cellChanged();
    return stopBetween(rest, before, watched(simulation, rest));
  }

  private *reversing(): Activity {
    const { simulation, inspector, stops } = this;
    const { engine, seed } = simulation;
    const isAtStart = (): boolean => simulation.generation === seed.generation && !inspector.isMidGeneration;
    while (stops.regions.length > 0 && inspector.objection === undefined && !isAtStart()) {
      if (yield* inspector.backToChange(stops.regions)) return void (this.stopReason = RUN.cellChanged());
      const { generation } = simulation;
      const population = engine.population();
      let before = population;
      if (stops.populations.length > 0 && generation > seed.generation) {
        yield* this.seeking(generation - 1n);
        before = engine.population();
        yield* this.seeking(generation);
      }
      this.stopReason = reasonToStop(stops, generation, before, population);
      if (this.stopReason) return;
      yield 0;
    }
    if (isAtStart()) return;
    const end = inspector.isMidGeneration ? simulation.generation : simulation.generation - 1n;
    if (stops.regions.length + stops.populations.length > 0) {
      inspector.forget();
      this.stopReason = yield* backToStop(simulation, stops, end);
    } else {
      yield* this.seeking(stops.generations.filter((stop) => stop <= end).reduce(max, seed.generation));
      this.stopReason = reasonToStop(stops, simulation.generation, 0n, 0n);
    }
  }
}
