/** Logic gates over the arguments of `applyRule` (kernel/rule.ts), each with its truth table for all 512 squares. */
import { bitCount } from '../../life/cells/quadtree';

export type Operation = 'and' | 'or' | 'xor' | 'andNot';

/** A wire's number times two, plus one if it is negated. Negation is free: the gates absorb it. */
export type Signal = number;

export interface Gate {
  readonly operation: Operation;
  readonly a: number;
  readonly b: number;
}

/** Wires 0 to 15 are the arguments and 16 is always off. The gates follow. */
export const ARGUMENTS = 16;
export const OFF: Signal = ARGUMENTS * 2;
export const ALL_SQUARES = (1n << 512n) - 1n;

export const not = (signal: Signal): Signal => signal ^ 1;

export function truthOf(holds: (square: number) => number | boolean): bigint {
  let truth = 0n;
  for (let first = 496; first >= 0; first -= 16) {
    let word = 0;
    for (let bit = 0; bit < 16; bit++) if (holds(first + bit)) word |= 1 << bit;
    truth = (truth << 16n) | BigInt(word);
  }
  return truth;
}

let argumentTruths: bigint[] | undefined;

function truthsOfArguments(): bigint[] {
  const cells = [8, 7, 6, 5, 4, 3, 2, 1, 0].map((bit) => truthOf((square) => square & (1 << bit)));
  const sums = [0b111_000_000, 0b000_101_000, 0b000_000_111].flatMap((row) =>
    [1, 2].map((bit) => truthOf((square) => bitCount(square & row) & bit)),
  );
  return [...cells, ...sums, 0n, 0n];
}

export class Circuit {
  readonly gates: Gate[] = [];
  readonly truths = [...(argumentTruths ??= truthsOfArguments())];

  truth(signal: Signal): bigint {
    return signal & 1 ? this.truths[signal >> 1] ^ ALL_SQUARES : this.truths[signal >> 1];
  }

  and(a: Signal, b: Signal): Signal {
    if (a === OFF || b === OFF) return OFF;
    if (a === not(OFF) || b === not(OFF)) return a === not(OFF) ? b : a;
    if (a & b & 1) return not(this.add('or', a, b));
    return b & 1 ? this.add('andNot', a, b) : a & 1 ? this.add('andNot', b, a) : this.add('and', a, b);
  }

  or(a: Signal, b: Signal): Signal {
    return not(this.and(not(a), not(b)));
  }

  xor(a: Signal, b: Signal): Signal {
    if (a >> 1 === OFF >> 1 || b >> 1 === OFF >> 1) return a ^ b ^ OFF;
    return this.add('xor', a, b) ^ ((a ^ b) & 1);
  }

  /** The wires of the gates that `output` depends on, in an order in which they can be worked out. */
  wiresFor(output: Signal): number[] {
    const wires = new Set<number>();
    const visit = (wire: number): void => {
      if (wire <= ARGUMENTS || wires.has(wire)) return;
      visit(this.gateAt(wire).a);
      visit(this.gateAt(wire).b);
      wires.add(wire);
    };
    visit(output >> 1);
    return [...wires];
  }

  gateAt(wire: number): Gate {
    return this.gates[wire - ARGUMENTS - 1];
  }

  private add(operation: Operation, first: Signal, second: Signal): Signal {
    const [a, b] = [first >> 1, second >> 1];
    const [x, y] = [this.truths[a], this.truths[b]];
    this.gates.push({ operation, a, b });
    return (
      (this.truths.push(
        operation === 'and' ? x & y : operation === 'or' ? x | y : operation === 'xor' ? x ^ y : x & ~y,
      ) -
        1) *
      2
    );
  }
}
