import { type Caller, type Cancel, Endpoint, type Envelope, type Handlers } from '../protocol/endpoint';
import type { FromPage, HostCalls, SavedState, ToPage } from '../protocol/host';
import type { RunCalls } from '../protocol/run';

const PING_EVERY_MS = 1500;
const MOST_UNANSWERED_PINGS = 3;

/** What VS Code gives a page. */
export interface HostPort {
  post(message: FromPage): void;
  /** The state outlives a reload of the window. */
  setState(state: SavedState): void;
}

/** What the host says that needs no answer. */
export type HostNews = Exclude<ToPage, Envelope | { readonly type: 'pong' }>;

export interface HostListener extends Handlers<RunCalls> {
  hear(news: HostNews): void;
  /** The host has stopped answering, or has begun again. */
  noteSilence(isSilent: boolean): void;
}

/**
 * The page's line to the extension host. Nothing tells a page that the host has stalled or ended, so it keeps asking.
 */
export class HostLink {
  private readonly endpoint: Endpoint<HostCalls, RunCalls>;
  private unansweredPings = 0;

  constructor(
    private readonly port: HostPort,
    private readonly listener: HostListener,
  ) {
    this.endpoint = new Endpoint<HostCalls, RunCalls>((envelope) => port.post(envelope), listener);
    window.setInterval(() => this.ping(), PING_EVERY_MS);
  }

  tell(message: FromPage): void {
    this.port.post(message);
  }

  call<Name extends keyof HostCalls>(
    name: Name,
    argument: Parameters<HostCalls[Name]>[0],
    caller: Caller<ReturnType<HostCalls[Name]>>,
  ): Cancel {
    return this.endpoint.call(name, argument, caller);
  }

  save(state: SavedState): void {
    this.port.setState(state);
    this.tell({ type: 'saved', state });
  }

  receive(message: ToPage): void {
    if (this.unansweredPings > MOST_UNANSWERED_PINGS) this.listener.noteSilence(false);
    this.unansweredPings = 0;
    if (message.type === 'endpoint') this.endpoint.receive(message);
    else if (message.type !== 'pong') this.listener.hear(message);
  }

  private ping(): void {
    if (this.unansweredPings === MOST_UNANSWERED_PINGS) this.listener.noteSilence(true);
    this.unansweredPings++;
    this.tell({ type: 'ping' });
  }
}
