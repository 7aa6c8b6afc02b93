/**
 * A sign is whatever a program prints for one cell: a character, an emoji, a word, or any of those in a colour. Each
 * sign is given one UTF-16 unit, so that a printed line is a plain string whatever it holds.
 */
import type { TextRange } from '../formats/types';

/** A line as it stood on the screen. Its range is where it came from in the text. */
export interface SignLine extends TextRange {
  readonly signs: string;
  /** Whether the screen was cleared, or the cursor sent back, just before it. */
  readonly startsScreen?: boolean;
  /** Where the sign at that index is in the text. */
  placeOf(index: number): TextRange;
}

/** The parameters of the escapes that set them, such as `31` or `48;5;20`. Empty for the terminal's own. */
export interface SignColours {
  readonly ink: string;
  readonly paper: string;
}

export const NO_COLOURS: SignColours = { ink: '', paper: '' };
export const BLANK = ' ';

/** Signs that are more than one plain character get a unit from Unicode's private area. */
const FIRST_PRIVATE_UNIT = 0xe000;
const PRIVATE_UNITS = 6400;
const LAST_ASCII_UNIT = 0x7f;

export class Signs {
  private readonly units = new Map<string, string>();
  private readonly meanings = new Map<string, { readonly text: string; readonly colours: SignColours }>();

  signFor(text: string, { ink, paper } = NO_COLOURS): string {
    // The ink of a blank cannot be seen.
    const colours = { ink: text === BLANK ? '' : ink, paper };
    if (text.length === 1 && colours.ink === '' && paper === '') return text;
    const key = `${colours.ink}/${paper}/${text}`;
    let unit = this.units.get(key);
    if (unit === undefined) {
      // A text with more signs than there are units is no printout of Life, so the rest may share the last.
      unit = String.fromCharCode(FIRST_PRIVATE_UNIT + Math.min(this.units.size, PRIVATE_UNITS - 1));
      this.units.set(key, unit);
      this.meanings.set(unit, { text, colours });
    }
    return unit;
  }

  textOf(sign: string): string {
    return this.meanings.get(sign)?.text ?? sign;
  }

  coloursOf(sign: string): SignColours {
    return this.meanings.get(sign)?.colours ?? NO_COLOURS;
  }
}

/** The state of each sign, by its unit. A unit past the table's end gives undefined, which a typed array stores as 0. */
export function statesByUnit(alive: readonly string[]): Uint8Array {
  const units = alive.map((sign) => sign.charCodeAt(0));
  const states = new Uint8Array(Math.max(LAST_ASCII_UNIT, ...units) + 1);
  for (const unit of units) states[unit] = 1;
  return states;
}

/** A line made of another. `indexInLine` says which sign of the old line each new one stands for. */
export function derivedLine(line: SignLine, signs: string, indexInLine: (index: number) => number): SignLine {
  const { start, end, startsScreen } = line;
  return { start, end, startsScreen, signs, placeOf: (index) => line.placeOf(indexInLine(index)) };
}

export function partOfLine(line: SignLine, from: number, to = line.signs.length): SignLine {
  if (from === 0 && to === line.signs.length) return line;
  return derivedLine(line, line.signs.slice(from, to), (index) => index + from);
}

/** A line whose signs each have their own place in the text. */
export function lineOfPlaces(signs: string, places: readonly TextRange[], range: TextRange): SignLine {
  const { start, end } = range;
  return { start, end, signs, placeOf: (index) => places[index] ?? { start: end, end } };
}

/** The values from the commonest to the rarest. Of two that are as common, the one that came first is first. */
export function byFrequency<Value>(values: Iterable<Value>): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}
