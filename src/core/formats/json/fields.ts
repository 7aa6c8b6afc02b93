/** Finds the keys that stand beside a list of cells. Those of other boards and patterns in the text are not about it. */
import { printable } from '../../messages/printable';
import { startOfLine } from '../text/lines';
import type { TextRange } from '../types';
import type { List } from './lists';

const STRING = String.raw`"(?:[^"\\\r\n]|\\.)*"|'[^'\r\n]*'`;
const FLAT_LIST = String.raw`[[(](?:[^[\](){}"']|${STRING})*[\])]`;
const KEY = String.raw`(?<key>"[^"\\\r\n]*"|'[^'\r\n]*'|\b[A-Za-z_]\w*)\s*:\s*`;
const TOKEN = String.raw`${KEY}(?<value>${STRING}|${FLAT_LIST}|[\w.+-]+|(?=[{[]))|${STRING}|(?:\/\/|#).*|[[\]{}]`;
/** A width or a name within one of these is not the board's. */
const OTHER_SUBJECT =
  /canvas|view|window|display|render|screen|camera|image|style|theme|font|bounds|bounding|box|tile|cell|author|^ui$/;

/** The range is the value's. It is empty if the value is an object or a list of lists. */
export interface Field extends TextRange {
  /** In small letters, without underscores and hyphens. */
  readonly key: string;
  /** The key of the object that it stands in. */
  readonly parent?: string;
  readonly keyStart: number;
  readonly value: string;
}

interface OpenBracket {
  readonly isObject: boolean;
  readonly key?: string;
  readonly fields: Field[];
  holds?: 'ownList' | 'otherList';
}

export function unquoted(value: string): string {
  if (!/^["']/.test(value)) return value;
  try {
    return printable(JSON.parse(value) as string);
  } catch {
    return value.slice(1, -1);
  }
}

export const stringsIn = (value: string): string[] => (value.match(new RegExp(STRING, 'g')) ?? []).map(unquoted);

const plainKey = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, '');

/** The keys at the top level of a YAML file, which has no braces around them. */
export function yamlFields(text: string, own: List): Field[] {
  if (!/^[\w-]+:\s*$/.test(text.slice(startOfLine(text, own.start), own.start))) return [];
  if (!/^\s*(?:#|---|[\w-]+:)/.test(text)) return [];
  return Array.from(text.matchAll(/^([\w-]+): +([^\s#[{][^#\r\n]*)/dgm), (match) => {
    const [start] = match.indices?.[2] ?? [0];
    const value = match[2].trimEnd();
    return { key: plainKey(match[1]), value, keyStart: match.index, start, end: start + value.length };
  });
}

/** `lists` are all that hold cells, in the order of the text. The keys nearest to `own` come first. */
export function fieldsAround(text: string, own: List, lists: readonly List[]): Field[] {
  const found: Field[] = [];
  const open: OpenBracket[] = [];
  const close = (): void => {
    const { fields = [], holds, key = '' } = open.pop() ?? {};
    const parent = open.at(-1);
    if (holds === 'ownList') found.push(...fields);
    else if (!holds && parent?.isObject && !OTHER_SUBJECT.test(key)) parent.fields.push(...fields);
  };
  const readGap = (start: number, end: number): void => {
    let key: string | undefined;
    // The bracket after the gap lets the list's own key be seen.
    for (const match of `${text.slice(start, end)}[`.matchAll(new RegExp(TOKEN, 'g'))) {
      const { 0: token, index, groups } = match;
      const [innermost, after] = [open.at(-1), start + index + token.length];
      if (after > end) return;
      if (groups?.key !== undefined) {
        const { value } = groups;
        key = plainKey(unquoted(groups.key));
        const field = {
          key,
          value,
          parent: innermost?.key,
          keyStart: start + index,
          start: after - value.length,
          end: after,
        };
        if (innermost?.isObject && field.start < end) innermost.fields.push(field);
        continue;
      }
      if (token === '{' || token === '[') open.push({ isObject: token === '{', key, fields: [] });
      else if (token === '}' || token === ']') close();
      key = undefined;
    }
  };
  let from = 0;
  for (const list of lists) {
    readGap(from, list.start);
    from = Math.max(from, list.end);
    if (list.start > own.start && !open.some(({ holds }) => holds === 'ownList')) return found;
    for (const bracket of open) bracket.holds = list === own ? 'ownList' : (bracket.holds ?? 'otherList');
  }
  readGap(from, text.length);
  while (open.length > 0) close();
  return found;
}
