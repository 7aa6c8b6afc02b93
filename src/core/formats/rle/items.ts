import { lineAt } from '../text/lines';

export const NEXT_ROW = -1;
export const END = -2;
/** A character that does not belong. */
export const STRAY = -3;
/** A line that starts with "#", in the middle of the data. */
export const COMMENT_LINE = -4;

const code = (character: string): number => character.charCodeAt(0);
const [ZERO, FIRST_STATE, LAST_STATE, FIRST_PREFIX, LAST_PREFIX] = ['0', 'A', 'X', 'p', 'y'].map(code);
const STATES_PER_PREFIX = 24;

const MEANINGS = new Int8Array(128).fill(STRAY);
for (const [symbols, meaning] of [
  ['b.', 0],
  ['oxyz', 1],
  ['$', NEXT_ROW],
  ['!', END],
] as const) {
  for (const symbol of symbols) MEANINGS[code(symbol)] = meaning;
}
for (let letter = FIRST_STATE; letter <= LAST_STATE; letter++) MEANINGS[letter] = letter - FIRST_STATE + 1;

const isBlank = (character: number): boolean => character <= 32 || character === 0xa0;

/** Walks over RLE data, an item at a time, without making an object for each. */
export class Items {
  start = 0;
  end: number;
  /** Where the symbol starts, after the count. */
  symbolStart = 0;
  /** Inexact above 2^53. */
  count = 1;
  /** A state, or one of the constants above. */
  meaning = END;
  /** Whether the digits go on after a line end or a blank. */
  isSplit = false;

  constructor(
    private readonly text: string,
    from: number,
  ) {
    this.end = from;
  }

  get digits(): string {
    return this.text.slice(this.start, this.symbolStart).replace(/\D/g, '') || '1';
  }

  /** No count starts with 0, and none stands before "!". There a 0 is the letter "o", mistyped. */
  get hasZeroForLetter(): boolean {
    const { text, start, symbolStart } = this;
    if (symbolStart === start) return false;
    return this.meaning === END ? text[symbolStart - 1] === '0' : text[start] === '0';
  }

  get exactCount(): bigint {
    return Number.isSafeInteger(this.count) ? BigInt(this.count) : BigInt(this.digits);
  }

  /** False at the end of the text; `start` then still shows any digits that were left over. */
  next(): boolean {
    const { text } = this;
    const { length } = text;
    let at = this.end;
    while (at < length && isBlank(text.charCodeAt(at))) at++;
    this.start = at;
    this.isSplit = false;
    let count = 0;
    let character = 0;
    for (let afterBlank = false; at < length; at++) {
      character = text.charCodeAt(at);
      if (character >= ZERO && character <= ZERO + 9) {
        count = count * 10 + character - ZERO;
        if (afterBlank) this.isSplit = true;
        afterBlank = false;
      } else if (isBlank(character)) afterBlank = true;
      else break;
    }
    if (at >= length) return false;
    this.count = at > this.start ? count : 1;
    this.symbolStart = at;
    this.end = at + 1;
    this.meaning = character < 128 ? MEANINGS[character] : STRAY;
    if (character >= FIRST_PREFIX || this.meaning === STRAY) this.readRare(character);
    return true;
  }

  private readRare(character: number): void {
    const { text, symbolStart } = this;
    const letter = text.charCodeAt(symbolStart + 1);
    if (character >= FIRST_PREFIX && character <= LAST_PREFIX && letter >= FIRST_STATE && letter <= LAST_STATE) {
      this.meaning = (character - FIRST_PREFIX + 1) * STATES_PER_PREFIX + MEANINGS[letter];
      this.end++;
    } else if (
      character === code('#') &&
      symbolStart === this.start &&
      /[\r\n][ \t]*$/.test(text.slice(Math.max(0, symbolStart - 40), symbolStart))
    ) {
      this.meaning = COMMENT_LINE;
      this.end = lineAt(text, symbolStart).end;
    }
  }
}

export function symbolOf(state: number, lettered: boolean): string {
  if (!lettered) return state === 0 ? 'b' : 'o';
  if (state === 0) return '.';
  const prefix = Math.floor((state - 1) / STATES_PER_PREFIX);
  return (
    (prefix > 0 ? String.fromCharCode(FIRST_PREFIX + prefix - 1) : '') +
    String.fromCharCode(FIRST_STATE + ((state - 1) % STATES_PER_PREFIX))
  );
}

export function item(count: bigint, symbol: string): string {
  return count === 0n ? '' : count === 1n ? symbol : `${count}${symbol}`;
}

export const LINE_LENGTH = 70;

/** Breaks items into lines of at most 70 characters. */
export function* wrapped(items: Iterable<string>): Generator<string, void> {
  let line = '';
  for (const next of items) {
    if (line !== '' && line.length + next.length > LINE_LENGTH) {
      yield line;
      line = '';
    }
    line += next;
  }
  if (line !== '') yield line;
}
