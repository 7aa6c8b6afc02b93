/** An array of `char` has no children in gdb. It is shown as a string, without its last zero, and cut short if long. */
import type { PlainScalar } from '../../../core/values/plainValue';
import { lengthInType, type WalkedVariable } from './children';
import { cellOfCharacter, isPrintable, stringIn } from './shownText';
import type { ValueRequests } from './source';

/** gdb shows up to 200 characters, unless the user has set another limit. */
const PIECE_LENGTH = 200;
const BYTE_MASK = 0xff;
const TYPE_OF_TEXT = /str|text|\*|^(const )?char(acter)?$/i;

/** Undefined for a true string. The name of a type may hide that it is an array. */
export async function lengthOfCharacterArray(
  requests: ValueRequests,
  { type, path, value }: WalkedVariable,
): Promise<number | undefined> {
  const length = lengthInType(type);
  const isOneCharacter = value.startsWith("'") && !value.includes('<repeats');
  if (length !== undefined || !type || TYPE_OF_TEXT.test(type) || isOneCharacter) return length;
  const { result } = await requests.evaluate(`sizeof(${path})`);
  if (!Number.isInteger(Number(result))) throw requests.notEvaluated(result);
  return Number(result);
}

function wholeText(shown: string, length: number): string | undefined {
  const string = stringIn(shown, true);
  return string && !string.isCutShort ? string.text.padEnd(length, '\0') : undefined;
}

/** Asks for ever shorter pieces, until the debugger shows each one whole. */
async function textInPieces(requests: ValueRequests, path: string, start: number, length: number): Promise<string> {
  if (length === 1) {
    const code = parseInt((await requests.evaluate(`${path}[${start}]`)).result);
    if (Number.isNaN(code)) throw requests.cutShort();
    return String.fromCharCode(code & BYTE_MASK);
  }
  if (length <= PIECE_LENGTH) {
    const text = wholeText((await requests.evaluate(`${path}[${start}]@${length}`)).result, length);
    if (text !== undefined) return text;
  }
  const half = Math.ceil(length / 2);
  const firstHalf = await textInPieces(requests, path, start, half);
  return firstHalf + (await textInPieces(requests, path, start + half, length - half));
}

export async function cellsOfCharacterArray(
  requests: ValueRequests,
  { value, type, path }: WalkedVariable,
  length: number,
): Promise<PlainScalar[]> {
  const text = wholeText(value, length) ?? (await textInPieces(requests, path, 0, length));
  const codes = Array.from(text, (character) => character.charCodeAt(0));
  const areSigns = codes.every((code) => code === 0 || isPrintable(code));
  return areSigns ? codes.map((code) => cellOfCharacter(code, type)) : codes;
}
