/** What the items of a list mean: rows of a matrix, or pairs of coordinates. */
import type { TextRange } from '../types';
import type { ListItem } from './lists';
import { isQuote, stateOf } from './spellings';

/** `3`, `3.0`, `"3"` or `np.int64(3)` */
const WHOLE_NUMBER = String.raw`(?:["']|np\.\w+\()?([+-]?\d+)(?:\.0*)?["')]?`;
/** `3, 4` or `3 4` */
const TWO_NUMBERS = new RegExp(String.raw`^\s*${WHOLE_NUMBER}(?:\s*,\s*|\s+)${WHOLE_NUMBER}\s*,?\s*$`, 'd');
/** `"name": value` or `name=value`, within an object. */
const field = (names: string, value: string): RegExp =>
  new RegExp(String.raw`\b(?:${names})["']?\s*[:=]\s*${value}\s*(?:,|$)`, 'di');
const X_FIELD = field('x|c|col|column', WHOLE_NUMBER);
const Y_FIELD = field('y|r|row', WHOLE_NUMBER);
/** The keys under which an object says whether its cell is alive, such as `isAlive` and `cell_state`. */
export const STATE_KEYS =
  '(?:is_?)?(?:a?live|living|active|on|filled|populated|occupied)|(?:(?:current|cell)_?)?(?:state|status|value)';
const STATE_FIELD = field(STATE_KEYS, String.raw`([^\s,]+)`);
/** `"isDead": true` */
const DEAD_FIELD = field('(?:is_?)?(?:dead|inactive)', '(?:true|1)');
const LONGEST_PAIR = 2000;

const SPACE = ' '.charCodeAt(0);
const COMMA = ','.charCodeAt(0);
const SEMICOLON = ';'.charCodeAt(0);

/** An item that names a cell by its coordinates. */
export interface PairItem extends TextRange {
  readonly x: TextRange;
  readonly y: TextRange;
  /** An object may say that its cell is dead. */
  readonly isAlive: boolean;
  /** The value that says so, or says that it is alive. */
  readonly flag?: TextRange;
}

/** Two numbers are always a pair, even if they are 0 and 1. A row is an item of which at least half are cells. */
export function kindOfItem(text: string, item: ListItem): 'pair' | 'row' | undefined {
  const isPair = item.isBare ? TWO_NUMBERS.test(text.slice(item.start, item.end)) : pairIn(text, item);
  if (isPair) return 'pair';
  let cells = 0;
  const values = scanValues(text, item, (_, start, end) => {
    if (stateOf(text.slice(start, end)) !== undefined) cells++;
  });
  // A line without brackets may be prose, so it needs more than half.
  const isMostlyCells = item.isBare ? cells * 2 > values : cells * 2 >= values;
  return cells > 0 && isMostlyCells ? 'row' : undefined;
}

const isBetweenValues = (code: number): boolean => code <= SPACE || code === COMMA || code === SEMICOLON;

/** Visits the values of a row, or the characters of a row in quotes. Returns how many there are. */
export function scanValues(
  text: string,
  row: ListItem,
  visit: (column: number, start: number, end: number) => void,
): number {
  const margin = row.isBare ? 0 : 1;
  const end = row.end - margin;
  const isString = !row.isBare && isQuote(text[row.start]);
  let column = 0;
  for (let at = row.start + margin; at < end;) {
    const start = at++;
    if (!isString) {
      if (isBetweenValues(text.charCodeAt(start))) continue;
      // A value in quotes ends with its closing quote, and any other before a separator.
      if (isQuote(text[start])) while (at < end && text[at++] !== text[start]);
      else while (at < end && !isBetweenValues(text.charCodeAt(at))) at++;
    }
    visit(column++, start, at);
  }
  return column;
}

export function valueRanges(text: string, row: ListItem): TextRange[] {
  const ranges: TextRange[] = [];
  scanValues(text, row, (_, start, end) => ranges.push({ start, end }));
  return ranges;
}

/** Reads `[3, 4]` or `{"x": 3, "y": 4}`. `isRowFirst` matters only where there are no keys. */
export function pairIn(text: string, { start, end }: TextRange, isRowFirst = false): PairItem | undefined {
  if (end - start > LONGEST_PAIR || isQuote(text[start])) return undefined;
  const inside = text.slice(start + 1, end - 1);
  const inText = ([from, to]: [number, number]): TextRange => ({ start: start + 1 + from, end: start + 1 + to });

  const [, first, second] = TWO_NUMBERS.exec(inside)?.indices ?? [];
  if (first && second) {
    const [x, y] = isRowFirst ? [second, first] : [first, second];
    return { start, end, x: inText(x), y: inText(y), isAlive: true };
  }

  const x = X_FIELD.exec(inside)?.indices?.[1];
  const y = Y_FIELD.exec(inside)?.indices?.[1];
  if (!x || !y) return undefined;
  const state = STATE_FIELD.exec(inside);
  const isDead = (state !== null && stateOf(state[1]) === 0) || DEAD_FIELD.test(inside);
  const flag = state?.indices?.[1];
  return { start, end, x: inText(x), y: inText(y), isAlive: !isDead, flag: flag && inText(flag) };
}
