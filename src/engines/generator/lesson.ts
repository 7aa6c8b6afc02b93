// Life, told with generators. A cell never touches the world:
// it yields an event and waits, and a driver (driver.ts) answers.
import { ALIVE, asState, DEAD, query, tick, transition } from './events';
import type { Asking, State } from './events';
import type { CellRule, RuleAt } from './rules';
import type { World } from './world';

// [down, right], from the top-left neighbour to the bottom-right.
// prettier-ignore
const NEIGHBOURS: readonly (readonly [number, number])[] = [
  [-1, -1], [-1, 0], [-1, 1],
  [ 0, -1],          [ 0, 1],
  [ 1, -1], [ 1, 0], [ 1, 1],
];

// `yield` sends a query out and suspends. When the driver resumes
// this generator, its reply becomes the value of the `yield`.
export function* countAliveNeighbours(
  row: number,
  column: number,
): Asking<number> {
  let count = 0;
  for (const [down, right] of NEIGHBOURS) {
    const reply = yield query(row + down, column + right);
    if (asState(reply) === ALIVE) count++;
  }
  return count;
}

// The rule itself is an ordinary function, with nothing to ask.
// In Life, `survival` holds 2 and 3, and `birth` holds 3.
export function gameLogic(
  rule: CellRule,
  state: State,
  neighbours: number,
): State {
  const needed = state === ALIVE ? rule.survival : rule.birth;
  return needed.has(neighbours) ? ALIVE : DEAD;
}

// `yield*` hands over to another generator: its events pass out,
// the replies pass in, and what it returns is the `yield*`'s value.
export function* stepCell(
  rule: CellRule,
  row: number,
  column: number,
): Asking<void> {
  const state = asState(yield query(row, column));
  const neighbours = rule.byShape
    ? yield* readNeighbourShape(row, column)
    : yield* countAliveNeighbours(row, column);
  yield transition(row, column, gameLogic(rule, state, neighbours));
}

// This loop never ends, and need not: it runs only when resumed.
export function* eventLoop(
  world: World,
  ruleAt: RuleAt,
  start: bigint,
): Asking<never> {
  for (let generation = start; ; generation++) {
    const rule = ruleAt(generation);
    for (const [row, column] of world.cellsToStep()) {
      yield* stepCell(rule, row, column);
    }
    yield tick(generation + 1n);
  }
}

// Some rules care where the neighbours are, not only how many.
// This asks the same eight questions and keeps a bit for each.
export function* readNeighbourShape(
  row: number,
  column: number,
): Asking<number> {
  let shape = 0;
  for (const [down, right] of NEIGHBOURS) {
    const reply = yield query(row + down, column + right);
    shape = shape * 2 + (asState(reply) === ALIVE ? 1 : 0);
  }
  return shape;
}
