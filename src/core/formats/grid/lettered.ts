/**
 * Some files draw each part of a pattern with a letter of its own, on blanks:
 *
 *     AA   BBB
 *     AA
 */
import { LIVE_SIGNS, looksAlive } from './ranks';
import type { LineShape } from './shape';

export const LETTERED_SYMBOLS = `ABCDEFGHIJKLMNOPQRSTUVWXYZo+${LIVE_SIGNS}`;
const OTHER_CHARACTER = new RegExp(`[^ ${LETTERED_SYMBOLS}]`);
/** Three different capitals with no blank between them, as in `GUN`. */
const WORD = /([A-Z])(?!\1)([A-Z])\2*(?!\1|\2)[A-Z]/;
/** `#C A` or `# A` */
const COMMENT = /^\s*#(?:[A-Z](?:\s|$)| [A-Za-z])/;
const WIDE_GAP = /\S {2}/;
const NARROW_GAP = /\S \S/;
const BEFORE_SAME_SYMBOL = /(\S)(?=\1)/g;
const BEFORE_OTHER_SYMBOL = /(\S)(?!\1)(?=\S)/g;
const SAMPLE_LINES = 1000;
const SAMPLE_CHARACTERS = 1000;

const textOf = ({ start, end, line }: LineShape): string => line.text.slice(start - line.start, end - line.start);
const indentationOf = (row: string): number => row.search(/\S/);

export function isLetteredRow(shape: LineShape): boolean {
  const text = textOf(shape);
  if (shape.count === 0 || OTHER_CHARACTER.test(text)) return false;
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  return !WORD.test(sample) && !COMMENT.test(sample);
}

/**
 * If the lines are such a drawing, the symbol to write new cells with. `deadSymbol` is what the lines would have for
 * dead cells as a drawing of two symbols.
 */
export function liveSymbolOfLettered(shapes: readonly LineShape[], deadSymbol: string | undefined): string | undefined {
  if (deadSymbol !== undefined && OTHER_CHARACTER.test(deadSymbol)) return undefined;
  const lettered = shapes.slice(0, SAMPLE_LINES).filter(isLetteredRow);
  // Two symbols that fill a rectangle are alive and dead.
  if (deadSymbol !== undefined && lettered.every(({ count }) => count === lettered[0].count)) return undefined;

  const rows = lettered.map((shape) => textOf(shape).slice(0, SAMPLE_CHARACTERS));
  const drawing = rows.join('\n');
  const symbols = [...new Set(drawing.replace(/\s/g, ''))];
  if (symbols.length < 2 || rows.length < 2 || isLikeProse(drawing)) return undefined;
  // Single blanks could as well be the separators between a live and a dead symbol.
  const hasBlankCells =
    rows.some((row) => WIDE_GAP.test(row) || indentationOf(row) !== indentationOf(rows[0])) ||
    (deadSymbol === undefined && NARROW_GAP.test(drawing));
  return hasBlankCells ? (symbols.find(looksAlive) ?? '*') : undefined;
}

/** In prose most letters differ from the next. In a drawing most are the same. */
function isLikeProse(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(BEFORE_OTHER_SYMBOL) > count(BEFORE_SAME_SYMBOL);
}
