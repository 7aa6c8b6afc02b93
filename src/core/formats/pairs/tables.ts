/** Tables that hold more than cells. Reading them fails anyway, but with errors that would not tell the cause. */
import { FILE_PROBLEMS } from '../../messages/topics/reading';
import { COMMENT, problemOf } from '../reading/reader';
import { type Line, trimmedLines } from '../text/lines';
import type { Problem } from '../types';
import { namesMoreThanAxes } from './axes';

const LINES_LOOKED_AT = 4;
const LONGEST_HEADING = 200;
/** `,0,1,2,3`, as pandas heads its columns. */
const COLUMN_NUMBERS = /^[,;]?\s*0[,;\s]+1[,;\s]+2[,;\s]+3\b/;
/** `2: ..#.`: a number, and then more than the other half of a pair. */
const NUMBERED_ROW = /^(\d+)[\s,;:|]+(?!-?\d+\W*$)\S.{2}/;

/** Whether the lines count up from 0 or 1. */
function areNumbered(lines: readonly Line[]): boolean {
  const numbers = lines.map(({ text }) => Number(NUMBERED_ROW.exec(text)?.[1]));
  return (
    lines.length === LINES_LOOKED_AT && numbers[0] <= 1 && numbers.every((number, at) => number === numbers[0] + at)
  );
}

export function tableWithExtras(text: string): Problem | undefined {
  const lines: Line[] = [];
  for (const line of trimmedLines(text)) {
    if (!COMMENT.test(line.text)) lines.push(line);
    if (lines.length === LINES_LOOKED_AT) break;
  }
  const first = lines.at(0);
  if (!first) return undefined;
  if (namesMoreThanAxes(first.text.slice(0, LONGEST_HEADING)))
    return problemOf('error', first, FILE_PROBLEMS.otherColumns());
  if (COLUMN_NUMBERS.test(first.text) || areNumbered(lines)) return problemOf('error', first, FILE_PROBLEMS.numbered());
  return undefined;
}
