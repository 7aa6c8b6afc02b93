/** A rule that comes from a `.rule` file. */
import type { Offset } from '../../geometry';
import type { RuleTraits } from '../rule';
import type { RuleTree, TransitionTable } from './lookup';

export type Colour = readonly [red: number, green: number, blue: number];

export interface Appearance {
  /** By state, where the file gives one. */
  readonly colours: readonly (Colour | undefined)[];
  readonly names: readonly (string | undefined)[];
}

export class TableRule implements RuleTraits {
  readonly family = 'table';
  readonly states: number;
  readonly reach = 1;
  readonly neighbours: readonly Offset[];
  readonly isHexagonal: boolean;
  /** For each of the lookup's inputs, its place among `neighbours`; -1 for the centre. */
  private readonly order: readonly number[];

  constructor(
    readonly text: string,
    /** The whole file. Two rules of one name are the same only if this is. */
    readonly source: string,
    readonly lookup: TransitionTable | RuleTree,
    readonly appearance: Appearance,
    /** The file's path or, if it stands in the pattern's own text, its offset there. */
    readonly place: string | number,
  ) {
    const { states, inputs } = lookup;
    this.states = states;
    this.neighbours = inputs.filter(([dx, dy]) => dx !== 0 || dy !== 0).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    this.isHexagonal = this.neighbours.length === 6;
    this.order = inputs.map((offset) => this.neighbours.indexOf(offset));
  }

  /** Whether the file stood after the pattern's cells, so that it has to travel with them. */
  get isInPattern(): boolean {
    return typeof this.place === 'number';
  }

  isAlive(state: number): boolean {
    return state !== 0;
  }

  inputsFrom(state: number, neighbours: readonly number[]): number[] {
    return this.order.map((at) => (at < 0 ? state : neighbours[at]));
  }

  next(state: number, neighbours: readonly number[]): number {
    return this.lookup.next(this.inputsFrom(state, neighbours));
  }
}
