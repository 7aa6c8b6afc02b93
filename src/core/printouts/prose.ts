/** The words around the boards: headings, prompts and labels. */
import { partOfLine, type SignLine } from './signs';

/** Only this much of a line is searched, so that a huge line costs no more than a short one. */
const SEARCHED_SIGNS = 200;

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

/** A question whose answer was typed, and so is not in the output: `Size? `. */
const PROMPT = /^.*[:?>] ?/;
const FEWEST_SIGNS_OF_ROW = 3;

/** The row that shares a line with a prompt before it or a remark after it. `beside` is a row above or below. */
function rowWithin(line: SignLine, beside: string): SignLine | undefined {
  const { signs } = line;
  const width = beside.length;
  if (beside.trim() === '' || width < FEWEST_SIGNS_OF_ROW || isProse(beside)) return undefined;
  const isRow = (part: string): boolean => !isProse(part) && [...part].some((sign) => beside.includes(sign));
  const promptEnd = PROMPT.exec(signs)?.[0].length;
  if (promptEnd !== undefined && signs.length - promptEnd >= FEWEST_SIGNS_OF_ROW) {
    // A blank after the prompt may be the row's first cell.
    const start = signs.length - width === promptEnd - 1 ? promptEnd - 1 : promptEnd;
    const mayBeTrimmed = signs.slice(start).includes('  ');
    if ((signs.length - start === width || mayBeTrimmed) && isRow(signs.slice(start))) return partOfLine(line, start);
  }
  const hasRemark = /\s/.test(signs[width] ?? '') && isRow(signs.slice(0, width));
  return hasRemark ? partOfLine(line, 0, width) : undefined;
}

/** Takes prompts and remarks off the rows that they share a line with. */
export function withoutWordsBesideRows(lines: readonly SignLine[]): SignLine[] {
  return lines.map((line, index) => {
    if (!isProse(line.signs)) return line;
    return rowWithin(line, lines[index + 1]?.signs ?? '') ?? rowWithin(line, lines[index - 1]?.signs ?? '') ?? line;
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
