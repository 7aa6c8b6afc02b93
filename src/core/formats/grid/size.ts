/** The size that some files give above their rows: on one line or two, in either order, with or without labels. */
import { ROW_PROBLEMS } from '../../messages/topics/reading';
import type { Reader } from '../reading/reader';
import type { Line } from '../text/lines';
import type { TextEdit, TextRange } from '../types';

export const LONGEST_SIZE_LINE = 80;

/** `width`, `num_rows` or `grid_size` */
const WORD_FOR_SIDE =
  /\b(?:(?:num|n|grid|board|world)_?)?(?:width|height|rows?|lines|col(?:umn)?s?|size|dim(?:ension)?s?)\b/;
/** The words in `board 5 by 4` and `w=5 h=4`. */
const OTHER_WORD = /\b(?:grid|board|world|by|[whxynmrc])\b/;
/** The `x` of `5x4`. */
const TIMES = /(?<=\d)[x×](?=\d)/;
const LABEL = new RegExp([WORD_FOR_SIDE, OTHER_WORD, TIMES].map(({ source }) => source).join('|'), 'gi');
/** `5`, `5 4` or `(5, 4)`, once the labels are gone. */
const ONE_OR_TWO_NUMBERS = /^[\s,;:=×*()[\]]*[1-9]\d*(?:[\s,;:=×*()[\]]+[1-9]\d*)?[\s,;:()[\]]*$/;
/** `,1,,`: single ones between delimiters. */
const ROW_OF_SPREADSHEET = /^(?=.*[,;\t])(?!.*11)[1,;\s]*$/;

export interface SizeNumber extends TextRange {
  readonly value: number;
}

interface Sides {
  readonly width: number;
  readonly height: number;
}

/** The one or two numbers of a line that holds nothing but a size. */
export function sizeIn({ text, start }: Line): SizeNumber[] | undefined {
  if (text.length > LONGEST_SIZE_LINE || ROW_OF_SPREADSHEET.test(text)) return undefined;
  if (!ONE_OR_TWO_NUMBERS.test(text.replace(LABEL, ' '))) return undefined;
  return Array.from(text.matchAll(/\d+/g), ({ 0: digits, index }) => ({
    value: Number(digits),
    start: start + index,
    end: start + index + digits.length,
  }));
}

/** Writes a new size in the order that the old numbers had. The width comes first unless the old size shows otherwise. */
export function sizeEdits(numbers: readonly SizeNumber[], before: Sides, after: Sides): TextEdit[] {
  const [first, second] = numbers.map(({ value }) => value);
  const fitsWidthFirst = first === before.width || second === before.height;
  const fitsHeightFirst = first === before.height || second === before.width;
  const sides = fitsHeightFirst && !fitsWidthFirst ? [after.height, after.width] : [after.width, after.height];
  return numbers.map(({ start, end }, index) => ({ start, end, text: String(sides[index]) }));
}

/** The greatest height that the numbers allow to rows of that width, in either order. */
export function tallestFit(numbers: readonly SizeNumber[], width: number): number {
  const [first, second] = numbers.map(({ value }) => value);
  if (numbers.length === 1) return first;
  return Math.max(width <= first ? second : 0, width <= second ? first : 0);
}

/** Rows whose dead cells are blank may have been trimmed, so unless `isExact` they only have to fit. */
export function checkSize(reader: Reader, numbers: readonly SizeNumber[], drawn: Sides, isExact: boolean): void {
  if (numbers.length === 0) return;
  const { width, height } = drawn;
  const [first, second] = numbers.map(({ value }) => value);
  const fits = (side: number, stated: number): boolean => (isExact ? side === stated : side <= stated);
  const isOneSide = numbers.length === 1;
  const isTrue = isOneSide
    ? fits(width, first) || fits(height, first)
    : (fits(width, first) && fits(height, second)) || (fits(width, second) && fits(height, first));
  if (isTrue) return;
  const message = isOneSide
    ? ROW_PROBLEMS.wrongSide({ side: first, width, height })
    : ROW_PROBLEMS.wrongSize({ first, second, width, height });
  const range = { start: numbers[0].start, end: numbers[numbers.length - 1].end };
  reader.warn(range, message, { kind: 'correctSize', edits: sizeEdits(numbers, drawn, drawn), isTidying: true });
}
