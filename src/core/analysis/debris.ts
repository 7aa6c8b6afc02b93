/** Proves that a pattern on the plane has settled: it falls into pieces that each repeat, and that will never meet. */
import { advance } from '../engines/driving';
import type { Engine } from '../engines/engine';
import { repeatOf } from '../engines/repeats';
import { cropped } from '../life/cells/cellOps';
import type { Cells } from '../life/cells/cells';
import { ascending, overlaps, padded, type Rect } from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { Task } from '../life/task';
import { lcm } from './arithmetic';
import { censusTableOf } from './census/census';
import { MOST_CELLS } from './census/limits';
import type { FoundObject } from './census/objects';
import type { Shape } from './census/shapes';
import { survey } from './census/survey';
import { boxAround, fleetsOf, someMeeting, somePairInLane, type Track, velocityOf } from './tracks';

const GAP = 12n;
const MOST_CELLS_TO_CUT = 200_000n;
const LONGEST_PIECE_PERIOD = 360;
const LONGEST_PERIOD = 100_000;

export interface Debris {
  /** The whole population over a common period of the pieces. */
  readonly populations: readonly number[];
  readonly movesAsOne: boolean;
  /** In a rule that has a census. */
  readonly objects?: readonly FoundObject[];
}

/** `engine` gives scratch space, for a rule that has no census. */
export function* asDebris(universe: Universe, longestPeriod: number, engine: () => Engine): Task<Debris | undefined> {
  const { cells, rule } = universe;
  const table = censusTableOf(rule);
  if (!table) return cells.population > MOST_CELLS_TO_CUT ? undefined : yield* asDistantPieces(universe, engine());
  if (cells.population > MOST_CELLS) return undefined;
  const { objects, isFinal } = yield* survey(cells, table, undefined, { followsShips: false, longestPeriod });
  if (!isFinal) return undefined;
  const counts = new Map<Shape, number>();
  for (const { shape } of objects) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  const populations = sumOfCycles([...counts].map(([{ phases }, count]) => phases.map(({ xs }) => xs.length * count)));
  return populations && { populations, movesAsOne: fleetsOf(objects).length === 1, objects };
}

function sumOfCycles(cycles: readonly (readonly number[])[]): number[] | undefined {
  const sums = new Map<number, number[]>();
  let period = 1;
  for (const cycle of cycles) {
    const sum = sums.get(cycle.length);
    sums.set(
      cycle.length,
      cycle.map((population, time) => population + (sum?.[time] ?? 0)),
    );
    period = lcm(period, cycle.length);
    if (period > LONGEST_PERIOD) return undefined;
  }
  const parts = [...sums.values()];
  return Array.from({ length: period }, (_, time) => parts.reduce((sum, part) => sum + part[time % part.length], 0));
}

interface Piece extends Track {
  /** Over one period. */
  readonly populations: readonly number[];
}

/** The way for any rule: an engine runs each piece that stands well apart. */
function* asDistantPieces(universe: Universe, engine: Engine): Task<Debris | undefined> {
  const pieces: Piece[] = [];
  for (const cells of split(universe.cells, GAP * BigInt(universe.rule.reach))) {
    const piece = yield* study({ ...universe, cells }, engine);
    if (!piece) return undefined;
    pieces.push(piece);
  }
  const touch = (a: Piece, b: Piece): boolean => a !== b && overlaps(a.box, b.box);
  if ((yield* somePairInLane(pieces, { x: 0n, y: 1n }, pieces, touch)) || (yield* someMeeting(pieces)))
    return undefined;
  const populations = sumOfCycles(pieces.map((piece) => piece.populations));
  return populations && { populations, movesAsOne: fleetsOf(pieces).length === 1 };
}

/** Cuts along wide empty rows and columns, again and again. */
function* split(cells: Cells, gap: bigint): Generator<Cells, void> {
  const { bounds } = cells;
  if (!bounds) return;
  const points = [...cells];
  for (const axis of ['x', 'y'] as const) {
    const used = [...new Set(points.map((point) => point[axis]))].sort(ascending);
    const starts = used.filter((value, index) => index === 0 || value - used[index - 1] > gap);
    if (starts.length === 1) continue;
    for (const [index, start] of starts.entries()) {
      const size = (starts.at(index + 1) ?? used[used.length - 1] + 1n) - start;
      const band = axis === 'x' ? { ...bounds, left: start, width: size } : { ...bounds, top: start, height: size };
      yield* split(cropped(cells, band), gap);
    }
    return;
  }
  yield cells;
}

function* study(universe: Universe, engine: Engine): Task<Piece | undefined> {
  engine.load(universe);
  const populations: number[] = [];
  const phases: Rect[] = [];
  for (let bounds = engine.bounds(); bounds && phases.length < LONGEST_PIECE_PERIOD; bounds = engine.bounds()) {
    populations.push(Number(engine.population()));
    phases.push(bounds);
    yield* advance(engine, 1n);
    const repeat = repeatOf(universe, { cells: engine.cells(), generation: engine.generation });
    if (!repeat) continue;
    const velocity = velocityOf(Number(repeat.shift.x), Number(repeat.shift.y), phases.length);
    return { populations, velocity, box: padded(boxAround(phases, velocity), BigInt(universe.rule.reach - 1)) };
  }
  return undefined;
}
