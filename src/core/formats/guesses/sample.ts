/** The start of a text, which is all that the guesses look at. */
import { COMMENT } from '../reading/reader';
import { type Line, trimmedLines } from '../text/lines';

const MOST_DATA_LINES = 200;
const MOST_COMMENT_LINES = 100_000;
const LONGEST_LINE = 2000;
const DEEPEST_INDENTATION = 80;

/** The `rle` of `glider.rle` and of `glider.rle.gz`. */
const EXTENSION = /\.(\w+)(?:\.gz)?$/;
const BLANKS_AT_END = /[ \t]*$/;
const HASHES_AND_DOTS = /^[#.]+$/;

/** Lines are trimmed, long ones are cut, and blank ones are left out. */
export interface Sample {
  /** Lines that start with a comment mark. Rows of a grid that start with "#" are among them. */
  readonly comments: readonly Line[];
  /** All the other lines. */
  readonly data: readonly Line[];
  /** In small letters, without the dot. */
  readonly extension?: string;
  indentationOf(line: Line): string;
}

export function sampleOf(text: string, fileName: string): Sample {
  const comments: Line[] = [];
  const data: Line[] = [];
  for (const line of trimmedLines(text)) {
    const lines = COMMENT.test(line.text) ? comments : data;
    lines.push({ ...line, text: line.text.slice(0, LONGEST_LINE) });
    if (data.length >= MOST_DATA_LINES || comments.length > MOST_COMMENT_LINES) break;
  }
  return {
    comments,
    data,
    extension: EXTENSION.exec(fileName.toLowerCase())?.[1],
    indentationOf({ start }: Line): string {
      const before = text.slice(Math.max(0, start - DEEPEST_INDENTATION), start);
      return BLANKS_AT_END.exec(before)?.[0] ?? '';
    },
  };
}

export function anyMatches(lines: readonly Line[], pattern: RegExp): boolean {
  return lines.some(({ text }) => pattern.test(text));
}

/** Whether the first line that is no comment matches. */
export function dataStartsWith({ data }: Sample, pattern: RegExp): boolean {
  return data.length > 0 && pattern.test(data[0].text);
}

/** Whether there is a row such as `#.#`, which no format but the grid has. */
export function hasHashRows({ comments, data }: Sample): boolean {
  const isHashRow = ({ text }: Line): boolean => HASHES_AND_DOTS.test(text) && text.includes('#') && text.includes('.');
  return comments.some(isHashRow) || data.some(isHashRow);
}
