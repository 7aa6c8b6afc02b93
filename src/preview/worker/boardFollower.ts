import type { Run } from '../../core/simulation/run';

/** Where a run stands among watched boards, and what the verdict on them is. */
interface WatchedSoFar {
  readonly last: bigint;
  readonly firstWrong?: bigint;
}

/** Keeps a run at the newest of the watched boards, or at the first wrong one, unless the user has gone elsewhere. */
export class BoardFollower {
  private before?: WatchedSoFar & { readonly ledTo?: bigint };

  /** `stoodAt` is where the run was, or was heading, before it got these boards. */
  follow(run: Run, stoodAt: bigint, now: WatchedSoFar): void {
    const ledTo = this.goalFor(stoodAt, now);
    this.before = { ...now, ledTo };
    if (ledTo !== undefined && run.motion !== 'playing') run.goTo(ledTo);
  }

  private goalFor(stoodAt: bigint, { last, firstWrong }: WatchedSoFar): bigint | undefined {
    const { before } = this;
    // A place that was restored is the user's own.
    if (!before) return stoodAt === 0n ? (firstWrong ?? last) : undefined;
    if (firstWrong !== undefined && firstWrong !== before.firstWrong) return firstWrong;
    if (stoodAt === before.ledTo && stoodAt === firstWrong) return firstWrong;
    return stoodAt === before.ledTo || stoodAt >= before.last ? last : undefined;
  }
}
