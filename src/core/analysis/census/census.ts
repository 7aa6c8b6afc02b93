import { cropped } from '../../life/cells/cellOps';
import type { Cells } from '../../life/cells/cells';
import { type Grid, locate } from '../../life/edges/topology';
import { AROUND, encloses, padded, type Point, type Rect } from '../../life/geometry';
import { wallsIn, withoutMarks } from '../../life/marks';
import type { Universe } from '../../life/pattern';
import { hasBirthOnZero, hasMarks, LIFE, type Rule } from '../../life/rules/rule';
import type { SquareTable } from '../../life/rules/square';
import type { Task } from '../../life/task';
import { CENSUS_PROBLEMS } from '../../messages/census';
import { Refusal } from '../../messages/refusal';
import { MOST_CELLS } from './limits';
import { OBJECT_NAMES } from '../../messages/topics/objects';
import { type FoundObject, pointsOf } from './objects';
import { survey, type Survey } from './survey';

export interface CensusRow {
  readonly apgcode: string;
  readonly count: bigint;
  readonly name?: string;
}

/** The keys are those of `life census --json`. */
export interface Census {
  readonly census: readonly CensusRow[];
  /** Live cells in no object. */
  readonly unsettled: bigint;
  /** Set if some of those were still changing: no longer period was looked for. */
  readonly longestPeriod?: bigint;
  /** Set if some of those are in groups so large that only the shortest periods were looked for: how many. */
  readonly inLargeGroups?: bigint;
  /** Set if the board is past the limit: the live cells that were not looked at. */
  readonly leftOut?: bigint;
}

/** The rule as a census steps it; undefined if it has no census. */
export function censusTableOf(rule: Rule): SquareTable | undefined {
  return rule.family === 'twoState' && !hasBirthOnZero(rule) ? rule.table : undefined;
}

export const hasCensus = (rule: Rule): boolean => censusTableOf(hasMarks(rule) ? rule.base : rule) !== undefined;

/** A universe as a census sees it, without marks and walls. Refuses one that has no census. */
export function countable(marked: Universe): Universe & { readonly table: SquareTable } {
  const universe = withoutMarks(marked);
  const table = censusTableOf(universe.rule);
  if (!table) throw new Refusal(CENSUS_PROBLEMS.rule({ rule: universe.rule.text }));
  return { ...universe, table };
}

/** The names belong to Conway's rule. */
export function nameOf(apgcode: string | undefined, rule: Rule): string | undefined {
  return apgcode !== undefined && rule.text === LIFE.text ? OBJECT_NAMES[apgcode] : undefined;
}

/** By count, and then by apgcode. */
export function tally(objects: readonly FoundObject[], rule: Rule): CensusRow[] {
  const counts = new Map<string, number>();
  for (const { shape } of objects) counts.set(shape.apgcode, (counts.get(shape.apgcode) ?? 0) + 1);
  return [...counts]
    .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1))
    .map(([apgcode, count]) => {
      const name = nameOf(apgcode, rule);
      return { apgcode, count: BigInt(count), ...(name !== undefined && { name }) };
    });
}

/** Halves the board, keeping the fuller half, until it is within the limit. */
function* withinLimit(cells: Cells, mostCells: bigint): Task<Cells> {
  while (cells.population > mostCells && cells.bounds) {
    const { left, top, width, height } = cells.bounds;
    const halves: Rect[] =
      width > height
        ? [left, left + width / 2n].map((start) => ({ left: start, top, width: (width + 1n) / 2n, height }))
        : [top, top + height / 2n].map((start) => ({ left, top: start, width, height: (height + 1n) / 2n }));
    const [first, second] = halves.map((half) => cropped(cells, half));
    cells = first.population >= second.population ? first : second;
    yield 0;
  }
  return cells;
}

/** A wall kills what touches it, so that is no object. */
function touchesWall({ shape, origin }: FoundObject, walls: Cells, grid: Grid | undefined): boolean {
  const isBesideWall = (cell: Point): boolean =>
    AROUND.some(([dx, dy]) => {
      const neighbour = locate(grid, { x: cell.x + BigInt(dx), y: cell.y + BigInt(dy) });
      return neighbour !== undefined && walls.stateAt(neighbour) !== 0;
    });
  return walls.root !== 0 && shape.phases.some((phase) => pointsOf(phase, origin, grid).some(isBesideWall));
}

const cellCountOf = (objects: readonly FoundObject[]): bigint =>
  BigInt(objects.reduce((sum, { shape }) => sum + shape.phases[0].xs.length, 0));

/** The census of a board, and where its objects are. */
export function* takeCensus(
  universe: Universe,
  { mostCells = MOST_CELLS, longestPeriod }: { mostCells?: bigint; longestPeriod?: number } = {},
): Task<{ counts: Census; objects: Survey['objects'] }> {
  const { cells, rule, grid, table } = countable(universe);
  const part = yield* withinLimit(cells, mostCells);
  const found = yield* survey(part, table, grid, { followsShips: true, longestPeriod });
  // What lies at a cut may be a piece of something else.
  const inner = part !== cells && part.bounds ? padded(part.bounds, -1n) : undefined;
  const walls = wallsIn(universe);
  const free = found.objects.filter((object) => !touchesWall(object, walls, grid));
  const objects = inner ? free.filter(({ box }) => encloses(inner, box)) : free;
  const unsettled = BigInt(found.unsettled) + cellCountOf(found.objects) - cellCountOf(free);
  const counted = cellCountOf(objects);
  return {
    objects,
    counts: {
      census: tally(objects, rule),
      unsettled,
      ...(found.longestPeriod !== undefined && { longestPeriod: BigInt(found.longestPeriod) }),
      ...(found.inLargeGroups > 0 && { inLargeGroups: BigInt(found.inLargeGroups) }),
      ...(inner && { leftOut: cells.population - counted - unsettled }),
    },
  };
}
