/** From a file's content and the user's choices to a pattern. */
import { readArrays } from '../formats/arrays';
import { textOf } from '../formats/bytes';
import { firstError, type LocatedProblem, locateProblems, readPattern } from '../formats/read';
import type { Problem, Reading, ReadOptions } from '../formats/types';
import { type Edges, type Pattern, withEdges } from '../life/pattern';
import { Refusal } from '../messages/refusal';
import { OPENING_PROBLEMS } from '../messages/topics/operations';
import { FILE_PROBLEMS } from '../messages/topics/reading';
import type { Choices } from './choices';
import { asProblem, RefusedInput } from './refusedInput';

/** A file's text or bytes, or the arrays that a program passes. */
export type Content = string | Uint8Array | { readonly boards: readonly unknown[] };

export interface OpenOptions extends Choices {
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

/** On the plane a typed grid has no use, and must not cut off cells. */
export const gridToLay = ({ grid, edges }: Choices): Choices['grid'] => (edges === 'plane' ? undefined : grid);

/** A drawing that was taken for cropped gets back the board that it draws. */
export function underEdges(pattern: Pattern, edges: Edges, reading: Reading | undefined): Pattern {
  return withEdges({ ...pattern, grid: pattern.grid ?? reading?.body?.unnamedBoard }, edges);
}

/** Returns the reading, and the warnings about bytes that were no text. */
function read(content: Content, options: OpenOptions): { reading: Reading; undecodable: Problem[] } {
  const { fileName, format, rule, findRuleFile, encoding = 'UTF-8' } = options;
  const readOptions = { fileName, format, rule, grid: gridToLay(options), findRuleFile };
  if (typeof content === 'string') return { reading: readPattern(content, readOptions), undecodable: [] };
  if ('boards' in content) return { reading: readArrays(content.boards, readOptions), undecodable: [] };

  const undecodable: Problem[] = [];
  const text = textOf(content, encoding, (start) => {
    undecodable.push(asProblem('warning', OPENING_PROBLEMS.undecodable({ encoding }), { start, end: start + 1 }));
  });
  const reading = readPattern(text, readOptions);
  const isAlreadyAnError = firstError(reading)?.code === FILE_PROBLEMS.undecodableCells().code;
  return { reading, undecodable: isAlreadyAnError ? [] : undecodable };
}

/** Never throws for bad input: what is wrong is among the problems. */
export function open(content: Content, options: OpenOptions = {}): Opened {
  const { edges } = options;
  let reading: Reading | undefined;
  try {
    const result = read(content, options);
    reading = result.reading;
    const problems = [...locateProblems({ ...reading, problems: result.undecodable }), ...locateProblems(reading)];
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
