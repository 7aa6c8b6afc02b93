/**
 * Is it for the JSON reader, which also takes the lists of Python, NumPy and C? A bare list with a row on each line is
 * left to the grid, and a bare list of plain pairs to coordinates.
 */
import { cellListsIn, SAMPLE_CHARACTERS } from '../json/cellLists';
import { findLists, type List, withoutComments } from '../json/lists';
import { lineAt, startOfLine } from '../text/lines';

const SAMPLE_ITEMS = 100;
const SAMPLE_AFTER_ITEM = 100;

/** A bracket, a quote, or a value such as `true` or `1.0`. Without one there is no need to look for lists. */
const SIGN_OF_LISTS = /[[({"']|true|false|[01]\.0/i;
/** `{"name":`, but not `{"x": 1`, which starts a list of coordinates with an object on each line. */
const OBJECT_START = /^\s*\{\s*"(?![xy]"\s*:\s*-?\d)/;
/** `[[0, 0, 0, …`, with a first row so long that its end may lie beyond the sample. */
const VERY_LONG_FIRST_ROW = /^\s*\[\s*\[[^\]\r\n]{1000}/;
/** A line such as `.O.` or `3 4`. */
const ROW_OR_PAIR_LINE = /^[ \t]*(?:[.*Oo]{3,}|-?\d+[ ,]+-?\d+)\r?$/m;
/** A pair that takes several lines, has other keys than `x` and `y`, or has `y` first. */
const ELABORATE_PAIR = /[\r\n]|[a-wz]|y.*x/i;
/** `".#."` or `[0, 1, 0]`, which the grid's reader takes too. */
const PLAIN_ROW = /^["']|^.(?:[ \t,]*[01](?![\d.]))+[ \t,]*.$/;
const LINE_COMMENT = /\/\/.*/;
const OTHER_THAN_PUNCTUATION = /[^\s[\](){},;]/;

export function isJson(whole: string): boolean {
  const text = whole.slice(0, SAMPLE_CHARACTERS);
  if (!SIGN_OF_LISTS.test(text)) return false;
  const { matrices, pairLists } = cellListsIn(text, findLists(text));
  const lists = [...matrices, ...pairLists];
  if (lists.length === 0) return OBJECT_START.test(text) || VERY_LONG_FIRST_ROW.test(text);

  const [first] = lists;
  const isRecording = matrices.length > 1;
  if (isRecording || first.key !== undefined) return true;
  if (hasCellsOutside(text, lists)) return false;
  const isMadeOfRowLines = first.items.at(0)?.isBare !== undefined;
  if (first.items.length === 0 || isMadeOfRowLines) return true;
  return matrices.length > 0 ? !isPlainGrid(text, first) : !isPlainCoordinates(text, first);
}

/** Whether rows or pairs stand before or after the lists, which are then only a remark in another format. */
function hasCellsOutside(text: string, lists: readonly List[]): boolean {
  const end = lists.reduce((most, list) => Math.max(most, list.end), 0);
  return ROW_OR_PAIR_LINE.test(withoutComments(`${text.slice(0, lists[0].start)}\n${text.slice(end)}`));
}

function firstItemsOf(text: string, { items }: List): string[] {
  return items.slice(0, SAMPLE_ITEMS).map(({ start, end }) => text.slice(start, end));
}

function isPlainCoordinates(text: string, list: List): boolean {
  const hasBlockComment = text.slice(list.start, list.end).includes('/*');
  return !hasBlockComment && !firstItemsOf(text, list).some((item) => ELABORATE_PAIR.test(item));
}

function isPlainGrid(text: string, list: List): boolean {
  const beforeRows = list.items.slice(0, SAMPLE_ITEMS).map(({ start }) => text.slice(startOfLine(text, start), start));
  const hasLineForEachRow = list.items.length > 1 && beforeRows.slice(1).every((before) => before.trim() === '');
  if (!hasLineForEachRow) return false;
  const afterRows = list.items.map(({ end }) =>
    lineAt(text, end).text.slice(0, SAMPLE_AFTER_ITEM).replace(LINE_COMMENT, ''),
  );
  // As in NumPy's `array([[0, 1],`.
  const sharesItsLines = OTHER_THAN_PUNCTUATION.test([...beforeRows, ...afterRows].join(''));
  return !sharesItsLines && firstItemsOf(text, list).every((item) => PLAIN_ROW.test(item));
}
