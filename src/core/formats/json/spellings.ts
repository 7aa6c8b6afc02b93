/** How programs spell a dead cell and a live one. */
import { JSON_PROBLEMS } from '../../messages/topics/reading';
import { type Reader, shortened } from '../reading/reader';
import { LAST_SINGLE_UNIT } from '../rows/rows';
import type { TextRange } from '../types';

/** NumPy's `savetxt` writes `0.000e+00`, and Java's unset `char` is `\u0000`. */
const DEAD = /^(?:0(?:\.0*(?:e\+00)?)?|false|null|none|nil|dead|inactive|off|[-._ ·]?|\\u0000)$/i;
const ALIVE = /^(?:1(?:\.0*(?:e\+00)?)?|true|a?live|active|on|[#*xo@+█■])$/i;
/** `np.int64(1)` or `np.True_` */
const NUMPY_VALUE = /^np\.(?:\w+\((.*)\)|(\w+)_)$/;
/** What stands in the quotes of `"..#"`. */
const ROW_OF_SYMBOLS = /^[-._ ·01#*xo@+█■]{2,}$/i;

/** Each is the dead spelling, then the live one. */
const OPPOSITES = [
  ['0', '1'],
  ['false', 'true'],
  ['False', 'True'],
  ['FALSE', 'TRUE'],
  ['0.0', '1.0'],
  ['0.', '1.'],
  ['dead', 'alive'],
];
const USUAL_SYMBOLS = ['.', '#'];
const UNKNOWN = -1;

export const isQuote = (character: string): boolean => character === '"' || character === "'";

/** Undefined for a value that is no cell. */
export function stateOf(value: string): number | undefined {
  const bare = value.length > 1 && isQuote(value[0]) ? value.slice(1, -1) : value.replace(NUMPY_VALUE, '$1$2');
  if (DEAD.test(bare)) return 0;
  return ALIVE.test(bare) ? 1 : undefined;
}

export function isRowInQuotes(text: string, { start, end }: TextRange): boolean {
  return ROW_OF_SYMBOLS.test(text.slice(start + 1, end - 1));
}

/** How to spell a state that the text does not show yet, given its spelling of the other. */
export function spellingBeside(other: string, state: number): string {
  const quote = isQuote(other[0]) ? other[0] : '';
  const pair = OPPOSITES.find((spellings) => quote + spellings[1 - state] + quote === other) ?? USUAL_SYMBOLS;
  return quote + pair[state] + quote;
}

/** The spellings of one text. It remembers their states, because a recording repeats them millions of times. */
export class Spellings {
  private readonly stateOfCharacter = new Int8Array(LAST_SINGLE_UNIT + 1).fill(UNKNOWN);
  private readonly stateOfWord = new Map<string, number>();
  /** The first spelling of a dead cell, and of a live one. */
  private readonly first: (string | undefined)[] = [undefined, undefined];

  constructor(private readonly reader: Reader) {}

  /** A value that is no cell is reported, and counts as dead. */
  stateAt(start: number, end: number): number {
    const { text } = this.reader;
    const known =
      end - start === 1
        ? this.stateOfCharacter[text.charCodeAt(start)]
        : (this.stateOfWord.get(text.slice(start, end)) ?? UNKNOWN);
    return known === UNKNOWN ? this.learn({ start, end }, text.slice(start, end)) : known;
  }

  of(state: number): string {
    return this.first[state] ?? spellingBeside(this.first[1 - state] ?? '', state);
  }

  private learn(range: TextRange, value: string): number {
    const state = stateOf(value);
    if (state === undefined) {
      this.reader.error(range, JSON_PROBLEMS.noCell({ found: shortened(value) }));
      return 0;
    }
    const first = (this.first[state] ??= value);
    // Beside "*" or "X", an "o" may well be dead.
    if (state === 1 && first !== value) this.reader.fail(range, JSON_PROBLEMS.twoAlive({ first, second: value }));
    if (value.length === 1) this.stateOfCharacter[value.charCodeAt(0)] = state;
    else this.stateOfWord.set(value, state);
    return state;
  }
}
