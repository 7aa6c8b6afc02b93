/**
 * Follows a debugged program from stop to stop. A tracker would only see sessions that began after the extension did, so
 * this goes by the active stack frame, which VS Code sets at every stop, and also at a click in Call Stack.
 */
import * as vscode from 'vscode';
import { Refusal } from '../../core/messages/refusal';
import { WATCH_REFUSALS } from '../../core/messages/topics/watching';
import { log } from '../log';
import { readStop, type StoppedThread, type StopResult } from './readStop';
import { areSameStacks, type CallFrame, framesOf, framesToTry, isSourceOf } from './stack';

export interface SeenStop {
  readonly frames: readonly CallFrame[];
  readonly result: StopResult;
  /** Set if the user may only have come back to the last stop's frame. It is a new stop if the value differs. */
  readonly mayBeClick: boolean;
}

export interface StopListener {
  stopped(stop: SeenStop): void;
  progressed(valuesSoFar: number): void;
  ended(): void;
  /** The next stop is of a new run, or of other code. */
  restarted(): void;
}

/** The JavaScript debugger runs a program in a child of the session that the user started. */
function launchOf(session: vscode.DebugSession): string {
  if (session.parentSession) return launchOf(session.parentSession);
  return JSON.stringify([session.type, session.configuration.name, session.workspaceFolder?.uri.toString()]);
}

export const isFrame = (
  item: vscode.DebugThread | vscode.DebugStackFrame | undefined,
): item is vscode.DebugStackFrame => item !== undefined && 'frameId' in item;

export class StopFollower implements vscode.Disposable {
  hasEnded = false;
  private last: StoppedThread;
  /** Whether the active frame is the last stop's innermost one, so that VS Code only reports that again at a new stop. */
  private isAtTop: boolean;
  private waiting?: vscode.DebugStackFrame;
  /** Set while a stop is being read. */
  private reading?: { isCancellationRequested: boolean };
  private isDisposed = false;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.debug.onDidChangeActiveStackItem((item) => this.onItem(item)),
    vscode.debug.onDidTerminateDebugSession((session) => this.onEnd(session)),
    vscode.workspace.onDidSaveTextDocument((document) => this.onSave(document)),
  );

  /** `home` is the frame of the first stop in which the expression was read. */
  constructor(
    private readonly expression: string,
    first: StoppedThread,
    private readonly home: CallFrame,
    private readonly listener: StopListener,
  ) {
    this.last = first;
    this.isAtTop = first.frames[0].id === home.id;
  }

  isIn(session: vscode.DebugSession): boolean {
    return !this.hasEnded && session.id === this.last.session.id;
  }

  /** Reads the stop that the program is at, if the last one that was read may not be that. */
  catchUp(): void {
    this.isAtTop = false;
    this.onItem(vscode.debug.activeStackItem);
  }

  /** Throws a refusal if the program is not stopped. */
  async resume(): Promise<void> {
    const { session, threadId } = this.last;
    // Whatever frame VS Code reports next is of a new stop.
    this.isAtTop = true;
    this.last = { ...this.last, frames: [] };
    await session.customRequest('continue', { threadId }).then(undefined, () => {
      throw new Refusal(WATCH_REFUSALS.cannotContinue());
    });
  }

  dispose(): void {
    this.isDisposed = true;
    this.interrupt();
    this.subscriptions.dispose();
  }

  private interrupt(): void {
    this.waiting = undefined;
    if (this.reading) this.reading.isCancellationRequested = true;
  }

  private onEnd({ id }: vscode.DebugSession): void {
    if (id !== this.last.session.id || this.hasEnded) return;
    this.hasEnded = true;
    this.interrupt();
    this.listener.ended();
  }

  /** gdb starts a program again within its session, and VS Code tells nobody. A changed source is the only sign. */
  private onSave({ uri }: vscode.TextDocument): void {
    if (isSourceOf(uri, [this.home, ...this.last.frames])) this.listener.restarted();
  }

  private onItem(item: vscode.DebugThread | vscode.DebugStackFrame | undefined): void {
    if (!isFrame(item)) return;
    const { session } = this.last;
    const isOurs = this.hasEnded ? launchOf(item.session) === launchOf(session) : item.session.id === session.id;
    if (!isOurs) return;
    this.interrupt();
    this.waiting = item;
    if (!this.reading) void this.readWaiting();
  }

  /** One stop is read at a time, so the boards come in order. */
  private async readWaiting(): Promise<void> {
    while (this.waiting) {
      const item = this.waiting;
      this.waiting = undefined;
      this.reading = { isCancellationRequested: false };
      await this.read(item, this.reading).catch((error: Error) => log().error(error));
    }
    this.reading = undefined;
  }

  private async read(item: vscode.DebugStackFrame, token: { isCancellationRequested: boolean }): Promise<void> {
    const { session, threadId, frameId } = item;
    const frames = await framesOf(session, threadId);
    if (this.isDisposed) return;
    if (frames.length === 0) return this.listener.stopped({ frames, result: 'ranOn', mayBeClick: false });
    const { last, hasEnded } = this;
    const isTop = frames[0].id === frameId;
    const isSameThread = threadId === last.threadId;
    const looksSame = !hasEnded && isSameThread && areSameStacks(frames, last.frames);
    const mayBeClick = !hasEnded && (!isSameThread || (looksSame && !(isTop && this.isAtTop)));
    this.isAtTop = isTop;
    if (looksSame && !isTop && frames[0].id === last.frames[0].id) return;

    const thread = { session, threadId, frames };
    this.last = thread;
    this.hasEnded = false;
    if (hasEnded) this.listener.restarted();
    const onProgress = (count: number): void => this.listener.progressed(count);
    const result = await readStop(thread, framesToTry(frames, this.home), this.expression, { token, onProgress });
    // A click may have cut the reading short, and then this stop has yet to be read.
    if (result === 'ranOn') this.last = { ...thread, frames: [] };
    if (!this.isDisposed) this.listener.stopped({ frames, result, mayBeClick });
  }
}
