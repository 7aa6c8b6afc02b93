/** Text that lost cells before it reached us. What is left could be read, but would be another pattern. */
import { FILE_PROBLEMS } from '../messages/topics/reading';
import { characterAt, COMMENT, problemOf, type Reader } from './reading/reader';
import { lineAt, startOfLine } from './text/lines';
import type { Body, Problem, TextRange } from './types';

/** What a decoder puts in place of bytes that it cannot read. */
const REPLACEMENT = '\uFFFD';
const SEARCHED_CHARACTERS = 100_000;
const MOST_LINES_TRIED = 1000;
/** How far from a skipped line cells count as beside it. */
const NEARBY_CHARACTERS = 100;
/** NumPy leaves out the middle of a long row: `[0 0 0 ... 0 0 0]`. */
const OMITTED_COLUMNS = /\[(?: *(?:\d[\d.]*|True|False|'.'),?){1,9} +(\.\.\.),?\s/d;
/** It also leaves out the middle rows of a tall array, for a line of `...`. */
const OMITTED_ROWS = /[\de.'] *\],?\s*\n\s*(\.\.\.),?\s*\n\s*\[/d;

const isInComment = (text: string, offset: number): boolean =>
  COMMENT.test(text.slice(startOfLine(text, offset), offset).trimStart());

export function refuseAbbreviation(reader: Reader): void {
  const head = reader.text.slice(0, SEARCHED_CHARACTERS);
  if (!head.includes('[')) return;
  const dots = (OMITTED_COLUMNS.exec(head) ?? OMITTED_ROWS.exec(head))?.indices?.[1];
  if (!dots) return;
  const [start, end] = dots;
  if (!isInComment(head, start)) reader.fail({ start, end }, FILE_PROBLEMS.abbreviated());
}

/** The error for bytes that did not decode, if they stand among the cells. It explains all the other errors. */
export function undecodableCells(reader: Reader, body: Body | undefined): Problem | undefined {
  const { text } = reader;
  const offset = text.includes(REPLACEMENT) ? replacementAmongCells(reader, body) : undefined;
  if (offset === undefined) return undefined;
  return problemOf('error', characterAt(text, offset), FILE_PROBLEMS.undecodableCells());
}

function replacementAmongCells({ text, problems }: Reader, body: Body | undefined): number | undefined {
  const { alive = '', dead = '' } = body?.symbols ?? {};
  const wasTakenForCell = (alive + dead).includes(REPLACEMENT);
  if (wasTakenForCell) return firstOutsideComments(text) ?? text.indexOf(REPLACEMENT);

  const strayLine = FILE_PROBLEMS.strayLine({ line: '' }).code;
  for (const { severity, range, code } of problems) {
    if (!range) continue;
    const at = text.slice(range.start, range.end).indexOf(REPLACEMENT);
    if (at < 0) continue;
    // A skipped line may be a title, but not if it has cells on both sides.
    if (severity === 'error' || (code === strayLine && isBetweenCells(text, body, range))) return range.start + at;
  }

  // If no cell was found, those that did not decode may be all there were. A list's strings may hold anything.
  const hasCells = body !== undefined && body.cells.population > 0n;
  return hasCells || body?.isList ? undefined : firstOutsideComments(text);
}

function firstOutsideComments(text: string): number | undefined {
  let at = text.indexOf(REPLACEMENT);
  for (let tried = 0; at >= 0 && tried < MOST_LINES_TRIED; tried++) {
    if (!isInComment(text, at)) return at;
    at = text.indexOf(REPLACEMENT, lineAt(text, at).end);
  }
  return undefined;
}

function isBetweenCells(text: string, body: Body | undefined, { start, end }: TextRange): boolean {
  const before = { start: Math.max(0, start - NEARBY_CHARACTERS), end: start };
  const after = { start: end, end: Math.min(text.length, end + NEARBY_CHARACTERS) };
  return body !== undefined && [before, after].every((range) => body.map.regionsIn(range).length > 0);
}
