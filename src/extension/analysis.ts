/** The little simulation that the host does itself. It is bounded, and gives way to other extensions as it goes. */
import type * as vscode from 'vscode';
import { finish } from '../life/engine';
import { type Pattern, universeOf } from '../life/pattern';
import { isRunnable } from '../life/rule';
import { identify, identifyQuickly } from '../simulation/identify';
import { apgcodeOf, type Identity } from '../simulation/identity';
import { type Clock, schedule } from '../simulation/scheduler';

const SMALL_POPULATION = 1000n;
const MOST_STEPS = 6000n;
const MOST_MS = 3000;

const clock: Clock = { now: () => Date.now(), after: (ms, callback) => void setTimeout(callback, ms) };
const options = { choice: 'auto', memoryBytes: 32 * 2 ** 20, now: clock.now } as const;

export function isSmall(pattern: Pattern): boolean {
  return isRunnable(pattern.rule) && pattern.cells.population <= SMALL_POPULATION;
}

/** Undefined if it was cancelled, or took too long. */
export function identifyInBackground(pattern: Pattern, token: vscode.CancellationToken): Promise<Identity | undefined> {
  const deadline = clock.now() + MOST_MS;
  return new Promise((resolve) => {
    const drop = schedule(clock, identify(universeOf(pattern), options, MOST_STEPS), {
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

/** The canonical apgcode of a small pattern that has one. */
export function quickApgcode(pattern: Pattern): string | undefined {
  const identity = isSmall(pattern) ? finish(identifyQuickly(universeOf(pattern), options)) : undefined;
  return identity && apgcodeOf(identity);
}
