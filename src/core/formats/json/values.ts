/** What the items of a list mean: rows of a matrix, or pairs of coordinates. */
import type { TextRange } from '../types';
import type { Item } from './lists';

const DEAD = /^(?:0(?:\.0*(?:e\+00)?)?|false|null|none|nil|dead|inactive|off|[-._ ·]?|\\u0000)$/i;
const ALIVE = /^(?:1(?:\.0*(?:e\+00)?)?|true|a?live|active|on|[#*xo@+█■])$/i;
const WHOLE_NUMBER = String.raw`(?:["']|np\.\w+\()?([+-]?\d+)(?:\.0*)?["')]?`;
const BARE_PAIR = new RegExp(String.raw`^\s*${WHOLE_NUMBER}(?:\s*,\s*|\s+)${WHOLE_NUMBER}\s*,?\s*$`, 'd');
const field = (names: string, value: string): RegExp =>
  new RegExp(String.raw`\b(?:${names})["']?\s*[:=]\s*${value}\s*(?:,|$)`, 'di');
const X_FIELD = field('x|c|col|column', WHOLE_NUMBER);
const Y_FIELD = field('y|r|row', WHOLE_NUMBER);
/** The keys under which an object says whether its cell is alive. */
export const STATE_KEYS =
  '(?:is_?)?(?:a?live|living|active|on|filled|populated|occupied)|(?:(?:current|cell)_?)?(?:state|status|value)';
const STATE_FIELD = field(STATE_KEYS, String.raw`([^\s,]+)`);
const DEAD_FIELD = field('(?:is_?)?(?:dead|inactive)', '(?:true|1)');
const NUMPY_VALUE = /^np\.(?:\w+\((.*)\)|(\w+)_)$/;

const [COMMA, SEMICOLON] = [44, 59];

const isQuote = (character: string): boolean => character === '"' || character === "'";

/** Undefined for a value that is no cell. */
export function stateOf(value: string): number | undefined {
  const bare = value.length > 1 && isQuote(value[0]) ? value.slice(1, -1) : value.replace(NUMPY_VALUE, '$1$2');
  return DEAD.test(bare) ? 0 : ALIVE.test(bare) ? 1 : undefined;
}

const OPPOSITES = ['0 1', 'false true', 'False True', 'FALSE TRUE', '0.0 1.0', '0. 1.', 'dead alive'].map((pair) =>
  pair.split(' '),
);

/** How to spell a state that the text does not show yet, given its spelling of the other. */
export function spellingBeside(other: string, state: number): string {
  const quote = /^["']/.exec(other)?.[0] ?? '';
  const usual = OPPOSITES.find((pair) => quote + pair[1 - state] + quote === other)?.[state] ?? '.#'[state];
  return quote + usual + quote;
}

export function isRowInQuotes(text: string, { start, end }: TextRange): boolean {
  return /^[-._ ·01#*xo@+█■]{2,}$/i.test(text.slice(start + 1, end - 1));
}

/** Visits the values of a row, or the characters of a row in quotes. Returns how many there are. */
export function scanValues(
  text: string,
  row: Item,
  visit: (column: number, start: number, end: number) => void,
): number {
  const margin = row.isBare ? 0 : 1;
  const end = row.end - margin;
  const isBetween = (code: number): boolean => code <= 32 || code === COMMA || code === SEMICOLON;
  const isString = !row.isBare && isQuote(text[row.start]);
  let column = 0;
  for (let at = row.start + margin; at < end;) {
    const start = at++;
    if (!isString) {
      if (isBetween(text.charCodeAt(start))) continue;
      if (isQuote(text[start])) while (at < end && text[at++] !== text[start]);
      else while (at < end && !isBetween(text.charCodeAt(at))) at++;
    }
    visit(column++, start, at);
  }
  return column;
}

export interface Pair extends TextRange {
  readonly x: TextRange;
  readonly y: TextRange;
  /** An object may say that its cell is dead. */
  readonly isAlive: boolean;
  /** The value that says so, or says that it is alive. */
  readonly flag?: TextRange;
}

export function pairIn(text: string, { start, end }: TextRange, isRowFirst = false): Pair | undefined {
  if (end - start > 2000 || isQuote(text[start])) return undefined;
  const inside = text.slice(start + 1, end - 1);
  const bare = BARE_PAIR.exec(inside)?.indices;
  const [x, y] = bare
    ? isRowFirst
      ? [bare[2], bare[1]]
      : [bare[1], bare[2]]
    : [X_FIELD, Y_FIELD].map((name) => name.exec(inside)?.indices?.[1]);
  if (!x || !y) return undefined;
  const inText = ([from, to]: [number, number]): TextRange => ({ start: start + 1 + from, end: start + 1 + to });
  const said = bare ? null : STATE_FIELD.exec(inside);
  const isAlive = bare !== undefined || (stateOf(said?.[1] ?? '1') !== 0 && !DEAD_FIELD.test(inside));
  const flag = said?.indices?.[1];
  return { start, end, x: inText(x), y: inText(y), isAlive, flag: flag && inText(flag) };
}

/** Two numbers are always a pair, even if they are 0 and 1. */
export function kindOfItem(text: string, item: Item): 'pair' | 'row' | undefined {
  if (item.isBare ? BARE_PAIR.test(text.slice(item.start, item.end)) : pairIn(text, item)) return 'pair';
  let cells = 0;
  const count = scanValues(
    text,
    item,
    (_, start, end) => (cells += Number(stateOf(text.slice(start, end)) !== undefined)),
  );
  return cells > 0 && cells * 2 >= count + Number(item.isBare ?? 0) ? 'row' : undefined;
}
