import { tellHost } from './host';

const PING_EVERY_MS = 1500;
const MOST_UNANSWERED = 3;

/** Nothing tells a page that the extension host has stalled or ended, so it keeps asking. */
export class HostWatch {
  private unanswered = 0;

  constructor(private readonly onSilence: (isSilent: boolean) => void) {
    setInterval(() => this.ping(), PING_EVERY_MS);
  }

  /** Call on any message from the host. */
  hear(): void {
    if (this.unanswered > MOST_UNANSWERED) this.onSilence(false);
    this.unanswered = 0;
  }

  private ping(): void {
    if (this.unanswered++ === MOST_UNANSWERED) this.onSilence(true);
    tellHost({ type: 'ping' });
  }
}
