import type { CensusRequest, CensusResults } from '../../protocol/census';
import type { Cancel, Outcome } from '../../protocol/endpoint';
import type { Asker } from '../runLink';

export type InquiryState<Result> =
  | { readonly state: 'idle' | 'cancelled' }
  | { readonly state: 'working'; readonly fraction: number }
  | { readonly state: 'done'; readonly result: Result }
  | { readonly state: 'failed'; readonly reason: string };

function stateAfter<Result>(ending: Outcome<Result>): InquiryState<Result> {
  switch (ending.outcome) {
    case 'done':
      return { state: 'done', result: ending.result };
    case 'failed':
      return { state: 'failed', reason: ending.reason.text };
    case 'replaced':
      return { state: 'cancelled' };
  }
}

/** One question at a time to the worker. A new one takes the place of the last. */
export class Inquiry<Kind extends CensusRequest['type']> {
  standing: InquiryState<CensusResults[Kind]> = { state: 'idle' };
  private topic?: string;
  private request?: CensusRequest;
  private cancelCall?: Cancel;

  constructor(
    private readonly asker: Asker,
    private readonly changed: () => void,
  ) {}

  get result(): CensusResults[Kind] | undefined {
    return this.standing.state === 'done' ? this.standing.result : undefined;
  }

  /**
   * `topic` stands for all that the answer depends on, so it asks only when that changes. Without one, it goes idle.
   */
  follow(topic: string | undefined, request: CensusRequest & { type: Kind }): void {
    if (topic === this.topic) return;
    this.topic = topic;
    this.request = request;
    this.askAgain();
  }

  rest(): void {
    if (this.topic === undefined) return;
    this.topic = undefined;
    this.askAgain();
  }

  askAgain(): void {
    this.cancelCall?.();
    if (this.topic === undefined || !this.request) return this.become({ state: 'idle' });
    this.become({ state: 'working', fraction: 0 });
    this.cancelCall = this.asker.request(this.request, {
      progress: (fraction) => this.become({ state: 'working', fraction }),
      end: (ending) => this.become(stateAfter(ending as Outcome<CensusResults[Kind]>)),
    });
  }

  cancel(): void {
    this.cancelCall?.();
    this.become({ state: 'cancelled' });
  }

  private become(standing: InquiryState<CensusResults[Kind]>): void {
    this.standing = standing;
    this.changed();
  }
}
