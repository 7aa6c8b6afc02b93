import type { Message } from '../../messages/catalogue';
import { bitCount } from '../cells/quadtree';
import type { Offset } from '../geometry';
import type { GenerationsRule } from './generations';
import type { HistoryRule } from './history';
import type { LargerThanLifeRule } from './largerThanLife';
import { ALL_NEIGHBOURS, CENTRE, tableOf } from './square';
import type { TableRule } from './table/tableRule';
import { TwoStateRule } from './twoState';

/** What every family of rules says of itself. */
export interface RuleTraits {
  readonly family: string;
  /** The canonical spelling. */
  readonly text: string;
  /** A cell's state is below this number. */
  readonly states: number;
  /** How many columns or rows away a neighbour can be. */
  readonly reach: number;
  readonly isHexagonal: boolean;
  /** The cells that a cell asks about, in reading order. */
  readonly neighbours: readonly Offset[];
  /** Whether a cell in that state counts towards the population. */
  isAlive(state: number): boolean;
  /** The rule itself, for one cell. `neighbours` has a state for each of the rule's. */
  next(state: number, neighbours: readonly number[], generation: bigint): number;
}

/** A two-state rule whose further states only mark cells. Its odd states are alive. */
export interface MarkingTraits extends RuleTraits {
  /** The rule that the live cells follow where there is no wall. */
  readonly base: TwoStateRule;
  /** The state that kills its neighbours. */
  readonly wall: number;
  /** The state of a cell that is made alive or dead by hand. It keeps its mark, and leaves no trail. */
  withLife(state: number, isAlive: boolean): number;
}

export type Rule = TwoStateRule | GenerationsRule | LargerThanLifeRule | HistoryRule | TableRule;

/** A rule that we can name but not run. */
export interface UnsupportedRule {
  readonly family: 'unsupported';
  readonly text: string;
  readonly reason: Message;
  /** Where the fault is, if it is in a table within the pattern's own text. */
  readonly range?: { readonly start: number; readonly end: number };
  /** Where the fault is, if it is in the rule's own file. Both count from 1. */
  readonly placeInFile?: { readonly line: number; readonly column: number };
}

export const unsupported = (text: string, reason: Message): UnsupportedRule => ({
  family: 'unsupported',
  text,
  reason,
});

export const isRunnable = (rule: Rule | UnsupportedRule): rule is Rule => rule.family !== 'unsupported';

export const hasMarks = (rule: Rule | UnsupportedRule): rule is Extract<Rule, MarkingTraits> => 'wall' in rule;

/** A rule file can change and keep its name. */
export function sameRule(a: Rule | UnsupportedRule, b: Rule | UnsupportedRule): boolean {
  if (a.family !== b.family || a.text !== b.text) return false;
  if (a.family !== 'table' || b.family !== 'table' || a.source === b.source) return true;
  // Copying a table into another text changes its line ends.
  return a.source.trim().replaceAll('\r', '') === b.source.trim().replaceAll('\r', '');
}

export const LIFE = new TwoStateRule(
  'B3/S23',
  tableOf((square) => bitCount(square & ALL_NEIGHBOURS) === 3 || (bitCount(square) === 3 && (square & CENTRE) !== 0)),
);

export const hasBirthOnZero = (rule: Rule): boolean => rule.family === 'twoState' && rule.table[0] === 1;

/** Whether even and odd generations step differently. */
export const alternates = (rule: Rule): boolean =>
  rule.family === 'twoState' && rule.background[0] !== rule.background[1];
