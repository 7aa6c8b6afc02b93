/**
 * HashLife, after Bill Gosper: never work out the same thing twice.
 *
 * The plane is a quadtree in which equal nodes are one node. Nothing travels faster than a cell a generation, so a node
 * 2^n wide settles what its central half holds 2^(n-2) generations later. That result is found from thirteen results of
 * half the size (kernel/stages.ts) and kept in the node. Where a pattern repeats in space or time, it is already there.
 *
 * A node is 32 bytes, half a cache line, and is known by its address; 0 is empty. A leaf is 16×16 cells. A branch holds
 * four children, its result, a stamp that says for which step, and its population once counted. After the nodes come a
 * byte for the kind of each, and a hash table with two entries a node (kernel/table.ts). Four leaves are
 * stepped directly, in vectors (kernel/bitLeaves.ts). Under a rule of many states a leaf is 4×4 cells of a byte each
 * (kernel/byteLeaves.ts), and all else is the same.
 *
 * Nearly all the time goes in waiting for main memory. So the recursion takes many nodes of a level together
 * (kernel/future.ts), and their look-ups wait at the same time (kernel/orders.ts). Its stack is plain data
 * (kernel/frames.ts), so it can stop after any stage: to pause, or to let the pool grow or be collected (pool.ts).
 */
import { Cells } from '../../life/cells/cells';
import { NodeStore } from '../../life/cells/nodeStore';
import { boundsOf, copyTree, LEAF_LEVEL, populationOf, type Quadtree } from '../../life/cells/quadtree';
import { drawTree, type Samples, type Viewport } from '../../life/cells/raster';
import type { Grid } from '../../life/edges/topology';
import { bitLength, powerOfTwo, type Rect } from '../../life/geometry';
import { type Universe, withinGrid } from '../../life/pattern';
import { alternates, sameRule } from '../../life/rules/rule';
import { parityOf } from '../../life/rules/twoState';
import { ENGINE_PROBLEMS } from '../../messages/engines';
import { Refusal } from '../../messages/refusal';
import { type EngineKind, type Progress, TICK } from '../engine';
import { ExportingEngine } from '../exportingEngine';
import { INTERRUPTED, MOST_LEVELS } from '../wasm/constants';
import { withGhosts } from './ghosts';
import { NodePool } from './pool';

/** The work between two yields, of which a result takes three units: about a millisecond. */
const SLICE = 6000;
const NODES_PER_RESCALE = 6;
const SMALLEST_ROOT = LEAF_LEVEL + 3;

export const HASHLIFE: EngineKind = {
  name: 'hashlife',
  takes: ({ rule }) => rule.family !== 'largerThanLife',
  create: (memoryBytes) => new HashLifeEngine(memoryBytes),
};

export class HashLifeEngine extends ExportingEngine {
  readonly name = 'hashlife';
  jump?: bigint;
  private pool!: NodePool;
  private tree!: Quadtree;
  private grid?: Grid;

  constructor(
    private readonly memoryBytes: number,
    private readonly slice = SLICE,
  ) {
    super();
  }

  get collections(): number {
    return this.pool.collections;
  }

  load(universe: Universe): void {
    const { cells, rule, grid } = universe;
    // Under the same rule, all that was worked out before still holds.
    const known = (this.pool as NodePool | undefined)?.rule;
    if (!known || !sameRule(known, rule)) this.pool = new NodePool(rule, this.memoryBytes);
    this.grid = grid;
    this.plant(cells);
    this.begin(universe);
  }

  *advance(generations: bigint): Generator<Progress, void, void> {
    // The smallest steps go first. They are the quickest to give a tick.
    for (let remaining = generations; remaining > 0n;) {
      const step = this.grid ? 1n : remaining & -remaining;
      yield* this.grid ? this.stepOnGrid(this.grid) : this.step(bitLength(step) - 1);
      remaining -= step;
      yield TICK;
    }
  }

  override draw(viewport: Viewport): Samples {
    return this.grid ? super.draw(viewport) : drawTree(this.tree, viewport);
  }

  override population(): bigint {
    return this.isAllAlive ? populationOf(this.tree) : super.population();
  }

  override bounds(): Rect | undefined {
    return this.isAllAlive ? boundsOf(this.tree) : super.bounds();
  }

  override occupiedCells(): bigint {
    return populationOf(this.grid ? this.cells() : this.tree);
  }

  protected export(): Cells {
    const store = new NodeStore(this.pool.manyStates);
    const root = copyTree(this.tree, store.leaf.bind(store), store.branch.bind(store));
    return new Cells(store, root, this.tree.level, this.tree.left, this.tree.top).trimmed();
  }

  /** Whether the tree holds only cells that count: no ghosts, and no marks. */
  private get isAllAlive(): boolean {
    return !this.grid && this.pool.rule.family !== 'history';
  }

  private plant(cells: Cells): void {
    const { level, left, top } = cells;
    const root = this.pool.import(cells, SMALLEST_ROOT);
    this.tree = { nodes: this.pool, root, level, left, top };
    while (this.tree.level < SMALLEST_ROOT) {
      this.tree = { ...this.tree, root: this.pool.kernel.branch(this.tree.root, 0, 0, 0), level: this.tree.level + 1 };
    }
  }

  /** The recursion knows no edges, so on a bounded grid they are laid around the cells before every generation. */
  private *stepOnGrid(grid: Grid): Generator<Progress, void, void> {
    this.plant(withGhosts(this.cells(), grid));
    yield* this.step(0);
    this.arrive(this.generation, withinGrid(this.cells(), grid));
  }

  private *step(exponent: number): Generator<Progress, void, void> {
    const { pool } = this;
    const { kernel } = pool;
    const generations = (this.jump = powerOfTwo(exponent));
    const parity = alternates(pool.rule) ? parityOf(this.generation) : 0;
    const highest = Math.max(this.tree.level, exponent) + 4;
    if (highest >= MOST_LEVELS) throw new Refusal(ENGINE_PROBLEMS.spreadTooFar());
    let ahead = 0n;
    const makeRoom = function* (root: number): Generator<Progress, void, void> {
      for (const upkeep = pool.makeRoom(kernel.roomNeeded() + NODES_PER_RESCALE * highest, root); !upkeep.next().done;)
        yield { kind: 'working', ahead };
    };

    yield* makeRoom(this.tree.root);
    while (this.tree.level > Math.max(SMALLEST_ROOT, exponent + 2) && this.hasMargin()) this.rescale(-1);
    // With an empty margin, and then twice the size again, nothing can reach beyond the centre that comes back.
    while (this.tree.level < exponent + 2 || !this.hasMargin()) this.rescale(1);
    this.rescale(1);
    for (;;) {
      const result = kernel.advance(this.tree.root, this.tree.level, exponent, parity, this.slice);
      if (result !== INTERRUPTED) {
        this.jump = undefined;
        this.rescale(-1, result);
        return this.arrive(this.generation + generations);
      }
      ahead = (generations * BigInt(Math.floor(kernel.fractionDone() * 2 ** 20))) >> 20n;
      yield { kind: 'working', ahead };
      yield* makeRoom(this.tree.root);
    }
  }

  /** Whether all the cells lie in the root's central half. */
  private hasMargin(): boolean {
    const { pool, tree } = this;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = pool.child(tree.root, quadrant);
      for (let inner = 0; inner < 4; inner++)
        if (inner !== 3 - quadrant && pool.child(child, inner) !== 0) return false;
    }
    return true;
  }

  /** Doubles or halves the root about its centre. */
  private rescale(levels: 1 | -1, newRoot?: number): void {
    const { pool } = this;
    const { branch } = pool.kernel;
    const { root, level, left, top } = this.tree;
    const [nw, ne, sw, se] = [0, 1, 2, 3].map((quadrant) => pool.child(root, quadrant));
    const offset = levels === 1 ? -powerOfTwo(level - 1) : powerOfTwo(level - 2);
    const scaled = (): number =>
      levels === 1
        ? branch(branch(0, 0, 0, nw), branch(0, 0, ne, 0), branch(0, sw, 0, 0), branch(se, 0, 0, 0))
        : branch(pool.child(nw, 3), pool.child(ne, 2), pool.child(sw, 1), pool.child(se, 0));
    this.tree = {
      nodes: pool,
      root: newRoot ?? scaled(),
      level: level + levels,
      left: left + offset,
      top: top + offset,
    };
  }
}
