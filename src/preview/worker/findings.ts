/** Answers the census panel. */
import { type Census, hasCensus, nameOf, takeCensus } from '../../core/analysis/census/census';
import { areasOf, type FoundObject } from '../../core/analysis/census/objects';
import { remarksOn, titleOf } from '../../core/analysis/census/wording';
import { censusIn, describeIdentity } from '../../core/analysis/identity';
import { isMoving } from '../../core/analysis/tracks';
import type { EngineOptions } from '../../core/engines/auto';
import { readPattern } from '../../core/formats/read';
import { pictureOf } from '../../core/images/picture';
import { cropped } from '../../core/life/cells/cellOps';
import { cellsOf } from '../../core/life/cells/cellsBuilder';
import { cellRect, contains, padded, type Point } from '../../core/life/geometry';
import { withoutMarks } from '../../core/life/marks';
import { fullRuleText, type Pattern, universeOf } from '../../core/life/pattern';
import type { Task } from '../../core/life/task';
import { CENSUS_PANEL } from '../../core/messages/topics/census';
import { identifyPattern } from '../../core/operations/identify';
import type { Findings, ObjectKind, PointedObject, CensusScope, ShipPath } from '../protocol/census';

const MOST_KINDS = 500;
const MOST_MARKS = 10_000;
const MOST_PATHS = 200;
/** Hovers and paths come unasked, so they look at no more cells than this, and for short periods only. */
const FEW_CELLS = 5000n;
const GLANCE = { longestPeriod: 128 };
/** On a board with more cells, a hover looks only this far around the pointer. */
const POINTED_REACH = 48n;

function within(pattern: Pattern, scope: CensusScope | undefined): Pattern {
  if (!scope) return pattern;
  const { area, floating } = scope;
  return {
    ...pattern,
    cells: floating ? cellsOf(floating, pattern.cells.nodes.manyStates) : cropped(pattern.cells, area),
  };
}

function* findingsOf(counts: Partial<Census>): Task<Findings> {
  const { census = [] } = counts;
  const kinds: ObjectKind[] = [];
  for (const row of census.slice(0, MOST_KINDS)) {
    const cells = readPattern(row.apgcode, { format: 'apgcode' }).pattern?.cells;
    kinds.push({ ...row, title: titleOf(row.apgcode, row.name), picture: cells && pictureOf(cells) });
    yield 1;
  }
  const unlisted = census.length > MOST_KINDS ? [CENSUS_PANEL.unlisted({ count: census.length - MOST_KINDS })] : [];
  return { kinds, remarks: [...unlisted, ...remarksOn(counts)] };
}

export function* fateOf(seed: Pattern, options: EngineOptions): Task<Findings> {
  const identity = yield* identifyPattern(seed, { ...options, choice: 'auto' });
  const universe = universeOf(seed);
  // A seed that repeats leaves no ash to count, so its own objects are listed.
  const repeats = ['still life', 'oscillator', 'spaceship'].includes(identity.kind) && hasCensus(universe.rule);
  const counts = repeats ? (yield* takeCensus(universe)).counts : censusIn(identity);
  const { kinds, remarks } = yield* findingsOf(counts);
  const rule = CENSUS_PANEL.underRule({ rule: fullRuleText(seed) });
  return { verdict: describeIdentity(identity), kinds, remarks: [rule, ...remarks] };
}

export function* censusOf(present: Pattern, scope: CensusScope | undefined): Task<Findings> {
  const { counts, objects } = yield* takeCensus(universeOf(within(present, scope)));
  const { kinds, remarks } = yield* findingsOf(counts);
  const instances = new Map(kinds.map(({ apgcode }): [string, FoundObject[]] => [apgcode, []]));
  for (const object of objects) instances.get(object.shape.apgcode)?.push(object);
  const marked: ObjectKind[] = [];
  for (const kind of kinds) {
    const some = instances.get(kind.apgcode)?.slice(0, MOST_MARKS) ?? [];
    marked.push({ ...kind, areas: some.flatMap((object) => areasOf(object, present.grid)) });
    yield 1;
  }
  const unmarked = kinds.some(({ count }) => count > MOST_MARKS) ? [CENSUS_PANEL.unmarked({ count: MOST_MARKS })] : [];
  return { kinds: marked, remarks: [...remarks, ...unmarked] };
}

/** The last board that was pointed at, since the pointer moves more often than the board does. */
let pointedAt: { readonly pattern: Pattern; readonly objects: readonly FoundObject[] } | undefined;

function* objectsOf(pattern: Pattern): Task<readonly FoundObject[]> {
  const known = pointedAt?.pattern;
  const isKnown = known?.cells === pattern.cells && known.rule === pattern.rule && known.grid === pattern.grid;
  if (pointedAt && isKnown) return pointedAt.objects;
  const { objects } = yield* takeCensus(universeOf(pattern), GLANCE);
  pointedAt = { pattern, objects };
  return objects;
}

export function* objectAt(present: Pattern, cell: Point): Task<PointedObject | null> {
  const isSmall = present.cells.population <= FEW_CELLS;
  const nearby = isSmall ? present : within(present, { area: padded(cellRect(cell), POINTED_REACH) });
  const objects = yield* objectsOf(nearby);
  const around = objects.flatMap((object) =>
    areasOf(object, present.grid)
      .filter((area) => contains(area, cell))
      .map((area) => ({ area, apgcode: object.shape.apgcode })),
  );
  if (around.length === 0) return null;
  // One object can lie within the rectangle of a larger one.
  const [found] = around.sort((a, b) => Number(a.area.width * a.area.height - b.area.width * b.area.height));
  return { ...found, title: titleOf(found.apgcode, nameOf(found.apgcode, withoutMarks(universeOf(present)).rule)) };
}

export function* pathsIn(present: Pattern, scope: CensusScope): Task<ShipPath[]> {
  const selected = within(present, scope);
  if (selected.cells.population > FEW_CELLS) return [];
  const { objects } = yield* takeCensus(universeOf(selected), GLANCE);
  return objects
    .filter(({ shape }) => isMoving(shape))
    .slice(0, MOST_PATHS)
    .map((ship) => ({ area: areasOf(ship, present.grid)[0], dx: ship.shape.dx, dy: ship.shape.dy }));
}
