/** Tells the format from the content. The file's name only settles what the content leaves open. */
import { APG_PREFIX } from './apgcode';
import { isJson } from './json/read';
import { LIFE_HEADER } from './life105/read';
import { numbersIn } from './pairs/read';
import { COUNTED_ROW } from './plaintext';
import { SIZE_LINE } from './rle/header';
import { isProse } from './rle/prose';
import { COMMENT } from './reading/reader';
import { type Line, trimmedLines } from './text/lines';
import type { FormatName } from './types';
import { BLOCK_END, BLOCK_START, INCLUDE } from './life105/xlife';

const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 2000;
const MOST_LINES_PASSED = 100_000;

/** The start of a file. Lines are trimmed, and long ones cut. */
interface Sample {
  /** Lines that start with a comment mark. Rows of a grid that start with "#" are among them. */
  readonly comments: readonly Line[];
  readonly data: readonly Line[];
  readonly extension?: string;
  indentOf(line: Line): string;
}

const any = (lines: readonly Line[], pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));

function sampleOf(text: string, fileName: string): Sample {
  const comments: Line[] = [];
  const data: Line[] = [];
  for (const line of trimmedLines(text)) {
    (COMMENT.test(line.text) ? comments : data).push({ ...line, text: line.text.slice(0, SAMPLE_CHARACTERS) });
    if (data.length >= SAMPLE_LINES || comments.length > MOST_LINES_PASSED) break;
  }
  return {
    comments,
    data,
    extension: /\.(\w+)(?:\.gz)?$/.exec(fileName.toLowerCase())?.[1],
    indentOf: ({ start }) => /[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0] ?? '',
  };
}

function isRle({ comments, data, extension }: Sample): boolean {
  const header = data.findIndex(({ text }) => SIZE_LINE.test(text));
  const body = data.slice(header + 1);
  if (header >= 0) {
    // "x = 7, y = 6" can also be the size of a grid, or one of a list of cells.
    const isSurelyHeader =
      extension === 'rle' ||
      data.length === 1 ||
      /[$!]/.test(data[header].text) ||
      (/rule/i.test(data[header].text) && body.length <= 1);
    return isSurelyHeader || any(body, /[$!]|\d[bo]|bo|ob/);
  }
  if (extension === 'rle' && any(body.slice(0, 1), /^x\s*=/i)) return true;

  // Without a header, it takes a count, a "$" or a "!" to tell items from rows of "o".
  const [items, ...afterEnd] = body
    .filter(({ text }) => /[$!]/.test(text) || !isProse(text))
    .map(({ text }) => text.replace(/\s/g, ''))
    .join('')
    .split('!');
  if (/^[\d.AB$]+$/.test(items) && items.includes('A') && items.includes('$')) return true;
  if (afterEnd.length > 0 && any(comments, /^#R /i) && /^[\d.$A-Xp-y]+$/.test(items) && /[\d$]/.test(items))
    return true;
  const hasMarks =
    afterEnd.length > 0 ||
    /[bo]\d*\$/.test(items) ||
    body.some(({ text }) => /^[\dbo]+$/.test(text) && /\d[bo]/.test(text)) ||
    any(comments, /^#CXRLE/i);
  return hasMarks && items.includes('o') && items.replace(/[\dbo$]/g, '').length <= items.length / 8;
}

/** Whether more lines look like pairs of numbers than like rows of cells. */
function isPairs({ data }: Sample): boolean {
  const content = data.filter(({ text }) => !/^[[\]{}(),;\s]*$/.test(text));
  // More than two single digits with the same thing between them all: "0 1 0 0", but not "(0, 1) (0, 0)".
  const digitRows = content.filter(({ text }) => /^\D*\d(\D+)\d(?:\1\d)+\D*$/.test(text));
  const isMatrix =
    digitRows.length > 1 &&
    digitRows.every(({ text }) => text.match(/\d/g)?.length === digitRows[0].text.match(/\d/g)?.length);
  const isRow = (line: Line): boolean => {
    if (digitRows.includes(line)) return isMatrix || !/[2-9]/.test(line.text);
    // Rows of 0 and X, and those of a spreadsheet with empty cells.
    if (/^(?:[0\s,;|]*x[0x\s,;|]*|(?=[,;]|.*[,;]{2})(?:1\.0|[1\s,;])*)$/i.test(line.text)) return true;
    // "1.1", "1-1" and "01 10" are cells too.
    return /^[.01\s]*\.[.01\s]*$|^[-1\s]*[-1]-[-1\s]*$|^[01\s]*\b0[01][01\s]*$/.test(line.text);
  };
  const pairs = content.filter((line) => (numbersIn(line)?.length ?? 0) >= 2 && !isRow(line));
  const rows = content.filter(
    (line) => isRow(line) || (!pairs.includes(line) && !/[2-9]|\p{L}{2}/u.test(line.text.replace(/[ox]/gi, ''))),
  );
  return pairs.length > rows.length && pairs.length * 2 >= content.length - 3;
}

/** Rows of "#" and ".", which no format but the grid has. */
function hasHashRows({ comments, data }: Sample): boolean {
  return [...comments, ...data].some(({ text }) => /^[#.]+$/.test(text) && text.includes('#') && text.includes('.'));
}

function lifeFormat(sample: Sample): FormatName | undefined {
  const { comments, data } = sample;
  const header = comments.map(({ text }) => LIFE_HEADER.exec(text)).find((match) => match !== null);
  // "# life" may be no more than a comment.
  const version = header && (header.at(1) ?? (/^#life/i.test(header[0]) ? 'any' : undefined));
  const includes = comments.filter(({ text }) => INCLUDE.test(text));
  // "#I wonder" is a comment.
  if (any(includes, /[:./]\w|\d$/) || (any(comments, BLOCK_START) && any(comments, BLOCK_END))) return 'life105';
  if (isPairs(sample)) return version ? 'life106' : 'coordinates';
  if (any(comments, /^#P\s*[+-]?\d+[\s,]+[+-]?\d+$/i)) return 'life105';
  if (version === '1.06' && !any(data, /^[.*]+$/)) return 'life106';
  return version && !hasHashRows(sample) && (data.length === 0 || any(data, /^[.*Oo]+$/)) ? 'life105' : undefined;
}

function isPlaintext(sample: Sample): boolean {
  const { comments, data, extension } = sample;
  const startsWithBang = comments.some(
    ({ text, start }) => text.startsWith('!') && start < (data.at(0)?.start ?? Infinity),
  );
  if (extension !== 'cells' && !startsWithBang && !(extension === 'l' && any(data, COUNTED_ROW))) return false;
  if (data.length === 0) return !any(comments, /^#[#. ]*$/);
  const rows = data.filter(
    ({ text }) => (extension === 'cells' ? /^[.O*oXx]+$/ : /^[.O*o]+$/).test(text) || COUNTED_ROW.test(text),
  );
  // A grid may have "!" comments too. It shows itself by another dead symbol, or another live one.
  const hasOtherDead =
    !any(rows, /\./) &&
    (any(rows, /o\*|\*o/) || new Set(rows.map(sample.indentOf)).size > 1 || any(data, /^[O*o]+ [O*o ]+$/));
  const hasOtherAlive =
    !any(rows, /[^.]/) &&
    (rows.length < data.length || comments.some(({ text }) => text === '#'.repeat(data[0].text.length)));
  return rows.length * 2 >= data.length && !hasOtherDead && !hasOtherAlive && !hasHashRows(sample);
}

export function detectFormat(text: string, fileName = ''): FormatName {
  if (/^\s*#MCell\b/i.test(text.slice(0, 100))) return 'mcell';
  const sample = sampleOf(text, fileName);
  const first = sample.data.at(0)?.text;
  if (first !== undefined && /^\[M2\]/i.test(first)) return 'macrocell';
  if (first !== undefined && APG_PREFIX.test(first)) return 'apgcode';
  if (isRle(sample)) return 'rle';
  if (!any(sample.comments, LIFE_HEADER) && isJson(text)) return 'json';
  const isEmptyRle = first === undefined && sample.extension === 'rle' && !hasHashRows(sample);
  return lifeFormat(sample) ?? (isPlaintext(sample) ? 'plaintext' : isEmptyRle ? 'rle' : 'grid');
}
