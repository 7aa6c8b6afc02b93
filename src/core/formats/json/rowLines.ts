import { trimmedLines } from '../text/lines';
import { COMMENT } from '../reading/reader';
import type { Item, List } from './lists';
import { kindOfItem } from './values';

/** Values of one character each are a grid's. */
const LONG_VALUE = /true|false|["'].?["']|[01]\.0/i;

/**
 * Rows with no list around them: what `print(row)` gives, or a spreadsheet of TRUE and FALSE. Those on consecutive
 * lines are one matrix.
 */
export function rowLinesIn(text: string): List[] {
  const matrices: Item[][] = [];
  let next = -1;
  for (const line of trimmedLines(text)) {
    if (COMMENT.test(line.text) || !LONG_VALUE.test(line.text)) continue;
    const length = /^[[({].*[\])}](?=,?$)/.exec(line.text)?.[0].length;
    const item = { start: line.start, end: line.start + (length ?? line.text.length), isBare: length === undefined };
    if (!/[\s,;]/.test(line.text.slice(0, -1)) || kindOfItem(text, item) !== 'row') continue;
    // An empty field would be skipped like a blank, and the cells after it would move.
    if (item.isBare && /^[,;]|[,;]\s*[,;]/.test(line.text)) return [];
    if (next >= 0 && /^[ \t]*$/.test(text.slice(next, line.start))) matrices[matrices.length - 1].push(item);
    else matrices.push([item]);
    next = line.next;
  }
  return matrices.some((items) => items.length > 1)
    ? matrices.map((items) => ({ start: items[0].start, end: items[items.length - 1].end, items, isClosed: true }))
    : [];
}
