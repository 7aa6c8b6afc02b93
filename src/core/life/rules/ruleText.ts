/** Reads the spellings of a rule, without the suffix that names its edges. */
import type { Message } from '../../messages/catalogue';
import { Refusal } from '../../messages/refusal';
import { RULE_PROBLEMS } from '../../messages/topics/rules';
import { printable } from '../../messages/values';
import { LIMITS } from '../limits';
import { parseGenerations } from './generations';
import { HistoryRule } from './history';
import { parseLargerThanLife } from './largerThanLife';
import { hasBirthOnZero, type Rule, unsupported, type UnsupportedRule } from './rule';
import { findTableRule, type RuleFinder } from './table/finding';
import { parseTwoState } from './twoState';

export const NAMED_RULES: readonly { readonly name: string; readonly text: string }[] = [
  { name: 'Life', text: 'B3/S23' },
  { name: 'HighLife', text: 'B36/S23' },
  { name: 'Day & Night', text: 'B3678/S34678' },
  { name: 'Seeds', text: 'B2/S' },
  { name: 'Morley', text: 'B368/S245' },
  { name: '2x2', text: 'B36/S125' },
  { name: 'Diamoeba', text: 'B35678/S5678' },
  { name: 'Replicator', text: 'B1357/S1357' },
  { name: 'Maze', text: 'B3/S12345' },
  { name: 'Life without Death', text: 'B3/S012345678' },
  { name: 'DryLife', text: 'B37/S23' },
  { name: 'Pedestrian Life', text: 'B38/S23' },
  { name: 'Just Friends', text: 'B2-a/S12' },
  { name: 'LeapLife', text: 'B2n3/S23-q' },
  { name: 'tlife', text: 'B3/S2-i34q' },
  { name: "Brian's Brain", text: '/2/3' },
  { name: 'Star Wars', text: '345/2/4' },
  { name: "Bosco's Rule", text: 'R5,C0,M1,S34..58,B34..45,NM' },
  { name: 'LifeHistory', text: 'LifeHistory' },
  { name: 'WireWorld', text: 'WireWorld' },
];

/** Each gives undefined for a spelling that is not of its family, and refuses one that is but has a fault. */
const FAMILIES: readonly ((spelling: string) => Rule | undefined)[] = [
  parseMarked,
  parseTwoState,
  parseGenerations,
  parseLargerThanLife,
];

/** Names are compared by their letters and digits alone. */
const nameKey = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[^a-z\d]/g, '');

/** LifeHistory and its kin mark cells with extra states; the odd ones are alive. */
export const namesMarks = (text: string): boolean => /.(history|super)\s*$/i.test(text);

export function nameOfRule(rule: Pick<Rule, 'text'>): string | undefined {
  return NAMED_RULES.find(({ text }) => text === rule.text)?.name;
}

/** "Conway", "Conway's Life", "Game of Life" and so on, as `nameKey` leaves them. */
const NAMES_OF_LIFE = /^(conways?)?((gameof)?life)?$/;
const MCELL_NAME_OF_HISTORY = 'historicallife';
/** Two rules that take turns, such as `B3/S23|B36/S23`. */
const ALTERNATING = /^[^|]+\|[^|]/;

/** The spelling that a name stands for. Any other text stands for itself. */
function spellingOf(text: string): string {
  const key = nameKey(text);
  if (key !== '' && NAMES_OF_LIFE.test(key)) return 'B3/S23';
  if (key === MCELL_NAME_OF_HISTORY) return 'LifeHistory';
  return NAMED_RULES.find(({ name }) => nameKey(name) === key)?.text ?? text.replace(/\s/g, '');
}

/** `Super` rules, and History with B0, run as the rule that they are built on. */
function parseMarked(spelling: string): Rule | undefined {
  const [, name, kind] = /^(.+)(history|super)$/i.exec(spelling) ?? [];
  const base = name ? parseTwoState(spellingOf(name)) : undefined;
  return base && kind.toLowerCase() === 'history' && !hasBirthOnZero(base) ? new HistoryRule(base) : base;
}

/** Any name that no family spells is that of a rule file. */
export function parseRule(written: string, findFile?: RuleFinder): Rule | UnsupportedRule {
  const text = printable(written.trim());
  if (text.length > LIMITS.ruleLength)
    return unsupported(`${text.slice(0, 20)}…`, RULE_PROBLEMS.tooLong({ count: LIMITS.ruleLength }));
  if (ALTERNATING.test(text)) return unsupported(text, RULE_PROBLEMS.alternating({ rule: text }));
  const spelling = spellingOf(text);
  const faults: Message[] = [];
  const fromFile = (): Rule | UnsupportedRule => findTableRule(nameOfRule({ text: spelling }) ?? text, findFile);
  for (const parse of [...FAMILIES, fromFile]) {
    try {
      const rule = parse(spelling);
      if (rule) return rule;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error.reason);
    }
  }
  // The last fault is always that there is no such rule file. A family's complaint about the spelling helps more.
  return unsupported(text, faults.at(-2) ?? faults[0]);
}
