/** Stepping with the engines, as the command does it: on two cores if it can, and with a line of progress. */
import { availableParallelism } from 'node:os';
import type { Engine } from '../core/engines/engine';
import type { Pattern } from '../core/life/pattern';
import { COMMAND_PROBLEMS } from '../core/messages/topics/command';
import type { OpenedPattern } from '../core/operations/open';
import type { Stepping } from '../core/operations/step';
import { type EngineFlags, engineOptions } from './options';
import { Thread } from './secondCore/thread';
import { printProblem, steppingProgress, withProgress } from './terminal';

/** HashLife collects its garbage now and then. More often than this means that it keeps losing results that it needs. */
const MOST_QUIET_COLLECTIONS = 12;

const LONG_RUN_IN_CELL_STEPS = 2n ** 30n;
/** The two cores take the north and the south, so a flatter pattern is not worth sharing. */
const LEAST_SOUP_HEIGHT = 512n;
/** In a soup, more than one cell in this many is alive. */
const SPARSEST_SOUP = 8n;

/** Whether the simd engine is likely to want a second core. */
function isLongSoup({ cells: { bounds, population }, grid }: Pattern, steps: bigint): boolean {
  if (grid || !bounds || bounds.height < LEAST_SOUP_HEIGHT) return false;
  const isDense = population * SPARSEST_SOUP > bounds.width * bounds.height;
  return isDense && population * steps > LONG_RUN_IN_CELL_STEPS;
}

/** Takes the steps that the flags ask for, and tells the user what is going on. */
export function takeSteps<Result>(
  stepping: Stepping<Result>,
  file: string,
  opened: OpenedPattern,
  flags: EngineFlags & { readonly steps: bigint },
): Result {
  const secondCore = availableParallelism() > 1 ? new Thread() : undefined;
  const mayUseSimd = flags.engine === 'auto' || flags.engine === 'simd';
  // Asking starts the thread. That takes as long as loading the soup does, so the two may as well overlap.
  if (mayUseSimd && isLongSoup(opened.pattern, flags.steps)) secondCore?.isReady();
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
