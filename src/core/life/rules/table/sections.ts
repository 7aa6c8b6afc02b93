/** A rule file cut into sections, lines and words, each of which knows its place. */
import type { Message } from '../../../messages/catalogue';
import { RULE_FILE_PROBLEMS } from '../../../messages/ruleFiles';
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

export interface Section {
  /** Its first line, such as `@TABLE`. */
  readonly heading: Word;
  /** Without their comments, and none empty. */
  readonly lines: Word[];
}

/** Something wrong in a rule file. Thrown, it ends the reading of a line, or of a section. */
export class Fault extends Error {
  constructor(
    readonly at: Word,
    readonly reason: Message,
  ) {
    super(reason.text);
  }
}

/** Notes a fault and goes on. */
export type Report = (fault: Fault, severity?: 'error' | 'warning') => void;

// prettier-ignore
const DIRECTIONS: Readonly<Record<string, Offset>> = {
  NW: [-1, -1], N: [0, -1], NE: [1, -1],
  W:  [-1,  0], C: [0,  0], E:  [1,  0],
  SW: [-1,  1], S: [0,  1], SE: [1,  1],
};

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
export function sectionsOf(source: string): Map<string, Section> {
  const sections = new Map<string, Section>();
  let lines: Word[] = [];
  let number = 0;
  for (const { 1: whole, index } of source.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    const text = whole.split('#', 1)[0].trim();
    if (text === '') continue;
    const indent = whole.indexOf(text);
    const line = { text, start: index + indent, end: index + indent + text.length, line: number, column: indent + 1 };
    const name = /^@([A-Z]+)/.exec(text)?.[1];
    if (name === undefined) lines.push(line);
    else if (sections.has(name)) lines = [];
    else sections.set(name, { heading: line, lines: (lines = []) });
  }
  return sections;
}

/** Reads each line, and goes on to the next after a fault. */
export function eachLine(lines: readonly Word[], report: Report, read: (line: Word) => void): void {
  for (const line of lines) {
    try {
      read(line);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report(error);
    }
  }
}

/** Takes the `name: value` or `name=value` lines of those names from a section. All of them must be there. */
export function settingsIn(section: Section, names: readonly string[]): { values: Word[]; rest: Word[] } {
  const found = new Map<string, Word>();
  const rest = section.lines.filter((line) => {
    const name = /^(\w+)\s*[:=]/.exec(line.text)?.[1].toLowerCase() ?? '';
    if (names.includes(name)) found.set(name, wordsIn(line, /[^\s:=]+/g).at(1) ?? line);
    return !names.includes(name);
  });
  const values = names.map((name) => {
    const value = found.get(name);
    if (!value) throw new Fault(section.heading, RULE_FILE_PROBLEMS.missingSetting({ name }));
    return value;
  });
  return { values, rest };
}

export function stateCountIn(word: Word): number {
  const states = numberIn(word);
  if (!(states >= 2 && states <= LIMITS.states))
    throw new Fault(word, RULE_FILE_PROBLEMS.stateCount({ most: LIMITS.states }));
  return states;
}

export function stateIn(word: Word, states: number): number {
  if (!(numberIn(word) < states))
    throw new Fault(word, RULE_FILE_PROBLEMS.noSuchState({ state: word.text.slice(0, 40), last: states - 1 }));
  return numberIn(word);
}
