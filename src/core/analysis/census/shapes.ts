/**
 * Finds out what a group of cells does alone on the plane. A large board has the same few groups thousands of times, so
 * every answer is kept under the group's spelling (cellList.ts).
 */
import type { Cells } from '../../life/cells/cells';
import type { Rect } from '../../life/geometry';
import type { Task } from '../../life/task';
import { ApgcodeFinder } from '../apgcodes';
import { boxAround, isMoving, type Velocity, velocityOf } from '../tracks';
import {
  boundsOfList,
  type CellList,
  cellsOfList,
  fingerprintOf,
  picked,
  shifted,
  sorted,
  spellingOf,
} from './cellList';
import type { Allowance } from './limits';
import { separate } from './separate';
import type { ListStepper } from './stepper';

/**
 * A **shape** is an object in one phase and orientation, with its first cell in reading order at the origin. An upright
 * blinker and a flat one are two shapes with one apgcode.
 */
export interface Shape {
  readonly spelling: string;
  readonly cells: Cells;
  readonly apgcode: string;
  readonly period: number;
  /** How far it moves in a period. */
  readonly dx: number;
  readonly dy: number;
  readonly velocity: Velocity;
  /** The box of its `Track`. */
  readonly box: Rect;
  /** Its cells in each generation of one period. */
  readonly phases: readonly CellList[];
}

/**
 * A **cycle** is what cells come to when they are alone: after a **lead** of some generations they repeat. A blinker
 * has lead 0 and period 2. Three cells in an L become a block, so they have lead 1 and period 1.
 */
export interface Cycle {
  readonly lead: number;
  readonly period: number;
  /** How far the cells move in a period. */
  readonly dx: number;
  readonly dy: number;
  /** Generations 0 to `lead + period`, with the first cell of the start at the origin. None if the cells die out. */
  readonly phases: readonly CellList[];
}

interface ObjectInGroup {
  readonly shape: Shape;
  /** Which cells of the group's first phase it has. */
  readonly cells: readonly number[];
}

export class Shapes {
  /** By spelling: the cycle, or else the number of generations that were run without finding one. */
  private readonly cycles = new Map<string, Cycle | number>();
  private readonly objects = new Map<Cycle, ObjectInGroup[]>();
  /** By spelling. */
  private readonly shapes = new Map<string, Shape>();

  constructor(
    private readonly plane: ListStepper,
    private readonly allowance: Allowance,
  ) {}

  /** The cycle of cells in reading order, if they complete it within `horizon` generations and the allowance lasts. */
  *cycleOf(cells: CellList, horizon: number): Task<Cycle | undefined> {
    const spelling = spellingOf(cells);
    let known = this.cycles.get(spelling) ?? 0;
    if (typeof known === 'number' && known < horizon) {
      known = (yield* this.runUntilRepeat(cells, horizon, this.allowance)) ?? horizon;
      this.cycles.set(spelling, known);
    }
    if (typeof known === 'number') return undefined;
    return known.lead + known.period <= horizon ? known : undefined;
  }

  /** The objects that make up a cycle without a lead. */
  *objectsIn(cycle: Cycle): Task<readonly ObjectInGroup[]> {
    const known = this.objects.get(cycle);
    if (known) return known;
    const objects: ObjectInGroup[] = [];
    const [start] = cycle.phases;
    for (const cells of yield* separate(start, cycle.period, this.plane)) {
      objects.push({ cells, shape: yield* this.shapeOf(picked(start, cells), cycle.period) });
    }
    this.objects.set(cycle, objects);
    return objects;
  }

  /** An object's own period can be shorter than its group's, as that of a block beside a blinker is. */
  private *shapeOf(cells: CellList, periodOfGroup: number): Task<Shape> {
    const spelling = spellingOf(cells);
    const known = this.shapes.get(spelling);
    if (known) return known;
    const cycle = yield* this.runUntilRepeat(cells, periodOfGroup, { left: Infinity });
    if (!cycle) throw new Error('A separate part of a cycle does not repeat.');
    const { period, dx, dy, phases } = cycle;
    const finder = new ApgcodeFinder(BigInt(cells.xs.length), BigInt(period), isMoving(cycle));
    for (let time = 0; time < period && !finder.isTooLarge; time++) {
      finder.see(cellsOfList(phases[time]));
      yield 0;
    }
    const velocity = velocityOf(dx, dy, period);
    const shape: Shape = {
      spelling,
      cells: cellsOfList(phases[0]),
      apgcode: finder.apgcode,
      period,
      dx,
      dy,
      velocity,
      box: boxAround(phases.map(boundsOfList), velocity),
      phases: phases.slice(0, period),
    };
    this.shapes.set(spelling, shape);
    return shape;
  }

  private *runUntilRepeat(start: CellList, horizon: number, allowance: Allowance): Task<Cycle | undefined> {
    const phases = [shifted(start, -start.xs[0], -start.ys[0])];
    const timesByFingerprint = new Map([[fingerprintOf(start), [0]]]);
    for (let time = 1; time <= horizon && allowance.left >= 0; time++) {
      const previous = phases[time - 1];
      allowance.left -= previous.xs.length;
      const phase = yield* this.plane.step(previous);
      if (phase.xs.length === 0) return { lead: time - 1, period: 1, dx: 0, dy: 0, phases: [] };
      phases.push(phase);

      // A fingerprint only says which earlier phases are worth comparing.
      const fingerprint = fingerprintOf(phase);
      const timesAlike = timesByFingerprint.get(fingerprint) ?? [];
      for (const lead of timesAlike) {
        const before = sorted(phases[lead]);
        const after = sorted(phase);
        if (spellingOf(before) !== spellingOf(after)) continue;
        return { lead, period: time - lead, dx: after.xs[0] - before.xs[0], dy: after.ys[0] - before.ys[0], phases };
      }
      timesByFingerprint.set(fingerprint, [...timesAlike, time]);
    }
    return undefined;
  }
}
