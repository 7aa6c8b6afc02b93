/** Is it plaintext? A grid can have the same rows and comments, but it is a board, and plaintext is on the plane. */
import { COUNTED_ROW } from '../plaintext';
import type { Line } from '../text/lines';
import { anyMatches, hasHashRows, type Sample } from './sample';

/** `.O.` */
const ROW = /^[.O*o]+$/;
/** `.X.`, which only the name of a `.cells` file keeps from being a grid's row. */
const ROW_OF_CELLS_FILE = /^[.O*oXx]+$/;
/** `# #` or `##.`: a grid's row that was taken for a comment. */
const ROW_STARTING_WITH_HASH = /^#[#. ]*$/;
const DOT = /\./;
const OTHER_THAN_DOT = /[^.]/;
/** In `o*o`, the "o" is dead. */
const O_BESIDE_STAR = /o\*|\*o/;
/** In `O  O`, the blanks are dead. */
const ROW_WITH_BLANKS = /^[O*o]+ [O*o ]+$/;

export function isPlaintext(sample: Sample): boolean {
  const { comments, data, extension } = sample;
  if (!claimsToBePlaintext(sample)) return false;
  if (data.length === 0) return !anyMatches(comments, ROW_STARTING_WITH_HASH);
  const row = extension === 'cells' ? ROW_OF_CELLS_FILE : ROW;
  const rows = data.filter(({ text }) => row.test(text) || COUNTED_ROW.test(text));
  const isGrid = hasOtherDeadSymbol(sample, rows) || hasOtherLiveSymbol(sample, rows) || hasHashRows(sample);
  return rows.length * 2 >= data.length && !isGrid;
}

/** By its name, by a "!" comment above the rows, or as a `.l` file of dblife with counts in its rows. */
function claimsToBePlaintext({ comments, data, extension }: Sample): boolean {
  const firstRow = data.at(0)?.start ?? Infinity;
  const hasBangAboveRows = comments.some(({ text, start }) => text.startsWith('!') && start < firstRow);
  return extension === 'cells' || hasBangAboveRows || (extension === 'l' && anyMatches(data, COUNTED_ROW));
}

/** The rows have no dot, and "o" or blanks stand for dead cells. */
function hasOtherDeadSymbol(sample: Sample, rows: readonly Line[]): boolean {
  if (anyMatches(rows, DOT)) return false;
  const areIndentedUnevenly = new Set(rows.map(sample.indentationOf)).size > 1;
  return anyMatches(rows, O_BESIDE_STAR) || areIndentedUnevenly || anyMatches(sample.data, ROW_WITH_BLANKS);
}

/** The rows have nothing but dots, and the live cells are in other lines, such as `.@.` or `###`. */
function hasOtherLiveSymbol({ comments, data }: Sample, rows: readonly Line[]): boolean {
  if (anyMatches(rows, OTHER_THAN_DOT)) return false;
  const fullRow = '#'.repeat(data[0].text.length);
  return rows.length < data.length || comments.some(({ text }) => text === fullRow);
}
