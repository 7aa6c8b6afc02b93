/** Generations rules, such as `345/2/4`: a two-state rule whose dying cells take some generations to clear. */
import { Refusal } from '../../messages/refusal';
import { RULE_PROBLEMS } from '../../messages/rules';
import { AROUND } from '../geometry';
import { LIMITS } from '../limits';
import { parseBirthSurvival } from './birthSurvival';
import { parseMap } from './map';
import type { RuleTraits } from './rule';
import { squareOf } from './square';
import { TwoStateRule } from './twoState';

const STATES_FIRST = /^g(?<states>\d+)[/_]?(?<base>[bs].*)$/i;
const STATES_LAST = /^(?<base>map.*|.*[/_].*|b.*s.*|s.*b.*)[/_][cg]?(?<states>\d+)(?<suffix>[hv]?)$/i;

/** Only state 0 can be born and only state 1 can survive. Any other cell goes one state up, and from the last to 0. */
export function decayed(state: number, isKeptAlive: boolean, states: number): number {
  if (state <= 1 && isKeptAlive) return 1;
  return state === 0 ? 0 : (state + 1) % states;
}

export class GenerationsRule implements RuleTraits {
  readonly family = 'generations';
  readonly text: string;
  readonly reach = 1;
  readonly neighbours = AROUND;
  readonly isHexagonal: boolean;

  /** `base` decides on births and survivals, and sees only the cells in state 1. It has no B0. */
  constructor(
    readonly base: TwoStateRule,
    readonly states: number,
  ) {
    const parts = /^B(.*)\/S(.*?)([HV]?)$/.exec(base.text);
    this.text = parts ? `${parts[2]}/${parts[1]}/${states}${parts[3]}` : `${base.text}/${states}`;
    this.isHexagonal = base.isHexagonal;
  }

  isAlive(state: number): boolean {
    return state !== 0;
  }

  next(state: number, neighbours: readonly number[]): number {
    return decayed(state, this.base.table[squareOf(state, neighbours, this.base.isAlive)] === 1, this.states);
  }
}

export function parseGenerations(rule: string): GenerationsRule | TwoStateRule | undefined {
  const parts = (STATES_FIRST.exec(rule) ?? STATES_LAST.exec(rule))?.groups;
  const spelled = parts && (parseMap(parts.base) ?? parseBirthSurvival(parts.base + (parts.suffix ?? ''), rule));
  if (!spelled) return undefined;
  const base = new TwoStateRule(spelled.text, spelled.table, spelled.counted);
  const states = Number(parts.states);
  if (states === 2) return base;
  if (states < 2 || states > LIMITS.states) throw new Refusal(RULE_PROBLEMS.stateCount({ rule, most: LIMITS.states }));
  if (base.table[0] === 1) throw new Refusal(RULE_PROBLEMS.bornFromNothing({ rule }));
  return new GenerationsRule(base, states);
}
