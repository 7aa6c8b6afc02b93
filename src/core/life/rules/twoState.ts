/** Life and its kin: two states, and a next state for each 3×3 square. */
import { AROUND, type Offset } from '../geometry';
import { parseBirthSurvival } from './birthSurvival';
import { parseMap } from './map';
import { parseOneDimensional } from './oneDimensional';
import type { RuleTraits } from './rule';
import { ALL_NEIGHBOURS, HEXAGONAL_NEIGHBOURS, squareOf, type SquareTable, tableOf } from './square';

export const parityOf = (generation: bigint): number => Number(generation & 1n);

export class TwoStateRule implements RuleTraits {
  readonly family = 'twoState';
  readonly states = 2;
  readonly reach = 1;
  readonly neighbours = AROUND;
  /**
   * The state of empty space in even and in odd generations. Under B0 it flashes or, with S8, stays alive. The plane
   * would be full, so what we keep and show is each cell's difference from this background.
   */
  readonly background: readonly number[];
  /** The tables that step that difference from an even and from an odd generation. */
  readonly steppingTables: readonly SquareTable[];

  constructor(
    readonly text: string,
    readonly table: SquareTable,
    /** The bits of the neighbours that matter. */
    readonly counted = ALL_NEIGHBOURS,
  ) {
    const background = (this.background = [table[0] & table[511], table[0]]);
    this.steppingTables =
      table[0] === 0
        ? [table, table]
        : [0, 1].map((now) => tableOf((square) => table[square ^ (511 * background[now])] !== background[1 - now]));
  }

  get isHexagonal(): boolean {
    return this.counted === HEXAGONAL_NEIGHBOURS;
  }

  isAlive(state: number): boolean {
    return state === 1;
  }

  next(state: number, neighbours: readonly number[], generation: bigint): number {
    return this.steppingTables[parityOf(generation)][squareOf(state, neighbours, this.isAlive)];
  }
}

export function parseTwoState(spelling: string): TwoStateRule | undefined {
  const rule = parseMap(spelling) ?? parseOneDimensional(spelling) ?? parseBirthSurvival(spelling);
  return rule && new TwoStateRule(rule.text, rule.table, rule.counted);
}

/** The same rule in this family, if it has two states and asks only the nearest cells, as a table may. */
export function asTwoState(rule: RuleTraits): TwoStateRule | undefined {
  if (rule instanceof TwoStateRule) return rule;
  if (rule.states !== 2 || rule.reach !== 1) return undefined;
  const stateAt = (square: number, [x, y]: Offset): number => (square >> (4 - 3 * y - x)) & 1;
  const lives = (square: number): boolean => {
    const neighbours = rule.neighbours.map((offset) => stateAt(square, offset));
    return rule.next(stateAt(square, [0, 0]), neighbours, 0n) === 1;
  };
  return new TwoStateRule(rule.text, tableOf(lives));
}
