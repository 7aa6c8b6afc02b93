import { AutoEngine, type EngineOptions } from '../engines/auto';
import { advance } from '../engines/driving';
import type { Cells } from '../life/cells/cells';
import { max, min } from '../life/geometry';
import type { Universe } from '../life/pattern';
import { Refusal } from '../messages/refusal';
import { SnapshotHistory } from './history';
import type { Playback } from './playback';
import { PopulationLog } from './populationLog';
import type { Activity } from './scheduler';

/** A snapshot is taken once stepping has cost this many times what the last one did. */
const WORK_PER_SNAPSHOT = 8;
/** A slower snapshot would delay Pause. Without any, going back replays from the seed. */
const SLOWEST_SNAPSHOT_MS = 40;
const SNAPSHOT_MS_PER_NODE = 2e-4;

/** One seed and all its generations, any of which can be made the present. */
export class Simulation {
  readonly engine: AutoEngine;
  history!: SnapshotHistory;
  populations!: PopulationLog;
  furthest = 0n;
  private snapshotMs = 0;
  private workMs = 0;

  constructor(
    public seed: Universe,
    readonly options: EngineOptions,
    public playback?: Playback,
  ) {
    this.engine = new AutoEngine(options);
    this.reseed(seed, playback);
  }

  get generation(): bigint {
    return this.engine.generation;
  }

  get hasLeftSeed(): boolean {
    return this.generation > this.seed.generation;
  }

  get isAtEnd(): boolean {
    return this.generation === this.playback?.last;
  }

  present(): Universe {
    return { ...this.seed, cells: this.engine.cells(), generation: this.generation };
  }

  reseed(seed: Universe, playback?: Playback): void {
    const objection = this.engine.objection(seed);
    if (objection) throw new Refusal(objection);
    [this.seed, this.playback] = [seed, playback];
    this.history = new SnapshotHistory(seed);
    this.snapshotMs = seed.cells.nodes.size * SNAPSHOT_MS_PER_NODE;
    this.engine.load(seed);
    this.clearTimeline();
  }

  /** Forgets how far the run has been, and the populations on the way. */
  clearTimeline(): void {
    this.populations = new PopulationLog();
    this.furthest = this.seed.generation;
    this.record();
  }

  /** Takes over a generation that was worked out elsewhere. */
  adopt(cells: Cells, generation: bigint): void {
    this.engine.load({ ...this.seed, cells, generation });
    this.history.add({ cells, generation });
    this.record();
  }

  *seek(wanted: bigint): Activity {
    const { engine, options, playback } = this;
    const target = max(min(wanted, playback?.last ?? wanted), this.seed.generation);
    if (playback) {
      engine.load({ ...this.seed, cells: yield* playback.cellsAt(target), generation: target });
      return this.record();
    }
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
