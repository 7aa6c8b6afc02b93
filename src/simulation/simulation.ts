import { AutoEngine, type EngineOptions } from '../engines/auto';
import type { Cells } from '../life/cells';
import type { Engine, Task } from '../life/engine';
import { max, ratio } from '../life/geometry';
import { Refusal } from '../life/limits';
import type { Universe } from '../life/pattern';
import { History } from './history';
import { PopulationLog } from './populationLog';

/** A snapshot is taken once stepping has cost this many times what the last one did. */
const WORK_PER_SNAPSHOT = 8;
/** A slower snapshot would delay Pause. Without any, going back replays from the seed. */
const SLOWEST_SNAPSHOT_MS = 40;
const SNAPSHOT_MS_PER_NODE = 2e-4;

/** A new engine holding that universe. */
export function startEngine(universe: Universe, options: EngineOptions): Engine {
  const engine = new AutoEngine(options);
  const objection = engine.objection(universe);
  if (objection) throw new Refusal(objection);
  engine.load(universe);
  return engine;
}

/** Drives any engine that many generations. */
export function* advance(engine: Engine, generations: bigint, onTick?: () => void): Task {
  const start = engine.generation;
  for (const progress of engine.advance(generations)) {
    if (progress.kind === 'tick') onTick?.();
    yield ratio(engine.generation - start + (progress.kind === 'working' ? progress.ahead : 0n), generations);
  }
}

/** One seed and all its generations, any of which can be made the present. */
export class Simulation {
  readonly engine: Engine;
  history!: History;
  populations!: PopulationLog;
  furthest = 0n;
  private snapshotMs = 0;
  private workMs = 0;

  constructor(
    public seed: Universe,
    readonly options: EngineOptions,
  ) {
    this.engine = new AutoEngine(options);
    this.reseed(seed);
  }

  get generation(): bigint {
    return this.engine.generation;
  }

  present(): Universe {
    return { ...this.seed, cells: this.engine.cells(), generation: this.generation };
  }

  reseed(seed: Universe): void {
    const objection = this.engine.objection(seed);
    if (objection) throw new Refusal(objection);
    this.seed = seed;
    this.history = new History(seed);
    this.populations = new PopulationLog();
    this.furthest = seed.generation;
    this.snapshotMs = seed.cells.nodes.size * SNAPSHOT_MS_PER_NODE;
    this.engine.load(seed);
    this.record();
  }

  /** Takes over a generation that was worked out elsewhere. */
  adopt(cells: Cells, generation: bigint): void {
    this.engine.load({ ...this.seed, cells, generation });
    this.history.add({ cells, generation });
    this.record();
  }

  *seek(wanted: bigint): Task {
    const { engine, options } = this;
    const target = max(wanted, this.seed.generation);
    const snapshot = this.history.latestUpTo(target);
    const isReplay = target < this.generation;
    const wasWalking = engine.name === 'generator';
    if (isReplay || (snapshot.generation > this.generation + 1n && wasWalking))
      engine.load({ ...this.seed, ...snapshot });
    let resumed = options.now();
    for (const fraction of advance(engine, target - this.generation, () => this.record())) {
      this.workMs += options.now() - resumed;
      this.snapshotIfDue();
      yield fraction;
      resumed = options.now();
    }
    if (isReplay && wasWalking) this.chooseEngineAnew();
  }

  /** After a replay by a fast engine, a small pattern goes back to the generator engine. */
  chooseEngineAnew(): void {
    if (this.engine.name !== 'generator' && this.snapshotMs < SLOWEST_SNAPSHOT_MS) this.engine.load(this.present());
  }

  private record(): void {
    this.furthest = max(this.furthest, this.generation);
    this.populations.add(this.generation - this.seed.generation, this.engine.population());
  }

  private snapshotIfDue(): void {
    const { now } = this.options;
    const isDue =
      this.engine.name === 'generator' ||
      (this.snapshotMs < SLOWEST_SNAPSHOT_MS && this.workMs > 10 + this.snapshotMs * WORK_PER_SNAPSHOT);
    if (!isDue || this.history.latestUpTo(this.generation).generation === this.generation) return;
    const start = now();
    this.history.add({ generation: this.generation, cells: this.engine.cells() });
    this.snapshotMs = now() - start;
    this.workMs = 0;
  }
}
