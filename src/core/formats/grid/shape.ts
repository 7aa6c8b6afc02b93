/** Measures a line as a possible row, before it is known which symbols are cells. */
import { LAST_SINGLE_UNIT, SEPARATORS, VARIATION_SELECTOR } from '../rows/rows';
import type { Line } from '../text/lines';
import type { TextRange } from '../types';
import type { Habits } from './habits';

const OPENERS = '[({"\'|│┃║';
const CLOSERS = '])}"\'|│┃║,;';
/** The comment in `"..#", // the tail`. */
const TRAILING_COMMENT = /[ \t]\/\//;
/** The `$` or `$!` after a row, in a grid that has this habit. */
const ROW_END = /\$?!?\s*$/;
/** A third symbol shows that the line is no row, so there is no need to read on. */
const MOST_SYMBOLS = 3;

/** The range leaves out the bars, brackets or quotes around the line, and a comment after it. */
export interface LineShape extends TextRange {
  readonly line: Line;
  /** Its different symbols, as far as the third. */
  readonly symbols: readonly string[];
  /** How many symbols it has, repeats included. */
  readonly count: number;
  /** Whether separators stand between its symbols. */
  readonly hasGaps: boolean;
  /** Whether bars, brackets or quotes stand around it. */
  readonly isWrapped: boolean;
}

export function shapeOf(line: Line, { hasRowEnds, liveSymbols }: Habits): LineShape {
  const { start, end } = unwrapped(hasRowEnds ? { ...line, text: line.text.replace(ROW_END, '') } : line);
  // Several live symbols count as one.
  const text = liveSymbols ? line.text.replace(new RegExp(`[${liveSymbols}]`, 'g'), liveSymbols[0]) : line.text;
  const codes: number[] = [];
  let count = 0;
  let hasGaps = false;
  let isAfterGap = false;
  for (let at = start - line.start; at < end - line.start && codes.length < MOST_SYMBOLS; at++) {
    const code = text.codePointAt(at) ?? 0;
    if (code > LAST_SINGLE_UNIT) at++;
    if (code !== codes[0] && code !== codes[1]) {
      if (code === VARIATION_SELECTOR) continue;
      if (SEPARATORS.includes(text[at])) {
        isAfterGap = count > 0;
        continue;
      }
      codes.push(code);
    }
    hasGaps ||= isAfterGap;
    count++;
  }
  return {
    start,
    end,
    line,
    count,
    hasGaps,
    isWrapped: start > line.start,
    symbols: codes.map((code) => String.fromCodePoint(code)),
  };
}

/** The line without what a program's source or a frame puts around a row: quotes, brackets, bars, a comment. */
function unwrapped({ text, start }: Line): TextRange {
  let first = text.length - text.trimStart().length;
  const comment = TRAILING_COMMENT.exec(text);
  const followsContent = comment !== null && comment.index > first;
  let end = (followsContent ? text.slice(0, comment.index) : text).trimEnd().length;
  const isWrapped = end > 0 && OPENERS.includes(text[first]) && CLOSERS.includes(text[end - 1]);
  if (!isWrapped) return { start, end: start + end };
  while (first < end && OPENERS.includes(text[first])) first++;
  while (end > first && CLOSERS.includes(text[end - 1])) end--;
  return { start: start + first, end: start + end };
}
