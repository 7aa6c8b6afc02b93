/** Reads the text that a debugger shows for a value that has no children. */
import type { PlainScalar } from '../../../core/values/plainValue';

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
/** gdb writes `"..#", '.' <repeats 30 times>, "#"`. */
const PIECE = new RegExp(String.raw`(${QUOTED})(?: <repeats (\d+) times>)?`, 'gs');
/** An address may come before a string, and dots after one that is cut short. */
const STRING = new RegExp(
  String.raw`^(?:0x[\da-f]+ (?:<\w+> )?)?((?:${PIECE.source}(?:, )?)+)(?<dots>\.\.\.|…)?$`,
  'is',
);
/** gdb loses a byte of a string that ends in the middle of a character of UTF-8. */
const INCOMPLETE_SEQUENCE = /<incomplete sequence [^>]*>/;
/** Some debuggers say inside the quotes that there is more. */
const ENDS_EARLY = /(…|\.\.\.\+\d+ more)$/;
/** `35 '#'` or `1 '\001'`. */
const CHARACTER_WITH_CODE = /^(-?\d+) '.+'$/;
const NUMBER = /^(-?\d+(\.\d*)?(e[-+]?\d+)?|0x[\da-f]+)$/i;
const NOTHING = /^(null|nil|none|nullptr|undefined)$/i;
const ESCAPE = /\\(?:([0-7]{1,3})|x([\da-f]{2})|u([\da-f]{4})|(.))/gis;
const ESCAPED_LETTERS: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};
const FIRST_PRINTABLE = 0x20;
const LAST_PRINTABLE = 0x7e;
const LAST_BYTE = 0xff;

export interface ShownString {
  readonly text: string;
  readonly isCutShort: boolean;
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, octal?: string, byte?: string, unit?: string, letter: string = '') => {
    if (letter) return ESCAPED_LETTERS[letter] ?? letter;
    return String.fromCharCode(octal ? parseInt(octal, 8) : parseInt(byte ?? unit ?? '', 16));
  });
}

/** With `asBytes`, each character of the text is one byte, also where the debugger has read several as UTF-8. */
export function stringIn(shown: string, asBytes = false): ShownString | undefined {
  if (INCOMPLETE_SEQUENCE.test(shown)) return { text: '', isCutShort: true };
  const match = STRING.exec(shown);
  if (!match) return undefined;
  const pieces = asBytes
    ? Array.from(new TextEncoder().encode(match[1]), (byte) => String.fromCharCode(byte)).join('')
    : match[1];
  const text = [...pieces.matchAll(PIECE)]
    .map(([, quoted, repeats = '1']) => unescaped(quoted.slice(1, -1)).repeat(Number(repeats)))
    .join('');
  return { text, isCutShort: match.groups?.dots !== undefined || ENDS_EARLY.test(text) };
}

export const isPrintable = (code: number): boolean => code >= FIRST_PRINTABLE && code <= LAST_PRINTABLE;

/** A `char` of C is a sign in one program and a small number in the next. An unsigned one is taken for a number. */
export function cellOfCharacter(code: number, type = ''): PlainScalar {
  return (isPrintable(code) || code > LAST_BYTE) && !/unsigned|int8/.test(type) ? String.fromCharCode(code) : code;
}

/** What is no number, truth value or character is the name of an enum's member. */
export function scalarIn(shown: string, type?: string): PlainScalar {
  const character = CHARACTER_WITH_CODE.exec(shown);
  if (character) return cellOfCharacter(Number(character[1]), type);
  if (NUMBER.test(shown)) return Number(shown);
  if (/^(true|false)$/i.test(shown)) return shown.toLowerCase() === 'true';
  return NOTHING.test(shown) ? null : shown;
}
