import type { EngineOptions } from '../engines/auto';
import type { Edges } from '../life/pattern';
import type { TwoStateRule } from '../life/rules/twoState';
import type { Task } from '../life/task';
import { type Boards, countDifferences, type PaddedBoard, type States } from './board';
import { padder, PlaneAround, TORUS, WALLS, type Wrap } from './surroundings';

/** What is being checked. */
export interface Subject {
  readonly boards: Boards;
  readonly rule: TwoStateRule;
  readonly engine: EngineOptions;
}

/** A way that a program may work: the board that it would print at that number, after the recorded ones before it. */
export type Model = (board: number) => Task<States>;

/** Gives a generation's states the margin that they have under some edges. */
export type Padding = (states: States, generation: number) => Task<PaddedBoard>;

export const WRAPS = { torus: TORUS, walls: WALLS } as const;

export function paddingFor({ boards, rule, engine }: Subject, edges: Edges | Wrap, stepsPerBoard = 1): Padding {
  if (edges === 'plane') {
    const plane = new PlaneAround(boards, rule, engine, stepsPerBoard);
    return (states, generation) => plane.pad(states, generation);
  }
  const pad = padder(boards, typeof edges === 'string' ? WRAPS[edges] : edges);
  return function* (states, generation) {
    yield generation / stepsPerBoard / boards.count;
    return pad(states);
  };
}

/** A program that applies the subject's rule without a slip. */
export function stepper(subject: Subject, pad: Padding, stepsPerBoard = 1): Model {
  return function* (board) {
    let states = subject.boards.statesOf(board - 1);
    for (let generation = (board - 1) * stepsPerBoard; generation < board * stepsPerBoard; generation++)
      states = (yield* pad(states, generation)).stepped(subject.rule.table);
    return states;
  };
}

/** Any board that the model gets wrong. `likely` is tried early, which rules out most models without a whole pass. */
export function* findMisfit(boards: Boards, model: Model, likely: number): Task<number | undefined> {
  const early = Math.min(4, likely - 1);
  for (let turn = 1; turn < boards.count; turn++) {
    const board = turn <= early || turn > likely ? turn : turn === early + 1 ? likely : turn - 1;
    if (countDifferences(yield* model(board), boards.statesOf(board)) > 0) return board;
  }
  return undefined;
}
