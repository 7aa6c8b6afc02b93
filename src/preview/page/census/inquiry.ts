import type { CensusRequest, CensusResults } from '../../protocol/census';
import type { Asker } from '../runLink';

export type Standing<Result> =
  | { readonly state: 'idle' | 'cancelled' }
  | { readonly state: 'working'; readonly fraction: number }
  | { readonly state: 'done'; readonly result: Result }
  | { readonly state: 'failed'; readonly reason: string };

/** One question at a time to the worker. A new one takes the place of the last. */
export class Inquiry<Kind extends CensusRequest['type']> {
  standing: Standing<CensusResults[Kind]> = { state: 'idle' };
  private topic?: string;
  private request?: CensusRequest;
  private drop?: () => void;

  constructor(
    private readonly asker: Asker,
    private readonly changed: () => void,
  ) {}

  get result(): CensusResults[Kind] | undefined {
    return this.standing.state === 'done' ? this.standing.result : undefined;
  }

  /** `topic` stands for all that the answer depends on. Nothing is asked twice, and no topic asks nothing. */
  follow(topic: string | undefined, request: CensusRequest & { type: Kind }): void {
    if (topic === this.topic) return;
    [this.topic, this.request] = [topic, request];
    this.askAgain();
  }

  askAgain(): void {
    this.drop?.();
    if (this.topic === undefined || !this.request) return this.become({ state: 'idle' });
    this.become({ state: 'working', fraction: 0 });
    this.drop = this.asker.ask(this.request, {
      progress: (fraction) => this.become({ state: 'working', fraction }),
      end: (answer) => {
        if (answer.outcome === 'done') this.become({ state: 'done', result: answer.result as CensusResults[Kind] });
        else
          this.become(
            answer.outcome === 'failed' ? { state: 'failed', reason: answer.reason.text } : { state: 'cancelled' },
          );
      },
    });
  }

  cancel(): void {
    this.drop?.();
    this.become({ state: 'cancelled' });
  }

  private become(standing: Standing<CensusResults[Kind]>): void {
    this.standing = standing;
    this.changed();
  }
}
