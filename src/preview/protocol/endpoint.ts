/**
 * Calls from one runtime to another, over any line that delivers messages in order. Each end of the line has an
 * endpoint, which numbers the calls that it makes and matches the answers to them.
 *
 *     page                                                  worker
 *     call('request', { type: 'census' }, caller)    →      handlers.request({ type: 'census' }, reply)
 *     caller.progress(0.5)                           ←      reply.progress(0.5)
 *     caller.end({ outcome: 'done', result })        ←      reply.end({ outcome: 'done', result })
 *
 * A reply is a caller too, so the page passes a call of the host's on to the worker in one line, with its progress and
 * its cancellation:
 *
 *     request: (request, reply) => worker.call('request', request, reply)
 *
 * There are callbacks here and no promises, so that an answer keeps its place among the other messages on the line. A
 * command is answered after the status that it led to, and a gesture just before the selection that it led to.
 */
import type { Message } from '../../core/messages/catalogue';

/** `replaced` means that something else took the call's place, such as a later command or a new seed. */
export type Outcome<Result = void> =
  | { readonly outcome: 'done'; readonly result: Result }
  | { readonly outcome: 'replaced' }
  | { readonly outcome: 'failed'; readonly reason: Message };

/** The outcome of a call that has no result. */
export const DONE: Outcome = { outcome: 'done', result: undefined };
export const REPLACED: Outcome<never> = { outcome: 'replaced' };

export function failure(reason: Message): Outcome<never> {
  return { outcome: 'failed', reason };
}

/** Whoever waits for a call. It hears of the end exactly once, unless it cancels the call. */
export interface Caller<Result = void> {
  end(outcome: Outcome<Result>): void;
  progress?(fraction: number): void;
}

/** The way back to a caller at the other end. It does nothing once the call has ended, or nobody waits for it. */
export type Reply<Result = void> = Required<Caller<Result>>;

export type Cancel = () => void;

/** What can be called at one end, written as functions: `{ add(numbers: number[]): number }`. */
type Signatures<Calls> = Record<keyof Calls, (argument: never) => unknown>;

/** A handler that starts long work returns the way to stop it. */
export type Handlers<Calls extends Signatures<Calls>> = {
  readonly [Name in keyof Calls]: (
    argument: Parameters<Calls[Name]>[0],
    reply: Reply<ReturnType<Calls[Name]>>,
  ) => Cancel | void;
};

/** What two endpoints say to each other. They share the line with other messages, which have other types. */
export type Envelope = { readonly type: 'endpoint'; readonly id: number } & (
  | { readonly kind: 'call'; readonly name: PropertyKey; readonly argument: unknown }
  | { readonly kind: 'cancel' }
  | { readonly kind: 'progress'; readonly fraction: number }
  | { readonly kind: 'answer'; readonly outcome: Outcome<unknown> }
);

/** `Theirs` are the calls that the other end answers, and `Ours` those that this one does. */
export class Endpoint<Theirs extends Signatures<Theirs>, Ours extends Signatures<Ours>> {
  /** The calls that this end waits for, by our ids. */
  private readonly callers = new Map<number, Caller<unknown>>();
  /** The calls that this end works on, by the other end's ids. */
  private readonly served = new Map<number, { cancel?: Cancel | void }>();
  private nextId = 0;
  /** Set once it is closed: how every call ends. */
  private finalOutcome?: Outcome<never>;

  constructor(
    private readonly post: (envelope: Envelope) => void,
    private readonly handlers: Handlers<Ours>,
  ) {}

  get isClosed(): boolean {
    return this.finalOutcome !== undefined;
  }

  call<Name extends keyof Theirs>(
    name: Name,
    argument: Parameters<Theirs[Name]>[0],
    caller: Caller<ReturnType<Theirs[Name]>>,
  ): Cancel {
    const id = this.nextId++;
    if (this.finalOutcome) {
      caller.end(this.finalOutcome);
    } else {
      this.callers.set(id, caller);
      this.post({ type: 'endpoint', id, kind: 'call', name, argument });
    }
    return () => {
      if (this.callers.delete(id)) this.post({ type: 'endpoint', id, kind: 'cancel' });
    };
  }

  receive(envelope: Envelope): void {
    const { id } = envelope;
    switch (envelope.kind) {
      case 'call':
        return this.serve(id, envelope.name as keyof Ours, envelope.argument as never);
      case 'cancel':
        return this.stopServing(id);
      case 'progress':
        return this.callers.get(id)?.progress?.(envelope.fraction);
      case 'answer':
        return this.end(id, envelope.outcome);
    }
  }

  /** The other end is gone, and another may take its place. Our calls end with that outcome, and its calls stop. */
  abandon(outcome: Outcome<never>): void {
    for (const id of [...this.served.keys()]) this.stopServing(id);
    for (const id of [...this.callers.keys()]) this.end(id, outcome);
  }

  /** The other end is gone for good, so later calls end with that outcome too. */
  close(outcome: Outcome<never>): void {
    this.finalOutcome = outcome;
    this.abandon(outcome);
  }

  private end(id: number, outcome: Outcome<unknown>): void {
    const caller = this.callers.get(id);
    this.callers.delete(id);
    caller?.end(outcome);
  }

  private serve(id: number, name: keyof Ours, argument: never): void {
    const work: { cancel?: Cancel | void } = {};
    this.served.set(id, work);
    // A new other end counts from 0 again, so the id alone does not say that this is still the same call.
    const isAwaited = (): boolean => this.served.get(id) === work;
    work.cancel = this.handlers[name](argument, {
      progress: (fraction) => {
        if (isAwaited()) this.post({ type: 'endpoint', id, kind: 'progress', fraction });
      },
      end: (outcome) => {
        if (!isAwaited()) return;
        this.served.delete(id);
        this.post({ type: 'endpoint', id, kind: 'answer', outcome });
      },
    });
  }

  private stopServing(id: number): void {
    const work = this.served.get(id);
    this.served.delete(id);
    work?.cancel?.();
  }
}
