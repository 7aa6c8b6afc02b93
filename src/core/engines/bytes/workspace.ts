/** The kernel under one rule, and the blocks of its memory in which a tile is stepped. */
import binary from 'kernel:bytes';
import { LEAF_SIZE } from '../../life/cells/quadtree';
import { bitLength } from '../../life/geometry';
import type { Rule } from '../../life/rules/rule';
import { ENGINE_PROBLEMS } from '../../messages/engines';
import { Refusal } from '../../messages/refusal';
import { type ByteExports, type ByteRule, instantiateForBytes } from '../wasm/byteRule';
import { addressOf, Views } from '../wasm/kernel';

interface Kernel extends ByteExports {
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

/** The right and the bottom are just beyond it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Steps the cells in the window into the result. Work is counted in cells of a simple rule. */
export interface Stepper {
  /** How many rows to step between two chances to yield. */
  readonly rowsAtOnce: number;
  /** Comes first, once the window holds that many rows and their border. Returns the work done. */
  prepare?(rows: number): number;
  /** Returns the work done. */
  step(firstRow: number, rows: number, width: number): number;
}

/** Vectors may reach this far past the end of a block. */
const SLACK = 128;

/** A tile is at least eight times as wide as the reach, up to a point, so that its border is a small part of the work. */
export const tileLevelFor = ({ reach }: Rule): number => Math.max(6, Math.min(10, bitLength(BigInt(8 * reach - 1))));

export class Workspace {
  readonly kernel: Kernel;
  readonly views: Views;
  /** Of a tile. */
  readonly side: number;
  /** Bytes from one row to the next, in the window and in the result. */
  readonly stride: number;
  /** A copy of the rows being stepped, with a border as wide as the reach. */
  readonly window: number;
  /** The window's first cell inside the border. */
  readonly firstCell: number;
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
    this.kernel = instantiateForBytes<Kernel>(binary, rule);
    this.views = new Views(this.kernel.memory);
    this.boxIndex = addressOf(this.kernel.BOX) / 4;
    this.end = this.kernel.heapStart();
    this.side = 1 << tileLevelFor(rule);
    this.stride = this.side + Math.ceil((2 * reach) / 16) * 16;
    this.window = this.allocate((this.side + 2 * reach) * this.stride);
    this.firstCell = this.window + reach * this.stride + reach;
    this.result = this.allocate(this.side * this.stride);
    this.square = this.allocate(LEAF_SIZE ** 2);
    this.blank = this.allocate(2 * this.side ** 2);
  }

  allocate(bytes: number): number {
    const start = this.end;
    const end = start + Math.ceil(bytes / 64) * 64 + SLACK;
    // Growing is slow, so take an eighth more than is needed.
    if (end > this.views.current().u8.length && !this.kernel.reach(BigInt(end + (end >> 3))))
      throw new Refusal(ENGINE_PROBLEMS.simdMemory());
    this.end = end;
    return start;
  }

  /** Around the cells that the kernel last counted or changed, which began at that row of their tile. */
  foundBox(firstRow = 0): Box {
    const { i32 } = this.views.current();
    const at = this.boxIndex;
    return { left: i32[at], top: i32[at + 1] + firstRow, right: i32[at + 2], bottom: i32[at + 3] + firstRow };
  }
}
