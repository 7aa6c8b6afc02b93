/**
 * Shares a plane between two cores, which share no memory.
 *
 * The plane is cut between two bands, which are rows of tiles. The engine's kernel keeps the north, and the second core
 * takes the south. Each also holds a copy of the other's band along the cut. That copy goes wrong from its far edge,
 * but by only a row a generation, so both can step a whole round alone before they trade borders again.
 */
import type { SecondCore } from '../engine';
import { TILE_LEVEL, TILE_PLACE } from '../wasm/constants';
import { valueOf } from '../wasm/instance';
import { type CopiedTiles, Half, type Round, stepFully } from './half';
import { type SimdKernel, type KernelPlan, tilesInBands } from './kernelCalls';

/**
 * The generations of a round. The nearest row of the copy must still be right at the end, since it says which rows are
 * due.
 */
const ROUND = 2 ** TILE_LEVEL - 2;
/** In a round a tile can spread to its eight neighbours, and a round cannot be stopped. */
const GROWTH_IN_A_ROUND = 9;

// Costs, in the kernel's unit of work (kernel/step.ts), which is about 4 ns.
const THREAD_COST = 5_000_000;
const ROUND_COST = 30_000;
const ROUND_COST_PER_TILE = 4;
const MOVING_COST_PER_TILE = 600;

/** A cut has to save this share of the work. */
const LEAST_SAVING = 1 / 5;
/** The halves are joined again once one of them has this many times the other's work. */
const WORST_IMBALANCE = 3;
/** Looking for a cut visits every tile, so the wait until the next look, in slices, grows with their number. */
const LEAST_SLICES_BETWEEN_LOOKS = 4;
const TILES_PER_SLICE_OF_WAITING = 1000;

const costOfRound = (tiles: number): number => ROUND_COST + ROUND_COST_PER_TILE * tiles;

interface CutOfPlane {
  /** The first band of the south. */
  readonly band: number;
  /** The work of a generation on the heavier side, with its copy of the other's border. */
  readonly heavier: number;
  /** The same on the uncut plane. */
  readonly whole: number;
}

interface PartedPlane {
  readonly north: Half;
  /** Each half takes in the other's as the next round begins, so both do that at once. */
  borders: { readonly north: CopiedTiles; readonly south: CopiedTiles };
}

export class Halves {
  /** Undefined while all the cells are in the engine's kernel. */
  private apart?: PartedPlane;
  private slicesToWait = 1;

  constructor(
    private readonly kernel: SimdKernel,
    private readonly plan: KernelPlan,
    private readonly core: SecondCore,
    private readonly mostTiles: number,
  ) {}

  /** Steps some of the generations that remain, and says how many. None means that the engine should step a slice. */
  step(remaining: number): number {
    if (this.apart) return this.stepRound(this.apart, Math.min(remaining, ROUND));
    const tiles = valueOf(this.kernel.liveTiles);
    if (remaining <= ROUND || !this.hasRoomFor(tiles)) return 0;
    if (this.slicesToWait > 0) {
      this.slicesToWait--;
      return 0;
    }
    this.slicesToWait = LEAST_SLICES_BETWEEN_LOOKS + tiles / TILES_PER_SLICE_OF_WAITING;
    // A slice may have ended in the middle of a generation, and the plane can be cut only between two.
    stepFully(this.kernel, 1);
    const { band, heavier, whole } = this.fairestCut();
    const savedEachGeneration = whole - heavier - costOfRound(tiles) / ROUND;
    const savesEnough = savedEachGeneration > whole * LEAST_SAVING;
    const repaysTheMove = savedEachGeneration * remaining > THREAD_COST + MOVING_COST_PER_TILE * tiles;
    if (savesEnough && repaysTheMove && this.core.isReady()) this.part(band);
    return 1;
  }

  population(): number {
    if (!this.apart) return this.kernel.population();
    this.core.send({ kind: 'population' });
    return this.apart.north.population() + (this.core.receive() as number);
  }

  /** Brings all the cells back to the engine's kernel. */
  join(): void {
    if (!this.apart) return;
    this.core.send({ kind: 'finish' });
    this.apart.north.receive((this.core.receive() as { tiles: CopiedTiles }).tiles);
    this.apart = undefined;
  }

  private part(cut: number): void {
    const { kernel, plan, core } = this;
    const north = new Half(kernel, 'north', cut);
    const parity = valueOf(kernel.parity);
    core.send({ kind: 'start', plan, parity, cut, tiles: north.copy([cut, Infinity]) });
    this.apart = { north, borders: { north: north.copy([cut - 1, cut - 1]), south: north.copy([cut, cut]) } };
    kernel.eraseBands(cut, Infinity);
    kernel.freeEmptyTiles();
    core.receive();
  }

  private stepRound(apart: PartedPlane, generations: number): number {
    this.core.send({ kind: 'step', generations, tiles: apart.borders.north });
    apart.north.receive(apart.borders.south);
    const north = apart.north.step(generations);
    const south = this.core.receive() as Round;
    apart.borders = { north: north.tiles, south: south.tiles };
    const tiles = north.liveTiles + south.liveTiles;
    const lighter = Math.min(north.work, south.work);
    const heavier = Math.max(north.work, south.work);
    const savesLessThanItCosts = (lighter * ROUND) / generations < costOfRound(tiles);
    const isLopsided = lighter * WORST_IMBALANCE < heavier;
    if (savesLessThanItCosts || isLopsided || !this.hasRoomFor(tiles)) this.join();
    return generations;
  }

  private hasRoomFor(tiles: number): boolean {
    return tiles * GROWTH_IN_A_ROUND < this.mostTiles;
  }

  private fairestCut(): CutOfPlane {
    const { kernel } = this;
    const doubles = new Float64Array(kernel.memory.buffer);
    const workIn = new Map<number, number>();
    let whole = 0;
    for (const tile of tilesInBands(kernel, -Infinity, Infinity)) {
      const band = doubles[(tile + TILE_PLACE) / doubles.BYTES_PER_ELEMENT + 1];
      const work = kernel.workDue(tile);
      workIn.set(band, (workIn.get(band) ?? 0) + work);
      whole += work;
    }
    let best: CutOfPlane = { band: 0, heavier: whole, whole };
    let above = 0;
    for (const [band, work] of [...workIn].sort(([a], [b]) => a - b)) {
      const north = above + work;
      const south = whole - above + (workIn.get(band - 1) ?? 0);
      const heavier = Math.max(north, south);
      if (heavier < best.heavier) best = { band, heavier, whole };
      above += work;
    }
    return best;
  }
}
