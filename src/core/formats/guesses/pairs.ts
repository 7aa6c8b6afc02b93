/** Is it a list of pairs `x y`? Rows of 0 and 1 are numbers too. */
import { numbersIn } from '../pairs/lines';
import type { Line } from '../text/lines';
import type { Sample } from './sample';

/** `[` or `],` */
const ONLY_PUNCTUATION = /^[[\]{}(),;\s]*$/;
/** More than two single digits with the same thing between them all: `0 1 0 0`, but not `(0, 1) (0, 0)`. */
const EVENLY_SPACED_DIGITS = /^\D*\d(\D+)\d(?:\1\d)+\D*$/;
const DIGIT_ABOVE_ONE = /[2-9]/;
const WORD = /\p{L}{2}/u;
/** These letters make no word, because they may be cells. */
const CELL_LETTERS = /[ox]/gi;

/** Rows of cells that could be read as two numbers or more. */
const ROWS_LIKE_NUMBERS: readonly RegExp[] = [
  // Zeros for dead cells and crosses for live ones: `0 X 0`.
  /^[0\s,;|]*x[0x\s,;|]*$/i,
  // A spreadsheet whose dead cells are empty: `1,,1` or `,1.0,1.0`.
  /^(?=[,;]|.*[,;]{2})(?:1\.0|[1\s,;])*$/,
  // Dots for dead cells: `1.1 .1.`.
  /^[.01\s]*\.[.01\s]*$/,
  // Dashes for dead cells: `1-1`.
  /^[-1\s]*[-1]-[-1\s]*$/,
  // Groups of cells. No number starts with a zero: `01 10`.
  /^[01\s]*\b0[01][01\s]*$/,
];

/** A title, a count and a heading may stand above the pairs without counting against them. */
const LINES_OF_HEADING = 3;

const digitsIn = ({ text }: Line): number => text.match(/\d/g)?.length ?? 0;

/** Whether more lines look like pairs than like rows of cells, and they make up about half of the lines or more. */
export function isPairs({ data }: Sample): boolean {
  const lines = data.filter(({ text }) => !ONLY_PUNCTUATION.test(text));
  const digitRows = lines.filter(({ text }) => EVENLY_SPACED_DIGITS.test(text));
  const isMatrix = digitRows.length > 1 && digitRows.every((row) => digitsIn(row) === digitsIn(digitRows[0]));
  const isSurelyRow = (line: Line): boolean => {
    if (digitRows.includes(line)) return isMatrix || !DIGIT_ABOVE_ONE.test(line.text);
    return ROWS_LIKE_NUMBERS.some((row) => row.test(line.text));
  };

  let pairs = 0;
  let rows = 0;
  for (const line of lines) {
    if (isSurelyRow(line)) rows++;
    else if ((numbersIn(line)?.length ?? 0) >= 2) pairs++;
    else if (couldBeRow(line)) rows++;
  }
  return pairs > rows && pairs * 2 >= lines.length - LINES_OF_HEADING;
}

function couldBeRow({ text }: Line): boolean {
  return !DIGIT_ABOVE_ONE.test(text) && !WORD.test(text.replace(CELL_LETTERS, ''));
}
