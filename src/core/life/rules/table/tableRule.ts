/** A rule that comes from a `.rule` file. */
import { FATES } from '../../../messages/topics/inspector';
import { RULE_WORDS } from '../../../messages/topics/rules';
import type { Offset } from '../../geometry';
import type { CellAndNeighbours, RuleTraits, StateColour, StateColouring } from '../traits';
import type { RuleTree, TransitionTable } from './lookup';

/** By state, where the file gives a colour or a name. */
export interface Appearance {
  readonly colours: readonly (StateColour | undefined)[];
  readonly names: readonly (string | undefined)[];
}

const NEIGHBOURS_OF_A_HEXAGON = 6;

const isCentre = ([dx, dy]: Offset): boolean => dx === 0 && dy === 0;
const inReadingOrder = ([ax, ay]: Offset, [bx, by]: Offset): number => ay - by || ax - bx;

export class TableRule implements RuleTraits {
  readonly family = 'table';
  readonly states: number;
  readonly reach = 1;
  readonly neighbours: readonly Offset[];
  readonly isHexagonal: boolean;
  readonly colouring: StateColouring;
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
    this.neighbours = inputs.filter((offset) => !isCentre(offset)).sort(inReadingOrder);
    this.isHexagonal = this.neighbours.length === NEIGHBOURS_OF_A_HEXAGON;
    this.colouring = { kind: 'given', given: appearance.colours };
    this.order = inputs.map((offset) => this.neighbours.indexOf(offset));
  }

  /** Whether the file stood after the pattern's cells, so that it has to travel with them. */
  get isInPattern(): boolean {
    return typeof this.place === 'number';
  }

  isAlive(state: number): boolean {
    return state !== 0;
  }

  next(state: number, neighbours: readonly number[]): number {
    return this.lookup.next(this.inputsFrom(state, neighbours));
  }

  stateName(state: number): string | undefined {
    return this.appearance.names.at(state);
  }

  describe(): string[] {
    return [RULE_WORDS.table({ count: this.states, neighbours: this.neighbours.length })];
  }

  explain({ state, neighbours }: CellAndNeighbours): string[] {
    const { lookup } = this;
    if (lookup.kind === 'tree') return [FATES.byTree()];
    const match = lookup.firstMatch(this.inputsFrom(state, neighbours));
    return [match < 0 ? FATES.noTransition() : FATES.byTransition({ line: lookup.lines[match] })];
  }

  private inputsFrom(state: number, neighbours: readonly number[]): number[] {
    return this.order.map((at) => (at < 0 ? state : neighbours[at]));
  }
}
