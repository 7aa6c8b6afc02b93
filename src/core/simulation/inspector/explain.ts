/**
 * Says in whole sentences what an event is about, and why a cell takes its next state. The rule gives its own reasons.
 */
import { drawTree, stateOfSample } from '../../life/cells/raster';
import { locate, locatorFor } from '../../life/edges/topology';
import { cellRect, keyOf, type Offset, padded, type Point } from '../../life/geometry';
import type { Universe } from '../../life/pattern';
import type { CellAndNeighbours, RuleTraits } from '../../life/rules/traits';
import { paragraph } from '../../messages/joining';
import { EVENT_NOTES, FATES } from '../../messages/topics/inspector';

/** A rule at one generation. Only B0 makes generations differ. */
interface RuleNow {
  readonly rule: RuleTraits;
  readonly generation: bigint;
}

// prettier-ignore
const COMPASS = [
  ['northWest', 'north',    'northEast'],
  ['west',      'ownState', 'east'],
  ['southWest', 'south',    'southEast'],
] as const;

/** A state with its name, as in "2 (dying)". `written` is how the program writes that state. */
export function stateText({ rule, generation }: RuleNow, state: number, written = String(state)): string {
  const name = rule.stateName(state, generation);
  return name === undefined ? written : EVENT_NOTES.namedState({ state: written, name });
}

/** The live neighbours among those that the cell has asked about. Undefined under a rule that does not count. */
export function countOf({ rule, generation }: RuleNow, cell: CellAndNeighbours): number | undefined {
  return rule.countNeighbours?.(cell, generation);
}

function directionNotes(rule: RuleTraits, offset: Offset): string[] {
  const [right, down] = offset;
  if (Math.abs(right) > 1 || Math.abs(down) > 1) return [EVENT_NOTES.further({ down, right })];
  const direction = EVENT_NOTES[COMPASS[down + 1][right + 1]]();
  return rule.ignores?.(offset) ? [direction, EVENT_NOTES.notCounted()] : [direction];
}

/** A query about `place`, which lies at that offset from the cell that asks. */
export function explainQuery({ rule, grid }: Universe, place: Point, offset: Offset): string {
  const notes = directionNotes(rule, offset);
  const cell = locate(grid, place);
  if (!cell) notes.push(EVENT_NOTES.behindWall());
  else if (keyOf(cell) !== keyOf(place)) notes.push(EVENT_NOTES.wraps({ row: cell.y, column: cell.x }));
  return paragraph(notes);
}

export function explainTransition(now: RuleNow, cell: CellAndNeighbours, next: number): string {
  const { rule, generation } = now;
  const reasons = rule.explain(cell, next, generation);
  // A rule that counts has said whether the cell lives or dies, and between states 0 and 1 that says it all.
  const isPlainChange = next === cell.state || Math.max(next, cell.state) <= 1;
  if (rule.countNeighbours && isPlainChange) return paragraph(reasons);
  const state = stateText(now, next);
  return paragraph([...reasons, next === cell.state ? FATES.staysInState({ state }) : FATES.nextState({ state })]);
}

/** A wide rule has up to a million neighbours, so those that lie around the cell are drawn in one go. */
function neighboursOf({ cells, rule, grid }: Universe, cell: Point): number[] {
  const { reach } = rule;
  const side = 2 * reach + 1;
  const { left, top } = padded(cellRect(cell), BigInt(reach));
  const samples = drawTree(cells, { left, top, width: side, height: side, shift: 0 });
  const locator = locatorFor(grid);
  // Along an unbounded axis the cell may be too far out for a double, and its place there does not matter to the edges.
  const x = grid?.width ? Number(cell.x) : 0;
  const y = grid?.height ? Number(cell.y) : 0;
  return rule.neighbours.map(([right, down]) => {
    const found = locator(x + right, y + down);
    if (!found) return 0;
    const dx = found[0] - x;
    const dy = found[1] - y;
    const isDrawn = Math.abs(dx) <= reach && Math.abs(dy) <= reach;
    if (isDrawn) return stateOfSample(samples[(dy + reach) * side + dx + reach]);
    return cells.stateAt({ x: cell.x + BigInt(dx), y: cell.y + BigInt(dy) });
  });
}

/** What becomes of one cell, and why. */
export function explainFate(universe: Universe, cell: Point): string {
  const state = universe.cells.stateAt(cell);
  const neighbours = neighboursOf(universe, cell);
  const next = universe.rule.next(state, neighbours, universe.generation);
  return explainTransition(universe, { state, neighbours }, next);
}
