/** Rows with no list around them: what `print(row)` gives, or a spreadsheet of TRUE and FALSE. */
import { COMMENT } from '../reading/reader';
import { type Line, trimmedLines } from '../text/lines';
import type { List, ListItem } from './lists';
import { kindOfItem } from './values';

/** `true`, `'#'` or `1.0`. Rows whose values are one character each are left to the grid. */
const LONG_VALUE = /true|false|["'].?["']|[01]\.0/i;
/** `[True, False]`, without a comma after it. */
const IN_BRACKETS = /^[[({].*[\])}](?=,?$)/;
const SEPARATOR = /[\s,;]/;
/** `,TRUE` or `TRUE,,TRUE` */
const EMPTY_FIELD = /^[,;]|[,;]\s*[,;]/;
const INDENTATION = /^[ \t]*$/;

/** Rows on consecutive lines are one matrix. There are none unless some matrix has two rows. */
export function rowLinesIn(text: string): List[] {
  const matrices: ListItem[][] = [];
  let previous: Line | undefined;
  for (const line of trimmedLines(text)) {
    const row = rowOn(text, line);
    if (!row) continue;
    // An empty field would be skipped like a blank, and the cells after it would move.
    if (row.isBare && EMPTY_FIELD.test(line.text)) return [];
    const followsRow = previous !== undefined && INDENTATION.test(text.slice(previous.next, line.start));
    if (followsRow) matrices[matrices.length - 1].push(row);
    else matrices.push([row]);
    previous = line;
  }
  if (matrices.every((items) => items.length === 1)) return [];
  return matrices.map((items) => ({ start: items[0].start, end: items[items.length - 1].end, items, isClosed: true }));
}

function rowOn(text: string, line: Line): ListItem | undefined {
  if (COMMENT.test(line.text) || !LONG_VALUE.test(line.text)) return undefined;
  const hasSeveralValues = SEPARATOR.test(line.text.slice(0, -1));
  const bracketed = IN_BRACKETS.exec(line.text)?.[0];
  const item = {
    start: line.start,
    end: line.start + (bracketed ?? line.text).length,
    isBare: bracketed === undefined,
  };
  return hasSeveralValues && kindOfItem(text, item) === 'row' ? item : undefined;
}
