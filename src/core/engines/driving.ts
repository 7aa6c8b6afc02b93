/** Starting an engine, and running it as a task. */
import { ratio } from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { Task } from '../life/task';
import { Refusal } from '../messages/refusal';
import { AutoEngine, type EngineOptions } from './auto';
import { RANKING_FOR_SINGLE_STEPS } from './chooser';
import type { Engine } from './engine';
import { objectionOf } from './registry';

/** A new engine holding that universe. */
export function startEngine(universe: Universe, options: EngineOptions): Engine {
  const engine = new AutoEngine(options);
  const objection = engine.objection(universe);
  if (objection) throw new Refusal(objection);
  engine.load(universe);
  return engine;
}

/** An engine for thousands of single steps. `auto` would judge each step alone, so the choice is made once for all. */
export function startSteppingEngine(universe: Universe, options: EngineOptions): Engine {
  if (options.choice !== 'auto') return startEngine(universe, options);
  const best = RANKING_FOR_SINGLE_STEPS.find((name) => !objectionOf(name, universe, options.memoryBytes));
  return startEngine(universe, { ...options, choice: best ?? 'auto' });
}

/** Drives any engine that many generations. */
export function* advance(engine: Engine, generations: bigint, onTick?: () => void): Task {
  const start = engine.generation;
  for (const progress of engine.advance(generations)) {
    if (progress.kind === 'tick') onTick?.();
    const ahead = progress.kind === 'working' ? progress.ahead : 0n;
    yield ratio(engine.generation - start + ahead, generations);
  }
}
