/** Two ways of drawing that put a third symbol into the rows, and so must be known before the lines can vote. */
import { COMMENT } from '../reading/reader';

const LIVE = '#*Xx@Oo█■●';
/** `.O*.` */
const DOTS_AND_LIVE = new RegExp(`^[.${LIVE} ]+$`);
/** `# O.o` */
const SPACED_COMMENT = /^# [^#.]/;
/** `.O.$` or `OOO$!` */
const ROW_WITH_END = /^[^$]+\$!?$/;
const NO_CELL = /[\s,$!]/g;
const SAMPLE_CHARACTERS = 1000;

export interface Habits {
  /** Whether each row ends in "$", as in RLE. */
  readonly hasRowEnds: boolean;
  /** Set where several symbols stand for live cells on dots. The commonest is first. */
  readonly liveSymbols?: string;
}

export const NO_HABITS: Habits = { hasRowEnds: false };

/** `lines` are trimmed. */
export function habitsOf(lines: readonly string[]): Habits {
  return { hasRowEnds: hasRowEnds(lines), liveSymbols: liveSymbolsIn(lines) };
}

/** "$" ends the rows if most lines have it at their end and nowhere else, and have two other symbols for the cells. */
function hasRowEnds(lines: readonly string[]): boolean {
  const rows = lines.filter((line) => !COMMENT.test(line) || line.endsWith('$'));
  const ended = rows.filter((row) => ROW_WITH_END.test(row));
  const symbols = new Set(ended.map((row) => row.slice(0, SAMPLE_CHARACTERS).replace(NO_CELL, '')).join(''));
  return ended.length > 1 && ended.length * 2 > rows.length && symbols.size === 2;
}

/** A symbol that stands only once is likelier a slip, and one that never meets a dot is a ruled line. */
function liveSymbolsIn(lines: readonly string[]): string | undefined {
  const drawing = lines
    .map((line) => line.slice(0, SAMPLE_CHARACTERS))
    .filter((line) => line.includes('.') && DOTS_AND_LIVE.test(line) && !SPACED_COMMENT.test(line))
    .join('');
  const used = [...LIVE]
    .map((symbol) => ({ symbol, count: drawing.split(symbol).length - 1 }))
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count);
  return used.length > 1 ? used.map(({ symbol }) => symbol).join('') : undefined;
}
