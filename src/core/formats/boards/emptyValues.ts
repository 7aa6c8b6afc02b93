import { ROW_PROBLEMS } from '../../messages/topics/reading';
import type { Reader } from '../reading/reader';
import { startOfLine } from '../text/lines';
import type { TextRange } from '../types';

const FIELD_SEPARATOR = /[,;\t]/;
/** `,1` or `1,,1`: a separator at the start of the row, or straight after another. */
const EMPTY_VALUE = /(?:^|[,;\t]) *[,;\t]/;
const VALUE = /[^\s,;\])}]/;

/**
 * For a row of a spreadsheet that is too short: if it lacks a value before its end, the cells after that would move
 * left, so it is an error. Returns whether it was.
 */
export function refuseEmptyValue(reader: Reader, row: TextRange, separator: string): boolean {
  if (!FIELD_SEPARATOR.test(separator)) return false;
  // Where tabs are the separators, one before the row's first value is no indentation. Elsewhere tabs are only blanks.
  const hasTabs = separator === '\t';
  const start = hasTabs ? startOfLine(reader.text, row.start) : row.start;
  const found = EMPTY_VALUE.exec(reader.text.slice(start, row.end).replaceAll(hasTabs ? ',' : '\t', ' '));
  if (!found) return false;
  const end = start + found.index + found[0].length;
  if (!VALUE.test(reader.text.slice(end, row.end))) return false;
  reader.error({ start: end - 1, end }, ROW_PROBLEMS.emptyValue());
  return true;
}
