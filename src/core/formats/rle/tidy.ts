/** Format Document for RLE: spaces the size line in the usual way, and fills the data's lines. */
import { lineEndOf, startOfLine } from '../text/lines';
import type { TextEdit } from '../types';
import type { Header } from './header';
import { COMMENT_LINE, END, Items, wrapped } from './items';

const LEADING_SEPARATORS = /^[\s,;]+/;
/** `rule = ` in any case and spacing, such as `Rule=`. */
const RULE_KEY = /^rule\s*=\s*/i;
const BLANKS = /\s/g;

/** Items with no comment line between them. */
interface Stretch {
  readonly start: number;
  end: number;
  readonly items: string[];
}

export function tidyRle(text: string, header: Header): TextEdit[] {
  const lineEnd = lineEndOf(text);
  const dataEdits = stretchesOf(text, header).map(({ start, end, items }) => ({
    start,
    end,
    text: [...wrapped(items)].join(lineEnd),
  }));
  return [...sizeLineEdits(text, header), ...dataEdits];
}

/** `x=3,y=3,Rule=Life` becomes `x = 3, y = 3, rule = Life`. Data on the same line goes to the next. */
function sizeLineEdits(text: string, { sizeLine, size, dataStart }: Header): TextEdit[] {
  if (!sizeLine || !size) return [];
  const keys = text
    .slice(size.height.end, dataStart)
    .replace(LEADING_SEPARATORS, '')
    .replace(RULE_KEY, 'rule = ')
    .trim();
  let line = `x = ${size.width.value}, y = ${size.height.value}`;
  if (keys !== '') line += `, ${keys}`;
  if (dataStart < sizeLine.end) line += lineEndOf(text);
  return [{ start: startOfLine(text, sizeLine.start), end: dataStart, text: line }];
}

function stretchesOf(text: string, { sizeLine, dataStart }: Header): Stretch[] {
  const stretches: Stretch[] = [];
  // A stretch takes in the indentation of its first line, but nothing of the size line.
  const earliestStart = sizeLine ? dataStart : 0;
  let current: Stretch | undefined;
  for (const items = new Items(text, dataStart); items.next();) {
    if (items.meaning === COMMENT_LINE) {
      current = undefined;
      continue;
    }
    if (!current) {
      current = { start: Math.max(earliestStart, startOfLine(text, items.start)), end: items.end, items: [] };
      stretches.push(current);
    }
    current.items.push(text.slice(items.start, items.end).replace(BLANKS, ''));
    current.end = items.end;
    if (items.meaning === END) break;
  }
  return stretches;
}
