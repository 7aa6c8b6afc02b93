/** Two ways of drawing that put a third symbol into the rows, and so must be known before the lines can vote. */
import { COMMENT } from '../reading/reader';

const LIVE = '#*Xx@Oo█■●';
const DOTS_AND_LIVE = new RegExp(`^[.${LIVE} ]+$`);
const LONGEST_SAMPLE = 1000;

export interface Habits {
  /** Whether each row ends in "$", as in RLE. */
  readonly hasRowEnds: boolean;
  /** Set where several symbols stand for live cells on dots. The commonest is first. */
  readonly liveSymbols?: string;
}

export const NO_HABITS: Habits = { hasRowEnds: false };

/** A "$" is a live cell if it also stands elsewhere, or if the rows have no other. */
function hasRowEnds(lines: readonly string[]): boolean {
  const rows = lines.filter((line) => !COMMENT.test(line) || line.endsWith('$'));
  const ended = rows.filter((row) => /^[^$]+\$!?$/.test(row));
  const symbols = new Set(ended.map((row) => row.slice(0, LONGEST_SAMPLE).replace(/[\s,$!]/g, '')).join(''));
  return ended.length > 1 && ended.length * 2 > rows.length && symbols.size === 2;
}

/** A symbol that stands only once is likelier a slip, and one that never meets a dot is a ruled line. */
function liveSymbolsIn(lines: readonly string[]): string | undefined {
  const rows = lines
    .map((line) => line.slice(0, LONGEST_SAMPLE))
    .filter((line) => line.includes('.') && DOTS_AND_LIVE.test(line));
  const all = rows.filter((row) => !/^# [^#.]/.test(row)).join('');
  const counts = [...LIVE]
    .map((symbol) => ({ symbol, count: all.split(symbol).length - 1 }))
    .filter(({ count }) => count > 1);
  return counts.length > 1
    ? counts
        .sort((a, b) => b.count - a.count)
        .map(({ symbol }) => symbol)
        .join('')
    : undefined;
}

/** `lines` are trimmed. */
export function habitsOf(lines: readonly string[]): Habits {
  return { hasRowEnds: hasRowEnds(lines), liveSymbols: liveSymbolsIn(lines) };
}
