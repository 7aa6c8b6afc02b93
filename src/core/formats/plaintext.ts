/** `!` comments above rows of `.` and `O`, on the plane. Rows may stop early, and an empty line is a dead row. */
import type { Pattern } from '../life/pattern';
import { checkFileSize } from './bytes';
import { COMMENT, Reader } from './reading/reader';
import { areaToDraw, editDrawnRows, readRows } from './rows/drawnRows';
import { applyEdits, type Line, lineAt, linesOf, trimmed } from './text/lines';
import type { Output } from './text/output';
import { checkRowCount, drawRows, mapOfRows, type Row } from './rows/rows';
import { needsRuleLine } from './reading/ruleComments';
import { looksLikeHashRow, reportHashRow, withLeadingBlanks } from './rows/slips';
import type { Body, PatternChange, TextEdit, WriteOptions } from './types';

/** David Bell's dblife wrote a count before a symbol that repeats. A 0 or a 1 is likelier a slip of the finger. */
export const COUNTED_ROW = /^(?=.*\d)(?:(?:[2-9]|[1-9]\d{1,5})?[.O*o]){1,2000}$/;
/** Before its rows, dblife says where they were on its screen. */
const DBLIFE_CURSOR = /^(?:\d*[hjkl])*@!?$/;
const RULE_LINE = /^!\s*rule\s*[:=]\s*(?=\S+$)/i;
/** A comment that would pass for the rule gets one more "!" when it is written, and loses it when it is read. */
const LIKE_RULE_LINE = /^!*\s*rule\s*[:=]\s*\S+$/i;

function spelledOut(row: string): string {
  return row.replace(/(\d+)(.)/g, (_, count: string, symbol: string) => symbol.repeat(Number(count)));
}

/** Whether a comment in words comes next. */
function isAboveComment(text: string, { next }: Line): boolean {
  const following = trimmed(lineAt(text, next));
  return COMMENT.test(following.text) && !looksLikeHashRow(following);
}

export function readPlaintext(reader: Reader): Body {
  const { text } = reader;
  const trimmedRows: Row[] = [];
  const hashRows: Line[] = [];
  let margin = Infinity;
  let hasHashComments = false;
  let drawnRows = 0;
  let alive: string | undefined;
  let hasBegun = false;
  const counted: Line[] = [];
  let repeated = 0;
  for (const untrimmed of linesOf(text)) {
    const line = trimmed(untrimmed);
    hasBegun ||= line.text !== '';
    if (line.text !== '') margin = Math.min(margin, line.start - untrimmed.start);
    const rule = RULE_LINE.exec(line.text);
    const hasCounts = !/\.cells$/i.test(reader.fileName ?? '') && COUNTED_ROW.test(line.text);
    if (hasCounts) counted.push(line);
    if (hasCounts)
      checkFileSize((repeated += line.text.match(/\d+/g)?.reduce((sum, count) => sum + Number(count), 0) ?? 0));
    if (rule) reader.rule.declare({ start: line.start + rule[0].length, end: line.end });
    else if (line.text.startsWith('!!') && LIKE_RULE_LINE.test(line.text)) reader.comment(line.text.slice(2), line);
    else if (DBLIFE_CURSOR.test(line.text)) continue;
    // Above the rows and among comments of "#", such a line is a ruler.
    else if (looksLikeHashRow(line) && (drawnRows > 0 || !(hasHashComments || isAboveComment(text, line))))
      hashRows.push(line);
    else if (COMMENT.test(line.text)) {
      hasHashComments ||= line.text.startsWith('#');
      reader.commentLine(line);
    } else if (!hasCounts && isProse(line.text)) reader.stray(line, '!');
    else if (hasBegun) {
      checkRowCount(trimmedRows.push({ start: line.start, end: line.end, x: 0n, y: BigInt(trimmedRows.length) }));
      if (line.text !== '') drawnRows = trimmedRows.length;
      alive ??= /[O*oXx]/.exec(line.text)?.[0];
    }
  }
  const rows = withLeadingBlanks(reader, trimmedRows.slice(0, drawnRows), margin);
  const symbols = {
    alive: alive ?? 'O',
    dead: '.',
    separator: '',
    otherAlive: 'O*oXx',
    hasCounts: counted.length > 0,
    hasLeadingBlanks: true,
  };
  for (const line of hashRows) reportHashRow(reader, line, symbols.alive);
  const { cells, lengths } = readRows(reader, rows, symbols);
  return {
    cells,
    symbols,
    isDrawn: true,
    drawnSize: { width: lengths.reduce((most, length) => Math.max(most, length), 0), height: rows.length },
    map: mapOfRows(text, rows, symbols),
    edits(change: PatternChange): TextEdit[][] {
      if (counted.length === 0) return [editDrawnRows({ text, rows, symbols }, change)];
      const plain = applyEdits(
        text,
        counted.map((line) => ({ ...line, text: spelledOut(line.text) })),
      );
      const [edits] = readPlaintext(new Reader(plain, {})).edits(change);
      return [[{ start: 0, end: text.length, text: applyEdits(plain, edits) }]];
    },
  };
}

/** Whether most of a line is something other than cells. */
export function isProse(line: string): boolean {
  const start = line.slice(0, 1000);
  const foreign = start.replace(/[.O*oXx]/g, '').length;
  return foreign > 1 && foreign * 2 > start.length;
}

export function writePlaintext(pattern: Pattern, out: Output, { like }: WriteOptions): void {
  const area = areaToDraw(pattern.cells, out, true);
  out.expect(area.width * area.height);
  out.labelledNotes(pattern, (text) =>
    LIKE_RULE_LINE.test(text) ? `!!${text}` : /^(Name|Author): /.test(text) ? `!${text}` : `! ${text}`,
  );
  if (needsRuleLine(pattern)) out.line(`!Rule: ${pattern.rule.text}`);
  // Without a "!" line the rows would read as a grid.
  if (String(out) === '') out.line('!Name:');
  const symbols = (like?.format === 'plaintext' ? like.body?.symbols : undefined) ?? {
    alive: 'O',
    dead: '.',
    separator: '',
  };
  for (const row of drawRows(pattern.cells, area, symbols, true)) out.line(row);
}
