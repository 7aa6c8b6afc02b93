import { nameOf } from '../analysis/census/census';
import { identify, identifyQuickly } from '../analysis/identify';
import { apgcodeOf, type NamedIdentity } from '../analysis/identity';
import type { EngineOptions } from '../engines/auto';
import { withoutMarks } from '../life/marks';
import { type Pattern, universeOf } from '../life/pattern';
import { isRunnable } from '../life/rules/rule';
import type { Task } from '../life/task';

/** Without `mostSteps`, the search has a budget of work. With it, it takes all those steps, however long that is. */
export function* identifyPattern(pattern: Pattern, options: EngineOptions, mostSteps?: bigint): Task<NamedIdentity> {
  const universe = universeOf(pattern);
  const identity = yield* identify(universe, options, mostSteps === undefined ? undefined : { steps: mostSteps });
  const name = nameOf(apgcodeOf(identity), withoutMarks(universe).rule);
  return name === undefined ? identity : { ...identity, name };
}

/** The canonical apgcode of a small pattern that soon repeats. */
export function* canonicalApgcode(pattern: Pattern, options: EngineOptions): Task<string | undefined> {
  const identity = isRunnable(pattern.rule) ? yield* identifyQuickly(universeOf(pattern), options) : undefined;
  return identity && apgcodeOf(identity);
}
