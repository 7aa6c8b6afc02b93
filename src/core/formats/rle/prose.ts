/** Tells RLE's data from the sentences around it, as in a post that was copied from a forum. */
import { COMMENT } from '../reading/reader';
import { lineAt, startOfLine } from '../text/lines';

/** This much of a line is enough to tell what it is. A line of data may be megabytes long. */
export const LINE_SAMPLE = 200;

/** Every character that may stand in data, apart from the closing `!`. */
const DATA_CHARACTERS = /[\d\sbo$.A-Xp-z]/g;
/** A word and the start of another, as in `Found by`. `bob obo` is data with a blank in it. */
const TWO_WORDS = /(?:^|\s)(?![bo]+\b)[A-Za-z][a-z]+ \p{L}/u;
/** One stray character is a slip of the finger. Several are prose, if they are more than one in this many. */
const CHARACTERS_PER_SLIP = 5;

/** Whether the line has words, or is largely made of characters that no item has, as `-----` is. */
export function isProse(line: string): boolean {
  const strays = line.replace(DATA_CHARACTERS, '').length;
  const hasManyStrays = strays > 1 && strays * CHARACTERS_PER_SLIP > line.length;
  return hasManyStrays || TWO_WORDS.test(line);
}

/**
 * Where prose starts under data that has no `!` of its own. The first `!` may then be the one in `Have fun!`. The
 * search goes up from there and stops at the first line of data, so long data costs nothing.
 */
export function startOfProse(text: string, dataStart: number): number | undefined {
  const firstMark = text.indexOf('!', dataStart);
  let proseStart: number | undefined;
  let end = firstMark < 0 ? text.length : firstMark;
  while (end > dataStart) {
    const start = Math.max(dataStart, startOfLine(text, end));
    const line = lineAt(text.slice(start, Math.min(end, start + LINE_SAMPLE)), 0).text.trim();
    if (line !== '' && !COMMENT.test(line)) {
      if (!isProse(line)) return proseStart;
      proseStart = start;
    }
    end = start - 1;
  }
  return undefined;
}
