/**
 * Shares a plane between two cores, which share no memory.
 *
 * The plane is cut between two bands of tiles. The engine's kernel keeps the north, and the second core takes the south.
 * Each also holds a copy of the other's band along the cut. That copy goes wrong from its far edge, but by only a row a
 * generation, so both can step a whole round alone before they trade borders again.
 */
import type { SecondCore } from '../engine';
import { TILE_LEVEL, TILE_PLACE } from '../wasm/constants';
import { Half, type Round, stepFully, type Tiles, tilesIn } from './half';
import type { Kernel, KernelPlan } from './kernelCalls';

/** The nearest row of the copy must still be right at the end, since it says which rows are due. */
const ROUND = 2 ** TILE_LEVEL - 2;
/** In a round a tile can spread to its eight neighbours, and a round cannot be stopped. */
const GROWTH_IN_A_ROUND = 9;

// Costs, in the kernel's unit of work (kernel/step.ts), which is about 4 ns.
const THREAD_COST = 5_000_000;
const ROUND_COST = 30_000;
const ROUND_COST_PER_TILE = 4;
const MOVING_COST_PER_TILE = 600;

interface Cut {
  /** The first band of the south. */
  readonly band: number;
  /** The work of a generation on the heavier side, with its copy of the other's border, and on the uncut plane. */
  readonly heavier: number;
  readonly whole: number;
}

interface Apart {
  readonly north: Half;
  /** Each half takes in the other's as the next round begins, so both do that at once. */
  borders: { readonly north: Tiles; readonly south: Tiles };
}

export class Halves {
  private apart?: Apart;
  private slicesToWait = 1;

  constructor(
    private readonly kernel: Kernel,
    private readonly plan: KernelPlan,
    private readonly core: SecondCore,
    private readonly mostTiles: number,
  ) {}

  /** Steps some of the generations that remain, and says how many. None means that the engine should step a slice. */
  step(remaining: number): number {
    if (this.apart) return this.stepRound(this.apart, Math.min(remaining, ROUND));
    const tiles = this.kernel.liveTiles.value as number;
    if (remaining <= ROUND || !this.hasRoomFor(tiles) || this.slicesToWait-- > 0) return 0;
    // Looking for a cut visits every tile.
    this.slicesToWait = 4 + tiles / 1000;
    stepFully(this.kernel, 1);
    const { band, heavier, whole } = this.fairestCut();
    const saved = whole - heavier - (ROUND_COST + ROUND_COST_PER_TILE * tiles) / ROUND;
    const pays = saved > whole / 5 && saved * remaining > THREAD_COST + MOVING_COST_PER_TILE * tiles;
    if (pays && this.core.isReady()) this.part(band);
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
    this.apart.north.receive((this.core.receive() as { tiles: Tiles }).tiles);
    this.apart = undefined;
  }

  private part(cut: number): void {
    const { kernel, plan, core } = this;
    const north = new Half(kernel, 'north', cut);
    const parity = kernel.parity.value as number;
    core.send({ kind: 'start', plan, parity, cut, tiles: north.copy([cut, Infinity]) });
    this.apart = { north, borders: { north: north.copy([cut - 1, cut - 1]), south: north.copy([cut, cut]) } };
    kernel.eraseBands(cut, Infinity);
    kernel.freeEmptyTiles();
    core.receive();
  }

  private stepRound(apart: Apart, generations: number): number {
    this.core.send({ kind: 'step', generations, tiles: apart.borders.north });
    apart.north.receive(apart.borders.south);
    const north = apart.north.step(generations);
    const south = this.core.receive() as Round;
    apart.borders = { north: north.tiles, south: south.tiles };
    const tiles = north.liveTiles + south.liveTiles;
    const [lighter, heavier] = [north.work, south.work].sort((a, b) => a - b);
    const isIdle = (lighter * ROUND) / generations < ROUND_COST + ROUND_COST_PER_TILE * tiles;
    if (isIdle || lighter * 3 < heavier || !this.hasRoomFor(tiles)) this.join();
    return generations;
  }

  private hasRoomFor(tiles: number): boolean {
    return tiles * GROWTH_IN_A_ROUND < this.mostTiles;
  }

  private fairestCut(): Cut {
    const { kernel } = this;
    const places = new Float64Array(kernel.memory.buffer);
    const workIn = new Map<number, number>();
    let whole = 0;
    for (const tile of tilesIn(kernel, [-Infinity, Infinity])) {
      const [band, work] = [places[(tile + TILE_PLACE) / 8 + 1], kernel.workDue(tile)];
      workIn.set(band, (workIn.get(band) ?? 0) + work);
      whole += work;
    }
    let best: Cut = { band: 0, heavier: whole, whole };
    let above = 0;
    for (const [band, work] of [...workIn].sort(([a], [b]) => a - b)) {
      const heavier = Math.max(above + work, whole - above + (workIn.get(band - 1) ?? 0));
      if (heavier < best.heavier) best = { band, heavier, whole };
      above += work;
    }
    return best;
  }
}
