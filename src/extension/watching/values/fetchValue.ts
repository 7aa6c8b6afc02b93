/** From an expression in a stopped program to its whole value. The program is only read. */
import { Refusal } from '../../../core/messages/refusal';
import type { PlainValue } from '../../../core/values/plainValue';
import { describerFor, fetchDescribed } from './described';
import { type FetchOptions, ValueRequests, type ValueSource } from './source';
import { walkValue } from './walk';

export type { FetchOptions, ValueSource };

const PRIVATE_FIELD = /SyntaxError: Private field/;

/** Throws a `Refusal` that says why if the value cannot be had whole. */
export async function fetchValue(
  session: ValueSource,
  frameId: number,
  expression: string,
  options: FetchOptions = {},
): Promise<PlainValue> {
  const requests = new ValueRequests(session, frameId, expression.trim(), options);
  const describer = describerFor(session.type);
  if (!describer) return walkValue(requests);
  try {
    return await fetchDescribed(requests, describer);
  } catch (error) {
    // Outside its class, js-debug reads a field such as `game.#board` for the Watch view, but gives no whole text of it.
    if (error instanceof Refusal && PRIVATE_FIELD.test(error.message)) return walkValue(requests);
    throw error;
  }
}
