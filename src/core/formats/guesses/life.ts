/** Is it Life 1.05, Life 1.06 or Xlife? Their directives all start with "#", as comments do. */
import { LIFE_HEADER } from '../life105/read';
import { BLOCK_END, BLOCK_START, INCLUDE } from '../life105/xlife';
import { anyMatches, hasHashRows, type Sample } from './sample';

/** `#Life` without a version. With a blank, as in `# life`, it may be no more than a comment. */
const HEADER_WITHOUT_BLANK = /^#life/i;
/** What `#I :glider` and `#I gun 10 0` have, and the comment `#I wonder` lacks. */
const FILE_OR_OFFSET = /[:./]\w|\d$/;
/** `#P -1 -1` */
const BLOCK_POSITION = /^#P\s*[+-]?\d+[\s,]+[+-]?\d+$/i;
/** `.**`, as Life 1.05 prescribes. */
const STRICT_ROW = /^[.*]+$/;
/** `.OO`, as people also write it. */
const LOOSE_ROW = /^[.*Oo]+$/;

export function hasLifeHeader({ comments }: Sample): boolean {
  return anyMatches(comments, LIFE_HEADER);
}

/** The version in the header, such as `1.06`, or `any` for a header that has none. */
export function lifeVersion({ comments }: Sample): string | undefined {
  for (const { text } of comments) {
    const header = LIFE_HEADER.exec(text);
    if (header) return header.at(1) ?? (HEADER_WITHOUT_BLANK.test(header[0]) ? 'any' : undefined);
  }
  return undefined;
}

/** Whether the text includes another pattern, or has a named block between `#B` and `#E`. */
export function isXlife({ comments }: Sample): boolean {
  const includes = comments.filter(({ text }) => INCLUDE.test(text));
  const hasNamedBlock = anyMatches(comments, BLOCK_START) && anyMatches(comments, BLOCK_END);
  return hasNamedBlock || anyMatches(includes, FILE_OR_OFFSET);
}

export function hasBlockPosition({ comments }: Sample): boolean {
  return anyMatches(comments, BLOCK_POSITION);
}

/** The header of 1.06 holds even if the pairs are missing or damaged, unless rows are drawn under it. */
export function isLife106(sample: Sample): boolean {
  return lifeVersion(sample) === '1.06' && !anyMatches(sample.data, STRICT_ROW);
}

/** A header of any version, above the rows of 1.05 or above nothing. */
export function isLife105(sample: Sample): boolean {
  if (!lifeVersion(sample) || hasHashRows(sample)) return false;
  return sample.data.length === 0 || anyMatches(sample.data, LOOSE_ROW);
}
