/**
 * RLE's data is a list of items, each a symbol with an optional count before it. This glider is `bo$2bo$3o!`:
 *
 *     .#.
 *     ..#
 *     ###
 *
 * `b` is a dead cell, `o` a live one, `$` the end of a row and `!` the end of the data. With more than two states the
 * cells are lettered: `.` is state 0, `A` to `X` are 1 to 24, `pA` to `pX` are 25 to 48, and so on up to `yO`.
 */
import { lineAt } from '../text/lines';

// What an item means, if it is not a state.
export const NEXT_ROW = -1;
export const END = -2;
/** A character that does not belong. */
export const STRAY = -3;
/** A line that starts with `#`, in the middle of the data. */
export const COMMENT_LINE = -4;

/** The format's own limit on the length of a line. */
export const LINE_LENGTH = 70;

const STATES_PER_PREFIX = 24;
const ASCII_CODES = 128;
const SPACE = 0x20;
const NO_BREAK_SPACE = 0xa0;
const NOT_DIGITS = /\D/g;

const codeOf = (character: string): number => character.charCodeAt(0);
const ZERO = codeOf('0');
const HASH = codeOf('#');
const FIRST_LETTER = codeOf('A');
const LAST_LETTER = codeOf('X');
const FIRST_PREFIX = codeOf('p');
const LAST_PREFIX = codeOf('y');

/** The meaning of each symbol, by its code. */
const MEANINGS = new Int8Array(ASCII_CODES).fill(STRAY);
for (const dead of 'b.') MEANINGS[codeOf(dead)] = 0;
// Some files highlight live cells with `x`, `y` and `z`.
for (const alive of 'oxyz') MEANINGS[codeOf(alive)] = 1;
for (let letter = FIRST_LETTER; letter <= LAST_LETTER; letter++) MEANINGS[letter] = letter - FIRST_LETTER + 1;
MEANINGS[codeOf('$')] = NEXT_ROW;
MEANINGS[codeOf('!')] = END;

const isBlank = (code: number): boolean => code <= SPACE || code === NO_BREAK_SPACE;

/** Whether only indentation stands between a line end and that offset. */
export function followsLineEnd(text: string, offset: number): boolean {
  let before = offset - 1;
  while (text[before] === ' ' || text[before] === '\t') before--;
  return text[before] === '\n' || text[before] === '\r';
}

/** Walks over RLE data, an item at a time, without making an object for each. The fields describe the current item. */
export class Items {
  start = 0;
  end: number;
  /** Where the symbol starts, after the count. */
  symbolStart = 0;
  /** Inexact above 2^53. */
  count = 1;
  /** A state, or one of the constants above. */
  meaning = END;
  /** Whether the digits go on after a line end or a blank, as in `1 2o`. */
  isSplit = false;

  constructor(
    private readonly text: string,
    from: number,
  ) {
    this.end = from;
  }

  get digits(): string {
    return this.text.slice(this.start, this.symbolStart).replace(NOT_DIGITS, '') || '1';
  }

  /** No count starts with 0, and none stands before `!`. So in `b0$` and `30!` the 0 is the letter `o`, mistyped. */
  get hasZeroForLetter(): boolean {
    const { text, start, symbolStart } = this;
    if (symbolStart === start) return false;
    return this.meaning === END ? text[symbolStart - 1] === '0' : text[start] === '0';
  }

  get exactCount(): bigint {
    return Number.isSafeInteger(this.count) ? BigInt(this.count) : BigInt(this.digits);
  }

  /** Moves to the next item. Returns false at the end of the text, and `start` then shows any digits left over. */
  next(): boolean {
    const { text } = this;
    const { length } = text;
    let at = this.end;
    while (at < length && isBlank(text.charCodeAt(at))) at++;
    this.start = at;
    this.isSplit = false;
    let count = 0;
    let code = 0;
    for (let isAfterBlank = false; at < length; at++) {
      code = text.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) {
        count = count * 10 + code - ZERO;
        if (isAfterBlank) this.isSplit = true;
        isAfterBlank = false;
      } else if (isBlank(code)) isAfterBlank = true;
      else break;
    }
    if (at >= length) return false;
    this.count = at > this.start ? count : 1;
    this.symbolStart = at;
    this.end = at + 1;
    this.meaning = code < ASCII_CODES ? MEANINGS[code] : STRAY;
    if (code >= FIRST_PREFIX || this.meaning === STRAY) this.readLongSymbol(code);
    return true;
  }

  /** Two things take more than a character: a state with a prefix, such as `pA`, and a comment line. */
  private readLongSymbol(first: number): void {
    const { text, symbolStart } = this;
    const second = text.charCodeAt(symbolStart + 1);
    if (first >= FIRST_PREFIX && first <= LAST_PREFIX && second >= FIRST_LETTER && second <= LAST_LETTER) {
      this.meaning = (first - FIRST_PREFIX + 1) * STATES_PER_PREFIX + MEANINGS[second];
      this.end++;
    } else if (first === HASH && symbolStart === this.start && followsLineEnd(text, symbolStart)) {
      this.meaning = COMMENT_LINE;
      this.end = lineAt(text, symbolStart).end;
    }
  }
}

export function symbolOf(state: number, isLettered: boolean): string {
  if (!isLettered) return state === 0 ? 'b' : 'o';
  if (state === 0) return '.';
  const letter = String.fromCharCode(FIRST_LETTER + ((state - 1) % STATES_PER_PREFIX));
  const alphabetsBefore = Math.floor((state - 1) / STATES_PER_PREFIX);
  if (alphabetsBefore === 0) return letter;
  return String.fromCharCode(FIRST_PREFIX + alphabetsBefore - 1) + letter;
}

/** Spells an item: `3o`, `o` for a count of 1, and nothing for a count of 0. */
export function item(count: bigint, symbol: string): string {
  if (count === 0n) return '';
  return count === 1n ? symbol : `${count}${symbol}`;
}

/** Fills lines with whole items. */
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
