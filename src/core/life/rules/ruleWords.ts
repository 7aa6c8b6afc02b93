import { listed, paragraph } from '../../messages/layout';
import { RULE_WORDS } from '../../messages/rules';
import type { CountSpan, LargerThanLifeRule } from './largerThanLife';
import { hasBirthOnZero, type Rule } from './rule';
import { nameOfRule } from './ruleText';
import { HEXAGONAL_NEIGHBOURS, ORTHOGONAL_NEIGHBOURS, outcomesOf, ROW_ABOVE } from './square';
import type { TwoStateRule } from './twoState';

const NEIGHBOURHOODS = new Map<number, 'hexagonal' | 'orthogonal' | 'rowAbove'>([
  [HEXAGONAL_NEIGHBOURS, 'hexagonal'],
  [ORTHOGONAL_NEIGHBOURS, 'orthogonal'],
  [ROW_ABOVE, 'rowAbove'],
]);
const WIDE_SHAPES = new Map<string, 'square' | 'diamond' | 'disc' | 'weighted'>([
  ['M', 'square'],
  ['N', 'diamond'],
  ['C', 'disc'],
  ['2', 'disc'],
  ['G', 'weighted'],
  ['W', 'weighted'],
]);

function either(items: readonly string[]): string {
  const last = items[items.length - 1];
  return items.length > 1 ? RULE_WORDS.either({ others: listed(items.slice(0, -1)), last }) : last;
}

function birthAndSurvival(birth: readonly string[], survival: readonly string[]): string[] {
  return [
    birth.length > 0 ? RULE_WORDS.birth({ counts: either(birth) }) : RULE_WORDS.noBirth(),
    survival.length > 0 ? RULE_WORDS.survival({ counts: either(survival) }) : RULE_WORDS.noSurvival(),
  ];
}

function twoStateWords(rule: TwoStateRule): string[] {
  const { table, counted } = rule;
  const neighbourhood = NEIGHBOURHOODS.get(counted);
  const countsFor = (isAlive: boolean): string[] =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((count) => {
      const outcomes = outcomesOf(table, counted, isAlive, count);
      return outcomes.has(1) ? [outcomes.has(0) ? RULE_WORDS.someArrangements({ count }) : String(count)] : [];
    });
  return [
    ...birthAndSurvival(countsFor(false), countsFor(true)),
    ...(neighbourhood ? [RULE_WORDS[neighbourhood]()] : []),
    ...(hasBirthOnZero(rule) ? [RULE_WORDS.birthOnZero()] : []),
  ];
}

const decayWords = ({ states }: Rule): string[] => (states > 2 ? [RULE_WORDS.decay({ count: states - 2 })] : []);

function largerThanLifeWords(rule: LargerThanLifeRule): string[] {
  const inWords = ([from, to]: CountSpan): string => (from === to ? String(from) : RULE_WORDS.span({ from, to }));
  const shape = WIDE_SHAPES.get(rule.shape[0]);
  return [
    ...birthAndSurvival(rule.birth.map(inWords), rule.survival.map(inWords)),
    RULE_WORDS.range({ count: rule.reach }),
    ...(shape ? [RULE_WORDS[shape]()] : []),
    ...(rule.ownWeight === 0 ? [] : [RULE_WORDS.countsItself()]),
    ...decayWords(rule),
  ];
}

function sentencesOf(rule: Rule): string[] {
  switch (rule.family) {
    case 'twoState':
      return twoStateWords(rule);
    case 'generations':
      return [...twoStateWords(rule.base), ...decayWords(rule)];
    case 'largerThanLife':
      return largerThanLifeWords(rule);
    case 'history':
      return [...twoStateWords(rule.base), RULE_WORDS.history()];
    case 'table':
      return [RULE_WORDS.table({ count: rule.states, neighbours: rule.neighbours.length })];
  }
}

export function ruleInWords(rule: Rule): string {
  const name = nameOfRule(rule);
  return paragraph([...(name ? [RULE_WORDS.named({ name })] : []), ...sentencesOf(rule)]);
}
