/** Runs whichever engine the chooser (chooser.ts) ranks first, takes the measurements, and moves the cells across. */
import { sameCells } from '../life/cells/cellOps';
import { Cells } from '../life/cells/cells';
import { occupiedSquares } from '../life/cells/quadtree';
import { drawTree, type Samples, type Viewport } from '../life/cells/raster';
import { min, type Rect } from '../life/geometry';
import { livingCells } from '../life/marks';
import type { Universe } from '../life/pattern';
import { LIFE } from '../life/rules/rule';
import type { Message } from '../messages/catalogue';
import { Refusal } from '../messages/refusal';
import { growthSince, guessedMsPerGeneration, rankEngines, trialAllowance } from './chooser';
import {
  type Candidate,
  type Engine,
  type EngineChoice,
  type EngineKind,
  type EngineName,
  type Now,
  type Progress,
  type SecondCore,
  TICK,
} from './engine';
import { kindFor, objectionOf } from './registry';
import { TILE_LEVEL } from './wasm/constants';

export interface EngineOptions {
  readonly choice: EngineChoice;
  readonly memoryBytes: number;
  readonly now: Now;
  /** For one engine at a time. */
  readonly secondCore?: SecondCore;
}

/** A pattern of more tiles than this, and more than it has distinct nodes, is hashlife's without a trial. */
const MANY_TILES = 4096n;
const CYCLE_STRIDE = 2048n;
/** `untilTrialMs` is how much longer simd runs before a trial of hashlife is considered. */
const UNMEASURED = { msPerGeneration: 0, population: 0, growth: 0, spentMs: 0, untilTrialMs: 6 };
const ENDLESS_CREDIT = { leftMs: Infinity, allowanceMs: Infinity };

type Steps = Generator<Progress, void, void>;

export class AutoEngine implements Engine {
  name: EngineName = 'generator';
  private readonly engines = new Map<EngineKind, Candidate>();
  private universe: Universe = { cells: Cells.EMPTY, rule: LIFE, generation: 0n };
  /** Undefined until the first step after a load: the cells can be shown as they are. */
  private running?: Candidate;
  /** The pattern at the last load. Its tiles are counted only where there is a choice of fast engines. */
  private loaded = { tiles: 0n, occupiedCells: 0n, generation: 0n };
  private simd = { ...UNMEASURED };
  /** Hashlife's, while it is preferred to simd. */
  private credit?: typeof ENDLESS_CREDIT;

  constructor(private readonly options: EngineOptions) {}

  get generation(): bigint {
    return (this.running ?? this.universe).generation;
  }

  get jump(): bigint | undefined {
    return this.running?.jump;
  }

  get collections(): number | undefined {
    return this.running?.collections;
  }

  /** Why the engine that the user chose cannot run that, if it cannot. */
  objection(universe: Universe): Message | undefined {
    const { choice, memoryBytes } = this.options;
    return choice === 'auto' ? undefined : objectionOf(choice, universe, memoryBytes);
  }

  load(universe: Universe): void {
    const { cells, grid } = universe;
    this.universe = universe;
    this.running = undefined;
    if (this.name !== 'hashlife' || grid) [this.simd, this.credit] = [{ ...UNMEASURED }, undefined];
    const tiles = grid || this.options.choice !== 'auto' ? 0n : occupiedSquares(cells, TILE_LEVEL);
    this.loaded = { tiles, occupiedCells: cells.population, generation: universe.generation };
    if (tiles > MANY_TILES && tiles > cells.nodes.size) this.credit = { ...ENDLESS_CREDIT };
    this.name = this.ranking(1n).find((name) => kindFor(name, universe)) ?? this.name;
  }

  *advance(generations: bigint): Steps {
    const target = this.generation + generations;
    if (!this.running) this.beginUnmeasured(generations);
    while (this.generation < target) {
      const engine = this.useFirstOf(this.ranking(generations));
      if (this.options.choice !== 'auto') yield* engine.advance(target - this.generation);
      // A small pattern can grow, so each generation is judged anew.
      else if (engine.name === 'generator') yield* engine.advance(1n);
      else if (this.universe.grid) yield* this.advanceOnGrid(engine, target);
      else yield* engine.name === 'simd' ? this.runSimd(engine, target) : this.runHashLife(engine, target);
    }
  }

  draw(viewport: Viewport): Samples {
    return this.running?.draw(viewport) ?? drawTree(this.universe.cells, viewport);
  }

  population(): bigint {
    return this.running?.population() ?? livingCells(this.universe).population;
  }

  occupiedCells(): bigint {
    return this.running?.occupiedCells() ?? this.universe.cells.population;
  }

  bounds(): Rect | undefined {
    return this.running ? this.running.bounds() : livingCells(this.universe).bounds;
  }

  cells(): Cells {
    return this.running?.cells() ?? this.universe.cells;
  }

  private present(): Universe {
    return { ...this.universe, cells: this.cells(), generation: this.generation };
  }

  private ranking(generations: bigint): EngineName[] {
    if (this.options.choice !== 'auto') return [this.options.choice];
    const measurements = {
      occupiedCells: (): bigint => this.occupiedCells(),
      running: this.running?.name,
      hashLifeHasCredit: this.credit !== undefined,
    };
    return rankEngines(this.universe, measurements, generations);
  }

  /** Moves the cells to the first of those engines that can run them. */
  private useFirstOf(names: readonly EngineName[]): Engine {
    const { memoryBytes } = this.options;
    let objection: Message | undefined;
    for (const name of names) {
      if (name === this.running?.name) return this.running;
      const kind = kindFor(name, this.universe);
      if (!kind) continue;
      const present = this.present();
      if ((objection = kind.objection?.(present, memoryBytes))) continue;
      const engine = this.engines.get(kind) ?? kind.create(memoryBytes, this.options.secondCore);
      this.engines.set(kind, engine);
      [this.universe, this.running] = [present, undefined];
      engine.load(present);
      [this.running, this.name] = [engine, name];
      if (name === 'generator') this.credit = undefined;
      return engine;
    }
    throw objection ? new Refusal(objection) : new Error(`No engine takes ${this.universe.rule.text}.`);
  }

  /** A bounded grid repeats sooner or later. Once it has, whole periods can be skipped. */
  private *advanceOnGrid(engine: Engine, target: bigint): Steps {
    let anchor: Universe | undefined;
    for (let strides = 1; target - this.generation > 64n * CYCLE_STRIDE && engine.population() > 0n; strides++) {
      yield* engine.advance(CYCLE_STRIDE);
      if (anchor && livingCells(anchor).population === engine.population() && sameCells(anchor.cells, engine.cells())) {
        const period = this.generation - anchor.generation;
        engine.load({ ...anchor, generation: target - ((target - this.generation) % period) });
        yield TICK;
        break;
      }
      if ((strides & (strides - 1)) === 0) anchor = this.present();
    }
    yield* engine.advance(target - this.generation);
  }

  /** Runs until the target, or until hashlife should take over. */
  private *runSimd(engine: Engine, target: bigint): Steps {
    const { simd } = this;
    const hasRival = kindFor('hashlife', this.universe) !== undefined;
    try {
      let measured = { from: engine.generation, ms: 0 };
      for (const { progress, spent } of this.timed(engine.advance(target - engine.generation))) {
        yield progress;
        measured.ms += spent;
        simd.spentMs += spent;
        simd.untilTrialMs -= spent;
        if (engine.generation === measured.from) continue;
        // One slow slice may be a hiccup of the machine, so the estimate rises only by degrees.
        simd.msPerGeneration = Math.min(
          measured.ms / Number(engine.generation - measured.from),
          simd.msPerGeneration * 1.2 || Infinity,
        );
        measured = { from: engine.generation, ms: 0 };
        if (hasRival && simd.untilTrialMs <= 0 && this.beginTrial(target)) return;
      }
    } catch (error) {
      if (!(error instanceof Refusal && hasRival)) throw error;
      this.credit = { ...ENDLESS_CREDIT };
    }
  }

  /** Hashlife may get a trial before simd has run at all. */
  private beginUnmeasured(generations: bigint): void {
    this.simd.msPerGeneration ||= guessedMsPerGeneration(this.universe, this.loaded, generations);
    if (!this.credit && this.simd.msPerGeneration > 0 && kindFor('hashlife', this.universe))
      this.beginTrial(this.generation + generations);
  }

  private beginTrial(target: bigint): boolean {
    const { simd, loaded } = this;
    simd.population = Number(this.population());
    simd.growth = growthSince(loaded, simd.population, this.generation - loaded.generation);
    // Before the first step the cells have to be loaded anyway, so moving them costs nothing.
    const allowanceMs = trialAllowance(simd, this.running ? simd.population : 0, target - this.generation);
    simd.untilTrialMs =
      allowanceMs > 0 ? Math.max(simd.spentMs, allowanceMs * 2) : Math.max(UNMEASURED.untilTrialMs, simd.spentMs / 4);
    if (allowanceMs > 0) this.credit = { leftMs: allowanceMs, allowanceMs };
    return allowanceMs > 0;
  }

  /** Takes one step, unless simd would have finished it by now. */
  private *runHashLife(engine: Engine, target: bigint): Steps {
    const { simd } = this;
    // Without credit it was the second choice, so simd cannot run this.
    const credit = (this.credit ??= { ...ENDLESS_CREDIT });
    const remaining = target - engine.generation;
    const step = remaining & -remaining;
    const isOnTrial = credit.leftMs < Infinity;
    const growth = isOnTrial ? Math.max(1, Number(engine.population()) / Math.max(1, simd.population)) : 1;
    let paid = 0n;
    for (const { progress, spent } of this.timed(engine.advance(step))) {
      yield progress;
      // A step is slowest at its start, before anything is known, so part of it is paid in advance.
      const earned = progress.kind === 'tick' ? step : min(step, progress.ahead + step / 8n);
      credit.leftMs += simd.msPerGeneration * growth * Math.min(Number(earned - paid), Number.MAX_SAFE_INTEGER) - spent;
      paid = earned;
      if (credit.leftMs >= 0) continue;
      this.credit = undefined;
      return;
    }
    credit.leftMs = Math.min(credit.leftMs, credit.allowanceMs + 1000);
  }

  /** Adds to each yield the time that it took to get there. Time spent suspended does not count. */
  private *timed(steps: Steps): Generator<{ progress: Progress; spent: number }, void, void> {
    for (;;) {
      const start = this.options.now();
      const step = steps.next();
      if (step.done) return;
      yield { progress: step.value, spent: this.options.now() - start };
    }
  }
}
