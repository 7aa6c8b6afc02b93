import type { Rect } from '../life/geometry';
import type { Message } from '../messages/catalogue';
import { RUN } from '../messages/run';

export type Comparison = '<' | '<=' | '=' | '>=' | '>';

/** Where a run pauses by itself. */
export interface Stops {
  /** When a cell in one of these changes. */
  readonly regions: readonly Rect[];
  readonly generations: readonly bigint[];
  /** When one of these becomes true. Extinction is a population of 0. */
  readonly populations: readonly { readonly comparison: Comparison; readonly value: bigint }[];
}

export const NO_STOPS: Stops = { regions: [], generations: [], populations: [] };

export function hasStops({ regions, generations, populations }: Stops): boolean {
  return regions.length + generations.length + populations.length > 0;
}

/** Why to stop on arriving at a generation, if at all. */
export function reasonToStop(
  stops: Stops,
  generation: bigint,
  before: bigint,
  population: bigint,
): Message | undefined {
  if (stops.generations.includes(generation)) return RUN.reachedGeneration({ generation });
  const holds = (count: bigint, { comparison, value }: Stops['populations'][number]): boolean =>
    comparison.includes(count < value ? '<' : count > value ? '>' : '=');
  if (!stops.populations.some((stop) => holds(population, stop) && !holds(before, stop))) return undefined;
  return population === 0n ? RUN.extinction() : RUN.reachedPopulation({ population });
}
