import { ratio } from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { Task } from '../life/task';
import { Refusal } from '../messages/refusal';
import { AutoEngine, type EngineOptions } from './auto';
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

/** An engine for thousands of single steps. The simd engine is best at those, if it can hold the pattern. */
export function startSteppingEngine(universe: Universe, options: EngineOptions): Engine {
  const able = (['simd', 'hashlife', 'generator'] as const).find(
    (name) => !objectionOf(name, universe, options.memoryBytes),
  );
  return startEngine(universe, options.choice === 'auto' && able ? { ...options, choice: able } : options);
}

/** Drives any engine that many generations. */
export function* advance(engine: Engine, generations: bigint, onTick?: () => void): Task {
  const start = engine.generation;
  for (const progress of engine.advance(generations)) {
    if (progress.kind === 'tick') onTick?.();
    yield ratio(engine.generation - start + (progress.kind === 'working' ? progress.ahead : 0n), generations);
  }
}
