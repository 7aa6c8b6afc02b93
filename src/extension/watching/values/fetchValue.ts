/** From an expression in a stopped program to its whole value. The program is only read. */
import type { PlainValue } from '../../../core/values/plainValue';
import { describerFor, fetchDescribed } from './described';
import { type FetchOptions, ValueRequests, type ValueSource } from './source';
import { walkValue } from './walk';

export type { FetchOptions, ValueSource };

/** Throws a `Refusal` that says why if the value cannot be had whole. */
export function fetchValue(
  session: ValueSource,
  frameId: number,
  expression: string,
  options: FetchOptions = {},
): Promise<PlainValue> {
  const requests = new ValueRequests(session, frameId, expression.trim(), options);
  const describer = describerFor(session.type);
  return describer ? fetchDescribed(requests, describer) : walkValue(requests);
}
