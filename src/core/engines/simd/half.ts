/** The part of a plane on one side of a cut between two bands of tiles. halves.ts explains the idea. */
import { TILE_SPARE_BYTES } from '../wasm/constants';
import { addressOf, valueOf, Views } from '../wasm/instance';
import { type SimdKernel, kernelOf, type KernelPlan, tilesInBands } from './kernelCalls';

/** Some rows of tiles, with both ends included. */
type Bands = readonly [first: number, last: number];
/** The memory of some tiles, end to end. */
export type CopiedTiles = Uint8Array;

/** What a half reports after stepping alone for some generations. */
export interface Round {
  /** Its own band along the cut. */
  readonly tiles: CopiedTiles;
  readonly work: number;
  readonly liveTiles: number;
}

/** The largest number that the kernel takes. */
const NO_LIMIT = 2 ** 31 - 1;

/** Steps to the end of that many generations, without a pause. */
export function stepFully(kernel: SimdKernel, generations: number): void {
  let remaining = generations;
  while (remaining > 0) remaining -= kernel.step(remaining, NO_LIMIT, NO_LIMIT);
}

export class Half {
  readonly own: Bands;
  private readonly other: Bands;
  /** The one of its own bands that lies along the cut. */
  private readonly border: Bands;
  private readonly views: Views;
  /** The buffer that it last received is used for what it sends next, so the rounds leave no garbage. */
  private spare: ArrayBufferLike = new ArrayBuffer(0);

  /** `cut` is the first band of the south. */
  constructor(
    private readonly kernel: SimdKernel,
    side: 'north' | 'south',
    cut: number,
  ) {
    const north: Bands = [-Infinity, cut - 1];
    const south: Bands = [cut, Infinity];
    this.own = side === 'north' ? north : south;
    this.other = side === 'north' ? south : north;
    this.border = side === 'north' ? [cut - 1, cut - 1] : [cut, cut];
    this.views = new Views(kernel.memory);
  }

  copy(bands: Bands): CopiedTiles {
    const tiles = tilesInBands(this.kernel, ...bands);
    const size = this.kernel.tileBytes();
    const { u8 } = this.views.current();
    const length = tiles.length * size;
    // A new buffer has room to spare, since the next round may have more tiles.
    const buffer = this.spare.byteLength >= length ? this.spare : new ArrayBuffer(2 * length);
    const copies = new Uint8Array(buffer, 0, length);
    this.spare = new ArrayBuffer(0);
    tiles.forEach((tile, index) => copies.set(u8.subarray(tile, tile + size - TILE_SPARE_BYTES), index * size));
    return copies;
  }

  /** Puts those tiles in the place of all that it has beyond the cut. */
  receive(tiles: CopiedTiles): void {
    const { kernel } = this;
    const size = kernel.tileBytes();
    const pasted = addressOf(kernel.PASTED);
    kernel.eraseBands(...this.other);
    for (let at = 0; at < tiles.length; at += size) {
      this.views.current().u8.set(tiles.subarray(at, at + size), pasted);
      kernel.pasteTile();
    }
    this.spare = tiles.buffer;
  }

  step(generations: number): Round {
    const { kernel } = this;
    const before = valueOf(kernel.workDone);
    stepFully(kernel, generations);
    const work = valueOf(kernel.workDone) - before;
    return { tiles: this.copy(this.border), work, liveTiles: valueOf(kernel.liveTiles) };
  }

  population(): number {
    return tilesInBands(this.kernel, ...this.own).reduce((sum, tile) => sum + this.kernel.countLiving(tile), 0);
  }
}

export type SouthRequest =
  | {
      readonly kind: 'start';
      readonly plan: KernelPlan;
      readonly parity: number;
      readonly cut: number;
      readonly tiles: CopiedTiles;
    }
  | { readonly kind: 'step'; readonly generations: number; readonly tiles: CopiedTiles }
  | { readonly kind: 'population' | 'finish' };

/** What the second core runs. It answers every request. */
export class South {
  private half!: Half;

  answer(request: SouthRequest): Partial<Round> | number | undefined {
    switch (request.kind) {
      case 'start': {
        const kernel = kernelOf(request.plan);
        kernel.reset(0, 0, false, request.parity);
        this.half = new Half(kernel, 'south', request.cut);
        this.half.receive(request.tiles);
        return undefined;
      }
      case 'step':
        this.half.receive(request.tiles);
        return this.half.step(request.generations);
      case 'population':
        return this.half.population();
      case 'finish':
        return { tiles: this.half.copy(this.half.own) };
    }
  }
}
