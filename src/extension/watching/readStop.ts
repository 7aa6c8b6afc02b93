/** Reads the watched value at one stop, and makes sure that the program did not go on meanwhile. */
import type * as vscode from 'vscode';
import { Refusal } from '../../core/messages/refusal';
import { type Holding, holdingOf } from '../../core/values/holding';
import { areSameStacks, type CallFrame, framesOf } from './stack';
import { describerFor } from './values/described';
import { type FetchOptions, fetchValue } from './values/fetchValue';

export interface StoppedThread {
  readonly session: vscode.DebugSession;
  readonly threadId: number;
  readonly frames: readonly CallFrame[];
}

/** A refusal says why there is no board at this stop. `ranOn` means that nothing is known of it. */
export type StopResult = Holding | Refusal | 'ranOn';

export const isOutOfScope = (error: unknown): boolean =>
  error instanceof Refusal && error.reason.code === 'value.notEvaluated';

async function holdingIn(
  session: vscode.DebugSession,
  candidates: readonly CallFrame[],
  expression: string,
  options: FetchOptions,
): Promise<Holding | Refusal> {
  const [frame, ...others] = candidates;
  try {
    return holdingOf(await fetchValue(session, frame.id, expression, options), expression);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!isOutOfScope(error) || others.length === 0) return error;
    const further = await holdingIn(session, others, expression, options);
    return isOutOfScope(further) ? error : further;
  }
}

/** Tries the candidates in turn. The token is to be cancelled as soon as there is a sign of another stop. */
export async function readStop(
  { session, threadId, frames }: StoppedThread,
  candidates: readonly CallFrame[],
  expression: string,
  options: FetchOptions,
): Promise<StopResult> {
  const found = await holdingIn(session, candidates, expression, options);
  // Only a stopped program answers, so what came in one answer is of one moment. Rows that came one by one may not be.
  if (!(found instanceof Refusal) && describerFor(session.type)) return found;
  const isStillThere = areSameStacks(frames, await framesOf(session, threadId));
  return isStillThere && !options.token?.isCancellationRequested ? found : 'ranOn';
}
