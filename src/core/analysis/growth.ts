/**
 * Proves that a pattern is a gun or a puffer, by comparing two generations that are one period apart.
 *
 * Both are a **machine** that repeats and makes objects. A gun stands still and its objects fly off; a puffer travels
 * and leaves them behind. Seen from the machine there is no difference, so everything here is seen from the machine:
 * the later board is moved back by as far as the machine has travelled.
 *
 *     before:   MACHINE   o   o   o           x
 *     after:    MACHINE   o   o   o   O           x
 *
 * - The objects `o` are a **stream**. Each has moved on, and the next has taken its place, so a stream looks the same
 *   on both boards. Objects whose place is taken again like this are **steady**. So are those that stay with the
 *   machine.
 * - The object `O` is new at the stream's far end. It is one period's **output**.
 * - The object `x` is a **drifter**: it has moved on, and nothing has taken its place. Drifters are what the machine
 *   left before it became regular, and whatever else was on the board.
 *
 * The proof has three steps:
 *
 * 1. The machine comes back. It is what a survey (census/survey.ts) finds to be in no object, together with the objects
 *    of its own velocity. That gives the period, and how far the machine travels.
 * 2. The two boards are the same, cell for cell, but for drifters and output.
 * 3. No drifter and no output can ever reach the machine, a stream, or another of them (tracks.ts). Then nothing can
 *    disturb the next period, which is therefore like this one, and so on for ever.
 *
 * A gun whose stream will one day hit a block passes the first two steps, and fails the third.
 */
import { advance } from '../engines/driving';
import type { Engine } from '../engines/engine';
import { combined, cropped, sameCells } from '../life/cells/cellOps';
import type { Cells } from '../life/cells/cells';
import { CellsBuilder } from '../life/cells/cellsBuilder';
import {
  abs,
  ascending,
  cellRect,
  difference,
  keyOf,
  moved,
  ORIGIN,
  overlaps,
  padded,
  type Point,
  type Rect,
  sum,
  union,
} from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { SquareTable } from '../life/rules/square';
import type { Task } from '../life/task';
import { lcm } from './arithmetic';
import { sorted, spellingOf } from './census/cellList';
import { boundsOfObject, type FoundObject, isPauseAmongObjects } from './census/objects';
import { survey, type SurveyOptions } from './census/survey';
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
  /** How far the machine travels in a period. */
  readonly shift: Point;
  /** What it makes in a period. */
  readonly output: readonly FoundObject[];
}

/** The population can repeat sooner than the cells do, as when half a period is the mirror image of the other half. */
const MULTIPLES_OF_GUESS = [1, 2, 3, 4, 6, 8];
/** Comparing two boards takes a survey. After this many that fail, the guess is taken to be wrong. */
const MOST_COMPARISONS = 4;
/** More cells than this that affect each other are taken for a part of the machine, and are not studied. */
const LARGEST_OUTPUT = 600;
/** Output of a long period is rare and expensive to find, so the effort of a survey grows with the pattern's age. */
const PERIOD_OF_OUTPUT = { atFirst: 8, shareOfAge: 1 / 16 } as const;
const ALLOWANCE_PER_GENERATION = 200;
/** Objects this near to the machine are run with it. */
const MACHINE_MARGIN = 8n;

/** A board and the objects on it. */
interface SurveyedBoard {
  readonly cells: Cells;
  readonly objects: readonly FoundObject[];
}

/** The earlier of the two boards. */
interface BoardBefore extends SurveyedBoard {
  /** The cells that are in no object. They are the heart of the machine. */
  readonly changing: Cells;
}

/** The objects by which the two boards differ. */
interface Differences {
  /** As they are on the board before. */
  readonly drifters: readonly FoundObject[];
  /** As it is on the board after. */
  readonly output: readonly FoundObject[];
}

/** `guessedPeriod` comes from the populations, and `age` is the generations run so far. `engine` is loaded anew. */
export function* findGrowth(
  present: Universe,
  table: SquareTable,
  { guessedPeriod, age }: { guessedPeriod: number; age: number },
  engine: Engine,
): Task<Growth | undefined> {
  const effort: SurveyOptions = {
    followsShips: false,
    largestObject: LARGEST_OUTPUT,
    longestPeriod: Math.max(PERIOD_OF_OUTPUT.atFirst, age * PERIOD_OF_OUTPUT.shareOfAge),
    allowance: age * ALLOWANCE_PER_GENERATION,
  };
  const { objects, longestPeriod = effort.longestPeriod } = yield* survey(present.cells, table, undefined, effort);
  const changing = combined(present.cells, 'minus', yield* cellsOfObjects(objects));
  const before: BoardBefore = { cells: present.cells, objects, changing };
  // The later board must be surveyed just as far as this one was, or the two would differ in what counts as an object.
  const sameEffort: SurveyOptions = { ...effort, longestPeriod, allowance: Infinity };

  const changingCells = [...changing];
  if (changingCells.length === 0) return undefined;
  let later = present;
  let comparisons = 0;
  for (const period of periodsToTry(guessedPeriod)) {
    engine.load(later);
    yield* advance(engine, present.generation + BigInt(period) - later.generation);
    later = { ...present, cells: engine.cells(), generation: engine.generation };
    for (const shift of yield* shiftsOnto(changingCells, later.cells, period)) {
      if (comparisons++ === MOST_COMPARISONS) return undefined;
      const cells = later.cells.moved(difference(ORIGIN, shift));
      const after = { cells, objects: (yield* survey(cells, table, undefined, sameEffort)).objects };
      const proof = new GrowthProof(before, after, period, shift);
      if (!proof.hasMachineReturned()) continue;
      // This is the period. If the rest cannot be proved yet, a multiple of it must not be reported in its place.
      const differences = yield* proof.differences();
      if (!differences) return undefined;
      const machineBox = yield* proof.boxOfMachine(differences, present, engine);
      const isProved = machineBox !== undefined && (yield* proof.keepsClearForEver(differences, machineBox));
      return isProved ? { period, shift, output: differences.output } : undefined;
    }
  }
  return undefined;
}

/**
 * Multiples of the guess, and fractions too: output that oscillates can make the population repeat later than the
 * machine.
 */
function periodsToTry(guess: number): number[] {
  const commonMultiple = MULTIPLES_OF_GUESS.reduce(lcm) * guess;
  const longest = Math.max(...MULTIPLES_OF_GUESS) * guess;
  const periods: number[] = [];
  for (let period = 1; period <= longest; period++) {
    if (commonMultiple % period === 0) periods.push(period);
  }
  return periods;
}

function* cellsOfObjects(objects: Iterable<FoundObject>): Task<Cells> {
  const builder = new CellsBuilder();
  let count = 0;
  for (const { shape, origin } of objects) {
    if (isPauseAmongObjects(count++)) yield 0;
    for (const { x, y, length } of shape.cells.runs()) builder.addFarRun(origin.x + x, origin.y + y, length);
  }
  return builder.build();
}

/** The moves that put all of `part` onto live cells of `later`, shortest first. None is over a cell a generation. */
function* shiftsOnto(part: readonly Point[], later: Cells, generations: number): Task<Point[]> {
  const [first] = part;
  const withinReach = padded(cellRect(first), BigInt(generations));
  const shifts: Point[] = [];
  let count = 0;
  for (const landing of cropped(later, withinReach)) {
    if (isPauseAmongObjects(count++)) yield 0;
    const shift = difference(landing, first);
    if (part.every((cell) => later.stateAt(sum(cell, shift)) !== 0)) shifts.push(shift);
  }
  const lengthOf = ({ x, y }: Point): bigint => abs(x) + abs(y);
  return shifts.sort((a, b) => ascending(lengthOf(a), lengthOf(b)));
}

/** Two objects have the same key exactly if they have the same cells. */
const keyOfCells = (origin: Point, spelling: string): string => `${keyOf(origin)} ${spelling}`;
const keyOfObject = ({ shape, origin }: FoundObject): string => keyOfCells(origin, shape.spelling);

function byKey(objects: readonly FoundObject[]): Map<string, FoundObject> {
  return new Map(objects.map((object) => [keyOfObject(object), object]));
}

/** The steps of the proof, for one period and one shift. */
class GrowthProof {
  /** The machine's. */
  private readonly velocity: Velocity;

  constructor(
    private readonly before: BoardBefore,
    private readonly after: SurveyedBoard,
    private readonly period: number,
    private readonly shift: Point,
  ) {
    this.velocity = velocityOf(Number(shift.x), Number(shift.y), period);
  }

  /** Step 1. The changing cells are known to be back, so this asks about the objects that stay with them. */
  hasMachineReturned(): boolean {
    const keysOn = ({ objects }: SurveyedBoard): string[] =>
      objects.filter((object) => this.staysWithMachine(object)).map(keyOfObject);
    const keysBefore = new Set(keysOn(this.before));
    const keysAfter = keysOn(this.after);
    return keysAfter.length === keysBefore.size && keysAfter.every((key) => keysBefore.has(key));
  }

  /** Step 2. Undefined if there is no output, or if the boards differ by anything but drifters and output. */
  *differences(): Task<Differences | undefined> {
    const { before, after } = this;
    const objectsBefore = byKey(before.objects);
    const objectsAfter = byKey(after.objects);
    const drifters = new Set(before.objects.filter((object) => !objectsAfter.has(keyOfObject(object))));
    const arrivals = new Set(after.objects.filter((object) => !objectsBefore.has(keyOfObject(object))));
    const output = new Set(arrivals);
    // The loop also visits the drifters that it adds.
    for (const drifter of drifters) {
      const destination = this.keyAfterPeriod(drifter);
      const arrived = objectsAfter.get(destination);
      if (!arrived) return undefined;
      output.delete(arrived);
      arrivals.add(arrived);
      // An object whose place a drifter has taken only looked steady. Its place will not be taken for ever.
      const replaced = objectsBefore.get(destination);
      if (replaced) drifters.add(replaced);
    }
    const restBefore = combined(before.cells, 'minus', yield* cellsOfObjects(drifters));
    const restAfter = combined(after.cells, 'minus', yield* cellsOfObjects(arrivals));
    if (output.size === 0 || !sameCells(restBefore, restAfter)) return undefined;
    return { drifters: [...drifters], output: [...output] };
  }

  /**
   * For step 3: the box around all that the machine does in a period. The whole board's bounds would include the
   * streams, so the machine is run without them. Undefined if it then does something else.
   */
  *boxOfMachine(differences: Differences, present: Universe, engine: Engine): Task<Rect | undefined> {
    const { before, after, period } = this;
    const steady = this.steadyObjects(differences);
    // An object that is not where it would have got to alone has been worked on, so it is within the machine.
    const keysAfter = new Set(after.objects.map(keyOfObject));
    let core = before.changing.bounds;
    for (const object of steady) {
      if (!keysAfter.has(this.keyAfterPeriod(object))) core = union(core, boundsOfObject(object));
    }
    if (!core) return undefined;

    // What stays with the machine can be a catalyst, which is touched and restored. It counts from further away.
    const reachOfCatalysts = padded(core, BigInt(period));
    const reachOfOthers = padded(core, MACHINE_MARGIN);
    const isNear = (object: FoundObject): boolean =>
      overlaps(this.staysWithMachine(object) ? reachOfCatalysts : reachOfOthers, this.sweepOf(object));
    const nearby = yield* cellsOfObjects(steady.filter(isNear));

    engine.load({ ...present, cells: combined(before.changing, 'plus', nearby) });
    const bounds: Rect[] = [];
    for (let time = 0; time < period; time++) {
      bounds.push(engine.bounds() ?? core);
      yield* advance(engine, 1n);
    }
    const madeAlone = engine.cells().moved(difference(ORIGIN, this.shift));
    const unexpected = combined(madeAlone, 'minus', after.cells);
    return unexpected.bounds ? undefined : boxAround(bounds, this.velocity);
  }

  /** Step 3. Whether the drifters and the output keep clear of the machine, of the streams and of each other. */
  *keepsClearForEver(differences: Differences, machineBox: Rect): Task<boolean> {
    const { drifters, output } = differences;
    if (yield* someMeeting(drifters)) return false;
    const leaving = [...drifters, ...output];
    if (leaving.some(({ box, velocity }) => canReach(box, [this.awayFromMachine(velocity)], machineBox))) return false;

    const steady = this.steadyObjects(differences);
    const allDrifters = new Set(drifters);
    for (const { velocity, members } of fleetsOf(leaving)) {
      // Things of one velocity keep their distances.
      const isOfOtherFleet = (object: FoundObject): boolean => !sameVelocity(object.velocity, velocity);
      const heading = this.awayFromMachine(velocity);

      // The streams as far as they reach now. Each place in them is passed again in every period.
      const streams = steady.filter(isOfOtherFleet).map((object) => ({ box: this.sweepOf(object) }));
      const crosses = yield* somePairInLane(members, heading, streams, (a, b) => canReach(a.box, [heading], b.box));
      if (crosses) return false;

      // The streams as they will grow, each from its output onwards.
      for (const tip of output.filter(isOfOtherFleet)) {
        if (members.some((object) => this.meetsGrowingStream(object, allDrifters.has(object), tip))) return false;
        yield 0;
      }
    }
    return true;
  }

  /**
   * Whether an object can meet the stream that will grow from `tip`. Rather than stretching the tip's box along the
   * stream, this lets the object move against the stream as well as along its own heading, which comes to the same.
   */
  private meetsGrowingStream(object: FoundObject, isDrifter: boolean, tip: FoundObject): boolean {
    // Output is followed by more output for ever, so it is enough that the two paths cross. A drifter passes only once,
    // and is safe if it is there before the tip.
    const againstStream = headingOf(isDrifter ? object.velocity : this.velocity, tip.velocity);
    return canReach(object.box, [this.awayFromMachine(object.velocity), againstStream], tip.box);
  }

  private steadyObjects({ drifters }: Differences): FoundObject[] {
    const allDrifters = new Set(drifters);
    return this.before.objects.filter((object) => !allDrifters.has(object));
  }

  private staysWithMachine(object: FoundObject): boolean {
    return sameVelocity(object.velocity, this.velocity);
  }

  /** The direction in which something of that velocity leaves the machine. */
  private awayFromMachine(velocity: Velocity): Point {
    return headingOf(velocity, this.velocity);
  }

  /** All that an object's box covers in one period of the machine. */
  private sweepOf({ box, velocity }: FoundObject): Rect {
    const distance = (step: number): bigint => BigInt(Math.round((step * this.period) / velocity.period));
    const travel = { x: distance(velocity.dx), y: distance(velocity.dy) };
    const end = moved(box, difference(travel, this.shift));
    const isRounded = this.period % velocity.period !== 0;
    return union(box, isRounded ? padded(end, 1n) : end);
  }

  /** The key that an object will have after one period of the machine, if nothing disturbs it. */
  private keyAfterPeriod({ shape, origin }: FoundObject): string {
    const ownPeriods = Math.floor(this.period / shape.period);
    const phase = sorted(shape.phases[this.period % shape.period]);
    const x = origin.x + BigInt(phase.xs[0] + ownPeriods * shape.dx) - this.shift.x;
    const y = origin.y + BigInt(phase.ys[0] + ownPeriods * shape.dy) - this.shift.y;
    return keyOfCells({ x, y }, spellingOf(phase));
  }
}
