// Conway's Life, told with generators. A cell never touches the
// board: it yields an event and waits, and a driver answers.
import { ALIVE, DEAD, query, tick, transition } from './events';
import type { Asking, State } from './events';
import type { World } from './world';

// prettier-ignore
const NEIGHBOURS = [
  [-1, -1], [-1, 0], [-1, 1],
  [ 0, -1],          [ 0, 1],
  [ 1, -1], [ 1, 0], [ 1, 1],
];

// 1. `yield` sends a query out and pauses, with `count` intact.
// The driver resumes with `next(reply)`: that is the yield's value.
export function* countAliveNeighbours(
  row: number,
  column: number,
): Asking<number> {
  let count = 0;
  for (const [down, right] of NEIGHBOURS) {
    const reply = yield query(row + down, column + right);
    if (reply === ALIVE) count++;
  }
  return count;
}

// 2. The rule has nothing to ask, so it is an ordinary function.
export function gameLogic(state: State, neighbours: number): State {
  if (state === ALIVE && neighbours < 2) return DEAD; // lonely
  if (state === ALIVE && neighbours > 3) return DEAD; // crowded
  if (state === DEAD && neighbours === 3) return ALIVE; // born
  return state;
}

// 3. `yield*` hands over to another generator: its queries pass
// out, the replies pass in, and its `return` is the value.
export function* stepCell(row: number, column: number): Asking<void> {
  const state = yield query(row, column);
  const neighbours = yield* countAliveNeighbours(row, column);
  yield transition(row, column, gameLogic(state, neighbours));
}

// 4. Transitions wait for the tick, so all cells see one board.
// The loop need never end: it runs only when it is resumed.
export function* eventLoop(world: World, start: bigint): Asking<never> {
  for (let generation = start; ; generation++) {
    for (const [row, column] of world.cellsToStep()) {
      yield* stepCell(row, column);
    }
    yield tick(generation + 1n);
  }
}
