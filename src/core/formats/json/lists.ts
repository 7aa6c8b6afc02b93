/**
 * Finds lists of lists in JSON, in JSON lines, and in what Python, NumPy and C print or keep in their source. These differ
 * in their brackets, quotes and commas, so only the nesting counts. No tree is built: a recording has millions of values.
 */
import type { TextRange } from '../types';
import { isRowInQuotes } from './values';

// Each look-behind comes after its character, so that it is not tried at every value.
const STRING = /"(?<!\\")(?:[^"\\\r\n]|\\.){0,20000}"|'(?<!\w')[^'\r\n]{0,20000}'/;
const BLOCK_COMMENT = /\/\*(?:(?!\/\*)[^]){0,2000}?\*\//;
const ANY_COMMENT = new RegExp(`${BLOCK_COMMENT.source}|(?://|#).*`, 'g');
const COMMENT = /\/\/.*|[#!](?<=^[ \t\uFEFF]{0,40}.).*|# (?<= # ).*/;
/** NumPy 2 prints a number in a Python list as `np.int64(3)`. Its brackets are no list's. */
const NUMPY_NUMBER = /np\.\w+\(-?[\d.]+\)/;
const TOKEN = [/[[\](){}]/, STRING, BLOCK_COMMENT, COMMENT, NUMPY_NUMBER].map(({ source }) => source).join('|');
/** The name in `"name": [`, `name = [`, `name: number[][] = [` or `name = np.array([`. */
const KEY = /([\w$-]+)["']?(?:\[\w*\])*\s*(?::[^=:,"'\r\n]*=|[:=])\s*(?:[\w.]+\(\s*)?$/;
/** An item may have the name of its class, as in `Cell(row=1, col=5)`. */
const BETWEEN_ITEMS = /^[\s,;]*(?:(?:new )?[A-Z]\w*)?$/;

/** It has no list inside it. Its first and last characters are its brackets or quotes, unless it is bare. */
export interface Item extends TextRange {
  readonly isBare?: boolean;
}

export interface List extends TextRange {
  readonly items: readonly Item[];
  readonly key?: string;
  readonly isClosed: boolean;
}

export interface Lists {
  readonly lists: readonly List[];
  /** Brackets with no list inside them that are no item of a list either. */
  readonly loose: readonly TextRange[];
  readonly comments: readonly TextRange[];
}

interface OpenBracket {
  readonly start: number;
  readonly items: TextRange[];
  readonly strings: TextRange[];
  isFlat: boolean;
}

export function keyBefore(text: string, offset: number): string | undefined {
  return KEY.exec(text.slice(Math.max(0, offset - 100), offset))?.[1];
}

export const withoutComments = (gap: string): string => gap.replace(ANY_COMMENT, '');

export function findLists(text: string): Lists {
  const lists: List[] = [];
  const loose: TextRange[] = [];
  const comments: TextRange[] = [];
  const open: OpenBracket[] = [];
  const hasOnly = (start: number, items: readonly TextRange[]): boolean =>
    items.every((item, index) =>
      BETWEEN_ITEMS.test(withoutComments(text.slice(index > 0 ? items[index - 1].end : start + 1, item.start))),
    );
  const close = ({ start, items, strings, isFlat }: OpenBracket, end: number, isClosed: boolean): void => {
    const parent = open.at(-1);
    const hasRows = isFlat && strings.length > 1 && strings.every((row) => isRowInQuotes(text, row));
    const own = hasRows ? strings : items;
    if (own.length > 0 && hasOnly(start, own))
      lists.push({ start, end, items: own, key: keyBefore(text, start), isClosed });
    else if (!isFlat) for (const item of items) loose.push(item);
    else if (isClosed) (parent?.items ?? loose).push({ start, end });
  };

  for (const { 0: token, index: start } of text.matchAll(new RegExp(TOKEN, 'gm'))) {
    const end = start + token.length;
    const innermost = open.at(-1);
    if ('[({'.includes(token)) {
      if (innermost) innermost.isFlat = false;
      open.push({ start, items: [], strings: [], isFlat: true });
    } else if ('])}'.includes(token)) {
      if (open.pop() && innermost) close(innermost, end, true);
    } else if (token.startsWith('np.')) continue;
    else if (!`"'`.includes(token[0])) comments.push({ start, end });
    else if (innermost?.isFlat) innermost.strings.push({ start, end });
  }
  for (let bracket = open.pop(); bracket; bracket = open.pop()) close(bracket, text.length, false);
  return { lists: lists.sort((a, b) => a.start - b.start), loose, comments };
}
