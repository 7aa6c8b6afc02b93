/**
 * Life cannot be run backwards. To go back, a simulation loads a **snapshot**, which is the cells of an earlier
 * generation, and **replays** from there: with snapshots at 0, 64 and 96, going back to 70 loads 64 and steps 6 times.
 *
 * There is room for only so many snapshots. People step back a little far more often than a lot, so snapshots are kept
 * close together near the present, and ever further apart away from it:
 *
 *     seed                                                    present
 *     |               |               |       |       |   |   | | |||
 *
 * So a replay is short compared with the distance gone back. The seed is always kept, so every generation can be
 * reached.
 */
import type { Cells } from '../life/cells/cells';
import { abs, ratio } from '../life/geometry';

export interface Snapshot {
  readonly generation: bigint;
  readonly cells: Cells;
}

const MOST_SNAPSHOTS = 256;
const MOST_BYTES = 64 * 2 ** 20;

export class SnapshotHistory {
  /** In the order of their generations. The first is the seed. */
  private readonly snapshots: Snapshot[];
  /** The seed is not counted, since it is in memory anyway. */
  private bytes = 0;

  constructor(seed: Snapshot) {
    this.snapshots = [seed];
  }

  get size(): number {
    return this.snapshots.length;
  }

  /** The snapshot to replay from, in order to reach that generation. */
  latestUpTo(generation: bigint): Snapshot {
    return this.snapshots.findLast((snapshot) => snapshot.generation <= generation) ?? this.snapshots[0];
  }

  /** Takes a snapshot of the present, which need not be the latest generation that has one. */
  add(present: Snapshot): void {
    const { snapshots } = this;
    const before = this.latestUpTo(present.generation);
    if (before.generation === present.generation) return;
    snapshots.splice(snapshots.indexOf(before) + 1, 0, present);
    this.bytes += present.cells.nodes.byteSize;
    while (snapshots.length > MOST_SNAPSHOTS || (this.bytes > MOST_BYTES && snapshots.length > 1)) {
      const [dropped] = snapshots.splice(this.indexOfLeastUseful(present.generation), 1);
      this.bytes -= dropped.cells.nodes.byteSize;
    }
  }

  /**
   * The snapshot that would leave the smallest gap for its distance from the present. The latest is chosen only if
   * there is no other but the seed.
   */
  private indexOfLeastUseful(present: bigint): number {
    const { snapshots } = this;
    let leastUseful = snapshots.length - 1;
    let leastLoss = Infinity;
    for (let index = 1; index < snapshots.length - 1; index++) {
      const gap = snapshots[index + 1].generation - snapshots[index - 1].generation;
      const distance = abs(snapshots[index].generation - present);
      const loss = ratio(gap, distance + 1n);
      if (loss >= leastLoss) continue;
      leastUseful = index;
      leastLoss = loss;
    }
    return leastUseful;
  }
}
