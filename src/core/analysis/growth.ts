/**
 * Recognises guns, puffers and rakes by comparing the cells of two generations.
 *
 * Seen from the machine, which stands still or travels, a board one period later is the same board except at the far
 * ends of its streams. There the old objects have moved on, and there are a few more: one period's output. It goes on
 * so for ever if none of those can come back to the machine, or meet another on the way.
 */
import { advance } from '../engines/driving';
import type { Engine } from '../engines/engine';
import { combined, cropped, sameCells } from '../life/cells/cellOps';
import type { Cells } from '../life/cells/cells';
import { CellsBuilder } from '../life/cells/cellsBuilder';
import { abs, keyOf, moved, overlaps, padded, type Point, type Rect, union } from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { SquareTable } from '../life/rules/square';
import type { Task } from '../life/task';
import { boundsOfObject, type FoundObject } from './census/objects';
import { sorted, spellingOf } from './census/cellList';
import { survey } from './census/survey';
import { isPause } from '../life/task';
import {
  boxAround,
  canReach,
  fleetsOf,
  headingOf,
  sameVelocity,
  someMeeting,
  somePairInLane,
  type Velocity,
  velocityOf,
} from './tracks';

export interface Growth {
  readonly period: number;
  readonly shift: Point;
  /** Of one period. */
  readonly output: readonly FoundObject[];
}

const SHORTEST_WINDOW = 64;
/** The population can repeat sooner than the cells do, as when half a period is the mirror image of the other. */
const MOST_MULTIPLE = 8;
const CELLS_PER_GENERATION = 200;
/** More cells than this that affect each other are taken for a part of the machine, and not studied. */
const LARGEST_OUTPUT = 600;
const MOST_COMPARISONS = 4;
/** Objects this near to the changing cells are run with them. */
const MACHINE_MARGIN = 8n;

/**
 * The shortest time in which the population has lately gained what it gained in the same time before. The gain itself
 * can waver, as when the output oscillates. This is only a hint at the period.
 */
export function growthHint(populations: readonly number[]): number | undefined {
  const last = populations.length - 1;
  for (let period = 1; 2 * period + Math.max(period / 2, SHORTEST_WINDOW) <= last; period++) {
    const gainAt = (time: number): number => populations[time] - populations[time - period];
    const needed = Math.min(Math.max(2 * period, SHORTEST_WINDOW, last >> 3), last - 2 * period);
    let same = 0;
    while (same < needed && gainAt(last - same) === gainAt(last - same - period)) same++;
    if (same === needed) return gainAt(last) > 0 ? period : undefined;
  }
  return undefined;
}

function* cellsOfObjects(objects: Iterable<FoundObject>): Task<Cells> {
  const builder = new CellsBuilder();
  let count = 0;
  for (const { shape, origin } of objects) {
    if (isPause(8 * count++ + 7)) yield 0;
    for (const { x, y, length } of shape.cells.runs()) builder.addFarRun(origin.x + x, origin.y + y, length);
  }
  return builder.build();
}

/** The moves, no faster than light, after which `later` holds all the cells of `part`. */
function* shiftsOnto(part: readonly Point[], later: Cells, generations: number): Task<Point[]> {
  const [first] = part;
  const reach = padded({ left: first.x, top: first.y, width: 1n, height: 1n }, BigInt(generations));
  const shifts: Point[] = [];
  let count = 0;
  for (const cell of cropped(later, reach)) {
    if (isPause(8 * count++ + 7)) yield 0;
    const shift = { x: cell.x - first.x, y: cell.y - first.y };
    if (part.every(({ x, y }) => later.stateAt({ x: x + shift.x, y: y + shift.y }) !== 0)) shifts.push(shift);
  }
  return shifts.sort((a, b) => Number(abs(a.x) + abs(a.y) - abs(b.x) - abs(b.y)));
}

/** A board and its objects. */
interface Sight {
  readonly cells: Cells;
  readonly objects: readonly FoundObject[];
}

const placeOf = ({ shape, origin }: FoundObject): string => `${keyOf(origin)} ${shape.spelling}`;

/** `hint` is from `growthHint`, and `age` is the generations run so far. `engine` is scratch space. */
export function* findGrowth(
  present: Universe,
  table: SquareTable,
  { hint, age }: { hint: number; age: number },
  engine: Engine,
): Task<Growth | undefined> {
  // Output of a long period is rare and dear to look for, so the search widens only as time goes by.
  const kind = { followsShips: false, largestObject: LARGEST_OUTPUT };
  const effort = { ...kind, longestPeriod: Math.max(8, age / 16), allowance: age * CELLS_PER_GENERATION };
  const first = yield* survey(present.cells, table, undefined, effort);
  const before = { cells: present.cells, objects: first.objects };
  function* look(cells: Cells): Task<Sight> {
    const alike = { ...kind, longestPeriod: first.longestPeriod ?? effort.longestPeriod, allowance: Infinity };
    return { cells, objects: (yield* survey(cells, table, undefined, alike)).objects };
  }
  const changing = combined(before.cells, 'minus', yield* cellsOfObjects(before.objects));
  const sample = [...changing];
  let later = present;
  let comparisons = 0;
  for (let period = 1; period <= MOST_MULTIPLE * hint && sample.length > 0; period++) {
    if ((24 * hint) % period !== 0) continue;
    engine.load(later);
    yield* advance(engine, present.generation + BigInt(period) - later.generation);
    later = { ...present, cells: engine.cells(), generation: engine.generation };
    for (const shift of yield* shiftsOnto(sample, later.cells, period)) {
      if (comparisons++ === MOST_COMPARISONS) return undefined;
      const after = yield* look(later.cells.moved({ x: -shift.x, y: -shift.y }));
      const comparison = new Comparison(present, engine, period, shift);
      if (!comparison.isSameMachine(before, after)) continue;
      // This is the period. If the rest cannot be proved yet, a multiple must not be reported in its place.
      const ends = yield* comparison.endsOf(before, after);
      return ends && (yield* comparison.goesOn(before, changing, ends))
        ? { period, shift, output: ends.output }
        : undefined;
    }
  }
  return undefined;
}

/** Where two boards differ, as seen from the machine. */
interface Ends {
  /** The objects at the ends of the streams, on the first board. */
  readonly old: readonly FoundObject[];
  /** The objects on the second board that none of those has become. */
  readonly output: readonly FoundObject[];
  readonly after: Sight;
}

class Comparison {
  private readonly velocity: Velocity;

  constructor(
    private readonly present: Universe,
    private readonly engine: Engine,
    private readonly period: number,
    private readonly shift: Point,
  ) {
    this.velocity = velocityOf(Number(shift.x), Number(shift.y), period);
  }

  /** Whether the objects that stay with the machine have come back too. */
  isSameMachine(before: Sight, after: Sight): boolean {
    const [first, second] = [before, after].map(({ objects }) =>
      objects.filter(({ velocity }) => sameVelocity(velocity, this.velocity)).map(placeOf),
    );
    return first.length === second.length && new Set([...first, ...second]).size === first.length;
  }

  /** Undefined unless the boards differ only by whole objects that leave the machine. */
  *endsOf(before: Sight, after: Sight): Task<Ends | undefined> {
    const [first, second] = [before, after].map(({ objects }) => new Map(objects.map((one) => [placeOf(one), one])));
    const old = new Set(before.objects.filter((object) => !second.has(placeOf(object))));
    const fresh = new Set(after.objects.filter((object) => !first.has(placeOf(object))));
    const output = new Set(fresh);
    for (const object of old) {
      const place = this.nextPlaceOf(object);
      const [heir, twin] = [second.get(place), first.get(place)];
      if (!heir) return undefined;
      output.delete(heir);
      fresh.add(heir);
      // It has moved to where another stood. That one is then no lasting part of a stream either.
      if (twin) old.add(twin);
    }
    const rest = combined(before.cells, 'minus', yield* cellsOfObjects(old));
    const isSame = sameCells(rest, combined(after.cells, 'minus', yield* cellsOfObjects(fresh)));
    return isSame && output.size > 0 ? { old: [...old], output: [...output], after } : undefined;
  }

  /** Whether the ends of the streams keep clear of the machine, of the streams and of each other for ever. */
  *goesOn(before: Sight, changing: Cells, { old, output, after }: Ends): Task<boolean> {
    const ends = new Set(old);
    const lasting = before.objects.filter((object) => !ends.has(object));
    const machine = yield* this.reachOfMachine(changing, lasting, after);
    if (!machine || (yield* someMeeting(old))) return false;
    const away = ({ velocity }: Pick<FoundObject, 'velocity'>): Point => headingOf(velocity, this.velocity);
    const leaving = [...old, ...output];
    if (leaving.some((object) => canReach(object.box, [away(object)], machine))) return false;

    for (const fleet of fleetsOf(leaving)) {
      const isOther = ({ velocity }: FoundObject): boolean => !sameVelocity(velocity, fleet.velocity);
      // The place of an object within a stream is taken again in every period.
      const streams = lasting.filter(isOther).map((object) => ({ box: this.sweepOf(object) }));
      const heading = away(fleet);
      if (yield* somePairInLane(fleet.members, heading, streams, (a, b) => canReach(a.box, [heading], b.box)))
        return false;
      for (const source of output.filter(isOther)) {
        const back = headingOf(this.velocity, source.velocity);
        // An old object passes a place once, and can meet only what has set out by then. Output passes it for ever.
        const headingsOf = (object: FoundObject): Point[] => [
          heading,
          ends.has(object) ? headingOf(object.velocity, source.velocity) : back,
        ];
        if (fleet.members.some((object) => canReach(object.box, headingsOf(object), source.box))) return false;
        yield 0;
      }
    }
    return true;
  }

  /** The box of all that the machine does in a period. Undefined if it does something else without the streams. */
  private *reachOfMachine(changing: Cells, lasting: readonly FoundObject[], after: Sight): Task<Rect | undefined> {
    const { engine, shift, velocity } = this;
    const places = new Set(after.objects.map(placeOf));
    let core = changing.bounds;
    for (const object of lasting) {
      const passes = places.has(this.nextPlaceOf(object));
      if (!passes) core = union(core, boundsOfObject(object));
    }
    if (!core) return undefined;
    const near = padded(core, MACHINE_MARGIN);
    // What travels with the machine can be a catalyst, which is touched and then restored.
    const touchable = padded(core, BigInt(this.period));
    const isPart = (object: FoundObject): boolean =>
      overlaps(sameVelocity(object.velocity, velocity) ? touchable : near, this.sweepOf(object));
    const parts = yield* cellsOfObjects(lasting.filter(isPart));
    engine.load({ ...this.present, cells: combined(changing, 'plus', parts) });
    const bounds: Rect[] = [];
    for (let time = 0; time < this.period; time++) {
      bounds.push(engine.bounds() ?? core);
      yield* advance(engine, 1n);
    }
    const strays = combined(engine.cells().moved({ x: -shift.x, y: -shift.y }), 'minus', after.cells);
    return strays.bounds ? undefined : boxAround(bounds, velocity);
  }

  /** All that an object's box covers in a period, as seen from the machine. */
  private sweepOf({ box, velocity: { dx, dy, period } }: FoundObject): Rect {
    const travel = (step: number, shift: bigint): bigint => BigInt(Math.round((step * this.period) / period)) - shift;
    const end = moved(box, { x: travel(dx, this.shift.x), y: travel(dy, this.shift.y) });
    return union(box, this.period % period === 0 ? end : padded(end, 1n));
  }

  /** The `placeOf` an object after a period alone, as seen from the machine. */
  private nextPlaceOf({ shape, origin }: FoundObject): string {
    const turns = Math.floor(this.period / shape.period);
    const phase = sorted(shape.phases[this.period % shape.period]);
    const x = origin.x + BigInt(phase.xs[0] + turns * shape.dx) - this.shift.x;
    const y = origin.y + BigInt(phase.ys[0] + turns * shape.dy) - this.shift.y;
    return `${keyOf({ x, y })} ${spellingOf(phase)}`;
  }
}
