/** The two ways in which a rule file gives a cell's next state. Both are flat arrays, so a kernel can take them as they are. */
import { lowestBit } from '../../cells/quadtree';
import type { Offset } from '../../geometry';

export interface Lookup {
  readonly states: number;
  /** The cells that decide, the centre among them, in the order that `next` takes their states. */
  readonly inputs: readonly Offset[];
  next(inputs: ArrayLike<number>): number;
}

/** A transition without symmetries or bound variables. */
export interface PlainTransition {
  /** For each input, the states that match. */
  readonly inputs: readonly (readonly number[])[];
  readonly output: number;
  /** Of the file, from 1. */
  readonly line: number;
}

/**
 * An `@TABLE`. For each input and state, a row of bits says which transitions accept that state there. The lowest bit
 * that all of a cell's rows share is the first match. The centre is the first input.
 */
export class TransitionTable implements Lookup {
  readonly kind = 'transitions';
  /** The 32-bit words of a row. */
  readonly words: number;
  /** The row for an input and a state starts at `(input * states + state) * words`. */
  readonly rows: Int32Array;
  readonly outputs: Uint8Array;
  readonly lines: Uint32Array;

  constructor(
    readonly states: number,
    readonly inputs: readonly Offset[],
    transitions: readonly PlainTransition[],
  ) {
    const words = (this.words = Math.ceil(transitions.length / 32));
    const rows = (this.rows = new Int32Array(inputs.length * states * words));
    this.outputs = Uint8Array.from(transitions, ({ output }) => output);
    this.lines = Uint32Array.from(transitions, ({ line }) => line);
    for (let word = 0; word < words; word++) {
      const group = transitions.slice(word * 32, word * 32 + 32);
      for (let input = 0; input < inputs.length; input++) {
        // Neighbouring transitions mostly share their lists of states, so each list is gone through once.
        const bitsOf = new Map<readonly number[], number>();
        group.forEach(({ inputs: lists }, bit) =>
          bitsOf.set(lists[input], (bitsOf.get(lists[input]) ?? 0) | (1 << bit)),
        );
        for (const [list, bits] of bitsOf)
          for (const state of list) rows[(input * states + state) * words + word] |= bits;
      }
    }
  }

  /** The index of the first transition that matches, or -1. */
  firstMatch(inputs: ArrayLike<number>): number {
    const { rows, states, words } = this;
    for (let word = 0; word < words; word++) {
      let bits = -1;
      for (let input = 0; input < inputs.length && bits !== 0; input++)
        bits &= rows[(input * states + inputs[input]) * words + word];
      if (bits !== 0) return word * 32 + lowestBit(bits);
    }
    return -1;
  }

  next(inputs: ArrayLike<number>): number {
    const match = this.firstMatch(inputs);
    return match < 0 ? inputs[0] : this.outputs[match];
  }
}

/** An `@TREE`. From the root, each input's state picks a child. The last input's pick is the next state. */
export class RuleTree implements Lookup {
  readonly kind = 'tree';

  constructor(
    readonly states: number,
    readonly inputs: readonly Offset[],
    /** A node's children start at `node * states`. The root is the last node. */
    readonly children: Int32Array,
  ) {}

  next(inputs: ArrayLike<number>): number {
    let node = this.children.length / this.states - 1;
    for (let input = 0; input < inputs.length; input++) node = this.children[node * this.states + inputs[input]];
    return node;
  }
}
