/** The words around the boards: headings, prompts and labels. */
import { partOfLine, type SignLine } from './signs';

/** Only this much of a line is searched, so that a huge line costs no more than a short one. */
const SEARCHED_SIGNS = 200;
const FEWEST_SIGNS_OF_ROW = 3;

/** Three different letters in a row, as in `Step`, or two different Chinese characters. `oXo` is no word. */
const WORD = /(\p{L})(?!\1)(\p{L})\2?(?!\1|\2)\p{L}|(\p{Script=Han})(?!\3)[\p{Script=Han}\d]/u;
/** A quick test that most rows fail: a 4, or a letter that does not usually stand for a cell. */
const MAY_BE_PROSE = /[4a-np-wyzA-NP-WYZ\u00c0-\u1fff\u3040-\ud7ff]/;
/** `True False True True` is a row of cells, though it is made of words. */
const WORD_THREE_TIMES = /(\p{L}{3}).{0,16}\1.{0,16}\1/u;
/** `0 1 2 3 4` over the columns. */
const COLUMN_NUMBERS = /1\W*0?2\W*0?3\W*0?4/;
/** `+-----+` or `═════`. */
const RULED_LINE = /^[\s\-=+_~|\u2500-\u257f]*$/;

export function isProse(line: string): boolean {
  const head = line.slice(0, SEARCHED_SIGNS);
  if (!MAY_BE_PROSE.test(head)) return false;
  return COLUMN_NUMBERS.test(head) || (WORD.test(head) && !WORD_THREE_TIMES.test(head));
}

export const isRuledOrBlank = (line: string): boolean => RULED_LINE.test(line);

/** A heading has a number and little else, as `--- 12 ---` does. */
const NUMBER_ALONE = /^(?:[^\p{L}\d]*[^\p{L}\d\s]\s*\d{1,6}[^\p{L}\d]*|\s*\d{1,2}\W*)$/u;

/** Whether a line that is no row of a reading has the look of one. */
export function looksLikeRow(line: string): boolean {
  const isHeading = line.length < SEARCHED_SIGNS && NUMBER_ALONE.test(line);
  return line.trim().length >= FEWEST_SIGNS_OF_ROW && !isRuledOrBlank(line) && !isProse(line) && !isHeading;
}

/** `Generation 12`, `step: 12`, `t=12` or `第12代`. */
const COUNTER_AFTER_WORD =
  /(?:\b(?:gen\p{L}*|step|iter\p{L}*|turn|tick|round|cycle|epoch|frame|day|time|t)|第)[\s:=#]*(?:n(?:o|r|umber)\b)?[\s.:=#]*(\d+)/iu;
/** `After 12 generations`. */
const COUNTER_BEFORE_WORD = /\bafter\s+(\d+)\s/i;
/** `12`, `12:` or `--- 12 ---`. */
const COUNTER_ALONE = /^[^\p{L}\d\n]*(\d{1,6})[^\p{L}\d\n]*$/mu;

/** The generation that the text before a board says it has. The last one counts, as it is the nearest. */
export function counterIn(heading: string): number | undefined {
  for (const line of heading.split('\n').reverse()) {
    const head = line.slice(0, SEARCHED_SIGNS);
    const found = COUNTER_BEFORE_WORD.exec(head) ?? COUNTER_AFTER_WORD.exec(head) ?? COUNTER_ALONE.exec(head);
    if (found) return Number(found[1]);
  }
  return undefined;
}

/** A question whose answer was typed, and so is not in the output: `Size? ` or `Press Enter... `. */
const PROMPT = /^.*(?:[:?>] ?|\p{L}{2}\.{3} )/u;
/** Rows of words, and trimmed rows, differ in length. One that is this long is no number in a heading. */
const FEWEST_SIGNS_OF_UNEVEN_ROW = 7;

const mayBeRow = (line: string): boolean => line.trim() !== '' && line.length >= FEWEST_SIGNS_OF_ROW && !isProse(line);
const isRowLike = (part: string, row: string): boolean =>
  !isProse(part) && [...part].some((sign) => row.includes(sign));

/** Where a row starts that follows a prompt on its line. `below` is the next line. */
function startAfterPrompt(line: string, below: string): number | undefined {
  const prompt = PROMPT.exec(line)?.[0];
  if (prompt === undefined || !isProse(prompt) || !mayBeRow(below)) return undefined;
  // A blank after the prompt may be the row's first cell.
  const start = line.length - below.length === prompt.length - 1 ? prompt.length - 1 : prompt.length;
  const rest = line.slice(start);
  const mayBeTrimmed = rest.includes('  ') || (below.includes('  ') && [...rest].every((sign) => below.includes(sign)));
  const isLongEnough = rest.length === below.length || rest.length >= FEWEST_SIGNS_OF_UNEVEN_ROW || mayBeTrimmed;
  return isLongEnough && isRowLike(rest, below) ? start : undefined;
}

/** A shorter part of a line could be made of a row's signs by accident. */
const FEWEST_SIGNS_OF_GLUED_ROW = 5;
/** The rows that are looked at to learn which signs rows have. */
const ROWS_NEARBY = 8;

/** Whether that part of a line is as long as the row beside it, and has only signs that the rows nearby have. */
function isGluedRow(part: string, nearby: readonly SignLine[]): boolean {
  const rows = nearby.map(({ signs }) => signs);
  if (part.length < FEWEST_SIGNS_OF_GLUED_ROW || part.trim() === '' || !mayBeRow(rows[0])) return false;
  const known = rows.filter((row) => row.length === part.length && !isProse(row)).join('');
  return [...part].every((sign) => known.includes(sign));
}

/** Where a row starts that follows any words on its line, with nothing between them. */
function startAfterWords(line: string, following: readonly SignLine[]): number | undefined {
  const start = line.length - (following.at(0)?.signs.length ?? line.length);
  return start > 0 && isProse(line.slice(0, start)) && isGluedRow(line.slice(start), following) ? start : undefined;
}

/** Whether the line is a row like that one, with a remark after it. */
function hasRemark(line: string, row: string): boolean {
  return /\s/.test(line[row.length] ?? '') && mayBeRow(row) && isRowLike(line.slice(0, row.length), row);
}

/** Gives a prompt a line of its own, and takes remarks off the ends of rows. */
export function withoutWordsBesideRows(lines: readonly SignLine[]): SignLine[] {
  return lines.flatMap((line, index) => {
    if (!MAY_BE_PROSE.test(line.signs)) return line;
    const above = lines[index - 1]?.signs ?? '';
    const below = lines[index + 1]?.signs ?? '';
    const following = lines.slice(index + 1, index + 1 + ROWS_NEARBY);
    const start = startAfterPrompt(line.signs, below) ?? startAfterWords(line.signs, following);
    if (start !== undefined) {
      const row = { ...partOfLine(line, start), start: line.placeOf(start).start, startsScreen: false };
      return [{ ...partOfLine(line, 0, start), end: row.start }, row];
    }
    const beside = isProse(line.signs) ? [below, above].find((row) => hasRemark(line.signs, row)) : undefined;
    if (beside !== undefined) return partOfLine(line, 0, beside.length);
    const preceding = lines.slice(Math.max(0, index - ROWS_NEARBY), index).reverse();
    const end = above.length;
    const endsBoard = isProse(line.signs.slice(end)) && isGluedRow(line.signs.slice(0, end), preceding);
    if (!endsBoard) return line;
    const words = { ...partOfLine(line, end), start: line.placeOf(end).start, startsScreen: false };
    return [{ ...partOfLine(line, 0, end), end: words.start }, words];
  });
}

/** `3 `, ` 3|`, `Row 3:`, `(3)` or `C ` at the start of a row. */
const ROW_LABEL = /^[\s|│([]*(?:row\s*)?(\d+|[A-Z](?![A-Z]))(?:\s*[:|│)\]]|\s)/i;
const FEWEST_COUNTING_LABELS = 4;

const valueOfLabel = (label: string): number => (/\d/.test(label) ? Number(label) : label.charCodeAt(0));

/** Whether labels count up from line to line, further than cells of 0 and 1 could. */
export function hasRowLabels(lines: readonly SignLine[]): boolean {
  const labels = lines.flatMap(({ signs }) => ROW_LABEL.exec(signs)?.[1] ?? []).map(valueOfLabel);
  const countsUp = (index: number): boolean =>
    labels[index + 1] === labels[index] + 1 && labels[index + 2] === labels[index] + 2;
  return labels.filter((_, index) => countsUp(index)).length >= Math.max(FEWEST_COUNTING_LABELS, labels.length / 4);
}

export function withoutRowLabel(line: SignLine): SignLine {
  return isProse(line.signs.replace(/^\s*row/i, ''))
    ? line
    : partOfLine(line, ROW_LABEL.exec(line.signs)?.[0].length ?? 0);
}
