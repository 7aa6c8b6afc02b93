/**
 * Steps a list of cells and can tell which cells affect each other, which no engine does. There are two ways to do so.
 *
 * Cells are **kin** if they are neighbours, or if a cell is born beside both. Kin are always in one group, and a cell
 * that is born is in its parents' group.
 *
 * A **crowd** is an empty place that stays empty only because several groups surround it together. In this block on a
 * table, the table alone would fill the places marked x, but the block gives them too many neighbours:
 *
 *     ##..
 *     ##..
 *     .xx.
 *     ####
 *     #..#
 *
 * The groups around a crowd are no kin, yet some of them need the others. The stepper only lists crowds, since its two
 * users treat them differently: survey.ts merges all the groups around one, and separate.ts as few as it can.
 *
 * To step, each live cell adds its bit to the 3×3 square (life/rules/square.ts) of the nine places around it, and each
 * square is then looked up in the rule's table. Only places near live cells are stored, so a step costs time in
 * proportion to the population, however far apart the cells are.
 */
import { RecordSet } from '../../life/cells/recordSet';
import { type Grid, type Locator, locatorFor } from '../../life/edges/topology';
import { CENTRE, type SquareTable } from '../../life/rules/square';
import { inStretches, reporting, type Task } from '../../life/task';
import type { CellList } from './cellList';
import type { Groups } from './groups';
import { isNearEdge } from './seams';

/** For each group around a crowded place: one of its members, and the bits that it has in the place's square. */
export type Crowd = readonly { readonly member: number; readonly bits: number }[];

/** Follows the cells of a first generation through later ones. A step that is given a lineage brings it up to date. */
export interface Lineage {
  /** The members of these groups are the cells of the first generation. */
  readonly groups: Groups;
  /** For each cell that lives now, a member of the group that it descends from. */
  ancestors: readonly number[];
  readonly crowds: Crowd[];
}

/** A square's places are numbered in reading order, from 0 at the top left. */
const PLACES = 9;
const MIDDLE_PLACE = 4;
const BIT_OF_FIRST_PLACE = 256;

const TILE_SHIFT = 2;
const TILE_SIDE = 4;
const LAST_IN_TILE = 3;
const SLOT_SHIFT = 4;
const SLOTS_PER_TILE = 16;
/** The slot of every place behind a wall. No tile has it, since tiles are numbered from 1. */
const NOWHERE = 0;
/** Most slots take next to no work, so a stretch of them is longer than one of cells. */
const SLOTS_PER_STRETCH = 32_768;
const NO_CELL = -1;

export class ListStepper {
  readonly locate: Locator;

  /** Without a grid it steps the plane. */
  constructor(
    readonly table: SquareTable,
    readonly grid?: Grid,
  ) {
    this.locate = locatorFor(grid);
  }

  /** The next generation, in no particular order. */
  step(cells: CellList, lineage?: Lineage): Task<CellList> {
    return reporting(new OneStep(this, cells).run(lineage), 0);
  }
}

/**
 * Gives each place that is asked for a **slot**: an index into the arrays of one step. Slots are given out for a whole
 * tile of 4×4 places at once, so neighbouring places mostly share one look-up in the hash table.
 */
class Slots {
  /** A record is a tile's column and row. */
  private readonly tiles = new RecordSet(2);
  private readonly latestTile = new Int32Array(2);
  private firstSlotOfLatest = NOWHERE;

  get count(): number {
    return (this.tiles.size + 1) * SLOTS_PER_TILE;
  }

  at(x: number, y: number): number {
    const { latestTile } = this;
    const column = x >> TILE_SHIFT;
    const row = y >> TILE_SHIFT;
    if (this.firstSlotOfLatest === NOWHERE || latestTile[0] !== column || latestTile[1] !== row) {
      latestTile[0] = column;
      latestTile[1] = row;
      this.firstSlotOfLatest = this.tiles.add(latestTile) * SLOTS_PER_TILE;
    }
    return this.firstSlotOfLatest + (y & LAST_IN_TILE) * TILE_SIDE + (x & LAST_IN_TILE);
  }

  xOf(slot: number): number {
    const column = this.tiles.words[(slot >> SLOT_SHIFT) * 2];
    return column * TILE_SIDE + (slot & LAST_IN_TILE);
  }

  yOf(slot: number): number {
    const row = this.tiles.words[(slot >> SLOT_SHIFT) * 2 + 1];
    return row * TILE_SIDE + ((slot >> TILE_SHIFT) & LAST_IN_TILE);
  }
}

/**
 * The arrays of one step. A method that takes `from` and `to` does one stretch of a pass over the cells or the slots.
 */
class OneStep {
  private readonly slots = new Slots();
  /** For each live cell, the slots of its square's nine places. */
  private readonly around: Int32Array;
  /** For each slot, the square around it. */
  private squares!: Uint16Array;
  /** For each slot, the number of the cell that lives there plus one, or else 0. */
  private tenants!: Int32Array;
  /** For each slot, the ancestor of a cell in its square plus one, or else 0. */
  private parents!: Int32Array;
  private readonly next: CellList = { xs: [], ys: [] };
  /** The slot of each cell of `next`. */
  private readonly nextSlots: number[] = [];

  constructor(
    private readonly stepper: ListStepper,
    private readonly cells: CellList,
  ) {
    this.around = new Int32Array(cells.xs.length * PLACES);
  }

  *run(lineage: Lineage | undefined): Task<CellList> {
    const population = this.cells.xs.length;
    yield* inStretches(population, (from, to) => this.findSlots(from, to));
    const slotCount = this.slots.count;
    this.squares = new Uint16Array(slotCount);
    this.tenants = new Int32Array(slotCount);
    yield* inStretches(population, (from, to) => this.fillSquares(from, to));
    // Nothing is born behind a wall.
    this.squares[NOWHERE] = 0;
    yield* inStretches(slotCount, (from, to) => this.applyRule(from, to), SLOTS_PER_STRETCH);
    if (lineage) {
      const parents = new Int32Array(slotCount);
      this.parents = parents;
      yield* inStretches(population, (from, to) => this.mergeKin(lineage, from, to));
      yield* inStretches(population, (from, to) => this.findCrowds(lineage, from, to));
      lineage.ancestors = this.nextSlots.map((slot) => parents[slot] - 1);
    }
    yield 1;
    return this.next;
  }

  private findSlots(from: number, to: number): void {
    const { xs, ys } = this.cells;
    for (let cell = from; cell < to; cell++) this.writeSlotsAround(xs[cell], ys[cell], this.around, cell * PLACES);
  }

  private fillSquares(from: number, to: number): void {
    const { around, squares, tenants } = this;
    for (let cell = from; cell < to; cell++) {
      // The place at the cell's top left has the cell at its own bottom right, which is bit 1, and so on.
      for (let place = 0; place < PLACES; place++) squares[around[cell * PLACES + place]] |= 1 << place;
      tenants[around[cell * PLACES + MIDDLE_PLACE]] = cell + 1;
    }
  }

  private applyRule(from: number, to: number): void {
    const { slots, squares, next } = this;
    const { table, grid } = this.stepper;
    for (let slot = from; slot < to; slot++) {
      if (squares[slot] === 0) continue;
      // A seam may mirror or turn what lies beyond it, so at an edge the square is read from the place itself.
      if (grid && isNearEdge(grid, slots.xOf(slot), slots.yOf(slot), 1)) {
        squares[slot] = this.cellsAround(slot).reduce((square, cell) => square * 2 + Number(cell !== NO_CELL), 0);
      }
      if (table[squares[slot]] === 0) continue;
      next.xs.push(slots.xOf(slot));
      next.ys.push(slots.yOf(slot));
      this.nextSlots.push(slot);
    }
  }

  /** Gives each slot a parent, and merges the groups around each place that lives now or will live next. */
  private mergeKin({ groups, ancestors }: Lineage, from: number, to: number): void {
    const { around, squares, parents } = this;
    const { table } = this.stepper;
    for (let cell = from; cell < to; cell++) {
      const ancestor = ancestors[cell];
      for (let at = cell * PLACES; at < (cell + 1) * PLACES; at++) {
        const slot = around[at];
        if (parents[slot] === 0) {
          parents[slot] = ancestor + 1;
        } else if (parents[slot] !== ancestor + 1) {
          const livesNowOrNext = ((squares[slot] & CENTRE) | table[squares[slot]]) !== 0;
          if (livesNowOrNext) groups.merge(parents[slot] - 1, ancestor);
        }
      }
    }
  }

  /**
   * Looks at each place that still has several groups around it. Kin are merged by now, so such a place stays empty.
   */
  private findCrowds(lineage: Lineage, from: number, to: number): void {
    const { groups, ancestors } = lineage;
    const { around, parents } = this;
    for (let cell = from; cell < to; cell++) {
      const group = groups.find(ancestors[cell]);
      for (let at = cell * PLACES; at < (cell + 1) * PLACES; at++) {
        const slot = around[at];
        if (slot === NOWHERE || parents[slot] === 0 || groups.find(parents[slot] - 1) === group) continue;
        // An empty place needs no parent. Taking it away keeps the place from being looked at twice.
        parents[slot] = 0;
        this.noteIfCrowded(lineage, slot);
      }
    }
  }

  private noteIfCrowded({ groups, ancestors, crowds }: Lineage, slot: number): void {
    const crowd: { member: number; bits: number }[] = [];
    this.cellsAround(slot).forEach((cell, place) => {
      if (cell === NO_CELL) return;
      const member = groups.find(ancestors[cell]);
      const bit = BIT_OF_FIRST_PLACE >> place;
      const known = crowd.find((other) => other.member === member);
      if (known) known.bits |= bit;
      else crowd.push({ member, bits: bit });
    });
    if (someWouldFill(this.stepper.table, crowd, 0, 0)) crowds.push(crowd);
  }

  /** The number of the cell, or `NO_CELL`, in each place of a slot's square. */
  private cellsAround(slot: number): Int32Array {
    const { slots, tenants } = this;
    const nearby = new Int32Array(PLACES);
    this.writeSlotsAround(slots.xOf(slot), slots.yOf(slot), nearby, 0);
    // A place that is asked for only now gets a slot beyond the arrays.
    return nearby.map((other) => (other < tenants.length ? tenants[other] - 1 : NO_CELL));
  }

  /** Writes the slots of the nine places of a square, from index `at` on. */
  private writeSlotsAround(x: number, y: number, into: Int32Array, at: number): void {
    const { slots } = this;
    const { grid } = this.stepper;
    const isAtEdge = grid !== undefined && isNearEdge(grid, x, y, 1);
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        into[at++] = isAtEdge ? this.slotOnGrid(x + dx, y + dy) : slots.at(x + dx, y + dy);
      }
    }
  }

  /** The slot of a place that may be beyond an edge. */
  private slotOnGrid(x: number, y: number): number {
    const place = this.stepper.locate(x, y);
    return place ? this.slots.at(place[0], place[1]) : NOWHERE;
  }
}

/** Whether `square`, together with some choice among the groups from index `first` on, gives birth. */
function someWouldFill(table: SquareTable, groups: Crowd, first: number, square: number): boolean {
  if (first === groups.length) return table[square] === 1;
  return (
    someWouldFill(table, groups, first + 1, square) ||
    someWouldFill(table, groups, first + 1, square | groups[first].bits)
  );
}
