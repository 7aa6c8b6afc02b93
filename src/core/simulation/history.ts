import type { Cells } from '../life/cells/cells';
import { ratio } from '../life/geometry';

export interface Snapshot {
  readonly generation: bigint;
  readonly cells: Cells;
}

const MOST_SNAPSHOTS = 256;
const MOST_BYTES = 64 * 2 ** 20;

/**
 * Generators cannot be copied, so going back is a snapshot and a replay. Within a fixed budget, snapshots are kept
 * close together near the present and ever further apart away from it. The seed is always there.
 */
export class SnapshotHistory {
  private readonly snapshots: Snapshot[];
  private bytes = 0;

  constructor(seed: Snapshot) {
    this.snapshots = [seed];
  }

  get size(): number {
    return this.snapshots.length;
  }

  latestUpTo(generation: bigint): Snapshot {
    return this.snapshots.findLast((snapshot) => snapshot.generation <= generation) ?? this.snapshots[0];
  }

  add(snapshot: Snapshot): void {
    const before = this.latestUpTo(snapshot.generation);
    if (before.generation === snapshot.generation) return;
    this.snapshots.splice(this.snapshots.indexOf(before) + 1, 0, snapshot);
    this.bytes += snapshot.cells.nodes.byteSize;
    while (this.snapshots.length > MOST_SNAPSHOTS || (this.bytes > MOST_BYTES && this.snapshots.length > 1))
      this.dropOne(snapshot.generation);
  }

  /** Drops the one whose gap would be smallest for its distance from the present. */
  private dropOne(present: bigint): void {
    const { snapshots } = this;
    let victim = snapshots.length - 1;
    let least = Infinity;
    for (let index = 1; index < snapshots.length - 1; index++) {
      const distance = snapshots[index].generation - present;
      const loss = ratio(
        snapshots[index + 1].generation - snapshots[index - 1].generation,
        (distance < 0n ? -distance : distance) + 1n,
      );
      if (loss < least) [victim, least] = [index, loss];
    }
    this.bytes -= snapshots.splice(victim, 1)[0].cells.nodes.byteSize;
  }
}
