import type { Rect } from '../life/geometry';
import type { Message } from '../messages/catalogue';
import { RUN } from '../messages/topics/run';

export type Comparison = '<' | '<=' | '=' | '>=' | '>';

/** Such as "the population is at least 40". Extinction is a population equal to 0. */
interface PopulationCondition {
  readonly comparison: Comparison;
  readonly value: bigint;
}

/** A **stop** is where a run pauses by itself. The debugger's breakpoints become these. */
export interface Stops {
  /** It stops when a cell in one of these changes. */
  readonly regions: readonly Rect[];
  readonly generations: readonly bigint[];
  /** It stops when one of these becomes true, and not again while it stays true. */
  readonly populations: readonly PopulationCondition[];
}

export const NO_STOPS: Stops = { regions: [], generations: [], populations: [] };

/** Whether some stop depends on the cells, so that it could come at any generation and none may be skipped. */
export function watchesCells({ regions, populations }: Stops): boolean {
  return regions.length > 0 || populations.length > 0;
}

export function hasStops(stops: Stops): boolean {
  return watchesCells(stops) || stops.generations.length > 0;
}

function holds({ comparison, value }: PopulationCondition, population: bigint): boolean {
  switch (comparison) {
    case '<':
      return population < value;
    case '<=':
      return population <= value;
    case '=':
      return population === value;
    case '>=':
      return population >= value;
    case '>':
      return population > value;
  }
}

/** Why to stop on arriving at a generation, if at all. Regions are left to the caller, who has the cells. */
export function reasonToStop(
  stops: Stops,
  generation: bigint,
  populationBefore: bigint,
  population: bigint,
): Message | undefined {
  if (stops.generations.includes(generation)) return RUN.reachedGeneration({ generation });
  const hasBecomeTrue = (condition: PopulationCondition): boolean =>
    holds(condition, population) && !holds(condition, populationBefore);
  if (!stops.populations.some(hasBecomeTrue)) return undefined;
  return population === 0n ? RUN.extinction() : RUN.reachedPopulation({ population });
}
