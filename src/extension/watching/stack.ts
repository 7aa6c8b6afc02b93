/** Where a stopped thread stands, and in which of its frames the watched expression is evaluated. */
import type { DebugProtocol } from '@vscode/debugprotocol';
import type * as vscode from 'vscode';
import { CALLED_FROM } from '../../core/judging/watching/stops';
import { nameOf } from '../uris';

export type CallFrame = DebugProtocol.StackFrame;

const MOST_FRAMES = 40;
/** An expression that is out of scope costs a request in each frame that is tried. */
const MOST_FRAMES_TRIED = 5;

/** The innermost frame first. There are none if the thread is running, or has ended. */
export async function framesOf(session: vscode.DebugSession, threadId: number): Promise<CallFrame[]> {
  const args: DebugProtocol.StackTraceArguments = { threadId, startFrame: 0, levels: MOST_FRAMES };
  const answer: unknown = await session.customRequest('stackTrace', args).then(undefined, () => undefined);
  const frames = (answer as DebugProtocol.StackTraceResponse['body'] | undefined)?.stackFrames ?? [];
  // After a label such as `setTimeout` come calls that have long returned.
  const label = frames.findIndex(({ presentationHint }) => presentationHint === 'label');
  return label > 0 ? frames.slice(0, label) : frames;
}

const fileOf = ({ source, name }: CallFrame): string => (source?.name ?? source?.path ?? name).replace(/.*[/\\]/, '');

/** Only the names are compared, since the program may run on another machine. */
export const isSourceOf = (uri: vscode.Uri, frames: readonly CallFrame[]): boolean =>
  frames.some((frame) => fileOf(frame) === nameOf(uri));

export const lineOfFrame = (frame: CallFrame): string => `${fileOf(frame)}:${frame.line}`;

/** Deeper callers are left out, since a main loop may be a function that calls itself. */
export const placeOfStack = (frames: readonly CallFrame[]): string =>
  frames.slice(0, 2).map(lineOfFrame).join(CALLED_FROM);

/** Some debuggers give a frame the same id at every stop, so equal stacks need not be the same stop. */
export function areSameStacks(a: readonly CallFrame[], b: readonly CallFrame[]): boolean {
  return a.length === b.length && a.every((frame, index) => lineOfFrame(frame) === lineOfFrame(b[index]));
}

/** The same name may be another variable elsewhere, so the function in which it was first read comes first. */
export function framesToTry(frames: readonly CallFrame[], home: CallFrame): CallFrame[] {
  const own = frames.find((frame) => frame.name === home.name && fileOf(frame) === fileOf(home));
  const others = frames.filter((frame) => frame !== own);
  return [...(own ? [own] : []), ...others].slice(0, MOST_FRAMES_TRIED);
}
