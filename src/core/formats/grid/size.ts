/** The size that some files give above their rows: on one line or two, in either order, with or without labels. */
import { ROW_PROBLEMS } from '../../messages/reading';
import type { Reader } from '../reading/reader';
import type { Line } from '../text/lines';
import type { TextRange, TextEdit } from '../types';

const LABEL =
  /\b(?:(?:num|n|grid|board|world)_?)?(?:width|height|rows?|lines|col(?:umn)?s?|size|dim(?:ension)?s?)\b|\b(?:grid|board|world|by|[whxynmrc])\b|(?<=\d)[x×](?=\d)/gi;

export interface SizeNumber extends TextRange {
  readonly value: number;
}

/** The one or two numbers of a line that holds nothing but a size. */
export function sizeIn(line: Line): SizeNumber[] | undefined {
  // A row of a spreadsheet, such as ",1,,", is no size.
  if (
    line.text.length > 80 ||
    /^(?=.*[,;\t])(?!.*11)[1,;\s]*$/.test(line.text) ||
    !/^[\s,;:=×*()[\]]*[1-9]\d*(?:[\s,;:=×*()[\]]+[1-9]\d*)?[\s,;:()[\]]*$/.test(line.text.replace(LABEL, ' '))
  )
    return undefined;
  return [...line.text.matchAll(/\d+/g)].map(({ 0: digits, index }) => ({
    value: Number(digits),
    start: line.start + index,
    end: line.start + index + digits.length,
  }));
}

/** Writes a new size in the order that the old numbers had, as far as the old size tells. */
export function sizeEdits(
  numbers: readonly SizeNumber[],
  old: readonly [number, number],
  size: readonly [number, number],
): TextEdit[] {
  const [first, second] = numbers.map(({ value }) => value);
  const widthFirst = first === old[0] || second === old[1] || !(first === old[1] || second === old[0]);
  return numbers.map(({ start, end }, index) => ({ start, end, text: String(size[widthFirst ? index : 1 - index]) }));
}

/** The greatest height that the numbers allow to rows of that width. */
export function tallestFit(numbers: readonly SizeNumber[], width: number): number {
  const [a, b = a] = numbers.map(({ value }) => value);
  return numbers.length === 1 ? a : Math.max(width <= a ? b : 0, width <= b ? a : 0);
}

/** Rows whose dead cells are blank may have been trimmed, so they only have to fit. */
export function checkSize(
  reader: Reader,
  numbers: readonly SizeNumber[],
  width: number,
  height: number,
  isExact: boolean,
): void {
  if (numbers.length === 0) return;
  const fits = (drawn: number, stated: number): boolean => (isExact ? drawn === stated : drawn <= stated);
  const [a, b] = numbers.map(({ value }) => value);
  const isTrue =
    numbers.length === 1
      ? fits(width, a) || fits(height, a)
      : (fits(width, a) && fits(height, b)) || (fits(width, b) && fits(height, a));
  if (isTrue) return;
  reader.warn(
    { start: numbers[0].start, end: numbers[numbers.length - 1].end },
    numbers.length === 1
      ? ROW_PROBLEMS.wrongSide({ side: a, width, height })
      : ROW_PROBLEMS.wrongSize({ first: a, second: b, width, height }),
    { kind: 'correctSize', edits: sizeEdits(numbers, [width, height], [width, height]), isTidying: true },
  );
}
