import { formatCount } from './count';
import { LIMITS, Refusal } from './limits';
import { bitCount, LEAF_SIZE, type Nodes } from './quadtree';
import { grown, RecordSet } from './recordSet';

/** A leaf's first plane of 16 words marks its occupied cells. With more than two states, eight more spell the state. */
export const planesFor = (manyStates: boolean): number => (manyStates ? 9 : 1);

/** Sets the cells of `mask` in the leaf row at `at`. */
export function setCells(words: Uint16Array, at: number, mask: number, state: number, planes: number): void {
  words[at] |= mask;
  for (let plane = 1; plane < planes; plane++) if ((state >> (plane - 1)) & 1) words[at + plane * LEAF_SIZE] |= mask;
}

/**
 * Quadtree nodes in typed arrays. Equal nodes are kept once and never change, so a pattern that repeats itself is
 * small. Branches have positive numbers and leaves negative ones.
 */
export class NodeStore implements Nodes {
  readonly planes: number;
  private readonly leaves: RecordSet<Uint16Array>;
  private readonly branches = new RecordSet(4, new Int32Array(64));
  private leafCounts = new Uint16Array(16);
  private branchCounts = new Float64Array(16);
  private readonly children = new Int32Array(4);

  constructor(readonly manyStates = false) {
    this.planes = planesFor(manyStates);
    this.leaves = new RecordSet(this.planes * LEAF_SIZE, new Uint16Array(this.planes * LEAF_SIZE * 4));
  }

  get leafWords(): Uint16Array {
    return this.leaves.words;
  }

  get size(): number {
    return this.leaves.size + this.branches.size;
  }

  get byteSize(): number {
    return this.leaves.byteSize + this.branches.byteSize + this.leafCounts.byteLength + this.branchCounts.byteLength;
  }

  leafOffset(leaf: number): number {
    return -leaf * this.leaves.width;
  }

  child(node: number, quadrant: number): number {
    return this.branches.words[node * 4 + quadrant];
  }

  count(node: number): number {
    return node < 0 ? this.leafCounts[-node] : this.branchCounts[node];
  }

  stateIn(leaf: number, column: number, row: number): number {
    const at = this.leafOffset(leaf) + row;
    if (!this.manyStates) return (this.leafWords[at] >> column) & 1;
    let state = 0;
    for (let plane = 1; plane < this.planes; plane++)
      state |= ((this.leafWords[at + plane * LEAF_SIZE] >> column) & 1) << (plane - 1);
    return state;
  }

  leaf(words: Uint16Array, offset = 0): number {
    let count = 0;
    for (let row = 0; row < LEAF_SIZE; row++) count += bitCount(words[offset + row]);
    if (count === 0) return 0;
    const index = this.leaves.add(words, offset);
    if (index >= this.leafCounts.length) this.leafCounts = grown(this.leafCounts);
    this.leafCounts[index] = count;
    this.checkSize();
    return -index;
  }

  branch(nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    const { children } = this;
    children[0] = nw;
    children[1] = ne;
    children[2] = sw;
    children[3] = se;
    const index = this.branches.add(children, 0);
    if (index >= this.branchCounts.length) this.branchCounts = grown(this.branchCounts);
    this.branchCounts[index] = this.count(nw) + this.count(ne) + this.count(sw) + this.count(se);
    this.checkSize();
    return index;
  }

  private checkSize(): void {
    if (this.leaves.size * this.planes + this.branches.size > LIMITS.nodes) {
      throw new Refusal(`The pattern is past the limit of ${formatCount(LIMITS.nodes)} distinct quadtree nodes.`);
    }
  }
}
