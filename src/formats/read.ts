/** The one parser behind the preview, the diagnostics and the command. */
import { LIMITS } from '../life/limits';
import { type Pattern, withinGrid } from '../life/pattern';
import { isRunnable, LIFE } from '../life/rules/rule';
import { parseRule } from '../life/rules/ruleText';
import type { Message } from '../messages/catalogue';
import { FILE_PROBLEMS } from '../messages/reading';
import { Refusal } from '../messages/refusal';
import { checkFileSize } from './bytes';
import { detectFormat } from './detect';
import { FORMATS } from './formats';
import { characterAt, COMMENT, GiveUp, problemOf, Reader } from './toolkit/reader';
import { lineAt, type LineAndColumn, lineAndColumnFinder, startOfLine, trimmedLines } from './toolkit/lines';
import type { Body, Problem, Reading, ReadOptions, TextRange } from './types';
import { blocksIn } from './wrapping/blocks';
import { hasColours, withPlainSigns } from './wrapping/signs';

export type LocatedProblem = Problem & Partial<LineAndColumn>;

/** DOS editors ended a file with Ctrl+Z. */
const END_OF_FILE = '\x1a';

/** A quotation may hold a fence, and that a string. */
const DEEPEST_BLOCK = 3;

export function readPattern(whole: string, options: ReadOptions = {}): Reading {
  const text = whole.endsWith(END_OF_FILE) ? whole.slice(0, -1) : whole;
  const plain = text.length > LIMITS.fileBytes ? undefined : withPlainSigns(text);
  if (!plain) return readInnermostBlock(text, options);
  const reading = plain.readingOfSource(readInnermostBlock(plain.text, options));
  const { pattern, body } = reading;
  const looksAlike =
    pattern && (pattern.cells.root === 0 || (body?.symbols && !plain.text.includes(body.symbols.dead)));
  return looksAlike && hasColours(text) ? withWarning(reading, { start: 0, end: 0 }, FILE_PROBLEMS.colours()) : reading;
}

function withWarning(reading: Reading, range: TextRange, message: Message): Reading {
  return { ...reading, problems: inTextOrder([...reading.problems, problemOf('warning', range, message)]) };
}

const inTextOrder = (problems: Problem[]): Problem[] =>
  problems.sort((a, b) => (a.range?.start ?? -1) - (b.range?.start ?? -1));

const hasCells = ({ pattern }: Reading): boolean => pattern !== undefined && pattern.cells.root !== 0;

/** Reads the first fence, tag or quotation that holds a pattern, unless the text has a pattern before it. */
function readInnermostBlock(text: string, options: ReadOptions, depth = 0): Reading {
  for (const { start, end, inner } of depth < DEEPEST_BLOCK ? blocksIn(text) : []) {
    // The notes of a JSON file may quote a pattern.
    const json = detectFormat(text) === 'json' ? readBareText(text, options) : undefined;
    if (json?.pattern) return json;
    const lineStart = startOfLine(text, start);
    if (COMMENT.test(text.slice(lineStart, start).trimStart()) || hasCells(readBareText(text.slice(0, start), options)))
      continue;
    const reading = inner.readingOfSource(readInnermostBlock(inner.text, options, depth + 1));
    const outside = /\S/.exec(text.slice(0, start))?.index ?? trimmedLines(text, end).next().value?.start;
    if (outside === undefined) return reading;
    if (hasCells(reading) || reading.format !== 'grid')
      return withWarning(reading, lineAt(text, outside), FILE_PROBLEMS.outsideBlock());
  }
  return readBareText(text, options);
}

function readBareText(text: string, options: ReadOptions): Reading {
  const reader = new Reader(text, options);
  const format = options.format ?? detectFormat(text, options.fileName);
  let body: Body | undefined;
  let pattern: Pattern | undefined;
  try {
    refuseForeignFiles(reader);
    body = FORMATS[format].read(reader);
    warnOfRuleInComment(reader);
    if (!reader.hasErrors) pattern = assemble(reader, body);
  } catch (error) {
    if (error instanceof Refusal) reader.report('error', { start: 0, end: 0 }, error.reason);
    else if (!(error instanceof GiveUp)) throw error;
  }
  const { rule } = reader.rule.resolve();
  if (!isRunnable(rule)) {
    const range = rule.range ?? (options.rule === undefined ? reader.rule.range : undefined);
    reader.problems.push({ ...problemOf('error', range, rule.reason), placeInRuleFile: rule.placeInFile });
  }
  return {
    text,
    options,
    format,
    title: body?.title ?? FORMATS[format].texts.title().text,
    description: body
      ? (body.description ?? FORMATS[format].texts.description().text)
      : FORMATS[format].texts.title().text,
    pattern,
    body: pattern && body,
    recording: pattern && body?.boards && (body.boards.count > 1 || body.boards.fault) ? body.boards : undefined,
    problems: inTextOrder(reader.problems),
    ruleRange: reader.rule.range,
    ruleFileName: reader.rule.fileName,
    commentMark: reader.commentMark,
  };
}

function refuseForeignFiles(reader: Reader): void {
  const { text } = reader;
  checkFileSize(text.length);
  const nul = text.indexOf('\0');
  if (nul >= 0) reader.fail(characterAt(text, nul), FILE_PROBLEMS.binary());
}

/** Some programs keep their rule in a comment. Running it as Life without a word would be a misreading. */
function warnOfRuleInComment(reader: Reader): void {
  if (reader.rule.range || reader.rule.override !== undefined) return;
  for (const comment of reader.notes.comments.slice(0, 100)) {
    const stated = /^\s*(?:(?:rule(?:s|set|string)?|automat(?:a|on))\b[\s:=]*(\S+)|(B\S*\/S\S*))$/i.exec(
      comment.slice(0, 200),
    );
    const rule = stated && parseRule(stated[1] ?? stated[2]);
    if (!rule || !isRunnable(rule) || rule.text === LIFE.text) continue;
    const start = Math.max(0, reader.text.indexOf(comment));
    return reader.warn({ start, end: start + comment.length }, FILE_PROBLEMS.ruleInComment({ rule: rule.text }));
  }
}

function assemble(reader: Reader, body: Body): Pattern {
  const { rule, edges } = reader.rule.resolve();
  const grid = edges ? edges.grid && (body.isDrawn ? { ...edges.grid, left: 0, top: 0 } : edges.grid) : body.board;
  if (body.cells.level > LIMITS.levels) throw new Refusal(FILE_PROBLEMS.tooDeep({ levels: LIMITS.levels }));
  const cells = withinGrid(body.cells, grid);
  if (cells !== body.cells) {
    reader.warn(reader.rule.range, FILE_PROBLEMS.cutOff({ count: body.cells.population - cells.population }));
  }
  return { ...reader.notes, cells, rule, grid, generation: reader.generation };
}

export function locateProblems({ text, problems }: Reading): LocatedProblem[] {
  const lineAndColumnOf = lineAndColumnFinder(text);
  return problems.map((problem) => (problem.range ? { ...problem, ...lineAndColumnOf(problem.range.start) } : problem));
}

export function firstError({ problems }: Reading): Problem | undefined {
  return problems.find(({ severity }) => severity === 'error');
}
