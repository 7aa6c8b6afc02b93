/** What a group of cells does alone on the plane. Each shape is studied once, however often it occurs. */
import type { Cells } from '../../life/cells/cells';
import type { Rect } from '../../life/geometry';
import type { Task } from '../../life/task';
import { ApgcodeFinder } from '../apgcodes';
import { boxAround, isMoving, type Velocity, velocityOf } from '../tracks';
import { boundsOfPlaces, cellsAt, fingerprintOf, picked, type CellList, shifted, sorted, spellingOf } from './cellList';
import { separate } from './separate';
import type { Stepper } from './stepper';

/** An object in one phase and orientation. Its first cell in reading order is at the origin. */
export interface Shape {
  readonly spelling: string;
  readonly cells: Cells;
  readonly apgcode: string;
  readonly period: number;
  /** How far it moves in a period. */
  readonly dx: number;
  readonly dy: number;
  readonly velocity: Velocity;
  /** See `Track`. */
  readonly box: Rect;
  /** Over one period. */
  readonly phases: readonly CellList[];
}

/** After `lead` generations the cells repeat. Cells that die out have no phases. */
export interface Cycle {
  readonly lead: number;
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** From the start to the first repeat. The first cell of the start is at the origin. */
  readonly phases: readonly CellList[];
}

/** An object within a group: its shape, and which of the group's cells it has. */
export interface Part {
  readonly shape: Shape;
  readonly cells: readonly number[];
}

/** Counts the cells that are stepped. */
export interface Allowance {
  left: number;
}

export class Shapes {
  /** A number stands for the generations that were tried in vain. */
  private readonly cycles = new Map<string, Cycle | number>();
  private readonly parts = new Map<Cycle, Part[]>();
  private readonly shapes = new Map<string, Shape>();

  constructor(
    private readonly plane: Stepper,
    private readonly allowance: Allowance,
  ) {}

  /** The cycle that cells in reading order complete within that many generations, unless the allowance runs out. */
  *cycleOf(places: CellList, horizon: number): Task<Cycle | undefined> {
    const spelling = spellingOf(places);
    let known = this.cycles.get(spelling) ?? 0;
    if (typeof known === 'number' && known < horizon) {
      known = (yield* this.follow(places, horizon, this.allowance)) ?? horizon;
      this.cycles.set(spelling, known);
    }
    return typeof known === 'number' || known.lead + known.period > horizon ? undefined : known;
  }

  /** The objects in a cycle without a lead. */
  *partsOf(cycle: Cycle): Task<readonly Part[]> {
    let parts = this.parts.get(cycle);
    if (parts) return parts;
    parts = [];
    const [start] = cycle.phases;
    for (const cells of yield* separate(start, cycle.period, this.plane))
      parts.push({ cells, shape: yield* this.shapeOf(picked(start, cells), cycle.period) });
    this.parts.set(cycle, parts);
    return parts;
  }

  private *shapeOf(places: CellList, horizon: number): Task<Shape> {
    const spelling = spellingOf(places);
    const known = this.shapes.get(spelling);
    if (known) return known;
    const cycle = yield* this.follow(places, horizon, { left: Infinity });
    if (!cycle) throw new Error('A separate part of a cycle does not repeat.');
    const { period, dx, dy, phases } = cycle;
    const finder = new ApgcodeFinder(BigInt(places.xs.length), BigInt(period), isMoving(cycle));
    for (let time = 0; time < period && !finder.isTooLarge; time++) {
      finder.see(cellsAt(phases[time]));
      yield 0;
    }
    const velocity = velocityOf(dx, dy, period);
    const shape: Shape = {
      spelling,
      cells: cellsAt(phases[0]),
      apgcode: finder.apgcode,
      period,
      dx,
      dy,
      velocity,
      box: boxAround(phases.map(boundsOfPlaces), velocity),
      phases: phases.slice(0, period),
    };
    this.shapes.set(spelling, shape);
    return shape;
  }

  private *follow(places: CellList, horizon: number, allowance: Allowance): Task<Cycle | undefined> {
    const phases = [shifted(places, -places.xs[0], -places.ys[0])];
    const times = new Map([[fingerprintOf(places), [0]]]);
    for (let time = 1; time <= horizon && allowance.left >= 0; time++) {
      allowance.left -= phases[time - 1].xs.length;
      const phase = (phases[time] = yield* this.plane.step(phases[time - 1]));
      if (phase.xs.length === 0) return { lead: time - 1, period: 1, dx: 0, dy: 0, phases: [] };
      const fingerprint = fingerprintOf(phase);
      const alike = times.get(fingerprint) ?? [];
      for (const lead of alike) {
        const [before, after] = [sorted(phases[lead]), sorted(phase)];
        if (spellingOf(before) !== spellingOf(after)) continue;
        return { lead, period: time - lead, dx: after.xs[0] - before.xs[0], dy: after.ys[0] - before.ys[0], phases };
      }
      times.set(fingerprint, [...alike, time]);
    }
    return undefined;
  }
}
