import type { Cells } from '../../life/cells/cells';
import { copyTree, type Nodes } from '../../life/cells/quadtree';
import type { Rule } from '../../life/rules/rule';
import { finish } from '../../life/task';
import { ENGINE_PROBLEMS } from '../../messages/engines';
import { Refusal } from '../../messages/refusal';
import { BYTES_PER_NODE } from '../wasm/constants';
import type { Views } from '../wasm/kernel';
import { type Kernel, type Leaves, leavesFor } from './leaves';

const FIRST_CAPACITY = 2 ** 14;
/** Addresses must stay positive as 32-bit integers. */
const LARGEST_CAPACITY = 2 ** 26 - 2 ** 16;
const UPKEEP_SLICE = 10_000;

/** The kernel's nodes under one rule, and the policy for when to grow and when to collect. */
export class NodePool implements Nodes {
  readonly kernel: Kernel;
  readonly manyStates: boolean;
  collections = 0;
  private readonly leaves: Leaves;
  private readonly views: Views;
  private readonly mostNodes: number;
  /** Upkeep that a dropped step left half done. Nodes can be read meanwhile, but none made. */
  private upkeep?: Generator<void, void, void>;

  constructor(
    readonly rule: Rule,
    memoryBytes: number,
  ) {
    this.leaves = leavesFor(rule);
    this.kernel = this.leaves.kernel;
    this.views = this.leaves.views;
    this.manyStates = rule.states > 2;
    this.mostNodes = Math.min(Math.floor(memoryBytes / BYTES_PER_NODE / 64) * 64, LARGEST_CAPACITY);
    if (!this.kernel.resize(Math.min(FIRST_CAPACITY, this.mostNodes)))
      throw new Refusal(ENGINE_PROBLEMS.hashLifeMemory());
  }

  get leafWords(): Uint16Array {
    return this.views.current().u16;
  }

  leafOffset(leaf: number): number {
    return this.leaves.show(leaf);
  }

  child(node: number, quadrant: number): number {
    return this.views.current().i32[(node >> 2) + quadrant];
  }

  count(node: number, level: number): number {
    return this.kernel.countCells(node, level);
  }

  /** Copies in the cells, and leaves room for some more nodes. Any earlier root is given up. */
  import(cells: Cells, spareNodes: number): number {
    const { leaves } = this;
    const { size, manyStates } = cells.nodes;
    finish(this.makeRoom(size * leaves.nodesPerSquare + spareNodes, 0));
    return copyTree(cells, (words, offset) => leaves.load(words, offset, manyStates), this.kernel.branch);
  }

  /** Afterwards that many nodes can be made. `root` and the step under way survive. */
  *makeRoom(nodes: number, root: number): Generator<void, void, void> {
    while (this.upkeep || this.room < nodes) {
      this.upkeep ??= this.collectOrGrow(nodes, root);
      if (this.upkeep.next().done) this.upkeep = undefined;
      else yield;
    }
  }

  private get room(): number {
    return this.kernel.room.value as number;
  }

  private *collectOrGrow(nodes: number, root: number): Generator<void, void, void> {
    const { kernel } = this;
    const capacity = kernel.capacity.value as number;
    const larger = Math.min(
      this.mostNodes,
      Math.max(capacity * (capacity < 2 ** 18 ? 4 : 2), (capacity + nodes * 2 + 63) & ~63),
    );
    const hasGrown = larger > capacity && kernel.resize(larger) !== 0;
    // Growing a memory can set off JavaScript's own collector.
    yield;
    if (!hasGrown) {
      yield* this.collect(root, true);
      if (this.room < capacity / 3 + nodes) yield* this.collect(root, false);
    }
    // The pattern alone all but fills the limit. Going past it is better than failing.
    const needed = Math.min(LARGEST_CAPACITY, Math.ceil((capacity * 1.25 + nodes) / 64) * 64);
    const isFull =
      !hasGrown && this.room < capacity / 8 + nodes && (needed === capacity || kernel.resize(needed) === 0);
    if (kernel.capacity.value !== capacity) while (!kernel.moveSomeKinds(UPKEEP_SLICE)) yield;
    while (!kernel.clearSome(UPKEEP_SLICE)) yield;
    while (!kernel.enterSome(UPKEEP_SLICE, !hasGrown)) yield;
    if (isFull) throw new Refusal(ENGINE_PROBLEMS.hashLifeMemory());
  }

  private *collect(root: number, keepResults: boolean): Generator<void, void, void> {
    this.collections++;
    this.kernel.beginMarking(root, keepResults);
    while (!this.kernel.markSome(UPKEEP_SLICE)) yield;
    while (!this.kernel.sweepSome(UPKEEP_SLICE)) yield;
  }
}
