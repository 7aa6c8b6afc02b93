/** Reads a `.rule` file, as Golly defines it. */
import type { Message } from '../../../messages/catalogue';
import { printable } from '../../../messages/printable';
import { RULE_FILE_PROBLEMS as PROBLEMS } from '../../../messages/ruleFiles';
import { LIMITS } from '../../limits';
import type { RuleTree, TransitionTable } from './lookup';
import { Fault, type Report, type Section, sectionsOf, type Word } from './sections';
import type { Appearance, Colour } from './tableRule';
import { readTable } from './tableSection';
import { readTree } from './treeSection';

export interface RuleFileProblem extends Omit<Word, 'text'> {
  readonly severity: 'error' | 'warning';
  readonly reason: Message;
}

export interface RuleFileReading {
  /** Both are missing if there is an error. */
  readonly lookup?: TransitionTable | RuleTree;
  readonly appearance?: Appearance;
  /** In the order of the text. */
  readonly problems: readonly RuleFileProblem[];
}

const MOST_PROBLEMS = 100;
const START: Word = { text: '', start: 0, end: 0, line: 1, column: 1 };

/** A line is a state and its colour, or the two ends of a gradient over all states but 0. Words may follow. */
function readColours(lines: readonly Word[], states: number, report: Report): (Colour | undefined)[] {
  const colours: (Colour | undefined)[] = [];
  for (const line of lines) {
    const numbers = /^[\d\s,]*/.exec(line.text)?.[0].match(/\d+/g)?.map(Number) ?? [];
    const colourFrom = (channel: (at: number) => number): Colour => [channel(0), channel(1), channel(2)];
    if (numbers.length < 4 || numbers.slice(1, 6).some((number) => number > 255))
      report(new Fault(line, PROBLEMS.badColour()), 'warning');
    else if (numbers.length >= 6) {
      for (let state = 1; state < states; state++) {
        const share = (state - 1) / Math.max(1, states - 2);
        colours[state] = colourFrom((at) =>
          Math.min(255, Math.round(numbers[at] + (numbers[at + 3] - numbers[at]) * share)),
        );
      }
    } else if (numbers[0] < states) colours[numbers[0]] = colourFrom((at) => numbers[at + 1]);
  }
  return colours;
}

function readNames(lines: readonly Word[], states: number): (string | undefined)[] {
  const names: (string | undefined)[] = [];
  for (const line of lines) {
    const [, state, name] = /^(\d+)\s+(.{1,80})/.exec(line.text) ?? [];
    if (Number(state) < states) names[Number(state)] = printable(name);
  }
  return names;
}

/** The first of `@TABLE` and `@TREE` counts. */
function readLookup(sections: ReadonlyMap<string, Section>, report: Report): TransitionTable | RuleTree {
  const [name, section] = [...sections].find(([name]) => name === 'TABLE' || name === 'TREE') ?? [];
  if (!section) throw new Fault(sections.get('RULE')?.heading ?? START, PROBLEMS.noTransitions());
  const lookup = name === 'TABLE' ? readTable(section, report) : readTree(section);
  if (lookup.next(lookup.inputs.map(() => 0)) !== 0) throw new Fault(section.heading, PROBLEMS.bornFromNothing());
  return lookup;
}

function read(source: string): RuleFileReading {
  const problems: RuleFileProblem[] = [];
  let hasErrors = false;
  const report: Report = ({ at: { start, end, line, column }, reason }, severity = 'error') => {
    const isFirstError = severity === 'error' && !hasErrors;
    hasErrors ||= isFirstError;
    if (problems.length < MOST_PROBLEMS || isFirstError) problems.push({ severity, reason, start, end, line, column });
  };
  let found: Omit<RuleFileReading, 'problems'> = {};
  try {
    if (source.length > LIMITS.ruleFileBytes)
      throw new Fault(START, PROBLEMS.tooLarge({ megabytes: LIMITS.ruleFileBytes / 1e6 }));
    const sections = sectionsOf(source);
    const lookup = readLookup(sections, report);
    const colours = readColours(sections.get('COLORS')?.lines ?? [], lookup.states, report);
    if (!hasErrors)
      found = { lookup, appearance: { colours, names: readNames(sections.get('NAMES')?.lines ?? [], lookup.states) } };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    report(error);
  }
  return { ...found, problems: problems.sort((a, b) => a.start - b.start) };
}

/** A pattern is read again at every edit, and its rule seldom changes. */
let last: { readonly source: string; readonly reading: RuleFileReading } | undefined;

export function readRuleFile(source: string): RuleFileReading {
  if (last?.source !== source) last = { source, reading: read(source) };
  return last.reading;
}

export const hasTransitions = (source: string): boolean => /^[ \t]*@(?:TABLE|TREE)\b/m.test(source);

/** What is wrong with the file by itself. Only its first line is required: a table is missed when a pattern needs one. */
export function problemsOfRuleFile(source: string): readonly RuleFileProblem[] {
  return readRuleFile(source).problems.filter(({ reason }) => reason.code !== PROBLEMS.noTransitions().code);
}
