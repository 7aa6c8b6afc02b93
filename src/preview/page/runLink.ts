import type { Message } from '../../core/messages/catalogue';
import { formatCount } from '../../core/messages/numbers';
import { RESTART } from '../../core/messages/page';
import { RUN } from '../../core/messages/run';
import type { Death, FromPage, ToPage } from '../protocol/host';
import type { Answer, Facts, Order, Outcome, Request, RunCommand, Source, Status } from '../protocol/run';
import type { FromWorker, Sketch, Start, ToWorker, Update, View } from '../protocol/worker';

const MOST_DEATHS_IN_A_ROW = 3;

/** Starts a worker, and returns the way to send it messages. */
export type StartWorker = (
  receive: (message: FromWorker) => void,
  died: (death: Death) => void,
) => (message: ToWorker) => void;

export interface RequestListener {
  progress(fraction: number): void;
  end(outcome: Outcome): void;
}

export interface Asker {
  /** A request of the page's own. Gives the function that cancels it, after which the listener hears no more. */
  ask(request: Request, listener: RequestListener): () => void;
}

export interface RunLinkListener {
  tellHost(message: FromPage): void;
  show(update: Update): void;
  refused(reason: Message): void;
  restarted(text: string, hasGivenUp: boolean): void;
}

/**
 * The page's line to the run, with no DOM in it. It passes orders to the worker and answers back, and keeps what a new
 * worker needs to take up the run if this one dies.
 */
export class RunLink implements Asker {
  source?: Source;
  facts?: Facts;
  status?: Status;
  /** Where a reloaded window would take up the run. */
  start: Start = { speed: 0, isInspecting: false };
  /** The last place at which the run stood, which a new worker is sure to reach. */
  private reached?: Status['place'];
  private view?: View;
  private send?: (message: ToWorker) => void;
  private deaths = 0;
  /** Set between a sketch and its source. */
  private waiting?: Order[];
  private readonly unanswered = new Map<number, Order['type']>();
  private readonly asked = new Map<number, RequestListener>();
  /** The host numbers its orders upwards from 0, and the page its own downwards. */
  private ownId = 0;

  constructor(
    private readonly startWorker: StartWorker,
    private readonly listener: RunLinkListener,
  ) {
    this.hireWorker();
  }

  /** With `start` it is another pattern; without, a change to the same one. */
  load(source: Source, start?: Start): void {
    const { waiting } = this;
    [this.source, this.waiting] = [source, undefined];
    if (start) [this.start, this.status, this.reached] = [start, undefined, undefined];
    if (start && !this.send) this.hireWorker();
    this.send?.({ type: 'load', source, start: waiting ? this.start : start });
    for (const order of waiting ?? []) this.order(order);
  }

  /** Takes the sketch as if the worker had sent it. Orders wait from now until the source comes. */
  foresee({ facts, status }: Sketch): void {
    this.waiting = [];
    this.update({ type: 'update', facts, status, answers: [], graph: [] });
  }

  edit({ edits, revision, origin, isDrawn }: Extract<ToPage, { type: 'edit' }>): void {
    const { source } = this;
    if (typeof source?.content !== 'string') return;
    const content = edits.reduce(
      (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
      source.content,
    );
    this.load({ ...source, content, revision, origin, isDrawn });
  }

  run(command: RunCommand): void {
    this.order({ type: 'command', id: --this.ownId, command });
  }

  ask(request: Request, listener: RequestListener): () => void {
    const id = --this.ownId;
    this.asked.set(id, listener);
    this.order({ type: 'request', id, request });
    return () => this.asked.delete(id) && this.order({ type: 'cancel', id });
  }

  order(order: Order): void {
    if (this.waiting) return void this.waiting.push(order);
    if (order.type === 'command' || order.type === 'request') this.unanswered.set(order.id, order.type);
    if (this.send) this.send(order);
    else this.failUnanswered();
  }

  look(view: View): void {
    this.view = view;
    this.send?.({ type: 'view', view });
  }

  painted(): void {
    this.send?.({ type: 'painted' });
  }

  private hireWorker(): void {
    const isCurrent = (): boolean => this.send === send;
    const send: (message: ToWorker) => void = this.startWorker(
      (message) => isCurrent() && this.receive(message),
      (death) => isCurrent() && this.replaceWorker(death),
    );
    this.send = send;
  }

  private receive(message: FromWorker): void {
    switch (message.type) {
      case 'update':
        return this.update(message);
      case 'answer':
        return this.pass(message);
      case 'progress':
        return message.id >= 0
          ? this.listener.tellHost(message)
          : this.asked.get(message.id)?.progress(message.fraction);
      case 'notice':
        return this.listener.refused(message.reason);
      default:
        return this.listener.tellHost(message);
    }
  }

  private update(update: Update): void {
    const { status, facts = this.facts, answers } = update;
    const before = this.status;
    const isInspecting = status.inspection !== undefined;
    // The host may be on another machine, so it does not hear of every generation of play.
    const isNews =
      update.facts !== undefined ||
      answers.length > 0 ||
      status.rests !== before?.rests ||
      status.motion !== before.motion ||
      status.engine !== before.engine;
    [this.status, this.facts] = [status, facts];
    this.start = { ...status.place, speed: status.speed, isInspecting };
    if (status.progress === undefined && status.place.generation === status.generation)
      [this.reached, this.deaths] = [status.place, 0];
    this.listener.show(update);
    if (isNews && facts) {
      const { format, rule, grid, bounds, canStep, ruleFileName, inForce, guessedEdges } = facts;
      this.listener.tellHost({
        type: 'status',
        status,
        facts: { format, rule, grid, bounds, canStep, ruleFileName, inForce, guessedEdges },
      });
    }
    if (update.check !== undefined) this.listener.tellHost({ type: 'check', check: update.check });
    for (const answer of answers) this.pass(answer);
  }

  private pass(answer: Answer): void {
    const kind = this.unanswered.get(answer.id);
    this.unanswered.delete(answer.id);
    // Whoever made a request shows its failure. A command may have come from a key, and then nobody else would.
    if (kind === 'command' && answer.outcome === 'failed') this.listener.refused(answer.reason);
    if (kind) this.deliver(answer);
  }

  private deliver(answer: Answer): void {
    const asker = this.asked.get(answer.id);
    this.asked.delete(answer.id);
    if (answer.id >= 0) this.listener.tellHost(answer);
    else asker?.end(answer);
  }

  private failUnanswered(): void {
    for (const id of this.unanswered.keys())
      this.deliver({ type: 'answer', id, outcome: 'failed', reason: RUN.restarted() });
    this.unanswered.clear();
  }

  private replaceWorker(death: Death): void {
    const { source, view, listener } = this;
    const cause = death.cause === 'error' ? RESTART.error({ detail: death.detail ?? '' }) : RESTART[death.cause]();
    this.send = undefined;
    this.failUnanswered();
    if (++this.deaths >= MOST_DEATHS_IN_A_ROW) {
      listener.restarted(RESTART.givenUp({ cause }), true);
      return listener.tellHost({ type: 'restarted', death });
    }
    // If getting back there is what kills it, the seed is tried next.
    const { generation, events } = (this.deaths === 1 && this.reached) || {};
    this.hireWorker();
    if (source) this.load(source, { ...this.start, generation, events });
    if (view) this.look(view);
    listener.restarted(
      generation === undefined
        ? RESTART.fromSeed({ cause })
        : RESTART.fromGeneration({ cause, generation: formatCount(generation) }),
      false,
    );
    listener.tellHost({ type: 'restarted', death });
  }
}
