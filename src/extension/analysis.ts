/** The little simulation that the host does itself. It is bounded, and gives way to other extensions as it goes. */
import type * as vscode from 'vscode';
import type { NamedIdentity } from '../core/analysis/identity';
import type { FormatName, Reading } from '../core/formats/types';
import { writePattern, type Written } from '../core/formats/write';
import type { Cells } from '../core/life/cells/cells';
import type { Pattern } from '../core/life/pattern';
import { isRunnable } from '../core/life/rules/rule';
import type { Task } from '../core/life/task';
import { canonicalApgcode, identifyPattern } from '../core/operations/identify';
import { advanced, takenBack } from '../core/operations/retime';
import { write } from '../core/operations/write';
import { type Clock, schedule } from '../core/simulation/scheduler';

const SMALL_POPULATION = 1000n;
const MOST_STEPS = 8000n;
const MOST_MS = 3000;
const MOST_BLOCKING_MS = 200;

const clock: Clock = { now: () => Date.now(), after: (ms, callback) => void setTimeout(callback, ms) };
const options = { choice: 'auto', memoryBytes: 32 * 2 ** 20, now: clock.now } as const;

export function isSmall(pattern: Pattern): boolean {
  return isRunnable(pattern.rule) && pattern.cells.population <= SMALL_POPULATION;
}

/** Undefined if it was cancelled, or took too long. */
export function identifyInBackground(
  pattern: Pattern,
  token: vscode.CancellationToken,
): Promise<NamedIdentity | undefined> {
  const deadline = clock.now() + MOST_MS;
  return new Promise((resolve) => {
    const drop = schedule(clock, identifyPattern(pattern, options, MOST_STEPS), {
      progress: () => {
        if (!token.isCancellationRequested && clock.now() < deadline) return;
        drop();
        resolve(undefined);
      },
      done: resolve,
      failed: () => resolve(undefined),
    });
  });
}

/** A selection's cells, one generation on or back. */
export function retimed(selected: Pattern, direction: 1 | -1): Promise<Cells> {
  const task = (direction === 1 ? advanced : takenBack)(selected, options);
  return new Promise((done, failed) => void schedule(clock, task, { progress: () => undefined, done, failed }));
}

function finishSoon<Result>(task: Task<Result>): Result | undefined {
  for (const deadline = clock.now() + MOST_BLOCKING_MS; clock.now() < deadline;) {
    const step = task.next();
    if (step.done) return step.value;
  }
  return undefined;
}

/** If the canonical apgcode takes too long to find, the code is that of the pattern as it lies. */
export function convert(pattern: Pattern, format: FormatName, like: Reading): Written {
  return finishSoon(write(pattern, format, options, { like })) ?? writePattern(pattern, format, { like });
}

export function apgPrefixOf(pattern: Pattern): string | undefined {
  return isSmall(pattern) ? finishSoon(canonicalApgcode(pattern, options))?.split('_')[0] : undefined;
}
