import type { EngineOptions } from '../engines/auto';
import { advance, startEngine } from '../engines/driving';
import type { Engine, EngineChoice } from '../engines/engine';
import { DEFAULT_MEMORY_MB } from '../life/limits';
import { type Pattern, universeOf } from '../life/pattern';
import type { Task } from '../life/task';

/** Every runtime has it, but the core's types name no runtime. */
declare const performance: { now(): number };

export const LEAST_MEMORY_MB = 16;

/** The options for an engine that runs by the real clock. */
export function engineOptionsFor(choice: EngineChoice = 'auto', memoryMb = DEFAULT_MEMORY_MB): EngineOptions {
  return { choice, memoryBytes: memoryMb * 2 ** 20, now: () => performance.now() };
}

/** `watch` is shown the engine at every yield. */
export type Stepping<Result> = (
  pattern: Pattern,
  generations: bigint,
  options: EngineOptions,
  watch?: (engine: Engine) => void,
) => Task<Result>;

/** An engine that has taken the steps. It gives the population and the bounds without copying the cells out. */
export const engineAfter: Stepping<Engine> = function* (pattern, generations, options, watch) {
  const engine = startEngine(universeOf(pattern), options);
  for (const fraction of advance(engine, generations)) {
    watch?.(engine);
    yield fraction;
  }
  return engine;
};

export const step: Stepping<Pattern> = function* (pattern, generations, options, watch) {
  const engine = yield* engineAfter(pattern, generations, options, watch);
  return { ...pattern, cells: engine.cells(), generation: engine.generation };
};
