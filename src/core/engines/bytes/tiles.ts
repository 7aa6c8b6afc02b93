/** The tiles that exist, their memory, and which of their rows are due. */
import { hasMarks } from '../../life/rules/rule';
import { MOST_KERNEL_BYTES } from '../wasm/instance';
import type { Tiling } from './pieces';
import type { Box, Workspace } from './workspace';

/** A piece (pieces.ts) of a tile's window, counted from that tile's corner. Behind a wall it has no source. */
interface WindowLink extends Box {
  readonly source: Tile | undefined;
  /** Of the first cell, within the source. */
  readonly offset: number;
  readonly stepX: number;
  readonly stepY: number;
}

/** Rows of a tile that a generation must step. */
export interface DueRows {
  readonly tile: Tile;
  top: number;
  bottom: number;
}

/** Of one generation of a tile. The box is around the living cells. */
export interface TileSurvey {
  readonly occupied: number;
  readonly living: number;
  readonly box: Box;
}

export class Tile {
  /** Worked out when first needed. */
  links: WindowLink[] | undefined = undefined;
  /** For the next generation. */
  job: DueRows | undefined = undefined;
  /** By parity, until the cells change. */
  readonly surveys: (TileSurvey | undefined)[] = [undefined, undefined];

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
/** Looking for empty tiles is not worth it until there are this many. */
const FEW_TILES = 16;
/** The kernel counts the cells that have any of some bits. With these it counts all that are not in state 0. */
export const ANY_STATE = 0xff;

export const tilesWithin = (memoryBytes: number, side: number): number =>
  Math.floor(Math.min(memoryBytes, MOST_KERNEL_BYTES) / (2 * side ** 2 + OBJECT_BYTES));

export class TileStore {
  private readonly byCorner = new Map<string, Tile>();
  /** Those with memory of their own. */
  stored: Tile[] = [];
  jobs: DueRows[] = [];
  /** The addresses of memory that no tile has at present. */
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
    this.tiling = tiling;
    this.stored = [];
    this.jobs = [];
    this.storedAfterFreeing = 0;
  }

  /** The tile with that corner. A new one is blank. */
  at(x: number, y: number): Tile {
    const key = `${x},${y}`;
    const known = this.byCorner.get(key);
    if (known) return known;
    const tile = new Tile(x, y, ...this.tiling.sizeAt(x, y), this.workspace.blank);
    this.byCorner.set(key, tile);
    return tile;
  }

  /** The address of one generation of a tile. Behind a wall there is no tile, and all is blank. */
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

  linksOf(tile: Tile): WindowLink[] {
    if (tile.links) return tile.links;
    const { reach } = this.workspace.rule;
    const { x, y, width, height } = tile;
    const window = { left: x - reach, top: y - reach, right: x + width + reach, bottom: y + height + reach };
    // `| 0` keeps the numbers small integers, which makes the loops over them much faster.
    tile.links = this.tiling.piecesOf(window).map(({ first, left, top, right, bottom, stepX, stepY }) => ({
      source: first && this.at(first.x, first.y),
      offset: (first?.offset ?? 0) | 0,
      left: (left - x) | 0,
      top: (top - y) | 0,
      right: (right - x) | 0,
      bottom: (bottom - y) | 0,
      stepX: stepX | 0,
      stepY: stepY | 0,
    }));
    return tile.links;
  }

  /** Makes those rows due in the next generation. A tile has one job, so any rows between two spans are stepped too. */
  wake(tile: Tile, top: number, bottom: number): void {
    const { job } = tile;
    if (job) {
      job.top = Math.min(job.top, top);
      job.bottom = Math.max(job.bottom, bottom);
    } else {
      tile.job = { tile, top, bottom };
      this.jobs.push(tile.job);
    }
  }

  /** Wakes the rows that can see a box of the tile. Seeing is mutual, so all of them lie in the tile's own window. */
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
      // Across a twisted edge the link may be mirrored or turned, so either corner may be the upper one in the source.
      const oneRow = ((offset + left * stepX + top * stepY) / side) | 0;
      const otherRow = ((offset + right * stepX + bottom * stepY) / side) | 0;
      this.wake(source, Math.min(oneRow, otherRow), Math.max(oneRow, otherRow) + 1);
    }
  }

  /** Hands over the jobs, and starts those for the generation after. */
  takeJobs(): DueRows[] {
    const { jobs } = this;
    for (const { tile } of jobs) tile.job = undefined;
    this.jobs = [];
    return jobs;
  }

  survey(tile: Tile, parity: number): TileSurvey {
    const known = tile.surveys[parity];
    if (known) return known;
    const { kernel, side, rule } = this.workspace;
    const count = (bits: number): number => kernel.countCells(this.cellsOf(tile, parity), side, bits);
    const occupied = count(ANY_STATE);
    const living = hasMarks(rule) ? count(rule.aliveBit) : occupied;
    const survey = { occupied, living, box: this.workspace.foundBox() };
    tile.surveys[parity] = survey;
    return survey;
  }

  /** A tile that is asleep, and empty in both generations, is the same as none. Call this between generations. */
  freeEmptyTiles(): void {
    // Looking visits every tile, so it waits until their number has doubled, or has gone halfway to the limit.
    const doubled = this.storedAfterFreeing * 2 + FEW_TILES;
    const halfwayToLimit = (this.storedAfterFreeing + this.mostTiles) / 2;
    if (this.stored.length < Math.min(doubled, halfwayToLimit)) return;
    const isNeeded = (tile: Tile): boolean =>
      tile.job !== undefined || this.survey(tile, 0).occupied > 0 || this.survey(tile, 1).occupied > 0;
    const unneeded = new Set(this.stored.filter((tile) => !isNeeded(tile)));
    this.stored = this.stored.filter((tile) => !unneeded.has(tile));
    this.storedAfterFreeing = this.stored.length;
    for (const tile of unneeded) {
      this.spare.push(tile.cells);
      tile.cells = this.workspace.blank;
      tile.links = undefined;
    }
    this.forgetUnusedTiles();
  }

  /** A blank tile is kept only while it has a job, or a stored tile has a link to it. */
  private forgetUnusedTiles(): void {
    const used = new Set([...this.stored, ...this.jobs.map(({ tile }) => tile)]);
    for (const { links = [] } of this.stored) {
      for (const { source } of links) {
        if (source) used.add(source);
      }
    }
    for (const [key, tile] of this.byCorner) {
      if (!used.has(tile)) this.byCorner.delete(key);
    }
  }
}
