import * as vscode from 'vscode';
import type { Message } from '../../core/messages/catalogue';
import { Refusal } from '../../core/messages/refusal';
import type { FromPage, ToPage } from '../../preview/protocol/host';
import type { ProgramQuestion } from '../../preview/protocol/program';
import type { Mistake } from '../../programs/mistake';
import type { Outcome, Request, Results, RunCommand } from '../../preview/protocol/run';
import { fromWire, toWire } from '../../preview/protocol/wire';
import { packed } from './packing';

export type AskedQuestion = ProgramQuestion & { reply(answer: { result: unknown } | { mistake: Mistake }): void };

/** What the page says unasked. */
export type News =
  Exclude<FromPage, { readonly type: 'answer' | 'progress' | 'ping' | 'programQuestion' }> | AskedQuestion;

interface Pending {
  /** The type of the command or request. */
  readonly name: string;
  readonly end: (outcome: Outcome) => void;
  readonly progress?: (fraction: number) => void;
}

/** Typed messages to and from a page. What is sent before it can act waits, and every order ends one way or another. */
export class Channel implements vscode.Disposable {
  private waiting: ToPage[] | undefined = [];
  private readonly pending = new Map<number, Pending>();
  private readonly subscription: vscode.Disposable;
  /** Packing takes a while, and no message may overtake another. */
  private posting = Promise.resolve();
  private nextId = 0;
  private isDisposed = false;

  constructor(
    private readonly webview: vscode.Webview,
    receive: (message: News) => void,
    private readonly onFailure: (order: string, reason: Message) => void,
  ) {
    this.subscription = webview.onDidReceiveMessage((raw: unknown) => {
      const message = fromWire(raw) as FromPage;
      if (message.type === 'answer') this.settle(message.id, message);
      else if (message.type === 'progress') this.pending.get(message.id)?.progress?.(message.fraction);
      // This waits for nothing, not even for a source that is slow to read.
      else if (message.type === 'ping') void webview.postMessage({ type: 'pong' } satisfies ToPage);
      else if (message.type === 'programQuestion') {
        const { serial, id } = message;
        receive({ ...message, reply: (answer) => this.send({ type: 'programAnswer', serial, id, ...answer }) });
      } else receive(message);
    });
  }

  get isOpen(): boolean {
    return this.waiting === undefined;
  }

  /** Sends `first`, and then all that has waited. */
  open(first: ToPage): void {
    const waiting = this.waiting ?? [];
    this.waiting = undefined;
    for (const message of [first, ...waiting]) this.send(message);
  }

  /** Holds messages back until `open`. */
  hold(): void {
    this.waiting ??= [];
  }

  send(message: ToPage): void {
    if (this.waiting) this.waiting.push(message);
    else this.posting = this.posting.then(() => this.post(message));
  }

  command(command: RunCommand): Promise<Outcome> {
    const id = this.nextId++;
    return this.order({ type: 'command', id, command }, command.type);
  }

  /** Throws a refusal if it failed, and a cancellation if it was replaced. */
  async request<Kind extends Request['type']>(
    request: Request & { type: Kind },
    token?: vscode.CancellationToken,
    progress?: (fraction: number) => void,
  ): Promise<Results[Kind]> {
    const id = this.nextId++;
    token?.onCancellationRequested(() => this.send({ type: 'cancel', id }));
    const answer = await this.order({ type: 'request', id, request }, request.type, progress);
    if (answer.outcome === 'done') return answer.result as Results[Kind];
    throw answer.outcome === 'failed' ? new Refusal(answer.reason) : new vscode.CancellationError();
  }

  /** Ends every order that the page will now never answer. */
  abandon(outcome: Outcome): void {
    for (const id of [...this.pending.keys()]) this.settle(id, outcome);
  }

  dispose(): void {
    this.isDisposed = true;
    this.subscription.dispose();
    this.abandon({ outcome: 'replaced' });
  }

  private async post(message: ToPage): Promise<void> {
    const wire = toWire(await packed(message));
    if (!this.isDisposed) void this.webview.postMessage(wire);
  }

  private order(order: ToPage & { id: number }, name: string, progress?: Pending['progress']): Promise<Outcome> {
    return new Promise((end) => {
      if (this.isDisposed) return end({ outcome: 'replaced' });
      this.pending.set(order.id, { name, end, progress });
      this.send(order);
    });
  }

  private settle(id: number, outcome: Outcome): void {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    if (pending && outcome.outcome === 'failed') this.onFailure(pending.name, outcome.reason);
    pending?.end(outcome);
  }
}
