import type { EngineOptions } from '../engines/auto';
import { advance, startEngine } from '../engines/driving';
import type { Engine } from '../engines/engine';
import { type Pattern, universeOf } from '../life/pattern';
import type { Task } from '../life/task';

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
