/** Reads a `.rule` file, as Golly defines it. */
import type { Message } from '../../../messages/catalogue';
import { RULE_FILE_PROBLEMS as PROBLEMS } from '../../../messages/topics/ruleFiles';
import { LIMITS } from '../../limits';
import { readColours, readNames } from './appearance';
import type { RuleTree, TransitionTable } from './lookup';
import { RuleFileFault, type ReportFault, type RuleFileSection, sectionsOf, type Word } from './sections';
import type { Appearance } from './tableRule';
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
const TRANSITIONS_HEADING = /^[ \t]*@(?:TABLE|TREE)\b/m;
/** The place of a fault of the whole file. */
const START: Word = { text: '', start: 0, end: 0, line: 1, column: 1 };

/** The first of `@TABLE` and `@TREE` counts. */
function readLookup(sections: ReadonlyMap<string, RuleFileSection>, report: ReportFault): TransitionTable | RuleTree {
  const [name, section] = [...sections].find(([name]) => name === 'TABLE' || name === 'TREE') ?? [];
  if (!section) throw new RuleFileFault(sections.get('RULE')?.heading ?? START, PROBLEMS.noTransitions());
  const lookup = name === 'TABLE' ? readTable(section, report) : readTree(section);
  const emptySpace = lookup.inputs.map(() => 0);
  if (lookup.next(emptySpace) !== 0) throw new RuleFileFault(section.heading, PROBLEMS.bornFromNothing());
  return lookup;
}

/** It throws a fault that ends the reading, and reports the others. */
function readSections(source: string, report: ReportFault): Omit<RuleFileReading, 'problems'> {
  if (source.length > LIMITS.ruleFileBytes)
    throw new RuleFileFault(START, PROBLEMS.tooLarge({ megabytes: LIMITS.ruleFileBytes / 1e6 }));
  const sections = sectionsOf(source);
  const lookup = readLookup(sections, report);
  const colours = readColours(sections.get('COLORS')?.lines ?? [], lookup.states, report);
  const names = readNames(sections.get('NAMES')?.lines ?? [], lookup.states);
  return { lookup, appearance: { colours, names } };
}

function read(source: string): RuleFileReading {
  const problems: RuleFileProblem[] = [];
  let hasErrors = false;
  const report: ReportFault = ({ at: { start, end, line, column }, reason }, severity = 'error') => {
    // However many warnings come before it, the first error is kept: it says why the rule does not run.
    const isFirstError = severity === 'error' && !hasErrors;
    if (isFirstError) hasErrors = true;
    if (problems.length < MOST_PROBLEMS || isFirstError) problems.push({ severity, reason, start, end, line, column });
  };
  let found: Omit<RuleFileReading, 'problems'> = {};
  try {
    found = readSections(source, report);
  } catch (error) {
    if (!(error instanceof RuleFileFault)) throw error;
    report(error);
  }
  problems.sort((a, b) => a.start - b.start);
  return hasErrors ? { problems } : { ...found, problems };
}

/** A pattern is read again at every edit, and its rule seldom changes. */
let last: { readonly source: string; readonly reading: RuleFileReading } | undefined;

export function readRuleFile(source: string): RuleFileReading {
  if (last?.source !== source) last = { source, reading: read(source) };
  return last.reading;
}

export const hasTransitions = (source: string): boolean => TRANSITIONS_HEADING.test(source);

/**
 * What is wrong with the file by itself. It may hold only colours, so a missing table is no fault until a pattern needs
 * one.
 */
export function problemsOfRuleFile(source: string): readonly RuleFileProblem[] {
  return readRuleFile(source).problems.filter(({ reason }) => reason.code !== PROBLEMS.noTransitions().code);
}
