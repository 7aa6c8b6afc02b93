/** The part of a plane on one side of a cut between two bands of tiles. halves.ts explains the idea. */
import { TILE_SPARE_BYTES } from '../wasm/constants';
import { addressOf, Views } from '../wasm/instance';
import { type Kernel, kernelOf, type KernelPlan } from './kernelCalls';

/** The first and the last. */
type Bands = readonly [number, number];
/** The memory of some tiles, end to end. */
export type Tiles = Uint8Array;

export interface Round {
  /** Its own band along the cut. */
  readonly tiles: Tiles;
  readonly work: number;
  readonly liveTiles: number;
}

const NO_LIMIT = 2 ** 31 - 1;

/** Steps to the end of that many generations, without a pause. */
export function stepFully(kernel: Kernel, generations: number): void {
  for (let left = generations; left > 0;) left -= kernel.step(left, NO_LIMIT, NO_LIMIT);
}

export function tilesIn(kernel: Kernel, [first, last]: Bands): number[] {
  const tiles: number[] = [];
  const tileBytes = kernel.tileBytes();
  for (let tile = kernel.firstTile(); (tile = kernel.findInBands(tile, first, last)) !== 0; tile += tileBytes)
    tiles.push(tile);
  return tiles;
}

export class Half {
  readonly own: Bands;
  private readonly other: Bands;
  private readonly border: Bands;
  private readonly views: Views;
  /** What it last received goes back with its own tiles in it, so the rounds leave no garbage. */
  private spare: ArrayBufferLike = new ArrayBuffer(0);

  /** `cut` is the first band of the south. */
  constructor(
    private readonly kernel: Kernel,
    side: 'north' | 'south',
    cut: number,
  ) {
    const north: Bands = [-Infinity, cut - 1];
    const south: Bands = [cut, Infinity];
    [this.own, this.other] = side === 'north' ? [north, south] : [south, north];
    this.border = side === 'north' ? [cut - 1, cut - 1] : [cut, cut];
    this.views = new Views(kernel.memory);
  }

  copy(bands: Bands): Tiles {
    const tiles = tilesIn(this.kernel, bands);
    const size = this.kernel.tileBytes();
    const { u8 } = this.views.current();
    const length = tiles.length * size;
    const copies = new Uint8Array(
      this.spare.byteLength >= length ? this.spare : new ArrayBuffer(2 * length),
      0,
      length,
    );
    this.spare = new ArrayBuffer(0);
    tiles.forEach((tile, index) => copies.set(u8.subarray(tile, tile + size - TILE_SPARE_BYTES), index * size));
    return copies;
  }

  /** Puts those tiles in the place of all that it has beyond the cut. */
  receive(tiles: Tiles): void {
    const { kernel } = this;
    const [size, pasted] = [kernel.tileBytes(), addressOf(kernel.PASTED)];
    kernel.eraseBands(...this.other);
    for (let at = 0; at < tiles.length; at += size) {
      this.views.current().u8.set(tiles.subarray(at, at + size), pasted);
      kernel.pasteTile();
    }
    this.spare = tiles.buffer;
  }

  step(generations: number): Round {
    const { kernel } = this;
    const before = kernel.workDone.value as number;
    stepFully(kernel, generations);
    const work = (kernel.workDone.value as number) - before;
    return { tiles: this.copy(this.border), work, liveTiles: kernel.liveTiles.value as number };
  }

  population(): number {
    return tilesIn(this.kernel, this.own).reduce((sum, tile) => sum + this.kernel.countLiving(tile), 0);
  }
}

export type SouthRequest =
  | {
      readonly kind: 'start';
      readonly plan: KernelPlan;
      readonly parity: number;
      readonly cut: number;
      readonly tiles: Tiles;
    }
  | { readonly kind: 'step'; readonly generations: number; readonly tiles: Tiles }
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
        return void this.half.receive(request.tiles);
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
