/**
 * Proves that a pattern on the plane has become **debris**: pieces that each repeat, and that will never meet.
 *
 * The R-pentomino is debris from generation 1,103 on. The board as a whole never repeats, because six gliders fly away,
 * so waiting for a repeat would never end.
 *
 * In a rule that has a census, the pieces are its objects. In any other rule the board is cut apart along wide empty
 * bands and an engine runs each piece. That is cruder, since what stands close together must repeat together.
 */
import { advance } from '../engines/driving';
import type { Engine } from '../engines/engine';
import { repeatOf } from '../engines/repeats';
import { cropped } from '../life/cells/cellOps';
import type { Cells } from '../life/cells/cells';
import { ascending, overlaps, padded, type Rect } from '../life/geometry';
import type { Universe } from '../life/pattern';
import type { SquareTable } from '../life/rules/square';
import type { Task } from '../life/task';
import { lcm } from './arithmetic';
import { censusTableOf } from './census/census';
import { MOST_CELLS_IN_CENSUS } from './census/limits';
import type { FoundObject } from './census/objects';
import type { Shape } from './census/shapes';
import { survey } from './census/survey';
import { boxAround, DOWNWARDS, fleetsOf, someMeeting, somePairInLane, type Track, velocityOf } from './tracks';

/** Without a census, pieces must be further apart than this many times the rule's reach. */
const GAP_BETWEEN_PIECES = 12n;
const MOST_CELLS_TO_CUT = 200_000n;
const LONGEST_PIECE_PERIOD = 360;
const LONGEST_COMMON_PERIOD = 100_000;

export interface Debris {
  /** The whole population in each generation of the pieces' common period, starting with the present. */
  readonly populations: readonly number[];
  /** Whether all pieces have the same velocity. */
  readonly movesAsOne: boolean;
  /** Only in a rule that has a census. */
  readonly objects?: readonly FoundObject[];
}

/** Undefined if it cannot be proved. `spareEngine` is called only for a rule without a census. */
export function* asDebris(
  universe: Universe,
  longestPeriod: number,
  spareEngine: () => Engine,
): Task<Debris | undefined> {
  const { cells, rule } = universe;
  const table = censusTableOf(rule);
  if (cells.population > (table ? MOST_CELLS_IN_CENSUS : MOST_CELLS_TO_CUT)) return undefined;
  return yield* table ? asObjects(cells, table, longestPeriod) : asDistantPieces(universe, spareEngine());
}

function* asObjects(cells: Cells, table: SquareTable, longestPeriod: number): Task<Debris | undefined> {
  const { objects, isFinal } = yield* survey(cells, table, undefined, { followsShips: false, longestPeriod });
  if (!isFinal) return undefined;
  const counts = new Map<Shape, number>();
  for (const { shape } of objects) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  const cycles = [...counts].map(([shape, count]) => shape.phases.map((phase) => phase.xs.length * count));
  const populations = sumOfCycles(cycles);
  return populations && { populations, movesAsOne: fleetsOf(objects).length === 1, objects };
}

/**
 * Adds up lists that each repeat, over their common period: [4] and [6, 8] give [10, 12]. Undefined if that period is
 * too long.
 */
function sumOfCycles(cycles: readonly (readonly number[])[]): number[] | undefined {
  // There are many cycles but few lengths, so those of one length are added up first.
  const sumsByLength = new Map<number, number[]>();
  let commonPeriod = 1;
  for (const cycle of cycles) {
    const soFar = sumsByLength.get(cycle.length);
    const withThis = cycle.map((population, time) => population + (soFar?.[time] ?? 0));
    sumsByLength.set(cycle.length, withThis);
    commonPeriod = lcm(commonPeriod, cycle.length);
    if (commonPeriod > LONGEST_COMMON_PERIOD) return undefined;
  }
  const sums = [...sumsByLength.values()];
  const totalAt = (time: number): number => sums.reduce((total, sum) => total + sum[time % sum.length], 0);
  return Array.from({ length: commonPeriod }, (_, time) => totalAt(time));
}

interface RepeatingPiece extends Track {
  /** In each generation of one period. */
  readonly populations: readonly number[];
}

function* asDistantPieces(universe: Universe, engine: Engine): Task<Debris | undefined> {
  const pieces: RepeatingPiece[] = [];
  for (const cells of cutApart(universe.cells, GAP_BETWEEN_PIECES * BigInt(universe.rule.reach))) {
    const piece = yield* runUntilBack({ ...universe, cells }, engine);
    if (!piece) return undefined;
    pieces.push(piece);
  }
  // The pieces are apart now, but one may swell into another's box in a later phase.
  const touch = (a: RepeatingPiece, b: RepeatingPiece): boolean => a !== b && overlaps(a.box, b.box);
  if (yield* somePairInLane(pieces, DOWNWARDS, pieces, touch)) return undefined;
  if (yield* someMeeting(pieces)) return undefined;
  const populations = sumOfCycles(pieces.map((piece) => piece.populations));
  return populations && { populations, movesAsOne: fleetsOf(pieces).length === 1 };
}

/**
 * Cuts the cells into bands wherever columns, or else rows, are more than `gap` apart. Then it cuts each band again.
 */
function* cutApart(cells: Cells, gap: bigint): Generator<Cells, void> {
  const { bounds } = cells;
  if (!bounds) return;
  const points = [...cells];
  for (const axis of ['x', 'y'] as const) {
    const occupied = [...new Set(points.map((point) => point[axis]))].sort(ascending);
    const starts = occupied.filter((value, index) => index === 0 || value - occupied[index - 1] > gap);
    if (starts.length === 1) continue;
    const end = occupied[occupied.length - 1] + 1n;
    for (const [index, start] of starts.entries()) {
      const size = (starts.at(index + 1) ?? end) - start;
      const band = axis === 'x' ? { ...bounds, left: start, width: size } : { ...bounds, top: start, height: size };
      yield* cutApart(cropped(cells, band), gap);
    }
    return;
  }
  yield cells;
}

/** Runs a piece alone. Undefined if it dies, or does not come back in time. */
function* runUntilBack(alone: Universe, engine: Engine): Task<RepeatingPiece | undefined> {
  engine.load(alone);
  const populations: number[] = [];
  const boundsOfPhases: Rect[] = [];
  for (let period = 1; period <= LONGEST_PIECE_PERIOD; period++) {
    const bounds = engine.bounds();
    if (!bounds) return undefined;
    boundsOfPhases.push(bounds);
    populations.push(Number(engine.population()));
    yield* advance(engine, 1n);
    const repeat = repeatOf(alone, { cells: engine.cells(), generation: engine.generation });
    if (!repeat) continue;
    const velocity = velocityOf(Number(repeat.shift.x), Number(repeat.shift.y), period);
    // A track has a margin of one cell, and a wider neighbourhood needs as many as it reaches.
    const box = padded(boxAround(boundsOfPhases, velocity), BigInt(alone.rule.reach - 1));
    return { populations, velocity, box };
  }
  return undefined;
}
