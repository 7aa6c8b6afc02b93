/** Finds a small circuit for a rule's table. Life takes 14 gates, most B/S rules about 20, and a random MAP rule over 200. */
import { alternates, LIFE } from '../../life/rules/rule';
import { countsOf } from '../../life/rules/square';
import type { TwoStateRule } from '../../life/rules/twoState';
import { ALL_SQUARES, Circuit, not, OFF, type Signal, truthOf } from './circuit';

const [NW, N, NE, W, CELL, E, SW, S, SE, ABOVE_0, ABOVE_1, SIDES_0, SIDES_1, BELOW_0, BELOW_1, ODD] = Array.from(
  { length: 16 },
  (_, wire) => wire * 2,
);

/** Orders in which to ask about the neighbours. The circuit's size depends on it, so several are tried. */
const NEIGHBOUR_ORDERS: readonly (readonly Signal[])[] = [
  [N, S, W, E, NW, SE, NE, SW],
  [NW, SE, NE, SW, N, S, W, E],
  [NW, N, NE, W, E, SW, S, SE],
];
type CountWire = 'cell' | 'ones' | 'twos' | 'fours' | 'eights' | 'pairs' | 'quads';
/** The same for the count, as `countWires` has it. These gave the smallest circuits for well-known rules. */
const COUNT_ORDERS: readonly (readonly CountWire[])[] = [
  ['eights', 'fours', 'twos', 'ones', 'cell'],
  ['eights', 'cell', 'fours', 'twos', 'ones'],
  ['quads', 'ones', 'cell', 'twos', 'pairs'],
  ['eights', 'twos', 'fours', 'ones', 'cell'],
  ['twos', 'pairs', 'quads', 'ones', 'cell'],
  ['ones', 'twos', 'pairs', 'quads', 'cell'],
  ['ones', 'quads', 'cell', 'twos', 'pairs'],
  ['twos', 'ones', 'pairs', 'quads', 'cell'],
];
/** A rule that looks at more than the count is costlier to solve, and gets only the first few. */
const ORDERS_WITH_NEIGHBOURS = 3;

export interface RuleCircuit {
  readonly circuit: Circuit;
  readonly output: Signal;
}

function fullAdder(circuit: Circuit, a: Signal, b: Signal, c: Signal): [sum: Signal, carry: Signal] {
  const half = circuit.xor(a, b);
  return [circuit.xor(half, c), circuit.or(circuit.and(a, b), circuit.and(half, c))];
}

/** The four bits of the number of live neighbours, and the sum of the rows' high bits on the way to them. */
function countWires(circuit: Circuit): Record<CountWire, Signal> {
  const [ones, carried] = fullAdder(circuit, ABOVE_0, BELOW_0, SIDES_0);
  const [pairs, quads] = fullAdder(circuit, ABOVE_1, BELOW_1, SIDES_1);
  const overflow = circuit.and(pairs, carried);
  // These often answer a question in one gate. A gate that nothing uses is dropped.
  circuit.or(pairs, carried);
  circuit.and(ones, CELL);
  circuit.or(ones, CELL);
  circuit.xor(ones, CELL);
  const [twos, fours, eights] = [
    circuit.xor(pairs, carried),
    circuit.xor(quads, overflow),
    circuit.and(quads, overflow),
  ];
  return { cell: CELL, ones, twos, fours, eights, pairs, quads };
}

/** The count is 2 or 3 when exactly one of the four twos is set, which is cheaper to test than to add. */
function life(): RuleCircuit {
  const circuit = new Circuit();
  const [ones, carried] = fullAdder(circuit, ABOVE_0, BELOW_0, SIDES_0);
  const oddTwos = circuit.xor(circuit.xor(ABOVE_1, BELOW_1), circuit.xor(SIDES_1, carried));
  const onePair = circuit.xor(circuit.or(ABOVE_1, BELOW_1), circuit.or(SIDES_1, carried));
  return { circuit, output: circuit.and(circuit.and(oddTwos, onePair), circuit.or(ones, CELL)) };
}

function existing({ truths }: Circuit, wanted: bigint, care: bigint): Signal | undefined {
  const on = wanted & care;
  const off = on ^ care;
  if (on === 0n || off === 0n) return on === 0n ? OFF : not(OFF);
  for (let wire = 0; wire < truths.length; wire++) {
    const truth = truths[wire] & care;
    if (truth === on || truth === off) return wire * 2 + Number(truth === off);
  }
  return undefined;
}

/**
 * A signal that equals `wanted` on the squares in `care`. Any wire that already does is used. Otherwise the squares are
 * split by the next question: solve one half, and then correct that answer on the other half.
 */
function solve(circuit: Circuit, wanted: bigint, care: bigint, questions: readonly Signal[]): Signal {
  const found = existing(circuit, wanted, care);
  if (found !== undefined) return found;
  const on = wanted & care;
  const off = on ^ care;
  const [first, ...rest] = questions;
  const isConstant = (squares: bigint): boolean => (on & squares) === 0n || (off & squares) === 0n;
  const question = isConstant(circuit.truth(first)) ? not(first) : first;
  const asked = care & circuit.truth(question);
  if (asked === 0n || asked === care) return solve(circuit, wanted, care, rest);
  const base = solve(circuit, wanted, care ^ asked, rest);
  const given = circuit.truth(base);
  const correction = (target: bigint, where: bigint): Signal =>
    circuit.and(question, solve(circuit, target, where, rest));
  if ((given & off & asked) === 0n) return circuit.or(base, correction(on, asked & ~given));
  if ((~given & on & asked) === 0n) return circuit.and(base, not(correction(off, asked & given)));
  const difference = wanted ^ given;
  if (existing(circuit, difference, asked) !== undefined) return circuit.xor(base, correction(difference, asked));
  return circuit.or(circuit.and(not(question), base), correction(wanted, asked));
}

export function synthesise(rule: TwoStateRule): RuleCircuit {
  if (rule.table.every((state, square) => state === LIFE.table[square])) return life();
  const tables = rule.steppingTables
    .slice(0, alternates(rule) ? 2 : 1)
    .map((table) => truthOf((square) => table[square]));
  const attempt = (questionsFor: (circuit: Circuit) => Signal[]): RuleCircuit => {
    const circuit = new Circuit();
    const questions = questionsFor(circuit);
    const [even, odd] = tables.map((table) => solve(circuit, table, ALL_SQUARES, questions));
    return {
      circuit,
      output: tables.length === 1 ? even : circuit.xor(even, circuit.and(ODD, circuit.xor(even, odd))),
    };
  };
  const byCount = (order: readonly CountWire[], neighbours: readonly Signal[]): RuleCircuit =>
    attempt((circuit) => {
      const wires = countWires(circuit);
      return [...order.map((name) => wires[name]), ...neighbours];
    });
  const attempts = countsOf(rule.table)
    ? COUNT_ORDERS.map((order) => byCount(order, []))
    : NEIGHBOUR_ORDERS.flatMap((neighbours) => [
        ...COUNT_ORDERS.slice(0, ORDERS_WITH_NEIGHBOURS).map((order) => byCount(order, neighbours)),
        attempt(() => [CELL, ...neighbours]),
      ]);
  const size = ({ circuit, output }: RuleCircuit): number => circuit.wiresFor(output).length;
  return attempts.reduce((best, next) => (size(next) < size(best) ? next : best));
}
