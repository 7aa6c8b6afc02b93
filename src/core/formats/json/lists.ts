/**
 * Finds lists of lists in JSON, in JSON lines, and in what Python, NumPy and C print or keep in their source. These
 * differ in their brackets, quotes and commas, so only the nesting counts. No tree is built: a recording has millions
 * of values.
 */
import type { TextRange } from '../types';
import { isQuote, isRowInQuotes } from './spellings';

const BRACKET = /[[\](){}]/;
// Each look-behind comes after its character, so that it is not tried at every value.
/** `"text"` or `'text'`. The apostrophe of `it's` starts none. */
const STRING = /"(?<!\\")(?:[^"\\\r\n]|\\.){0,20000}"|'(?<!\w')[^'\r\n]{0,20000}'/;
const BLOCK_COMMENT = /\/\*(?:(?!\/\*)[^]){0,2000}?\*\//;
/** `//` anywhere, `#` or `!` at the start of a line, or `#` between blanks. */
const LINE_COMMENT = /\/\/.*|[#!](?<=^[ \t\uFEFF]{0,40}.).*|# (?<= # ).*/;
/** NumPy 2 prints a number in a Python list as `np.int64(3)`. Its brackets are no list's. */
const NUMPY_NUMBER = /np\.\w+\(-?[\d.]+\)/;
const TOKEN = [BRACKET, STRING, BLOCK_COMMENT, LINE_COMMENT, NUMPY_NUMBER].map(({ source }) => source).join('|');

/** Between items there are no cells, so there any "#" starts a comment. */
const COMMENT_IN_GAP = new RegExp(`${BLOCK_COMMENT.source}|(?://|#).*`, 'g');
/** Separators, and perhaps the name of the next item's class, as in `, Cell(row=1, col=5)`. */
const BETWEEN_ITEMS = /^[\s,;]*(?:(?:new )?[A-Z]\w*)?$/;
/** The name in `"name": [`, `name = [`, `name: number[][] = [` or `name = np.array([`. */
const KEY = /([\w$-]+)["']?(?:\[\w*\])*\s*(?::[^=:,"'\r\n]*=|[:=])\s*(?:[\w.]+\(\s*)?$/;
const SEARCHED_FOR_KEY = 100;

/** It has no list inside it. Its first and last characters are its brackets or quotes, unless it is bare. */
export interface ListItem extends TextRange {
  /** Set only for a row that has a line of its own and no list around it: whether it lacks brackets too. */
  readonly isBare?: boolean;
}

export interface List extends TextRange {
  readonly items: readonly ListItem[];
  readonly key?: string;
  readonly isClosed: boolean;
}

export interface Lists {
  readonly lists: readonly List[];
  /** Brackets with no list inside them that are no item of a list either. */
  readonly loose: readonly TextRange[];
  readonly comments: readonly TextRange[];
}

/** A bracket whose end has not come yet, and what it holds so far. */
interface OpenList {
  readonly start: number;
  readonly items: TextRange[];
  readonly strings: TextRange[];
  /** Whether it has no bracket inside it. */
  isFlat: boolean;
}

export function keyBefore(text: string, offset: number): string | undefined {
  return KEY.exec(text.slice(Math.max(0, offset - SEARCHED_FOR_KEY), offset))?.[1];
}

export const withoutComments = (gap: string): string => gap.replace(COMMENT_IN_GAP, '');

export function findLists(text: string): Lists {
  const lists: List[] = [];
  const loose: TextRange[] = [];
  const comments: TextRange[] = [];
  const open: OpenList[] = [];

  /** A bracket is a list of items, or something else that holds items, or an item itself. */
  const close = ({ start, items, strings, isFlat }: OpenList, end: number, isClosed: boolean): void => {
    const hasRowsInQuotes = isFlat && strings.length > 1 && strings.every((row) => isRowInQuotes(text, row));
    const own = hasRowsInQuotes ? strings : items;
    if (own.length > 0 && hasNothingBetween(text, start, own)) {
      lists.push({ start, end, items: own, key: keyBefore(text, start), isClosed });
    } else if (!isFlat) {
      for (const item of items) loose.push(item);
    } else if (isClosed) {
      (open.at(-1)?.items ?? loose).push({ start, end });
    }
  };

  for (const { 0: token, index: start } of text.matchAll(new RegExp(TOKEN, 'gm'))) {
    const end = start + token.length;
    const innermost = open.at(-1);
    if ('[({'.includes(token)) {
      if (innermost) innermost.isFlat = false;
      open.push({ start, items: [], strings: [], isFlat: true });
    } else if ('])}'.includes(token)) {
      open.pop();
      if (innermost) close(innermost, end, true);
    } else if (isQuote(token[0])) {
      if (innermost?.isFlat) innermost.strings.push({ start, end });
    } else if (!token.startsWith('np.')) {
      comments.push({ start, end });
    }
  }
  for (let bracket = open.pop(); bracket; bracket = open.pop()) close(bracket, text.length, false);
  return { lists: lists.sort((a, b) => a.start - b.start), loose, comments };
}

/** Whether only separators and comments stand before and between the items. An object has keys there. */
function hasNothingBetween(text: string, bracket: number, items: readonly TextRange[]): boolean {
  return items.every((item, index) => {
    const gapStart = index > 0 ? items[index - 1].end : bracket + 1;
    return BETWEEN_ITEMS.test(withoutComments(text.slice(gapStart, item.start)));
  });
}
