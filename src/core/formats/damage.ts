/** Text that lost cells before it reached us. What is left could be read, but would be another pattern. */
import { FILE_PROBLEMS } from '../messages/reading';
import { lineAt, startOfLine } from './text/lines';
import { characterAt, COMMENT, problemOf, type Reader } from './reading/reader';
import type { Body, Problem } from './types';

const REPLACEMENT = '\uFFFD';
const SEARCHED_CHARACTERS = 100_000;
const MOST_LINES_TRIED = 1000;
/** NumPy leaves out the middle of a long row, and the middle rows of a tall array. */
const OMITTED_COLUMNS = /\[(?: *(?:\d[\d.]*|True|False|'.'),?){1,9} +(\.\.\.),?\s/d;
const OMITTED_ROWS = /[\de.'] *\],?\s*\n\s*(\.\.\.),?\s*\n\s*\[/d;

const isInComment = (text: string, offset: number): boolean =>
  COMMENT.test(text.slice(startOfLine(text, offset), offset).trimStart());

export function refuseAbbreviation(reader: Reader): void {
  const head = reader.text.slice(0, SEARCHED_CHARACTERS);
  if (!head.includes('[')) return;
  const [start, end] = (OMITTED_COLUMNS.exec(head) ?? OMITTED_ROWS.exec(head))?.indices?.[1] ?? [];
  if (start !== undefined && end !== undefined && !isInComment(head, start))
    reader.fail({ start, end }, FILE_PROBLEMS.abbreviated());
}

function firstOutsideComments(text: string): number | undefined {
  for (let at = text.indexOf(REPLACEMENT), tried = 0; at >= 0 && tried < MOST_LINES_TRIED; tried++) {
    if (!isInComment(text, at)) return at;
    at = text.indexOf(REPLACEMENT, lineAt(text, at).end);
  }
  return undefined;
}

/** The error for bytes that did not decode, if they stand among the cells. It explains all the other errors. */
export function undecodableCells({ text, problems }: Reader, body: Body | undefined): Problem | undefined {
  if (!text.includes(REPLACEMENT)) return undefined;
  const { alive = '', dead = '' } = body?.symbols ?? {};
  const errorAt = (offset: number): Problem =>
    problemOf('error', characterAt(text, offset), FILE_PROBLEMS.undecodableCells());
  if ((alive + dead).includes(REPLACEMENT)) return errorAt(firstOutsideComments(text) ?? text.indexOf(REPLACEMENT));
  for (const { severity, range, code } of problems) {
    if (!range || (severity !== 'error' && code !== FILE_PROBLEMS.strayLine({ line: '' }).code)) continue;
    const at = text.slice(range.start, range.end).indexOf(REPLACEMENT);
    // A skipped line may be a title, but not if it has cells beside it on both sides.
    if (at >= 0 && (severity === 'error' || isBetweenCells(body, range.start, range.end, text.length)))
      return errorAt(range.start + at);
  }
  const outside = body?.cells.population ? undefined : firstOutsideComments(text);
  return outside === undefined || body?.isList ? undefined : errorAt(outside);
}

function isBetweenCells(body: Body | undefined, start: number, end: number, length: number): boolean {
  const hasCells = (from: number, to: number): boolean =>
    (body?.map.regionsIn({ start: Math.max(0, from), end: Math.min(length, to) }).length ?? 0) > 0;
  return hasCells(start - 100, start) && hasCells(end, end + 100);
}
