/**
 * Steps lists of cells, and can tell who descends from whom, which no engine does.
 *
 * Each live cell adds its bit to the 3×3 square of the nine places around it. A place has a slot in arrays that last for
 * one generation: sixteen slots for each 4×4 tile that is touched. So a step costs what the population does.
 */
import { RecordSet } from '../../life/cells/recordSet';
import { type Grid, type Locator, locatorFor } from '../../life/edges/topology';
import { CENTRE, type SquareTable } from '../../life/rules/square';
import type { Task } from '../../life/task';
import { inStretches, reporting } from '../../life/task';
import type { Groups } from './groups';
import type { CellList } from './cellList';

/** A place that stays empty between several groups, though some of them alone would fill it: each one's bits of its square. */
export type Crowd = readonly { readonly member: number; readonly bits: number }[];

/** Follows cells through the generations. Those that touch, or that have a child together, become one group. */
export interface Lineage {
  readonly groups: Groups;
  /** For each live cell, a member of its group. */
  members: readonly number[];
  readonly crowds: Crowd[];
}

/** The slot of every place behind a wall. */
const NOWHERE = 0;

class Slots {
  private readonly tiles = new RecordSet(2);
  private readonly tile = new Int32Array(2);
  private first = NOWHERE;

  get count(): number {
    return (this.tiles.size + 1) * 16;
  }

  at(x: number, y: number): number {
    const { tile } = this;
    if (this.first === NOWHERE || tile[0] !== x >> 2 || tile[1] !== y >> 2) {
      tile[0] = x >> 2;
      tile[1] = y >> 2;
      this.first = this.tiles.add(tile) * 16;
    }
    return this.first + (y & 3) * 4 + (x & 3);
  }

  xOf(slot: number): number {
    return this.tiles.words[(slot >> 4) * 2] * 4 + (slot & 3);
  }

  yOf(slot: number): number {
    return this.tiles.words[(slot >> 4) * 2 + 1] * 4 + ((slot >> 2) & 3);
  }
}

export class Stepper {
  readonly locate: Locator;

  constructor(
    readonly table: SquareTable,
    readonly grid?: Grid,
  ) {
    this.locate = locatorFor(grid);
  }

  step(places: CellList, lineage?: Lineage): Task<CellList> {
    return reporting(new Step(this, places).run(lineage), 0);
  }
}

/** The arrays of one generation. Each loop does the cells or slots of one stretch. */
class Step {
  private readonly slots = new Slots();
  /** The nine slots around each live cell, in reading order. */
  private readonly around: Int32Array;
  private squares!: Uint16Array;
  /** The number of the live cell in each slot, plus one. */
  private tenants!: Int32Array;
  /** For each slot, a member of a group that has a cell around it, plus one. */
  private parents!: Int32Array;
  private readonly next: CellList = { xs: [], ys: [] };
  private readonly filled: number[] = [];

  constructor(
    private readonly world: Stepper,
    private readonly places: CellList,
  ) {
    this.around = new Int32Array(places.xs.length * 9);
  }

  *run(lineage: Lineage | undefined): Task<CellList> {
    const population = this.places.xs.length;
    yield* inStretches(population, (from, to) => this.findSlots(from, to));
    const { count } = this.slots;
    [this.squares, this.tenants] = [new Uint16Array(count), new Int32Array(count)];
    yield* inStretches(population, (from, to) => this.addUp(from, to));
    this.squares[NOWHERE] = 0;
    yield* inStretches(count, (from, to) => this.applyRule(from, to), 32_768);
    if (lineage) {
      const parents = (this.parents = new Int32Array(count));
      yield* inStretches(population, (from, to) => this.mergeKin(lineage, from, to));
      yield* inStretches(population, (from, to) => this.findCrowds(lineage, from, to));
      lineage.members = this.filled.map((slot) => parents[slot] - 1);
    }
    yield 1;
    return this.next;
  }

  private findSlots(from: number, to: number): void {
    const { xs, ys } = this.places;
    for (let cell = from; cell < to; cell++) this.writeSlotsAround(xs[cell], ys[cell], this.around, cell * 9);
  }

  private addUp(from: number, to: number): void {
    const { around, squares, tenants } = this;
    for (let cell = from; cell < to; cell++) {
      for (let place = 0; place < 9; place++) squares[around[cell * 9 + place]] |= 1 << place;
      tenants[around[cell * 9 + 4]] = cell + 1;
    }
  }

  private applyRule(from: number, to: number): void {
    const { slots, squares, next } = this;
    const { table, grid } = this.world;
    for (let slot = from; slot < to; slot++) {
      if (squares[slot] === 0) continue;
      // A seam may mirror or turn what lies beyond it, so at an edge the square is read from the place itself.
      if (grid && isNearEdge(grid, slots.xOf(slot), slots.yOf(slot), 1))
        squares[slot] = this.cellsAround(slot).reduce((square, cell) => square * 2 + Number(cell >= 0), 0);
      if (table[squares[slot]] === 0) continue;
      next.xs.push(slots.xOf(slot));
      next.ys.push(slots.yOf(slot));
      this.filled.push(slot);
    }
  }

  /** Merges the groups around each place that lives now or next. */
  private mergeKin({ groups, members }: Lineage, from: number, to: number): void {
    const { around, squares, parents } = this;
    const { table } = this.world;
    for (let cell = from; cell < to; cell++) {
      const member = members[cell];
      for (let at = cell * 9; at < cell * 9 + 9; at++) {
        const slot = around[at];
        if (parents[slot] === 0) parents[slot] = member + 1;
        else if (parents[slot] !== member + 1 && ((squares[slot] & CENTRE) | table[squares[slot]]) !== 0)
          groups.merge(parents[slot] - 1, member);
      }
    }
  }

  private findCrowds(lineage: Lineage, from: number, to: number): void {
    const { groups, members } = lineage;
    const { around, parents } = this;
    for (let cell = from; cell < to; cell++) {
      const group = groups.find(members[cell]);
      for (let at = cell * 9; at < cell * 9 + 9; at++) {
        const slot = around[at];
        if (slot === NOWHERE || parents[slot] === 0 || groups.find(parents[slot] - 1) === group) continue;
        // Several groups meet here, so it stays empty and needs no parent. That also marks it as seen.
        parents[slot] = 0;
        this.noteIfCrowded(lineage, slot);
      }
    }
  }

  private noteIfCrowded({ groups, members, crowds }: Lineage, slot: number): void {
    const crowd: { member: number; bits: number }[] = [];
    this.cellsAround(slot).forEach((cell, place) => {
      if (cell < 0) return;
      const member = groups.find(members[cell]);
      const known = crowd.find((other) => other.member === member);
      if (known) known.bits |= 256 >> place;
      else crowd.push({ member, bits: 256 >> place });
    });
    const fills = (square: number, rest: number): boolean =>
      rest === crowd.length
        ? this.world.table[square] === 1
        : fills(square, rest + 1) || fills(square | crowd[rest].bits, rest + 1);
    if (fills(0, 0)) crowds.push(crowd);
  }

  /** The numbers of the live cells in the nine places around a slot, with -1 for the others. */
  private cellsAround(slot: number): Int32Array {
    const { slots, tenants } = this;
    const nearby = new Int32Array(9);
    this.writeSlotsAround(slots.xOf(slot), slots.yOf(slot), nearby, 0);
    return nearby.map((other) => (other < tenants.length ? tenants[other] - 1 : -1));
  }

  private writeSlotsAround(x: number, y: number, into: Int32Array, at: number): void {
    const { slots } = this;
    const { grid, locate } = this.world;
    const isAtEdge = grid !== undefined && isNearEdge(grid, x, y, 1);
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const beyond = isAtEdge ? locate(x + dx, y + dy) : undefined;
        into[at++] = !isAtEdge ? slots.at(x + dx, y + dy) : beyond ? slots.at(beyond[0], beyond[1]) : NOWHERE;
      }
    }
  }
}

/** Whether a place is in the outermost `depth` columns or rows of a grid, or outside it. */
export function isNearEdge({ left, top, width, height }: Grid, x: number, y: number, depth: number): boolean {
  return (
    (width > 0 && (x < left + depth || x >= left + width - depth)) ||
    (height > 0 && (y < top + depth || y >= top + height - depth))
  );
}
