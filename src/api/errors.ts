import type { LocatedProblem } from '../core/formats/read';
import { Refusal } from '../core/messages/refusal';
import { API_PROBLEMS } from '../core/messages/topics/operations';
import { asProblem, RefusedInput } from '../core/operations/refusedInput';
import type { Problem } from './types';

export function publicProblems(problems: readonly LocatedProblem[]): readonly Problem[] {
  return Object.freeze(
    problems.map(({ severity, code, message, line, column }) =>
      Object.freeze({ severity, code, message, ...(line === undefined ? {} : { line, column }) }),
    ),
  );
}

export class LifeError extends Error {
  override readonly name = 'LifeError';
  readonly problems: readonly Problem[];

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.problems = publicProblems(
      refusal instanceof RefusedInput ? refusal.problems : [asProblem('error', refusal.reason)],
    );
  }
}

export const publicError = (error: unknown): unknown => (error instanceof Refusal ? new LifeError(error) : error);

/** Runs the body of a public function, so that every refusal leaves it as a `LifeError`. */
export function guarded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw publicError(error);
  }
}

/** Callers in JavaScript have no compiler to check a name. */
export function oneOf<Value extends string | undefined>(value: Value, choices: readonly string[]): Value {
  if (value === undefined || choices.includes(value)) return value;
  throw new Refusal(API_PROBLEMS.unknownChoice({ value: String(value), choices: choices.join(', ') }));
}
