import { Refusal } from '../../messages/refusal';
import { CELL_PROBLEMS } from '../../messages/topics/patterns';
import { bitCount } from '../bits';
import { LIMITS } from '../limits';
import { LEAF_SIZE, leafLength, stateInRow } from './leaf';
import type { Nodes } from './quadtree';
import { grown, RecordSet } from './recordSet';

/**
 * Quadtree nodes in typed arrays. Equal nodes are kept once and never change, so a pattern that repeats itself is
 * small. Branches have positive numbers and leaves negative ones.
 */
export class NodeStore implements Nodes {
  /** How many planes a leaf has (leaf.ts). */
  readonly planes: number;
  private readonly leaves: RecordSet;
  private readonly branches = new RecordSet(4);
  /** The occupied cells under each node. */
  private leafCounts = new Uint16Array(16);
  private branchCounts = new Float64Array(16);
  /** The node being added: a branch's children, or a leaf's rows in pairs. */
  private readonly record: Int32Array;
  /** The memory of `leaves`, seen as rows. */
  leafWords: Uint16Array;

  constructor(readonly manyStates = false) {
    this.planes = leafLength(manyStates) / LEAF_SIZE;
    this.record = new Int32Array((this.planes * LEAF_SIZE) / 2);
    this.leaves = new RecordSet(this.record.length);
    this.leafWords = new Uint16Array(this.leaves.words.buffer);
  }

  get size(): number {
    return this.leaves.size + this.branches.size;
  }

  get byteSize(): number {
    return this.leaves.byteSize + this.branches.byteSize + this.leafCounts.byteLength + this.branchCounts.byteLength;
  }

  leafOffset(leaf: number): number {
    return -leaf * this.planes * LEAF_SIZE;
  }

  child(node: number, quadrant: number): number {
    return this.branches.words[node * 4 + quadrant];
  }

  count(node: number): number {
    return node < 0 ? this.leafCounts[-node] : this.branchCounts[node];
  }

  stateIn(leaf: number, column: number, row: number): number {
    const at = this.leafOffset(leaf) + row;
    return this.manyStates ? stateInRow(this.leafWords, at, column) : (this.leafWords[at] >> column) & 1;
  }

  /** Finds or adds the leaf whose words start at `offset`. */
  leaf(words: Uint16Array, offset = 0): number {
    const { record, leaves } = this;
    let count = 0;
    for (let pair = 0; pair < record.length; pair++, offset += 2) {
      record[pair] = words[offset] | (words[offset + 1] << LEAF_SIZE);
      const isInFirstPlane = pair < LEAF_SIZE / 2;
      if (isInFirstPlane) count += bitCount(record[pair]);
    }
    if (count === 0) return 0;
    const index = leaves.add(record);
    const hasGrown = leaves.words.length * 2 > this.leafWords.length;
    if (hasGrown) this.leafWords = new Uint16Array(leaves.words.buffer);
    if (index >= this.leafCounts.length) this.leafCounts = grown(this.leafCounts);
    this.leafCounts[index] = count;
    this.checkSize();
    return -index;
  }

  /** Finds or adds the branch with those children. */
  branch(nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    const { record } = this;
    record[0] = nw;
    record[1] = ne;
    record[2] = sw;
    record[3] = se;
    const index = this.branches.add(record);
    if (index >= this.branchCounts.length) this.branchCounts = grown(this.branchCounts);
    this.branchCounts[index] = this.count(nw) + this.count(ne) + this.count(sw) + this.count(se);
    this.checkSize();
    return index;
  }

  private checkSize(): void {
    if (this.leaves.size * this.planes + this.branches.size > LIMITS.nodes) {
      throw new Refusal(CELL_PROBLEMS.tooManyNodes({ count: LIMITS.nodes }));
    }
  }
}
