/** From a file's content and the user's overrides to a pattern. */
import { readArrays } from '../formats/arrays';
import { textOf } from '../formats/bytes';
import { firstError, type LocatedProblem, locateProblems, readPattern } from '../formats/read';
import type { FormatName, Problem, Reading, ReadOptions } from '../formats/types';
import { type Edges, type Pattern, withEdges } from '../life/pattern';
import { OPENING_PROBLEMS } from '../messages/opening';
import { FILE_PROBLEMS } from '../messages/reading';
import { Refusal } from '../messages/refusal';
import { asProblem, RefusedInput } from './refusedInput';

/** A file's text or bytes, or the arrays that a program passes. */
export type Content = string | Uint8Array | { readonly boards: readonly unknown[] };

/** What the user puts in place of the file's own word. */
export interface Overrides {
  readonly format?: FormatName;
  /** A suffix such as `:T64,64` lays that grid where it would lie if the file had named it. */
  readonly rule?: string;
  /** Decides what lies beyond the board. The board's size still comes from the rule's suffix or from the file. */
  readonly edges?: Edges;
}

export interface OpenOptions extends Overrides {
  readonly fileName?: string;
  /** Of content that is given as bytes. UTF-8 unless a byte-order mark says otherwise. */
  readonly encoding?: string;
  readonly findRuleFile?: ReadOptions['findRuleFile'];
}

export interface Opened {
  /** Missing when the content is no text at all. */
  readonly reading?: Reading;
  /** Missing when the cells cannot be read. With a rule that cannot run there is both an error and a pattern. */
  readonly pattern?: Pattern;
  readonly problems: readonly LocatedProblem[];
}

export type OpenedPattern = Required<Opened>;

export const withoutSuffix = (rule: string | undefined): string | undefined => rule?.split(':')[0] || undefined;

/** A drawing that was taken for cropped gets back the board that it draws. */
export function underEdges(pattern: Pattern, edges: Edges, reading: Reading | undefined): Pattern {
  return withEdges({ ...pattern, grid: pattern.grid ?? reading?.body?.unnamedBoard }, edges);
}

/** Never throws for bad input: what is wrong is among the problems. */
export function open(content: Content, options: OpenOptions = {}): Opened {
  const { fileName, format, edges, encoding = 'UTF-8', findRuleFile } = options;
  // On the plane a typed grid has no use, and must not cut off cells.
  const rule = edges === 'plane' ? withoutSuffix(options.rule) : options.rule;
  let reading: Reading | undefined;
  try {
    const undecodable: Problem[] = [];
    const warn = (start: number): void =>
      void undecodable.push(
        asProblem('warning', OPENING_PROBLEMS.undecodable({ encoding }), { start, end: start + 1 }),
      );
    const readOptions = { fileName, format, rule, findRuleFile };
    if (typeof content === 'string') reading = readPattern(content, readOptions);
    else if ('boards' in content) reading = readArrays(content.boards, readOptions);
    else reading = readPattern(textOf(content, encoding, warn), readOptions);
    const isExplained = firstError(reading)?.code === FILE_PROBLEMS.undecodableCells().code;
    const problems = [
      ...locateProblems({ ...reading, problems: isExplained ? [] : undecodable }),
      ...locateProblems(reading),
    ];
    const { pattern } = reading;
    return { reading, pattern: pattern && edges ? underEdges(pattern, edges, reading) : pattern, problems };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { reading, problems: [asProblem('error', error.reason)] };
  }
}

/** For callers that cannot go on after an error. The problems that remain are warnings. */
export function openOrRefuse(content: Content, options: OpenOptions = {}): OpenedPattern {
  const { reading, pattern, problems } = open(content, options);
  if (!reading || !pattern || problems.some(({ severity }) => severity === 'error'))
    throw new RefusedInput(problems, options.fileName);
  return { reading, pattern, problems };
}
