import { combined, hasStatesAboveOne } from '../life/cells/cellOps';
import { describeGrid } from '../life/edges/topologyText';
import { abs, inReadingOrder, max } from '../life/geometry';
import { LIMITS } from '../life/limits';
import { hasWalls, livingCells, withoutMarks } from '../life/marks';
import { fullRuleText, type Pattern } from '../life/pattern';
import { alternates, isRunnable, LIFE } from '../life/rules/rule';
import type { Message } from '../messages/catalogue';
import { STATE_PROBLEMS, WRITE_WARNINGS } from '../messages/reading';
import { FORMATS } from './formats';
import { readPattern } from './read';
import { applyEdits } from './text/lines';
import { Output } from './text/output';
import type { FormatName, Reading, WriteOptions } from './types';

const MOST_CELLS_IN_PLACE = 1_000_000n;

export interface Written {
  readonly text: string;
  /** What the format could not hold. */
  readonly warnings: readonly Message[];
  /** Those of the warnings that mean other cells, or another future, for whoever reads the text. */
  readonly falsehoods: readonly Message[];
}

/** Reading has limits that writing does not check one by one. Only a pattern like this can be past one. */
function isNearLimits({ cells, generation }: Pattern, name: FormatName): boolean {
  const { left = 0n, top = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  const hasLongNumber = (...numbers: bigint[]): boolean => String(numbers.map(abs).reduce(max)).length >= LIMITS.digits;
  if (name === 'macrocell') return hasLongNumber(generation);
  // The limits on long runs and on far-apart clusters take many cells, spread wide.
  const span = max(width, height);
  const isVast = (span > 2 ** 20 && cells.population > 2 ** 26) || (span > 2 ** 30 && cells.population > 100_000);
  return isVast || hasLongNumber(generation, left, top, span);
}

/** Notes what the format has no place for, and gives the pattern as it will be written. */
function fitted(whole: Pattern, name: FormatName, out: Output, options: WriteOptions): Pattern {
  const { texts } = FORMATS[name];
  // A two-state file that names a History rule itself has no marks to lose, and keeps its rule.
  const hasOnlyLiving = livingCells(whole).population === whole.cells.population;
  const pattern = texts.losesStates && !(hasOnlyLiving && options.like?.format === name) ? withoutMarks(whole) : whole;
  const { rule, grid, generation, cells } = pattern;
  if (rule.text !== LIFE.text) out.warn(texts.losesRule?.({ rule: rule.text }));
  if (grid) out.warn(texts.losesEdges?.({ edges: describeGrid(grid) }));
  if (generation !== 0n && !options.isGenerationKnown) out.warn(texts.losesGeneration?.({ generation }));
  if (pattern !== whole && hasWalls(whole)) out.falsify(STATE_PROBLEMS.wallsNotWritten());
  else if (pattern !== whole && !hasOnlyLiving) out.warn(STATE_PROBLEMS.marksNotWritten());
  if (rule.family === 'table' && rule.isInPattern && name !== 'rle')
    out.falsify(STATE_PROBLEMS.tableNotWritten({ rule: rule.text }));
  if (texts.losesStates && hasStatesAboveOne(cells)) out.falsify(texts.losesStates());
  if (texts.losesGeneration && needsItsGeneration(pattern))
    out.falsify(WRITE_WARNINGS.oddGeneration({ rule: rule.text }));
  if (options.like?.recording) out.warn(WRITE_WARNINGS.oneBoard());
  return pattern;
}

/** Under a rule with B0, a pattern that is taken for generation 0 has another future if its own is odd. */
export const needsItsGeneration = ({ rule, generation }: Pattern): boolean =>
  generation % 2n !== 0n && isRunnable(rule) && alternates(rule);

/** The list that was read with the new cells in it, so that the program that wrote it can read it again. */
function inOwnList(pattern: Pattern, like: Reading): string | undefined {
  const { pattern: old, body } = like;
  if (!old || !body?.isList || like.recording || like.problems.length > 0) return undefined;
  if (like.options.rule !== undefined || like.options.grid) return undefined;
  if (fullRuleText(old) !== fullRuleText(pattern)) return undefined;
  if (old.grid?.left !== pattern.grid?.left || (!body.generationEdits && needsItsGeneration(pattern))) return undefined;
  // A matrix on the plane has no value for the cells that have left it.
  if (body.drawnSize && !pattern.grid) return undefined;
  if (old.cells.population + pattern.cells.population > MOST_CELLS_IN_PLACE) return undefined;

  const born = [...combined(pattern.cells, 'minus', old.cells)];
  const dying = Array.from(combined(old.cells, 'minus', pattern.cells), (cell) => ({ ...cell, state: 0 }));
  const [edits] = body.edits({ changes: [...born, ...dying].sort(inReadingOrder), after: pattern });
  return applyEdits(like.text, [...edits, ...(body.generationEdits?.(pattern.generation) ?? [])]).trimEnd();
}

export function writePattern(whole: Pattern, name: FormatName, options: WriteOptions = {}): Written {
  const { texts, write } = FORMATS[name];
  const out = new Output(texts);
  const pattern = fitted(whole, name, out, options);
  const list = options.like?.format === name ? inOwnList(pattern, options.like) : undefined;
  if (list === undefined) write(pattern, out, options);
  else out.line(list);
  if (list !== undefined) out.warn(options.like?.body?.lossOfEdit?.(pattern.cells));
  const text = String(out);
  if (isNearLimits(pattern, name) && !readPattern(text, { format: name }).pattern)
    out.falsify(WRITE_WARNINGS.unreadable());
  return { text, warnings: out.warnings, falsehoods: out.falsehoods };
}

/** A format that would hold what was lost. */
export const formatThatHolds = ({ code }: Message): FormatName =>
  code === WRITE_WARNINGS.unreadable().code ? 'macrocell' : 'rle';
