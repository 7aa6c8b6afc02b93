/**
 * `MAP` and base64: a rule's whole table, a bit for each arrangement of the cell and its neighbours. The length says
 * which neighbours there are: 86 digits for all eight, 22 for hexagons, and 6 for the four orthogonal ones.
 */
import { Refusal } from '../../messages/refusal';
import { RULE_PROBLEMS } from '../../messages/topics/rules';
import { bitCount } from '../bits';
import {
  ALL_NEIGHBOURS,
  CENTRE,
  HEXAGONAL_NEIGHBOURS,
  ORTHOGONAL_NEIGHBOURS,
  type SpelledTable,
  SQUARE_COUNT,
  tableOf,
} from './square';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BITS_PER_DIGIT = 6;
const NOT_BASE64 = /[^A-Za-z\d+/]/;
const PADDING = /={1,2}$/;

const digitsNeeded = (counted: number): number => Math.ceil(2 ** bitCount(counted | CENTRE) / BITS_PER_DIGIT);

/** Which entry of the map is about a square: the square's bits, without those of the cells that do not matter. */
function entryFor(square: number, counted: number): number {
  let entry = 0;
  for (let bit = SQUARE_COUNT / 2; bit > 0; bit >>= 1) {
    if ((counted | CENTRE) & bit) entry = entry * 2 + (square & bit ? 1 : 0);
  }
  return entry;
}

/** The first entry is the highest bit of the first digit. */
function isSet(digits: string, entry: number): boolean {
  const value = BASE64.indexOf(digits[Math.floor(entry / BITS_PER_DIGIT)]);
  const place = BITS_PER_DIGIT - 1 - (entry % BITS_PER_DIGIT);
  return ((value >> place) & 1) === 1;
}

export function parseMap(spelling: string): SpelledTable | undefined {
  if (!/^map./i.test(spelling)) return undefined;
  const digits = spelling.slice('map'.length).replace(PADDING, '');
  const counted = [ALL_NEIGHBOURS, HEXAGONAL_NEIGHBOURS, ORTHOGONAL_NEIGHBOURS].find(
    (neighbours) => digitsNeeded(neighbours) === digits.length,
  );
  if (counted === undefined || NOT_BASE64.test(digits)) throw new Refusal(RULE_PROBLEMS.mapLength({ rule: spelling }));
  const table = tableOf((square) => isSet(digits, entryFor(square, counted)));
  return { text: `MAP${digits}`, table, counted };
}
