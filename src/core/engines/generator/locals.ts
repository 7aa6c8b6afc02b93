/**
 * The local variables of our own generators. A suspended generator shows them to no one, so they are worked out from
 * the events so far. A test compares them with what the JavaScript engine holds.
 */
import { ALIVE } from './events';
import type { Local, Standing } from './program';

type Value = string | number | bigint | undefined;
type Frames = Readonly<Record<string, Readonly<Record<string, Value>>>>;

/** A variable that has not been given a value yet is left out. */
function listed(frames: Frames, generator: string): Local[] {
  return Object.entries(frames[generator]).flatMap(([name, value]) =>
    value === undefined ? [] : [{ name, value: String(value) }],
  );
}

export function lessonLocals(generator: string, { generation, turn }: Standing): Local[] {
  const { row, column, received = [], down, right, next } = turn ?? {};
  const [state, ...replies] = received;
  const count = replies.filter((reply) => reply === ALIVE).length;
  const frames = {
    countAliveNeighbours: { row, column, count, down, right },
    stepCell: { row, column, state, neighbours: next === undefined ? undefined : count },
    eventLoop: { generation, row, column },
  };
  return listed(frames, generator);
}

export function anyRuleLocals(generator: string, { generation, rule, turn }: Standing): Local[] {
  const { row, column, received = [], down, right, next } = turn ?? {};
  const [state, ...replies] = received;
  const states = `[${replies.join(', ')}]`;
  const frames = {
    askNeighbours: { rule: rule.text, row, column, states, right, down },
    stepCell: {
      rule: rule.text,
      generation,
      row,
      column,
      state,
      neighbours: next === undefined ? undefined : states,
      next,
    },
    eventLoop: { rule: rule.text, generation, row, column },
  };
  return listed(frames, generator);
}
