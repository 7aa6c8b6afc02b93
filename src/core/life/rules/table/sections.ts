/** A rule file cut into sections, lines and words, each of which knows its place. */
import type { Message } from '../../../messages/catalogue';
import { RULE_FILE_PROBLEMS } from '../../../messages/topics/ruleFiles';
import type { Offset } from '../../geometry';
import { LIMITS } from '../../limits';

/** Some text of a rule file. `start` and `end` are offsets; `line` and `column` count from 1. */
export interface Word {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly column: number;
}

export interface RuleFileSection {
  /** Its first line, such as `@TABLE`. */
  readonly heading: Word;
  /** Without their comments, and none empty. */
  readonly lines: Word[];
}

/** Something wrong in a rule file. Thrown, it ends the reading of a line, or of a section. */
export class RuleFileFault extends Error {
  constructor(
    readonly at: Word,
    readonly reason: Message,
  ) {
    super(reason.text);
  }
}

/** Takes note of a fault, so that the reading can go on. */
export type ReportFault = (fault: RuleFileFault, severity?: 'error' | 'warning') => void;

// prettier-ignore
const DIRECTIONS: Readonly<Record<string, Offset>> = {
  NW: [-1, -1], N: [0, -1], NE: [1, -1],
  W:  [-1,  0], C: [0,  0], E:  [1,  0],
  SW: [-1,  1], S: [0,  1], SE: [1,  1],
};

/** A line with its ending, of any system's kind. The first group is the line alone. */
const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
const HEADING = /^@([A-Z]+)/;
/** `name: value` or `name = value`. */
const SETTING_NAME = /^(\w+)\s*[:=]/;
const WORDS_OF_A_SETTING = /[^\s:=]+/g;
const LONGEST_QUOTE = 40;

/** As much of a word as a message should quote. */
export const quoteOf = ({ text }: Word): string => text.slice(0, LONGEST_QUOTE);

/** From names such as `C N E S W`. */
export const offsetsOf = (directions: string): Offset[] => directions.split(' ').map((name) => DIRECTIONS[name]);

/** Each match of a global pattern within `whole`. */
export function wordsIn(whole: Word, pattern: RegExp): Word[] {
  return Array.from(whole.text.matchAll(pattern), ({ 0: text, index }) => ({
    text,
    start: whole.start + index,
    end: whole.start + index + text.length,
    line: whole.line,
    column: whole.column + index,
  }));
}

/** NaN unless the word is all digits. */
export const numberIn = ({ text }: Word): number => (/^\d+$/.test(text) ? Number(text) : NaN);

/** The sections by name, without the `@`. Of two with one name, the first counts. */
export function sectionsOf(source: string): Map<string, RuleFileSection> {
  const sections = new Map<string, RuleFileSection>();
  // Lines before the first heading, and those of a repeated section, go into a list that is not kept.
  let lines: Word[] = [];
  let lineNumber = 0;
  for (const { 1: whole, index } of source.matchAll(LINE)) {
    lineNumber++;
    const [beforeComment] = whole.split('#', 1);
    const text = beforeComment.trim();
    if (text === '') continue;
    const indent = whole.indexOf(text);
    const start = index + indent;
    const line = { text, start, end: start + text.length, line: lineNumber, column: indent + 1 };
    const name = HEADING.exec(text)?.[1];
    if (name === undefined) {
      lines.push(line);
      continue;
    }
    lines = [];
    if (!sections.has(name)) sections.set(name, { heading: line, lines });
  }
  return sections;
}

/** Reads each line, and goes on to the next after a fault. */
export function eachLine(lines: readonly Word[], report: ReportFault, read: (line: Word) => void): void {
  for (const line of lines) {
    try {
      read(line);
    } catch (error) {
      if (!(error instanceof RuleFileFault)) throw error;
      report(error);
    }
  }
}

/** Takes the `name: value` or `name=value` lines of those names from a section. All of them must be there. */
export function settingsIn(section: RuleFileSection, names: readonly string[]): { values: Word[]; rest: Word[] } {
  const found = new Map<string, Word>();
  const rest: Word[] = [];
  for (const line of section.lines) {
    const name = SETTING_NAME.exec(line.text)?.[1].toLowerCase() ?? '';
    // Without a value the whole line stands in for it, so that the complaint has a place.
    if (names.includes(name)) found.set(name, wordsIn(line, WORDS_OF_A_SETTING).at(1) ?? line);
    else rest.push(line);
  }
  const values = names.map((name) => {
    const value = found.get(name);
    if (!value) throw new RuleFileFault(section.heading, RULE_FILE_PROBLEMS.missingSetting({ name }));
    return value;
  });
  return { values, rest };
}

export function stateCountIn(word: Word): number {
  const states = numberIn(word);
  if (Number.isNaN(states) || states < 2 || states > LIMITS.states)
    throw new RuleFileFault(word, RULE_FILE_PROBLEMS.stateCount({ most: LIMITS.states }));
  return states;
}

export function stateIn(word: Word, states: number): number {
  const state = numberIn(word);
  if (Number.isNaN(state) || state >= states)
    throw new RuleFileFault(word, RULE_FILE_PROBLEMS.noSuchState({ state: quoteOf(word), last: states - 1 }));
  return state;
}
