import { CELL_PROBLEMS } from '../../messages/cells';
import { Refusal } from '../../messages/refusal';
import { bitLength, max, min, type Point } from '../geometry';
import { LIMITS } from '../limits';
import { type Cell, Cells } from './cells';
import { NodeStore, setCells } from './nodeStore';
import { LEAF_LEVEL, LEAF_SIZE } from './quadtree';
import { grown, RecordSet } from './recordSet';

// The plane is cut into sectors, so that all work inside one is on small integers. Sector 0 is centred on the origin.
const SECTOR_LEVEL = 30;
const SECTOR_BITS = BigInt(SECTOR_LEVEL);
const SECTOR_SIZE = 2 ** SECTOR_LEVEL;
const HALF = SECTOR_SIZE / 2;
const BIG_HALF = BigInt(HALF);
const MOST_SECTORS = 100_000;
/** `recent` can span a run this long. Longer runs cost a look-up for each square, so their total is limited. */
const LONG_RUN = 2 ** 20;
const LONG_RUN_BUDGET = 2 ** 26;

interface Sector extends Point {
  readonly squares: number[];
}

/** Collects cells in any order into 16×16 squares, and then builds their quadtree. */
export class CellsBuilder {
  private readonly store: NodeStore;
  private readonly stride: number;
  private readonly sectors: Sector[] = [{ x: 0n, y: 0n, squares: [] }];
  private readonly sectorNumbers = new Map<string, number>([['0,0', 0]]);
  /** The sector, column and row of each square. */
  private readonly places = new RecordSet(3);
  private readonly place = new Int32Array(3);
  /** The square last used in each column, since rows of text return to the same ones. */
  private recent = new Int32Array(64);
  private cellsInLongRuns = 0;
  private words: Uint16Array;

  constructor(manyStates = false) {
    this.store = new NodeStore(manyStates);
    this.stride = this.store.planes * LEAF_SIZE;
    this.words = new Uint16Array(this.stride * 8);
  }

  /** Coordinates are safe integers. */
  addRun(x: number, y: number, length: number, state = 1): void {
    if (x >= -HALF && x + length <= HALF && y >= -HALF && y < HALF) this.fill(0, x + HALF, y + HALF, length, state);
    else this.addFarRun(BigInt(x), BigInt(y), BigInt(length), state);
  }

  /** Adds the two-state cells of some words, from an x that is a multiple of 16. Both coordinates are below 2^29. */
  addWords(x: number, y: number, source: Uint16Array, count: number): void {
    const column = (x + HALF) >> 4;
    const row = (y + HALF) >> 4;
    for (let index = 0; index < count; index++) {
      if (source[index] === 0) continue;
      const at = this.squareAt(0, column + index, row) + (y & 15);
      this.words[at] |= source[index];
    }
  }

  addFarRun(x: bigint, y: bigint, length: bigint, state = 1): void {
    const row = Number(BigInt.asUintN(SECTOR_LEVEL, y + BIG_HALF));
    for (let from = x + BIG_HALF, rest = length; rest > 0n;) {
      const column = Number(BigInt.asUintN(SECTOR_LEVEL, from));
      const part = min(rest, BigInt(SECTOR_SIZE - column));
      this.fill(this.sectorAt(from >> SECTOR_BITS, (y + BIG_HALF) >> SECTOR_BITS), column, row, Number(part), state);
      from += part;
      rest -= part;
    }
  }

  /** Adds a square whose corner is a multiple of 16. Its rows, in all the planes of a leaf, stand `step` words apart in `source`. */
  addSquare(x: number, y: number, source: Uint16Array, offset: number, step: number): void {
    let occupied = 0;
    for (let row = 0; row < LEAF_SIZE; row++) occupied |= source[offset + row * step];
    if (occupied === 0) return;
    const sectorX = Math.floor((x + HALF) / SECTOR_SIZE);
    const sectorY = Math.floor((y + HALF) / SECTOR_SIZE);
    const sector = sectorX === 0 && sectorY === 0 ? 0 : this.sectorAt(BigInt(sectorX), BigInt(sectorY));
    const at = this.squareAt(sector, (x + HALF - sectorX * SECTOR_SIZE) >> 4, (y + HALF - sectorY * SECTOR_SIZE) >> 4);
    for (let row = 0; row < this.stride; row++) this.words[at + row] |= source[offset + row * step];
  }

  build(): Cells {
    const used = this.sectors.filter((sector) => sector.squares.length > 0);
    if (used.length === 0) return Cells.EMPTY;
    const left = used.reduce((least, sector) => min(least, sector.x), used[0].x);
    const top = used.reduce((least, sector) => min(least, sector.y), used[0].y);
    const depth = bitLength(used.reduce((most, sector) => max(most, max(sector.x - left, sector.y - top)), 0n));
    const joinSectors = (sectors: Sector[], levels: number): number => {
      if (sectors.length === 0) return 0;
      if (levels === 0) return this.joinSector(sectors[0]);
      const bit = BigInt(levels - 1);
      const parts: Sector[][] = [[], [], [], []];
      for (const sector of sectors)
        parts[Number((((sector.y - top) >> bit) & 1n) * 2n + (((sector.x - left) >> bit) & 1n))].push(sector);
      const [nw, ne, sw, se] = parts.map((part) => joinSectors(part, levels - 1));
      return this.store.branch(nw, ne, sw, se);
    };
    const root = joinSectors(used, depth);
    return new Cells(
      this.store,
      root,
      SECTOR_LEVEL + depth,
      (left << SECTOR_BITS) - BIG_HALF,
      (top << SECTOR_BITS) - BIG_HALF,
    ).trimmed();
  }

  /** Most of a sector is empty, so the squares are sorted only within the smallest node that holds them all. */
  private joinSector({ squares }: Sector): number {
    const places = this.places.words;
    const [column, row] = [places[squares[0] * 3 + 1], places[squares[0] * 3 + 2]];
    let differing = 0;
    for (let i = 1; i < squares.length; i++)
      differing |= (places[squares[i] * 3 + 1] ^ column) | (places[squares[i] * 3 + 2] ^ row);
    const depth = 32 - Math.clz32(differing);
    let node = this.joinSquares(squares, 0, squares.length, LEAF_LEVEL + depth);
    for (let bit = depth; bit < SECTOR_LEVEL - LEAF_LEVEL; bit++) {
      const part = (dx: number, dy: number): number =>
        ((column >> bit) & 1) === dx && ((row >> bit) & 1) === dy ? node : 0;
      node = this.store.branch(part(0, 0), part(1, 0), part(0, 1), part(1, 1));
    }
    return node;
  }

  private joinSquares(squares: number[], from: number, to: number, level: number): number {
    if (from === to) return 0;
    if (level === LEAF_LEVEL) return this.store.leaf(this.words, squares[from] * this.stride);
    const bit = 1 << (level - LEAF_LEVEL - 1);
    const south = this.partition(squares, from, to, 2, bit);
    const northEast = this.partition(squares, from, south, 1, bit);
    const southEast = this.partition(squares, south, to, 1, bit);
    return this.store.branch(
      this.joinSquares(squares, from, northEast, level - 1),
      this.joinSquares(squares, northEast, south, level - 1),
      this.joinSquares(squares, south, southEast, level - 1),
      this.joinSquares(squares, southEast, to, level - 1),
    );
  }

  /** Moves the squares with `bit` set in that field of their place to the end, and returns where they start. */
  private partition(squares: number[], from: number, to: number, field: number, bit: number): number {
    const places = this.places.words;
    let split = from;
    for (let i = from; i < to; i++) {
      const square = squares[i];
      if ((places[square * 3 + field] & bit) !== 0) continue;
      squares[i] = squares[split];
      squares[split++] = square;
    }
    return split;
  }

  private sectorAt(x: bigint, y: bigint): number {
    const key = `${x},${y}`;
    let sector = this.sectorNumbers.get(key);
    if (sector === undefined) {
      if (this.sectors.length > MOST_SECTORS) throw new Refusal(CELL_PROBLEMS.tooManyClusters({ count: MOST_SECTORS }));
      sector = this.sectors.push({ x, y, squares: [] }) - 1;
      this.sectorNumbers.set(key, sector);
    }
    return sector;
  }

  private fill(sector: number, x: number, y: number, length: number, state: number): void {
    if (length > LONG_RUN && (this.cellsInLongRuns += length) > LONG_RUN_BUDGET) {
      throw new Refusal(CELL_PROBLEMS.runsTooLong({ count: LONG_RUN_BUDGET }));
    }
    for (const end = x + length; x < end; x = (x | 15) + 1) {
      const mask = ((1 << Math.min(end - x, LEAF_SIZE)) - 1) << (x & 15);
      const at = this.squareAt(sector, x >> 4, y >> 4) + (y & 15);
      setCells(this.words, at, mask, state, this.store.planes);
    }
  }

  /** Where the square's words start. */
  private squareAt(sector: number, column: number, row: number): number {
    const square = this.recent[column & (this.recent.length - 1)];
    const places = this.places.words;
    const known =
      square !== 0 &&
      places[square * 3] === sector &&
      places[square * 3 + 1] === column &&
      places[square * 3 + 2] === row;
    return (known ? square : this.findSquare(sector, column, row)) * this.stride;
  }

  private findSquare(sector: number, column: number, row: number): number {
    const { place, places } = this;
    place[0] = sector;
    place[1] = column;
    place[2] = row;
    const before = places.size;
    const square = places.add(place);
    if (square > before) {
      if (square * this.store.planes >= LIMITS.squares)
        throw new Refusal(CELL_PROBLEMS.tooManySquares({ count: LIMITS.squares }));
      if ((square + 1) * this.stride > this.words.length) this.words = grown(this.words);
      if (square > this.recent.length && this.recent.length < LONG_RUN / LEAF_SIZE) this.recent = grown(this.recent);
      this.sectors[sector].squares.push(square);
    }
    return (this.recent[column & (this.recent.length - 1)] = square);
  }
}

export function cellsOf(points: Iterable<Point | Cell>, manyStates = false): Cells {
  const builder = new CellsBuilder(manyStates);
  for (const point of points) builder.addFarRun(point.x, point.y, 1n, 'state' in point ? point.state : 1);
  return builder.build();
}
