/** A model is a small Life program of our own, right or with a mistake. If it prints the recorded boards, it explains them. */
import type { Edges } from '../../life/pattern';
import { CENTRE, type SquareTable, tableOf } from '../../life/rules/square';
import type { TwoStateRule } from '../../life/rules/twoState';
import type { Task } from '../../life/task';
import { type Boards, countDifferences, type Evidence, type FlatBoard } from '../boards';
import { paddingFor } from '../surroundings';
import { stateOfCentre } from './outcomes';

/** Gives the board that the model would print at that number, after the recorded ones before it. */
export type Model = (board: number) => Task<FlatBoard>;

/** The first few boards cost little on the plane, where every board needs those before it to have been run. */
const EARLY_BOARDS = 4;

/** A program that applies the rule without a slip, under those edges. */
export function rightModel(evidence: Evidence, edges: Edges, stepsPerBoard = 1): Model {
  const pad = paddingFor(evidence, edges, stepsPerBoard);
  return function* (board) {
    let states = evidence.boards.statesOf(board - 1);
    for (let generation = (board - 1) * stepsPerBoard; generation < board * stepsPerBoard; generation++)
      states = (yield* pad(states, generation)).stepped(evidence.rule.table);
    return states;
  };
}

/**
 * For each way of forgetting to write cells, the squares whose cell is written. A program may forget all that keep their
 * state, or only those that would keep either state, which in Life are those with two neighbours.
 */
export function writtenSquaresOf({ table }: TwoStateRule): SquareTable[] {
  const changes = (square: number): boolean => table[square] !== stateOfCentre(square);
  const ways = [tableOf(changes), tableOf((square) => changes(square) || changes(square ^ CENTRE))];
  return ways.filter((isWritten) => isWritten.includes(0));
}

/** Swaps two boards but does not write every cell, so the others are those of two boards ago. */
export function staleBufferModel(evidence: Evidence, edges: Edges, isWritten: SquareTable): Model {
  const { boards, rule } = evidence;
  const pad = paddingFor(evidence, edges);
  return function* (board) {
    const stale = board > 1 ? boards.statesOf(board - 2) : new Uint8Array(boards.width * boards.height);
    const padded = yield* pad(boards.statesOf(board - 1), board - 1);
    const written = padded.stepped(isWritten);
    return padded.stepped(rule.table).map((state, index) => (written[index] ? state : stale[index]));
  };
}

/** Every board from 1 on, with `likely` right after the early ones. That rules most models out without a whole pass. */
function* boardsToTry(count: number, likely: number): Generator<number, void, void> {
  const lastEarly = Math.min(EARLY_BOARDS, likely - 1);
  for (let board = 1; board <= lastEarly; board++) yield board;
  yield likely;
  for (let board = lastEarly + 1; board < count; board++) if (board !== likely) yield board;
}

/** Any board that the model gets wrong. `likely` is the best guess at one. */
function* findMisfit(boards: Boards, model: Model, likely: number): Task<number | undefined> {
  for (const board of boardsToTry(boards.count, likely)) {
    if (countDifferences(yield* model(board), boards.statesOf(board)) > 0) return board;
  }
  return undefined;
}

/** `likelyMisfit` is a board of the first run. */
export function* fitsEveryRun(
  runs: readonly Evidence[],
  modelFor: (run: Evidence) => Model,
  likelyMisfit: number,
): Task<boolean> {
  for (const run of runs) {
    if (run.boards.count < 2) continue;
    if ((yield* findMisfit(run.boards, modelFor(run), run === runs[0] ? likelyMisfit : 1)) !== undefined) return false;
  }
  return true;
}
