/** Looks for stops a whole generation at a time, which is all that can be done where the inspector cannot walk. */
import { cropped, sameCells } from '../life/cells/cellOps';
import type { Cells } from '../life/cells/cells';
import type { Message } from '../messages/catalogue';
import { RUN } from '../messages/run';
import type { Activity } from './scheduler';
import type { Simulation } from './simulation';
import { reasonToStop, type Stops } from './stops';

/** What the stops watch of one generation. */
export interface Watched {
  readonly generation: bigint;
  readonly population: bigint;
  readonly regions: readonly Cells[];
}

export function watched({ engine }: Simulation, { regions, populations }: Stops): Watched {
  return {
    generation: engine.generation,
    population: populations.length > 0 ? engine.population() : 0n,
    regions: regions.map((region) => cropped(engine.cells(), region)),
  };
}

/** Why to stop on arriving from one generation at a later one, if at all. */
export function stopBetween(stops: Stops, before: Watched, after: Watched): Message | undefined {
  if (before.regions.some((cells, index) => !sameCells(cells, after.regions[index]))) return RUN.cellChanged();
  return reasonToStop(stops, after.generation, before.population, after.population);
}

/**
 * Goes back to the last generation up to `latest` at which play would have stopped, and gives the reason. Without one it
 * ends at the seed. Generations can only be made forwards, so it searches from each snapshot in turn.
 */
export function* backToStop(simulation: Simulation, stops: Stops, latest: bigint): Activity<Message | undefined> {
  for (let end = latest; end > simulation.seed.generation;) {
    const start = simulation.history.latestUpTo(end - 1n).generation;
    let last: { readonly generation: bigint; readonly reason: Message } | undefined;
    yield* simulation.seek(start);
    for (let before = watched(simulation, stops); before.generation < end; yield 0) {
      yield* simulation.seek(before.generation + 1n);
      const after = watched(simulation, stops);
      const reason = stopBetween(stops, before, after);
      if (reason) last = { generation: after.generation, reason };
      before = after;
    }
    if (last) {
      yield* simulation.seek(last.generation);
      return last.reason;
    }
    end = start;
  }
  yield* simulation.seek(simulation.seed.generation);
  return undefined;
}
