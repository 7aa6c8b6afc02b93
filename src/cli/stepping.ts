import { availableParallelism } from 'node:os';
import type { Engine } from '../core/engines/engine';
import type { Pattern } from '../core/life/pattern';
import { COMMAND_PROBLEMS } from '../core/messages/command';
import type { OpenedPattern } from '../core/operations/open';
import type { Stepping } from '../core/operations/step';
import { type EngineFlags, engineOptions } from './options';
import { Thread } from './secondCore/thread';
import { printProblem, steppingProgress, withProgress } from './terminal';

/** A few collections are routine. More than this mean that results are worked out again and again. */
const MOST_QUIET_COLLECTIONS = 12;

const LONG_RUN_IN_CELL_STEPS = 2n ** 30n;

function isLongSoup({ cells: { bounds, population }, grid }: Pattern, steps: bigint): boolean {
  if (grid || !bounds || bounds.height < 512n) return false;
  return population * 8n > bounds.width * bounds.height && population * steps > LONG_RUN_IN_CELL_STEPS;
}

/** Takes the steps that the flags ask for, and tells the user what is going on. */
export function takeSteps<Result>(
  stepping: Stepping<Result>,
  file: string,
  opened: OpenedPattern,
  flags: EngineFlags & { readonly steps: bigint },
): Result {
  const secondCore = availableParallelism() > 1 ? new Thread() : undefined;
  // A thread takes as long to start as a soup does to load, so it is asked early.
  if (['auto', 'simd'].includes(flags.engine) && isLongSoup(opened.pattern, flags.steps)) secondCore?.isReady();
  let watched: Engine | undefined;
  let hasWarned = false;
  const watch = (engine: Engine): void => {
    watched = engine;
    if (hasWarned || (engine.collections ?? 0) <= MOST_QUIET_COLLECTIONS) return;
    hasWarned = true;
    printProblem(file, 'warning', COMMAND_PROBLEMS.shortOfMemory({ megabytes: flags.memory }).text);
  };
  return withProgress(
    ({ percent, seconds }) => (watched ? steppingProgress(watched, percent, seconds) : ''),
    stepping(opened.pattern, flags.steps, { ...engineOptions(flags), secondCore }, watch),
  );
}
