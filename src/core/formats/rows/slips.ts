/** Two slips that typing makes in rows of `.` and a live symbol. Passed over in silence, each would move or lose cells. */
import { ROW_PROBLEMS } from '../../messages/topics/reading';
import type { Reader } from '../reading/reader';
import { type Line, startOfLine } from '../text/lines';
import type { Fix } from '../types';
import type { Row } from './rows';

const HASH_ROW = /^#[#.O*o]*$/;
const OTHER_THAN_SPACE = /[^ ]/;

/** Whether a line that starts with "#" is made of nothing but cells, as `#.O` is, so that it could be a row. */
export const looksLikeHashRow = ({ text }: Line): boolean => HASH_ROW.test(text);

export function reportHashRow(reader: Reader, line: Line, alive: string): void {
  const edits = [{ start: line.start, end: line.end, text: line.text.replaceAll('#', alive) }];
  reader.error(line, ROW_PROBLEMS.hashRow({ alive }), { kind: 'useLiveSymbol', edits });
}

/**
 * Blanks before a row may be the indentation that all rows have, or stand for dead cells. Gives the rows with those
 * blanks that are cells. `margin` is the indentation of the file's other lines.
 */
export function withLeadingBlanks(reader: Reader, rows: readonly Row[], margin: number): Row[] {
  const { text } = reader;
  const indentOf = ({ start }: Row): number => start - startOfLine(text, start);
  const hasDots = ({ start, end }: Row): boolean => text.slice(start, end).includes('.');
  const drawn = rows.filter(({ start, end }) => end > start);
  if (!drawn.some((row) => indentOf(row) > 0)) return [...rows];
  const dotted = drawn.filter(hasDots);
  // A row with dots spells its dead cells, so the blanks before it are indentation.
  const leastIndent = (among: readonly Row[]): number =>
    among.reduce((least, row) => Math.min(least, indentOf(row)), Infinity);
  const indent = dotted.length > 0 ? leastIndent(dotted) : Math.min(margin, leastIndent(drawn));
  // Rows that are all of one length spell every cell, so no blank can be one.
  const areComplete = dotted.length > 0 && new Set(drawn.map(({ start, end }) => end - start)).size === 1;
  return rows.map((row) => {
    const blanks = { start: row.start - (indentOf(row) - indent), end: row.start };
    if (row.end === row.start || blanks.start >= blanks.end || areComplete) return row;
    const fix: Fix = { kind: 'blanksToDots', edits: [{ ...blanks, text: '.'.repeat(blanks.end - blanks.start) }] };
    if (hasDots(row) || OTHER_THAN_SPACE.test(text.slice(blanks.start, blanks.end))) {
      reader.error(blanks, ROW_PROBLEMS.unclearBlanks(), fix);
      return row;
    }
    reader.warn(blanks, ROW_PROBLEMS.blanksAsDead(), { ...fix, isTidying: true });
    return { ...row, start: blanks.start };
  });
}
