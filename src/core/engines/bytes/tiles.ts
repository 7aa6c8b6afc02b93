/** The tiles that exist, their memory, and which of their rows are due. */
import { MOST_BYTES } from '../wasm/kernel';
import type { Tiling } from './pieces';
import type { Box, Workspace } from './workspace';

/** A piece (pieces.ts) of a tile's window, counted from that tile's corner. Behind a wall it has no source. */
interface Link extends Box {
  readonly source: Tile | undefined;
  /** Of the first cell, within the source. */
  readonly offset: number;
  readonly stepX: number;
  readonly stepY: number;
}

/** Rows of a tile that a generation must step. */
export interface Job {
  readonly tile: Tile;
  top: number;
  bottom: number;
}

/** Of one generation of a tile. The box is around the living cells. */
export interface Survey {
  readonly occupied: number;
  readonly living: number;
  readonly box: Box;
}

export class Tile {
  /** Worked out when first needed. */
  links: Link[] | undefined = undefined;
  /** For the next generation. */
  job: Job | undefined = undefined;
  /** By parity, until the cells change. */
  readonly surveys: (Survey | undefined)[] = [undefined, undefined];

  constructor(
    readonly x: number,
    readonly y: number,
    readonly width: number,
    readonly height: number,
    /** The address of the even generation; the odd one follows. It is the blank tile's until the tile is written to. */
    public cells: number,
  ) {}
}

/** What the objects for one tile take, roughly. */
const OBJECT_BYTES = 2000;

export const tilesWithin = (memoryBytes: number, side: number): number =>
  Math.floor(Math.min(memoryBytes, MOST_BYTES) / (2 * side ** 2 + OBJECT_BYTES));

export class Tiles {
  private readonly byCorner = new Map<string, Tile>();
  /** Those with memory of their own. */
  stored: Tile[] = [];
  jobs: Job[] = [];
  private readonly spare: number[] = [];
  private storedAfterFreeing = 0;

  constructor(
    private readonly workspace: Workspace,
    private tiling: Tiling,
    private readonly mostTiles: number,
  ) {}

  get isOverLimit(): boolean {
    return this.stored.length > this.mostTiles;
  }

  /** Forgets every tile, and keeps their memory for the next ones. */
  clear(tiling: Tiling): void {
    for (const { cells } of this.stored) this.spare.push(cells);
    this.byCorner.clear();
    [this.tiling, this.stored, this.jobs, this.storedAfterFreeing] = [tiling, [], [], 0];
  }

  at(x: number, y: number): Tile {
    const key = `${x},${y}`;
    let tile = this.byCorner.get(key);
    if (!tile) this.byCorner.set(key, (tile = new Tile(x, y, ...this.tiling.sizeAt(x, y), this.workspace.blank)));
    return tile;
  }

  cellsOf(tile: Tile | undefined, parity: number): number {
    const { side, blank } = this.workspace;
    return (tile?.cells ?? blank) + parity * side * side;
  }

  /** Gives a tile memory of its own, so that it can be written to. */
  store(tile: Tile): void {
    const { workspace } = this;
    if (tile.cells !== workspace.blank) return;
    const bytes = 2 * workspace.side ** 2;
    tile.cells = this.spare.pop() ?? workspace.allocate(bytes);
    workspace.views.current().u8.fill(0, tile.cells, tile.cells + bytes);
    this.stored.push(tile);
  }

  linksOf(tile: Tile): Link[] {
    if (tile.links) return tile.links;
    const { reach } = this.workspace.rule;
    const { x, y, width, height } = tile;
    const window = { left: x - reach, top: y - reach, right: x + width + reach, bottom: y + height + reach };
    // `| 0` keeps the numbers small integers, which makes the loops over them much faster.
    return (tile.links = this.tiling.piecesOf(window).map(({ first, left, top, right, bottom, stepX, stepY }) => ({
      source: first && this.at(first.x, first.y),
      offset: (first?.offset ?? 0) | 0,
      left: (left - x) | 0,
      top: (top - y) | 0,
      right: (right - x) | 0,
      bottom: (bottom - y) | 0,
      stepX: stepX | 0,
      stepY: stepY | 0,
    })));
  }

  wake(tile: Tile, top: number, bottom: number): void {
    const { job } = tile;
    if (!job) return void this.jobs.push((tile.job = { tile, top, bottom }));
    job.top = Math.min(job.top, top);
    job.bottom = Math.max(job.bottom, bottom);
  }

  /** Wakes the rows that can see a box of the tile. To be seen is mutual, so they are in the tile's own window. */
  wakeAround(tile: Tile, box: Box): void {
    const { side, rule } = this.workspace;
    const { reach } = rule;
    for (const link of this.linksOf(tile)) {
      const { source, offset, stepX, stepY } = link;
      // The first and last of the link's columns and rows that are within reach.
      const left = Math.max(box.left - reach, link.left) - link.left;
      const right = Math.min(box.right + reach, link.right) - link.left - 1;
      const top = Math.max(box.top - reach, link.top) - link.top;
      const bottom = Math.min(box.bottom + reach, link.bottom) - link.top - 1;
      if (!source || left > right || top > bottom) continue;
      const oneRow = ((offset + left * stepX + top * stepY) / side) | 0;
      const otherRow = ((offset + right * stepX + bottom * stepY) / side) | 0;
      this.wake(source, Math.min(oneRow, otherRow), Math.max(oneRow, otherRow) + 1);
    }
  }

  /** Hands over the jobs, and starts those for the generation after. */
  takeJobs(): Job[] {
    const { jobs } = this;
    for (const { tile } of jobs) tile.job = undefined;
    this.jobs = [];
    return jobs;
  }

  survey(tile: Tile, parity: number): Survey {
    const known = tile.surveys[parity];
    if (known) return known;
    const { kernel, side, rule } = this.workspace;
    const count = (bits: number): number => kernel.countCells(this.cellsOf(tile, parity), side, bits);
    const occupied = count(255);
    const living = rule.family === 'history' ? count(1) : occupied;
    return (tile.surveys[parity] = { occupied, living, box: this.workspace.foundBox() });
  }

  /** A tile that is asleep, and empty in both generations, is the same as none. Call this between generations. */
  freeEmptyTiles(): void {
    const before = this.storedAfterFreeing;
    if (this.stored.length < Math.min(before * 2 + 16, (before + this.mostTiles) / 2)) return;
    const isNeeded = (tile: Tile): boolean =>
      tile.job !== undefined || this.survey(tile, 0).occupied > 0 || this.survey(tile, 1).occupied > 0;
    const unneeded = new Set(this.stored.filter((tile) => !isNeeded(tile)));
    this.stored = this.stored.filter((tile) => !unneeded.has(tile));
    this.storedAfterFreeing = this.stored.length;
    for (const tile of unneeded) {
      this.spare.push(tile.cells);
      [tile.cells, tile.links] = [this.workspace.blank, undefined];
    }
    const known = new Set([...this.stored, ...this.jobs.map(({ tile }) => tile)]);
    for (const { links = [] } of this.stored) for (const { source } of links) if (source) known.add(source);
    for (const [key, tile] of this.byCorner) if (!known.has(tile)) this.byCorner.delete(key);
  }
}
