/**
 * A **census** counts the objects on a board. An **object** is a still life, an oscillator or a spaceship: cells that
 * repeat when they are alone, and that do on the board just what they would do alone.
 *
 *     ##.##......#.
 *     ##.##.......#      2 blocks, 1 glider
 *     ..........###
 *
 * Distance does not tell where one object ends and the next begins: these blocks are one cell apart and are two
 * objects, while the quarters of a pulsar are as far apart and are one. Only running the cells tells. The files, in the
 * order in which a board goes through them:
 *
 * | File | Does |
 * | --- | --- |
 * | census.ts | Takes the marks off, cuts the board down to the limit, and counts what the survey finds |
 * | chart.ts | Turns the quadtree into a list of cells with small coordinates (cellList.ts) |
 * | survey.ts | Runs the board (stepper.ts), and gathers the cells that affect each other into groups (groups.ts) |
 * | seams.ts | Puts a group together that lies across the seam of a grid |
 * | shapes.ts | Runs a group alone until it repeats |
 * | separate.ts | Splits a group that repeats into as many objects as it can (objects.ts) |
 * | wording.ts | Puts the result into words |
 */
import { cropped } from '../../life/cells/cellOps';
import type { Cells } from '../../life/cells/cells';
import { type Grid, locate } from '../../life/edges/topology';
import { AROUND, encloses, padded, type Point, type Rect } from '../../life/geometry';
import { wallsIn, withoutMarks } from '../../life/marks';
import type { Universe } from '../../life/pattern';
import { hasBirthOnZero, hasMarks, LIFE, type Rule } from '../../life/rules/rule';
import type { SquareTable } from '../../life/rules/square';
import type { Task } from '../../life/task';
import { Refusal } from '../../messages/refusal';
import { CENSUS_PROBLEMS } from '../../messages/topics/census';
import { OBJECT_NAMES } from '../../messages/topics/objects';
import { MOST_CELLS_IN_CENSUS } from './limits';
import { type FoundObject, pointsOf } from './objects';
import { survey } from './survey';

/** One kind of object, and how often it occurs. */
export interface CensusRow {
  readonly apgcode: string;
  readonly count: bigint;
  readonly name?: string;
}

/** The keys are those of `life census --json`. */
export interface Census {
  readonly census: readonly CensusRow[];
  /** The live cells that are in no object. */
  readonly unsettled: bigint;
  /** The longest period that was looked for. It is set only if some unsettled cells were still changing by then. */
  readonly longestPeriod?: bigint;
  /** How many unsettled cells, if any, are in groups so large that only the shortest periods were looked for. */
  readonly inLargeGroups?: bigint;
  /** The live cells that were not looked at. It is set only if the board is past the limit. */
  readonly leftOut?: bigint;
}

/** The table by which a census steps the rule. Undefined if the rule has no census. */
export function censusTableOf(rule: Rule): SquareTable | undefined {
  // With B0 empty space comes alive, so nothing is ever alone.
  return rule.family === 'twoState' && !hasBirthOnZero(rule) ? rule.table : undefined;
}

export const hasCensus = (rule: Rule): boolean => censusTableOf(hasMarks(rule) ? rule.base : rule) !== undefined;

/** A universe as a census sees it: only the live cells. Refuses one whose rule has no census. */
export function countable(marked: Universe): Universe & { readonly table: SquareTable } {
  const universe = withoutMarks(marked);
  const table = censusTableOf(universe.rule);
  if (!table) throw new Refusal(CENSUS_PROBLEMS.rule({ rule: universe.rule.text }));
  return { ...universe, table };
}

/** An object's common name, such as `Block`. Only objects of Conway's rule have one. */
export function nameOf(apgcode: string | undefined, rule: Rule): string | undefined {
  return apgcode !== undefined && rule.text === LIFE.text ? OBJECT_NAMES[apgcode] : undefined;
}

/** Counts each kind of object. The commonest comes first, and kinds that are equally common go by apgcode. */
export function tally(objects: readonly FoundObject[], rule: Rule): CensusRow[] {
  const counts = new Map<string, number>();
  for (const { shape } of objects) counts.set(shape.apgcode, (counts.get(shape.apgcode) ?? 0) + 1);
  return [...counts]
    .sort(([codeA, countA], [codeB, countB]) => countB - countA || (codeA < codeB ? -1 : 1))
    .map(([apgcode, count]) => {
      const name = nameOf(apgcode, rule);
      return { apgcode, count: BigInt(count), ...(name !== undefined && { name }) };
    });
}

/** The census of a board, and where its objects are. */
export function* takeCensus(
  universe: Universe,
  { mostCells = MOST_CELLS_IN_CENSUS, longestPeriod }: { mostCells?: bigint; longestPeriod?: number } = {},
): Task<{ counts: Census; objects: readonly FoundObject[] }> {
  const { cells, rule, grid, table } = countable(universe);
  const surveyed = yield* withinLimit(cells, mostCells);
  const found = yield* survey(surveyed, table, grid, { followsShips: true, longestPeriod });

  // The survey knows nothing of wall cells. They kill what touches them, so that is no object after all.
  const walls = wallsIn(universe);
  const clearOfWalls = found.objects.filter((object) => !touchesWall(object, walls, grid));
  const unsettled = BigInt(found.unsettled) + populationOf(found.objects) - populationOf(clearOfWalls);

  // If the board was cut down, what lies at the cut may be a piece of something else. It counts as left out.
  const clearOfCut = surveyed !== cells && surveyed.bounds ? padded(surveyed.bounds, -1n) : undefined;
  const objects = clearOfCut ? clearOfWalls.filter(({ box }) => encloses(clearOfCut, box)) : clearOfWalls;

  return {
    objects,
    counts: {
      census: tally(objects, rule),
      unsettled,
      ...(found.longestPeriod !== undefined && { longestPeriod: BigInt(found.longestPeriod) }),
      ...(found.inLargeGroups > 0 && { inLargeGroups: BigInt(found.inLargeGroups) }),
      ...(clearOfCut && { leftOut: cells.population - populationOf(objects) - unsettled }),
    },
  };
}

/** Halves the board, keeping the fuller half, until it is within the limit. */
function* withinLimit(cells: Cells, mostCells: bigint): Task<Cells> {
  while (cells.population > mostCells && cells.bounds) {
    const [first, second] = halvesOf(cells.bounds).map((half) => cropped(cells, half));
    cells = first.population >= second.population ? first : second;
    yield 0;
  }
  return cells;
}

/** Cuts the longer side in two. If that is odd, both halves have the middle line. */
function halvesOf({ left, top, width, height }: Rect): Rect[] {
  if (width > height) {
    return [left, left + width / 2n].map((start) => ({ left: start, top, width: (width + 1n) / 2n, height }));
  }
  return [top, top + height / 2n].map((start) => ({ left, top: start, width, height: (height + 1n) / 2n }));
}

/** Whether a cell of the object, in any phase, has a wall cell for a neighbour. */
function touchesWall({ shape, origin }: FoundObject, walls: Cells, grid: Grid | undefined): boolean {
  if (walls.root === 0) return false;
  const isBesideWall = (cell: Point): boolean =>
    AROUND.some(([dx, dy]) => {
      const neighbour = locate(grid, { x: cell.x + BigInt(dx), y: cell.y + BigInt(dy) });
      return neighbour !== undefined && walls.stateAt(neighbour) !== 0;
    });
  return shape.phases.some((phase) => pointsOf(phase, origin, grid).some(isBesideWall));
}

function populationOf(objects: readonly FoundObject[]): bigint {
  return BigInt(objects.reduce((sum, { shape }) => sum + shape.phases[0].xs.length, 0));
}
