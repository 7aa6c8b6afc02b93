/**
 * A two-state rule as logic gates. The fast engines keep a cell in a bit, so one gate, as one vector instruction, works
 * on 128 cells at once. synthesis.ts finds the gates for a rule, and engines/wasm/splice.ts writes them into a kernel.
 *
 * A circuit is a list of wires: first its inputs, then a wire that is always off, then one for each gate. Every wire
 * has a truth table, which says for each of the 512 squares (../square.ts) whether the wire is on. So whether a wire
 * does what is wanted takes one comparison.
 */
import { bitCount } from '../../bits';
import { SQUARE_COUNT } from '../square';

/** `andNot` is `a & ~b`. These four are what the processor has. */
export type GateOperation = 'and' | 'or' | 'xor' | 'andNot';

/** A wire's number times two, plus one if it is negated. Negation is free: the gates absorb it. */
export type Signal = number;

/** Bit n says whether something holds for square n. It serves as a set of squares too. */
export type TruthTable = bigint;

/** `a` and `b` are wires. */
export interface Gate {
  readonly operation: GateOperation;
  readonly a: number;
  readonly b: number;
}

export const signalOf = (wire: number): Signal => wire * 2;
export const wireOf = (signal: Signal): number => signal >> 1;
export const isNegated = (signal: Signal): boolean => (signal & 1) === 1;
export const not = (signal: Signal): Signal => signal ^ 1;

/** The inputs are the arguments of `applyRule`, in its order (engines/wasm/kernel/rule.ts). */
export const INPUT_COUNT = 16;
// prettier-ignore
export const INPUTS = {
  nw: signalOf(0), n: signalOf(1), ne: signalOf(2),
  w: signalOf(3), cell: signalOf(4), e: signalOf(5),
  sw: signalOf(6), s: signalOf(7), se: signalOf(8),
  // The low and high bits of three sums, which a kernel has at hand anyway.
  aboveLow: signalOf(9), aboveHigh: signalOf(10),
  sidesLow: signalOf(11), sidesHigh: signalOf(12),
  belowLow: signalOf(13), belowHigh: signalOf(14),
  isOddGeneration: signalOf(15),
};
const OFF_WIRE = INPUT_COUNT;
const FIRST_GATE_WIRE = OFF_WIRE + 1;
export const OFF = signalOf(OFF_WIRE);
export const ON = not(OFF);

export const NO_SQUARES: TruthTable = 0n;
export const ALL_SQUARES: TruthTable = (1n << BigInt(SQUARE_COUNT)) - 1n;

const SUMMED_CELLS = [0b111_000_000, 0b000_101_000, 0b000_000_111];
/** Operations on a bigint are slow, so a truth table is put together from words of this many bits. */
const WORD_BITS = 16;

const OPERATIONS: Readonly<Record<GateOperation, (a: TruthTable, b: TruthTable) => TruthTable>> = {
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  andNot: (a, b) => a & ~b,
};

export function truthOf(holds: (square: number) => number | boolean): TruthTable {
  let truth = NO_SQUARES;
  for (let first = SQUARE_COUNT - WORD_BITS; first >= 0; first -= WORD_BITS) {
    let word = 0;
    for (let bit = 0; bit < WORD_BITS; bit++) {
      if (holds(first + bit)) word |= 1 << bit;
    }
    truth = (truth << BigInt(WORD_BITS)) | BigInt(word);
  }
  return truth;
}

let firstTruths: readonly TruthTable[] | undefined;

/** Of the wires that every circuit begins with. They are worked out when first needed. */
function truthsBeforeGates(): readonly TruthTable[] {
  if (firstTruths) return firstTruths;
  const cells = [8, 7, 6, 5, 4, 3, 2, 1, 0].map((bit) => truthOf((square) => square & (1 << bit)));
  const sums = SUMMED_CELLS.flatMap((summed) =>
    [1, 2].map((bit) => truthOf((square) => bitCount(square & summed) & bit)),
  );
  // The generation is no property of a square. Each parity is solved by itself, with that input taken as off.
  const isOddGeneration = NO_SQUARES;
  const off = NO_SQUARES;
  firstTruths = [...cells, ...sums, isOddGeneration, off];
  return firstTruths;
}

export class Circuit {
  /** By wire. */
  readonly truths = [...truthsBeforeGates()];
  private readonly gates: Gate[] = [];

  truth(signal: Signal): TruthTable {
    const truth = this.truths[wireOf(signal)];
    return isNegated(signal) ? truth ^ ALL_SQUARES : truth;
  }

  and(a: Signal, b: Signal): Signal {
    if (a === OFF || b === OFF) return OFF;
    if (a === ON) return b;
    if (b === ON) return a;
    if (isNegated(a) && isNegated(b)) return not(this.addGate('or', a, b));
    if (isNegated(b)) return this.addGate('andNot', a, b);
    if (isNegated(a)) return this.addGate('andNot', b, a);
    return this.addGate('and', a, b);
  }

  or(a: Signal, b: Signal): Signal {
    return not(this.and(not(a), not(b)));
  }

  xor(a: Signal, b: Signal): Signal {
    if (wireOf(a) === OFF_WIRE) return a === ON ? not(b) : b;
    if (wireOf(b) === OFF_WIRE) return b === ON ? not(a) : a;
    const gate = this.addGate('xor', a, b);
    return isNegated(a) === isNegated(b) ? gate : not(gate);
  }

  /** The wires of the gates that `output` depends on, in an order in which they can be worked out. */
  wiresFor(output: Signal): number[] {
    const wires = new Set<number>();
    const visit = (wire: number): void => {
      if (wire < FIRST_GATE_WIRE || wires.has(wire)) return;
      const { a, b } = this.gateAt(wire);
      visit(a);
      visit(b);
      wires.add(wire);
    };
    visit(wireOf(output));
    return [...wires];
  }

  gateAt(wire: number): Gate {
    return this.gates[wire - FIRST_GATE_WIRE];
  }

  /** The gate takes the signals' wires as they are: the caller has dealt with any negation. */
  private addGate(operation: GateOperation, first: Signal, second: Signal): Signal {
    const a = wireOf(first);
    const b = wireOf(second);
    const wire = this.truths.length;
    this.gates.push({ operation, a, b });
    this.truths.push(OPERATIONS[operation](this.truths[a], this.truths[b]));
    return signalOf(wire);
  }
}
