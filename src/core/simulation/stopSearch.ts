/**
 * Looks for stops by comparing whole generations. The inspector can stop at the very event that changes a cell, but
 * only on a board that is small enough to walk. This works on any board.
 */
import { cropped, sameCells } from '../life/cells/cellOps';
import type { Cells } from '../life/cells/cells';
import type { Message } from '../messages/catalogue';
import { RUN } from '../messages/topics/run';
import type { Activity } from './scheduler';
import type { Simulation } from './simulation';
import { reasonToStop, type Stops } from './stops';

/** As much of one generation as the stops look at. */
interface Watched {
  readonly generation: bigint;
  /** It is counted only if a stop needs it. */
  readonly population: bigint;
  /** The cells in each of the stops' regions. */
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
 * Goes back to the last generation up to `latest` at which play would have stopped, and gives the reason. Without one
 * it ends at the seed.
 *
 * Generations can only be made forwards, so it takes the stretches between snapshots from the latest to the earliest,
 * and plays through each. With snapshots at 0, 64 and 96, going back from 100 searches 97 to 100, then 65 to 96, then 1
 * to 64.
 */
export function* backToStop(simulation: Simulation, stops: Stops, latest: bigint): Activity<Message | undefined> {
  let end = latest;
  while (end > simulation.seed.generation) {
    const start = simulation.history.latestUpTo(end - 1n).generation;
    const stop = yield* lastStopBetween(simulation, stops, start, end);
    if (stop) {
      yield* simulation.seek(stop.generation);
      return stop.reason;
    }
    end = start;
  }
  yield* simulation.seek(simulation.seed.generation);
  return undefined;
}

interface FoundStop {
  readonly generation: bigint;
  readonly reason: Message;
}

/** Searches the generations after `start`, up to and including `end`. */
function* lastStopBetween(
  simulation: Simulation,
  stops: Stops,
  start: bigint,
  end: bigint,
): Activity<FoundStop | undefined> {
  yield* simulation.seek(start);
  let last: FoundStop | undefined;
  let before = watched(simulation, stops);
  while (before.generation < end) {
    yield* simulation.seek(before.generation + 1n);
    const after = watched(simulation, stops);
    const reason = stopBetween(stops, before, after);
    if (reason) last = { generation: after.generation, reason };
    before = after;
    yield 0;
  }
  return last;
}
