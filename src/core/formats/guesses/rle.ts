/** Is it RLE? Its header looks like the size of a grid, and its items can look like rows of "o". */
import { SIZE_LINE } from '../rle/header';
import { isProse } from '../rle/prose';
import { anyMatches, dataStartsWith, hasHashRows, type Sample } from './sample';

/** The `$` that ends a row, or the `!` that ends the pattern. */
const END_MARK = /[$!]/;
/** What items have and rows of a grid lack: an end mark, a run such as `3o`, or `b` beside `o`. */
const SIGN_OF_ITEMS = /[$!]|\d[bo]|bo|ob/;
const RULE_KEY = /rule/i;
/** The start of a header whose numbers are damaged, such as `x = three`. */
const HEADER_START = /^x\s*=/i;
/** `.A$2.A$3A`, as History rules write two states. */
const TWO_STATE_LETTERS = /^[\d.AB$]+$/;
/** `2C$pA.B`, with the letters of up to 256 states. */
const MANY_STATE_LETTERS = /^[\d.$A-Xp-y]+$/;
const COUNT_OR_ROW_END = /[\d$]/;
/** `#R B2/S/C4` */
const RULE_COMMENT = /^#R /i;
/** `#CXRLE Pos=0,0` */
const EXTENDED_HEADER = /^#CXRLE/i;
/** `o$` or `b2$` */
const CELL_THEN_ROW_END = /[bo]\d*\$/;
/** `2ob3o`: nothing but cells and counts, and at least one count. */
const ROW_WITH_COUNT = /^(?=.*\d[bo])[\dbo]+$/;
const USUAL_CHARACTERS = /[\dbo$]/g;
/** Items with a few mistyped characters are still RLE, whose reader then points at them. */
const LARGEST_SHARE_OF_STRAYS = 1 / 8;

export function isRle(sample: Sample): boolean {
  const header = sample.data.findIndex(({ text }) => SIZE_LINE.test(text));
  if (header >= 0) return isHeaderOfRle(sample, header);
  if (sample.extension === 'rle' && dataStartsWith(sample, HEADER_START)) return true;
  return isRleWithoutHeader(sample);
}

/** A `.rle` file that has only comments so far. */
export function isEmptyRle(sample: Sample): boolean {
  return sample.extension === 'rle' && sample.data.length === 0 && !hasHashRows(sample);
}

/** `x = 7, y = 6` can also be the size of a grid, or the first of a list of cells. */
function isHeaderOfRle({ data, extension }: Sample, index: number): boolean {
  const header = data[index].text;
  const body = data.slice(index + 1);
  const isAlone = data.length === 1;
  const hasItemsOnItsLine = END_MARK.test(header);
  const namesRuleAboveOneLine = RULE_KEY.test(header) && body.length <= 1;
  return (
    extension === 'rle' || isAlone || hasItemsOnItsLine || namesRuleAboveOneLine || anyMatches(body, SIGN_OF_ITEMS)
  );
}

/** Without a header, it takes a count, a "$" or a "!" to tell items from rows of "o". */
function isRleWithoutHeader({ comments, data }: Sample): boolean {
  const [items, ...afterEnd] = data
    .filter(({ text }) => END_MARK.test(text) || !isProse(text))
    .map(({ text }) => text.replace(/\s/g, ''))
    .join('')
    .split('!');
  const isEnded = afterEnd.length > 0;

  if (TWO_STATE_LETTERS.test(items) && items.includes('A') && items.includes('$')) return true;
  // Many words are made of the letters of states, so these need a rule and an end as well.
  const hasManyStates = MANY_STATE_LETTERS.test(items) && COUNT_OR_ROW_END.test(items);
  if (hasManyStates && isEnded && anyMatches(comments, RULE_COMMENT)) return true;

  const hasSignOfRle =
    isEnded ||
    CELL_THEN_ROW_END.test(items) ||
    anyMatches(data, ROW_WITH_COUNT) ||
    anyMatches(comments, EXTENDED_HEADER);
  const strays = items.replace(USUAL_CHARACTERS, '').length;
  return hasSignOfRle && items.includes('o') && strays <= items.length * LARGEST_SHARE_OF_STRAYS;
}
