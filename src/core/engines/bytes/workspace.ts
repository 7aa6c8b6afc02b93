/** The kernel under one rule, and the blocks of its memory in which a tile is stepped. */
import binary from 'kernel:bytes';
import { LEAF_SIZE } from '../../life/cells/leaf';
import { bitLength } from '../../life/geometry';
import type { Rule } from '../../life/rules/rule';
import { Refusal } from '../../messages/refusal';
import { ENGINE_PROBLEMS } from '../../messages/topics/run';
import { type ByteExports, type ByteRule, startForBytes } from '../wasm/byteRule';
import { addressOf, Views } from '../wasm/instance';

/** The functions are explained where they stand, in kernel/. */
interface ByteTileKernel extends ByteExports {
  readonly BOX: WebAssembly.Global;
  heapStart(): number;
  reach(end: bigint): number;
  packSquare(cells: number, stride: number): void;
  unpackSquare(cells: number, stride: number, manyStates: boolean): void;
  copyBlock(
    to: number,
    stride: number,
    from: number,
    stepX: number,
    stepY: number,
    width: number,
    height: number,
  ): void;
  storeChanges(rows: number, side: number, block: number, stride: number, width: number, height: number): number;
  countCells(tile: number, side: number, bits: number): number;
  stepBlock(from: number, to: number, width: number, height: number, stride: number): number;
  useSums(laneBytes: number, states: number, lists: number, taps: number, births: number, survivals: number): void;
  markAlive(sums: number, cells: number, length: number): void;
  accumulate(sums: number, length: number, distance: number): void;
  stepBySums(from: number, to: number, width: number, height: number, stride: number, sums: number): void;
}

/** A rectangle of cells. Its right and its bottom are the first column and row beyond it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Steps the cells in the window into the result. Work is counted in cells of a simple rule. */
export interface WindowStepper {
  /** How many rows to step between two chances to yield. */
  readonly rowsAtOnce: number;
  /** Comes first, once the window holds that many rows and their border. Returns the work done. */
  prepare?(rows: number): number;
  /** Returns the work done. */
  step(firstRow: number, rows: number, width: number): number;
}

/** Vectors may reach this far past the end of a block. */
const SLACK = 128;
const VECTOR_BYTES = 16;
export const CACHE_LINE_BYTES = 64;
/** Tiles are from 64 to 1,024 cells wide. */
const LEAST_TILE_LEVEL = 6;
const GREATEST_TILE_LEVEL = 10;
/**
 * Within those limits a tile is at least this many times as wide as the reach, so its border is a small part of the
 * work.
 */
const REACHES_PER_TILE = 8;

export const roundedUp = (bytes: number, unit: number): number => Math.ceil(bytes / unit) * unit;

/** A tile is 2 to this power wide and high. */
export function tileLevelFor({ reach }: Rule): number {
  const wanted = bitLength(BigInt(REACHES_PER_TILE * reach - 1));
  return Math.max(LEAST_TILE_LEVEL, Math.min(GREATEST_TILE_LEVEL, wanted));
}

export class Workspace {
  readonly kernel: ByteTileKernel;
  readonly views: Views;
  /** The width and height of a tile. */
  readonly side: number;
  /** Bytes from one row to the next, in the window and in the result. */
  readonly stride: number;
  /** The address of a copy of the rows being stepped, with a border as wide as the reach. */
  readonly window: number;
  /** The window's first cell inside the border. */
  readonly firstCell: number;
  /** Where their next states are written. */
  readonly result: number;
  /** A leaf's cells on their way in. */
  readonly square: number;
  /** Both generations of a tile with nothing in it. */
  readonly blank: number;
  /** The first address that has not been given out. */
  end: number;
  private readonly boxIndex: number;

  constructor(readonly rule: ByteRule) {
    const { reach } = rule;
    this.kernel = startForBytes(binary, rule) as ByteTileKernel;
    this.views = new Views(this.kernel.memory);
    this.boxIndex = addressOf(this.kernel.BOX) / Int32Array.BYTES_PER_ELEMENT;
    this.end = this.kernel.heapStart();
    this.side = 1 << tileLevelFor(rule);
    this.stride = this.side + roundedUp(2 * reach, VECTOR_BYTES);
    this.window = this.allocate((this.side + 2 * reach) * this.stride);
    this.firstCell = this.window + reach * this.stride + reach;
    this.result = this.allocate(this.side * this.stride);
    this.square = this.allocate(LEAF_SIZE ** 2);
    this.blank = this.allocate(2 * this.side ** 2);
  }

  /** Gives out the address of that many bytes, for good. */
  allocate(bytes: number): number {
    const start = this.end;
    const end = start + roundedUp(bytes, CACHE_LINE_BYTES) + SLACK;
    if (end > this.views.current().u8.length) {
      // Growing is slow, so take an eighth more than is needed.
      const hasGrown = this.kernel.reach(BigInt(end + (end >> 3)));
      if (!hasGrown) throw new Refusal(ENGINE_PROBLEMS.simdMemory());
    }
    this.end = end;
    return start;
  }

  /** The box around the cells that the kernel last counted or changed. `firstRow` is where in their tile it began. */
  foundBox(firstRow = 0): Box {
    const { i32 } = this.views.current();
    const at = this.boxIndex;
    return { left: i32[at], top: i32[at + 1] + firstRow, right: i32[at + 2], bottom: i32[at + 3] + firstRow };
  }
}
