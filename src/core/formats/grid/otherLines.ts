/** Takes in a grid's comments, and reports the text that is neither a row nor a heading between boards. */
import { FILE_PROBLEMS } from '../../messages/topics/reading';
import { edgesInLine } from '../boards/edgeWords';
import type { BoardRows } from '../boards/recording';
import type { Reader } from '../reading/reader';
import { looksLikeHashRow, reportHashRow } from '../rows/slips';
import { type Line, lineAt, trimmed } from '../text/lines';
import type { GridLines } from './lines';
import type { LineTable } from './lineTable';

/** A pattern may have this many lines of other text, and this many more for each of its rows. */
const MOST_STRAY_LINES = { always: 3, perRow: 2 } as const;
/** A pattern among other text has this many symbols, and one more for each line of that text. */
const FEWEST_SYMBOLS = 3;
const MOST_ROWS_COUNTED = 1000;
const SEPARATOR = /[\s,;|]/g;

export function readOtherLines(reader: Reader, lines: GridLines, boards: readonly BoardRows[]): void {
  readComments(reader, lines, boards);
  if (boards.length > 1) obeyRuleAbove(reader, lines.table, boards[0].at(0) ?? 0);
  else reportStrayLines(reader, lines);
}

function wholeLine(text: string, table: LineTable, line: number): Line {
  return trimmed(lineAt(text, table.rangeOf(line).start));
}

function readComments(reader: Reader, { table, symbols }: GridLines, boards: readonly BoardRows[]): void {
  const firstRow = boards[0].at(0) ?? 0;
  const lastRow = boards.at(-1)?.at(-1) ?? 0;
  // A line of "#" alone, above or below the rows, is a ruled line.
  const isRowWithWrongSymbol = (line: number, comment: Line): boolean =>
    symbols.dead === '.' &&
    looksLikeHashRow(comment) &&
    comment.text.length === table.lengthOf(firstRow) &&
    (comment.text.includes('.') || (line > firstRow && line < lastRow));
  // The headings of a recording are not among its notes.
  const comments = boards.length > 1 ? table.linesOfKind('comment') : table.linesOfKind('comment', 'headingComment');
  for (const line of comments) {
    const comment = wholeLine(reader.text, table, line);
    if (isRowWithWrongSymbol(line, comment)) reportHashRow(reader, comment, symbols.alive);
    else reader.commentLine(comment);
  }
}

/** A program may print anything around its boards. Only a line such as `Rule: B36/S23` above them matters. */
function obeyRuleAbove(reader: Reader, table: LineTable, firstRow: number): void {
  for (const line of table.linesOfKind('text'))
    if (line < firstRow) reader.obeysRuleLine(wholeLine(reader.text, table, line));
}

function reportStrayLines(reader: Reader, { table, isFramed }: GridLines): void {
  const strays = isFramed ? table.linesOfKind('text') : table.linesOfKind('text', 'ruler');
  if (strays.length === 0) return;
  if (isMostlyOtherText(reader.text, table, strays.length))
    reader.fail(wholeLine(reader.text, table, strays[0]), FILE_PROBLEMS.noPattern());
  for (const stray of strays) {
    if (reader.isFull) return;
    const line = wholeLine(reader.text, table, stray);
    if (!edgesInLine(line.text)) reader.stray(line, '//');
  }
}

/** A few dots and stars among much other text are part of a program or a letter. */
function isMostlyOtherText(text: string, table: LineTable, strayLines: number): boolean {
  const rows = table.linesOfKind('row', 'rowOrDivider');
  if (strayLines > MOST_STRAY_LINES.always + MOST_STRAY_LINES.perRow * rows.length) return true;
  if (rows.length > MOST_ROWS_COUNTED) return false;
  const symbols = [...table.textsOf(rows, text)].join('').replace(SEPARATOR, '').length;
  return symbols < FEWEST_SYMBOLS + strayLines;
}
