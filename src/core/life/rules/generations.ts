/**
 * Generations rules, such as `345/2/4`: a two-state rule whose dying cells take some generations to clear (decay.ts).
 */
import { Refusal } from '../../messages/refusal';
import { FATES } from '../../messages/topics/inspector';
import { RULE_PROBLEMS } from '../../messages/topics/rules';
import { AROUND, type Offset } from '../geometry';
import { LIMITS } from '../limits';
import { parseBirthSurvival } from './birthSurvival';
import { decayColouring, decayed, decayStateName, describeDecay, isDying } from './decay';
import { parseMap } from './map';
import { squareOf } from './square';
import type { CellAndNeighbours, RuleTraits, StateColouring } from './traits';
import { TwoStateRule } from './twoState';

/** As in `g4b2s345`. */
const STATES_FIRST = /^g(?<states>\d+)[/_]?(?<base>[bs].*)$/i;
/** As in `345/2/4`, `B2/S345/C4` and `MAP…/4`. The letter of a neighbourhood may come last, as in `34/2/4H`. */
const STATES_LAST = /^(?<base>map.*|.*[/_].*|b.*s.*|s.*b.*)[/_][cg]?(?<states>\d+)(?<suffix>[hv]?)$/i;
/** The canonical spelling of a base rule, unless it is a MAP. */
const BASE_TEXT = /^B(?<birth>.*)\/S(?<survival>.*?)(?<suffix>[HV]?)$/;

export class GenerationsRule implements RuleTraits {
  readonly family = 'generations';
  readonly text: string;
  readonly reach = 1;
  readonly neighbours = AROUND;
  readonly isHexagonal: boolean;
  readonly colouring: StateColouring | undefined;

  /** `base` decides on births and survivals, and sees only the cells in state 1. It has no B0. */
  constructor(
    readonly base: TwoStateRule,
    readonly states: number,
  ) {
    const parts = BASE_TEXT.exec(base.text)?.groups;
    this.text = parts ? `${parts.survival}/${parts.birth}/${states}${parts.suffix}` : `${base.text}/${states}`;
    this.isHexagonal = base.isHexagonal;
    this.colouring = decayColouring(states);
  }

  isAlive(state: number): boolean {
    return state !== 0;
  }

  next(state: number, neighbours: readonly number[]): number {
    // Only state 1 is alive to the base rule, so decaying cells are not counted as neighbours.
    const isBornOrSurvives = this.base.table[squareOf(state, neighbours, this.base.isAlive)] === 1;
    return decayed(state, isBornOrSurvives, this.states);
  }

  stateName(state: number): string {
    return decayStateName(state);
  }

  describe(): string[] {
    return [...this.base.describe(), ...describeDecay(this.states)];
  }

  explain(cell: CellAndNeighbours, next: number): string[] {
    if (isDying(cell.state)) return [FATES.decays()];
    return this.base.explainByCount(cell.state === 1, next === 1, this.countNeighbours(cell));
  }

  countNeighbours(cell: CellAndNeighbours): number {
    return this.base.countWhere(cell, this.base.isAlive);
  }

  ignores(neighbour: Offset): boolean {
    return this.base.ignores(neighbour);
  }
}

/** With two states nothing decays, and the result is the base rule itself. */
export function parseGenerations(rule: string): GenerationsRule | TwoStateRule | undefined {
  const parts = (STATES_FIRST.exec(rule) ?? STATES_LAST.exec(rule))?.groups;
  if (!parts) return undefined;
  const spelled = parseMap(parts.base) ?? parseBirthSurvival(parts.base + (parts.suffix ?? ''), rule);
  if (!spelled) return undefined;
  const base = new TwoStateRule(spelled.text, spelled.table, spelled.counted);
  const states = Number(parts.states);
  if (states === 2) return base;
  if (states < 2 || states > LIMITS.states) throw new Refusal(RULE_PROBLEMS.stateCount({ rule, most: LIMITS.states }));
  if (base.isBornOnZero) throw new Refusal(RULE_PROBLEMS.bornFromNothing({ rule }));
  return new GenerationsRule(base, states);
}
