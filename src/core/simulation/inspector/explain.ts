/** Says in whole sentences what an event is about, and why a cell takes its next state. */
import { bitCount } from '../../life/cells/quadtree';
import { drawTree, stateOfSample } from '../../life/cells/raster';
import { locate, locatorFor } from '../../life/edges/topology';
import { cellRect, keyOf, type Offset, padded, type Point } from '../../life/geometry';
import type { Universe } from '../../life/pattern';
import { WALL } from '../../life/rules/history';
import type { LargerThanLifeRule } from '../../life/rules/largerThanLife';
import type { Rule } from '../../life/rules/rule';
import { ALL_NEIGHBOURS, CENTRE, countsOf, outcomesOf, squareOf } from '../../life/rules/square';
import { stateName } from '../../life/rules/stateNames';
import type { TableRule } from '../../life/rules/table/tableRule';
import { parityOf, type TwoStateRule } from '../../life/rules/twoState';
import { EVENT_NOTES, FATES } from '../../messages/inspector';
import { paragraph } from '../../messages/layout';

/** A rule at one generation. Only B0 makes generations differ. */
type RuleNow = Pick<Universe, 'rule' | 'generation'>;

/** A cell's state, and its neighbours' in the rule's order. Those that it has not asked about yet are missing. */
export interface Surroundings {
  readonly state: number;
  readonly neighbours: readonly number[];
}

// prettier-ignore
const COMPASS = [
  'northWest', 'north',    'northEast',
  'west',      'ownState', 'east',
  'southWest', 'south',    'southEast',
] as const;

/** Under B0 a cell's state is its difference from empty space, which may be alive. */
function backgroundOf(rule: Rule, generation: bigint): number {
  return rule.family === 'twoState' ? rule.background[parityOf(generation)] : 0;
}

/** `written` is how the program writes that state. */
export function stateText({ rule, generation }: RuleNow, state: number, written = String(state)): string {
  const name = stateName(rule, state ^ backgroundOf(rule, generation));
  return name === undefined ? written : EVENT_NOTES.namedState({ state: written, name });
}

/** The 3×3 table that decides on life and death, under a rule that has one. */
function squareRuleOf(rule: Rule): TwoStateRule | undefined {
  return rule.family === 'twoState' ? rule : 'base' in rule ? rule.base : undefined;
}

/** Whether that state adds to a neighbour's count. A dying cell belongs to the population, and yet does not. */
function isCounted({ rule, generation }: RuleNow, state: number): boolean {
  return rule.family === 'history' ? rule.isAlive(state) : (state ^ backgroundOf(rule, generation)) === 1;
}

export function countOf(now: RuleNow, { state, neighbours }: Surroundings): number | undefined {
  if (now.rule.family === 'largerThanLife') return now.rule.count(state, neighbours);
  const square = squareRuleOf(now.rule);
  return square && bitCount(square.counted & squareOf(state, neighbours, (other) => isCounted(now, other)));
}

/** A query about `place`, which lies at that offset from the cell that asks. */
export function explainQuery({ rule, grid }: Universe, place: Point, [right, down]: Offset): string {
  const isAdjacent = Math.abs(right) <= 1 && Math.abs(down) <= 1;
  const inSquare = (down + 1) * 3 + right + 1;
  const notes = [isAdjacent ? EVENT_NOTES[COMPASS[inSquare]]() : EVENT_NOTES.further({ down, right })];
  const counted = (squareRuleOf(rule)?.counted ?? ALL_NEIGHBOURS) | CENTRE;
  if (isAdjacent && (counted & (256 >> inSquare)) === 0) notes.push(EVENT_NOTES.notCounted());
  const cell = locate(grid, place);
  if (!cell) notes.push(EVENT_NOTES.behindWall());
  else if (keyOf(cell) !== keyOf(place)) notes.push(EVENT_NOTES.wraps({ row: cell.y, column: cell.x }));
  return paragraph(notes);
}

/** `survival` has the counts with which a cell survives, or at least the lowest and the highest. */
function lifeOrDeath(isAlive: boolean, willLive: boolean, count: number, survival: readonly number[]): string {
  if (!isAlive) return FATES[willLive ? 'isBorn' : 'staysDead']({ count });
  if (willLive) return FATES.survives({ count });
  if (survival.length > 0 && count < Math.min(...survival)) return FATES.lonely({ count });
  return FATES[survival.length > 0 && count > Math.max(...survival) ? 'crowded' : 'dies']({ count });
}

function squareFate({ table, counted }: TwoStateRule, isAlive: boolean, willLive: boolean, count: number): string[] {
  const fate = lifeOrDeath(isAlive, willLive, count, countsOf(table, counted)?.survival ?? []);
  return outcomesOf(table, counted, isAlive, count).size > 1 ? [fate, FATES.byArrangement()] : [fate];
}

function wideFate(rule: LargerThanLifeRule, isAlive: boolean, willLive: boolean, count: number): string[] {
  return [
    lifeOrDeath(isAlive, willLive, count, rule.survival.flat()),
    ...(/^[GW]/.test(rule.shape) ? [FATES.weighted()] : []),
    ...(isAlive && rule.ownWeight !== 0 ? [FATES.countsItself()] : []),
  ];
}

function tableFate(rule: TableRule, { state, neighbours }: Surroundings): string {
  const { lookup } = rule;
  if (lookup.kind === 'tree') return FATES.byTree();
  const match = lookup.firstMatch(rule.inputsFrom(state, neighbours));
  return match < 0 ? FATES.noTransition() : FATES.byTransition({ line: lookup.lines[match] });
}

function reasonsFor(now: RuleNow, around: Surroundings, next: number): string[] {
  const { rule, generation } = now;
  const { state, neighbours } = around;
  if (rule.family === 'table') return [tableFate(rule, around)];
  if (rule.family === 'history' && state === WALL) return [FATES.wall()];
  if (rule.family === 'history' && rule.isKilledByWall(state, neighbours)) return [FATES.killedByWall()];
  if (rule.family !== 'history' && state > 1) return [FATES.decays()];
  const facts = [
    isCounted(now, state),
    isCounted({ rule, generation: generation + 1n }, next),
    countOf(now, around) ?? 0,
  ] as const;
  return rule.family === 'largerThanLife'
    ? wideFate(rule, ...facts)
    : squareFate('base' in rule ? rule.base : rule, ...facts);
}

export function explainTransition(now: RuleNow, around: Surroundings, next: number): string {
  const { rule, generation } = now;
  const notes = reasonsFor(now, around, next);
  const [before, after] = [backgroundOf(rule, generation), backgroundOf(rule, generation + 1n)];
  if (before || after)
    notes.push(FATES[before === after ? 'invertedAlways' : before ? 'invertedNow' : 'invertedNext']());
  if (rule.family === 'table' || (next !== around.state && Math.max(next, around.state) > 1))
    notes.push(FATES[next === around.state ? 'staysInState' : 'nextState']({ state: stateText(now, next) }));
  return paragraph(notes);
}

/** A wide rule has up to a million neighbours, so those that lie around the cell are drawn in one go. */
function neighboursOf({ cells, rule, grid }: Universe, cell: Point): number[] {
  const { reach } = rule;
  const side = 2 * reach + 1;
  const { left, top } = padded(cellRect(cell), BigInt(reach));
  const samples = drawTree(cells, { left, top, width: side, height: side, shift: 0 });
  const locator = locatorFor(grid);
  const [x, y] = [grid?.width ? Number(cell.x) : 0, grid?.height ? Number(cell.y) : 0];
  return rule.neighbours.map((offset) => {
    const found = locator(x + offset[0], y + offset[1]);
    if (!found) return 0;
    const [dx, dy] = [found[0] - x, found[1] - y];
    return Math.abs(dx) <= reach && Math.abs(dy) <= reach
      ? stateOfSample(samples[(dy + reach) * side + dx + reach])
      : cells.stateAt({ x: cell.x + BigInt(dx), y: cell.y + BigInt(dy) });
  });
}

/** What becomes of one cell, and why. */
export function explainFate(universe: Universe, cell: Point): string {
  const [state, neighbours] = [universe.cells.stateAt(cell), neighboursOf(universe, cell)];
  return explainTransition(universe, { state, neighbours }, universe.rule.next(state, neighbours, universe.generation));
}
