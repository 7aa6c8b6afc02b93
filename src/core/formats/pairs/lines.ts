/** What one line of a list of pairs holds. */
import type { Message } from '../../messages/catalogue';
import { PAIR_PROBLEMS } from '../../messages/topics/reading';
import { shortened } from '../reading/reader';
import type { Line } from '../text/lines';
import type { TextRange } from '../types';
import type { Order } from './axes';

/** `-3` or `2.0`. In `1-2` the dash is no sign. */
export const NUMBER = /(?:(?<!\d)[+-])?\d+(?:\.\d+)?/g;
/** A line such as `3 -4` or `3,4`, with numbers small enough to be exact as doubles. */
export const PLAIN_PAIR = /^([+-]?\d{1,15})[ \t,]+([+-]?\d{1,15})$/;
/** Anything but numbers, their punctuation and the labels `x` and `y`. */
export const FOREIGN_CHARACTER = /[^\s\d,;:=+|/()[\]{}<>"'.xXyY-]/;
/** How far before a number its label and bracket may start. */
export const LONGEST_LABEL = 12;

const COMMENT_START = /#|\/\//;
/** The `row` of `row=3` and of `"row": 3`. */
const LONG_LABEL = /\b(?:row|col|column)(?=["']?\s*[:=])/gi;
/** `y=` or `"x": `, just before a number. */
const LABEL_AT_END = /([xy])["']?\s*[:=]\s*$/i;
const LABEL_LETTER = /[xy]/i;
const ZERO_FRACTION = /\.0+$/;
const SAMPLE_CHARACTERS = 2000;

/** The range reaches from the first number to the end of the second. */
export interface PairOnLine extends TextRange {
  readonly x: string;
  readonly y: string;
  readonly line: Line;
  /** Set if labels say it, as in `y=1, x=5`. They outweigh a heading. */
  readonly order?: Order;
}

/** The part of a line before any comment. The labels `row` and `col` become `y` and `x`, padded to keep all places. */
export function contentOf({ text }: Line): string {
  const comment = COMMENT_START.exec(text);
  return (comment ? text.slice(0, comment.index) : text).replace(LONG_LABEL, shortLabel);
}

function shortLabel(label: string): string {
  return (label.toLowerCase() === 'row' ? 'y' : 'x').padStart(label.length);
}

/** The first numbers of a line, if it holds only numbers and punctuation. */
export function numbersIn(line: Line): string[] | undefined {
  const content = contentOf(line).slice(0, SAMPLE_CHARACTERS);
  return FOREIGN_CHARACTER.test(content) ? undefined : (content.match(NUMBER) ?? []);
}

function orderOfLabelBefore(content: string, offset: number): Order | undefined {
  const label = LABEL_AT_END.exec(content.slice(Math.max(0, offset - LONGEST_LABEL), offset))?.[1].toLowerCase();
  if (label === undefined) return undefined;
  return label === 'y' ? 'rowFirst' : 'columnFirst';
}

/** The pairs of one line, with the first number as `x`. `onOdd` is told of a number that is left over or not whole. */
export function* pairsIn(
  line: Line,
  onOdd?: (range: TextRange, message: Message) => void,
): Generator<PairOnLine, void> {
  const content = contentOf(line);
  const hasLabels = LABEL_LETTER.test(content);
  let first: (TextRange & { digits: string }) | undefined;
  for (const { 0: number, index } of content.matchAll(NUMBER)) {
    const start = line.start + index;
    const token = { digits: number.replace(ZERO_FRACTION, ''), start, end: start + number.length };
    if (token.digits.includes('.')) return onOdd?.(token, PAIR_PROBLEMS.notWhole({ found: shortened(number) }));
    if (!first) {
      first = token;
      continue;
    }
    const order = hasLabels ? orderOfLabelBefore(content, first.start - line.start) : undefined;
    yield { x: first.digits, y: token.digits, start: first.start, end: token.end, line, order };
    first = undefined;
  }
  if (first) onOdd?.(first, PAIR_PROBLEMS.half({ found: shortened(first.digits) }));
}

/** Swaps the numbers if the pair's labels, or else the list's heading, put the row first. */
export function inOrder(pair: PairOnLine, order: Order | undefined): PairOnLine {
  return (pair.order ?? order) === 'rowFirst' ? { ...pair, x: pair.y, y: pair.x } : pair;
}
