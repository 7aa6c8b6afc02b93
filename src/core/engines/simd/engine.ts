/**
 * The simd engine steps every cell that might change, 128 at a time.
 *
 * The world is cut into tiles of 64×64 cells, which exist only where something lives. A row is one 64-bit word and a
 * vector holds two rows, so a few logic instructions add up the neighbours of 128 cells (kernel/rows.ts),
 * and a few more, made for the rule when it is loaded, give their next states (wasm/synthesis.ts).
 *
 * A tile holds an even and an odd generation, then pointers to its eight neighbours and its place (kernel/tiles.ts).
 * A step overwrites the generation before last and notes which rows came out differently. Only those rows and the ones
 * around them are stepped next time: elsewhere the old content is already the answer. So regions that are empty, still
 * or of period 2 cost nothing.
 *
 * A bounded grid has its corner on a tile's, and a ring of ghost cells (kernel/edges.ts). A torus of whole tiles needs
 * none: the tiles at its opposite edges point to each other. While most of a grid is changing, looking for changes costs
 * more than it saves, so for a few dozen generations at a time every tile is swept blindly.
 *
 * Given a second core, a long run on the plane is shared with it (halves.ts).
 *
 * Under Generations and History only the live cells concern their neighbours, so all of that stays as it is. What else
 * a state says is in further planes of the tile (kernel/states.ts). Other rules, and History's walls, go to ../bytes.
 */
import binary from 'kernel:simd';
import manyStatesBinary from 'kernel:simd/manyStates';
import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import { forEachLeaf, LEAF_SIZE, leafLength, occupiedSquares } from '../../life/cells/quadtree';
import { Raster, type Samples, type Viewport } from '../../life/cells/raster';
import { type Grid, isPlainTorus, locatorFor, seamsOf } from '../../life/edges/topology';
import { bitLength, min, ORIGIN, type Point, type Rect } from '../../life/geometry';
import { hasWalls } from '../../life/marks';
import type { GenerationsRule } from '../../life/rules/generations';
import type { HistoryRule } from '../../life/rules/history';
import { type Rule, sameRule } from '../../life/rules/rule';
import { parityOf, type TwoStateRule } from '../../life/rules/twoState';
import { ENGINE_PROBLEMS } from '../../messages/engines';
import { Refusal } from '../../messages/refusal';
import { type EngineKind, type Progress, type SecondCore, TICK, type UniverseOf } from '../engine';
import { ExportingEngine } from '../exportingEngine';
import { spreadObjection, tileOrigin } from '../origin';
import { TILE_BYTES, TILE_LEVEL, TILE_PLACE } from '../wasm/constants';
import { addressOf, compile, MOST_BYTES, Views } from '../wasm/kernel';
import { Halves } from './halves';
import { type Kernel, kernelOf, type KernelPlan } from './kernelCalls';

/** A tile's address, and its first cell counted from the origin. */
interface PlacedTile {
  readonly tile: number;
  readonly x: number;
  readonly y: number;
}

const TILE_SIZE = 2 ** TILE_LEVEL;
const ROW_WORDS = 4;
/** Pairs of rows between two yields: about a millisecond. */
const SLICE = 200_000;

type BitRule = TwoStateRule | GenerationsRule | HistoryRule;

/** It counts the planes of Generations (kernel/states.ts). History has fewer. */
function tilesWithin(memoryBytes: number, { states }: Rule): number {
  const planes = states > 2 ? 2 * (1 + bitLength(BigInt(states - 3))) : 0;
  return Math.floor(Math.min(memoryBytes, MOST_BYTES) / (TILE_BYTES + (planes * TILE_SIZE ** 2) / 8));
}

export const SIMD: EngineKind = {
  name: 'simd',
  takes: (universe) => ['twoState', 'generations', 'history'].includes(universe.rule.family) && !hasWalls(universe),
  // Loading wakes the tiles around the occupied ones, so leave room for those.
  objection: (universe, memoryBytes) =>
    occupiedSquares(universe.cells, TILE_LEVEL) * 3n > tilesWithin(memoryBytes, universe.rule)
      ? ENGINE_PROBLEMS.simdMemory()
      : spreadObjection('simd', universe),
  create: (memoryBytes, secondCore) => new SimdEngine(memoryBytes, secondCore),
};

function planFor(rule: BitRule): KernelPlan {
  const module = rule.family === 'twoState' ? compile(binary, rule) : compile(manyStatesBinary, rule.base);
  return { module, family: rule.family, states: rule.states };
}

export class SimdEngine extends ExportingEngine {
  readonly name = 'simd';
  private plan!: KernelPlan;
  private kernel!: Kernel;
  private halves?: Halves;
  private views!: Views;
  private kernelRule?: BitRule;
  private manyStates = false;
  private mostTiles = 0;
  /** The cell at the corner of tile (0, 0). */
  private origin: Point = ORIGIN;

  constructor(
    private readonly memoryBytes: number,
    private readonly secondCore?: SecondCore,
  ) {
    super();
  }

  load(universe: UniverseOf<BitRule>): void {
    const { cells, rule, grid, generation } = universe;
    if (!this.kernelRule || !sameRule(rule, this.kernelRule)) {
      this.plan = planFor(rule);
      this.kernel = kernelOf(this.plan);
      this.views = new Views(this.kernel.memory);
      this.kernelRule = rule;
      this.manyStates = rule.states > 2;
      this.mostTiles = tilesWithin(this.memoryBytes, rule);
    }
    const { kernel } = this;
    const tree = cells.trimmed();
    this.origin = tileOrigin(tree, grid);
    const wraps =
      grid !== undefined && isPlainTorus(grid) && grid.width % TILE_SIZE === 0 && grid.height % TILE_SIZE === 0;
    kernel.reset(grid?.width ?? 0, grid?.height ?? 0, wraps, parityOf(generation));
    if (grid && !wraps) this.joinEdges(grid);
    this.loadCells(tree);
    kernel.start();
    this.halves = this.secondCore && !grid ? new Halves(kernel, this.plan, this.secondCore, this.mostTiles) : undefined;
    this.begin(universe);
  }

  *advance(generations: bigint): Generator<Progress, void, void> {
    const target = this.generation + generations;
    while (this.generation < target) {
      const remaining = target - this.generation;
      const done = BigInt(this.halves?.step(Number(remaining)) ?? 0) || this.stepSlice(remaining);
      if (done > 0n) this.arrive(this.generation + done);
      yield done > 0n ? TICK : { kind: 'working', ahead: 0n };
    }
  }

  override population(): bigint {
    return BigInt((this.halves ?? this.kernel).population());
  }

  override occupiedCells(): bigint {
    if (!this.manyStates) return this.population();
    return BigInt(this.liveTiles().reduce((sum, { tile }) => sum + this.kernel.countOccupied(tile), 0));
  }

  override bounds(): Rect | undefined {
    this.halves?.join();
    this.kernel.findExtremes();
    const at = addressOf(this.kernel.EXTREMES) / 8;
    const [left, right, top, bottom] = Array.from(this.views.current().f64.subarray(at, at + 4), BigInt);
    if (left > right) return undefined;
    return {
      left: this.origin.x + left,
      top: this.origin.y + top,
      width: right - left + 1n,
      height: bottom - top + 1n,
    };
  }

  override draw(viewport: Viewport): Samples {
    const raster = new Raster(viewport);
    const scale = 2 ** -viewport.shift;
    // Rounding the origin once keeps every tile on the same lattice of samples.
    const left = Number((this.origin.x - viewport.left) >> BigInt(viewport.shift));
    const top = Number((this.origin.y - viewport.top) >> BigInt(viewport.shift));
    const tiles = this.liveTiles();
    const { u16 } = this.views.current();
    tiles.forEach(({ tile, x, y }) => {
      const [column, row] = [left + Math.floor(x * scale), top + Math.floor(y * scale)];
      if (!raster.shows(column, row, Math.ceil(TILE_SIZE * scale))) return;
      if (viewport.shift >= TILE_LEVEL) return raster.addCount(column, row, this.kernel.countOccupied(tile));
      this.forEachSquare(tile, (dx, dy, offset) =>
        this.manyStates && viewport.shift === 0
          ? raster.addStates(column + dx, row + dy, u16, offset, ROW_WORDS)
          : raster.addSquare(column + (dx >> viewport.shift), row + (dy >> viewport.shift), u16, offset, ROW_WORDS),
      );
    });
    return raster.samples;
  }

  protected export(): Cells {
    const builder = new CellsBuilder(this.manyStates);
    const tiles = this.liveTiles();
    const { u16 } = this.views.current();
    for (const { tile, x, y } of tiles)
      this.forEachSquare(tile, (dx, dy, offset) => builder.addSquare(x + dx, y + dy, u16, offset, ROW_WORDS));
    return builder.build().moved(this.origin);
  }

  private stepSlice(remaining: bigint): bigint {
    const { kernel, mostTiles } = this;
    if ((kernel.liveTiles.value as number) > mostTiles) throw new Refusal(ENGINE_PROBLEMS.simdMemory());
    const skipped = kernel.isSettled() ? remaining & ~1n : 0n;
    return skipped + BigInt(kernel.step(Number(min(remaining - skipped, 1n << 30n)), SLICE, mostTiles));
  }

  private liveTiles(): PlacedTile[] {
    this.halves?.join();
    const tiles: PlacedTile[] = [];
    const { f64 } = this.views.current();
    const end = this.kernel.tilesEnd.value as number;
    const tileBytes = this.kernel.tileBytes();
    for (let tile = this.kernel.firstTile(); tile < end; tile += tileBytes) {
      const place = (tile + TILE_PLACE) / 8;
      if (this.kernel.countOccupied(tile) > 0)
        tiles.push({ tile, x: f64[place] * TILE_SIZE, y: f64[place + 1] * TILE_SIZE });
    }
    return tiles;
  }

  private forEachSquare(tile: number, visit: (dx: number, dy: number, wordOffset: number) => void): void {
    const rows = this.kernel.showTile(tile);
    const planes = leafLength(this.manyStates) / LEAF_SIZE;
    for (let dy = 0; dy < TILE_SIZE; dy += LEAF_SIZE) {
      for (let dx = 0; dx < TILE_SIZE; dx += LEAF_SIZE)
        visit(dx, dy, rows / 2 + dy * planes * ROW_WORDS + dx / LEAF_SIZE);
    }
  }

  private loadCells(cells: Cells): void {
    const { kernel, origin } = this;
    const { leafWords, manyStates } = cells.nodes;
    const leafPairs = new Int32Array(leafWords.buffer);
    const rows = addressOf(kernel.SQUARE_ROWS) / 4;
    const pairs = leafLength(this.manyStates && manyStates) / 2;
    const lacksStates = this.manyStates && !manyStates;
    forEachLeaf(cells.moved({ x: -origin.x, y: -origin.y }), (offset, x, y) => {
      const { i32 } = this.views.current();
      for (let pair = 0; pair < pairs; pair++) i32[rows + pair] = leafPairs[offset / 2 + pair];
      // Cells of two states are in state 1, so their one plane is the second as well.
      if (lacksStates) i32.copyWithin(rows + pairs, rows, rows + pairs).fill(0, rows + 2 * pairs, rows + 9 * pairs);
      kernel.loadSquare(x, y);
    });
  }

  private joinEdges(grid: Grid): void {
    for (const { side, source, mirrored, shift } of seamsOf(grid)) this.kernel.addSeam(side, source, mirrored, shift);
    if (grid.width === 0 || grid.height === 0) return;
    const locate = locatorFor({ ...grid, left: 0, top: 0 });
    for (const x of [-1, grid.width]) {
      for (const y of [-1, grid.height]) {
        const source = locate(x, y);
        if (source) this.kernel.addCorner(x, y, ...source);
      }
    }
  }
}
