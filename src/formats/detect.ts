/** Tells the format from the content. The file's name only settles what the content leaves open. */
import { APG_PREFIX } from './apgcode';
import { COMMENT } from './draft';
import { LIFE_HEADER } from './life105';
import { type Line, trimmedLines } from './lines';
import { numbersIn } from './pairs';
import { SIZE_LINE } from './rle/header';
import type { FormatName } from './types';

const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 2000;

function sample(text: string): { remarks: Line[]; data: Line[] } {
  const remarks: Line[] = [];
  const data: Line[] = [];
  let lines = 0;
  for (const line of trimmedLines(text)) {
    const short = { ...line, text: line.text.slice(0, SAMPLE_CHARACTERS) };
    if (COMMENT.test(line.text)) remarks.push(short);
    else data.push(short);
    if (data.length >= SAMPLE_LINES || ++lines > 100_000) break;
  }
  return { remarks, data };
}

function isRle(data: readonly Line[], remarks: readonly Line[], hasRleName: boolean): boolean {
  const header = data.findIndex(({ text }) => SIZE_LINE.test(text));
  const body = data.slice(header + 1).map(({ text }) => text);
  // "x = 7, y = 6" can also be the size of a grid, or one of a list of cells.
  if (header >= 0) {
    const hasItems = body.some((text) => /[$!]|\d[bo]|bo|ob/.test(text));
    return (
      hasItems ||
      hasRleName ||
      (body.length === 0 && data.length === 1) ||
      (/rule/i.test(data[header].text) && body.length <= 1) ||
      /\s\S*[$!]/.test(data[header].text)
    );
  }
  if (hasRleName && /^x\s*=/i.test(body[0] ?? '')) return true;
  const end = body.findIndex((text) => text.includes('!'));
  const items = (end < 0 ? body : body.slice(0, end + 1)).join('').split('!')[0].replace(/\s/g, '');
  const foreign = items.replace(/[\dbo$]/g, '').length;
  if (/^[\d.AB$]+$/.test(items) && /A/.test(items) && /\$/.test(items)) return true;
  const hasMarks =
    end >= 0 ||
    /[bo]\$/.test(items) ||
    body.some((text) => /^[\dbo]*\d[bo][\dbo]*$/.test(text)) ||
    remarks.some(({ text }) => /^#CXRLE/i.test(text));
  return items.includes('o') && hasMarks && foreign <= items.length / 8;
}

function isPairs(data: readonly Line[]): boolean {
  const lines = data
    .map((line) => ({ line, numbers: numbersIn(line) ?? [] }))
    .filter(({ numbers }) => numbers.length > 0);
  const isDigitRow = ({ line, numbers }: (typeof lines)[number]): boolean =>
    numbers.length > 2 &&
    numbers.every((number) => number.length === 1) &&
    !/\d\s*[)\]}]\D*\d/.test(line.text) &&
    new Set(line.text.match(/(?<=\d)\D+(?=\d)/g)).size === 1;
  // "1.1" and "01 10" are cells of a grid, not numbers.
  const isDrawn = ({ line }: (typeof lines)[number]): boolean =>
    (/^[.1\s]+$|^[.0\s]+$|^[-_1\s]*1[-_][-_1\s]*$|^[-_]{2}/.test(line.text) && /[._-]/.test(line.text)) ||
    /^[01\s]*(?<!\d)0[01][01\s]*$/.test(line.text);
  const pairs = lines.filter((entry) => entry.numbers.length >= 2 && !isDigitRow(entry) && !isDrawn(entry));
  const content = data.filter(({ text }) => !/^[[\]{}(),;\s]*$/.test(text));
  const drawnRows =
    content.filter(({ text }) => !/[2-9]/.test(text) && !/\p{L}{2}/u.test(text.replace(/[oOxX]/g, ''))).length -
    pairs.filter(({ line }) => !/[2-9]/.test(line.text)).length;
  return (
    pairs.length > 0 &&
    pairs.length > drawnRows &&
    pairs.length * 2 >= content.length - 3 &&
    lines.filter(isDigitRow).length < pairs.length
  );
}

export function detectFormat(text: string, fileName = ''): FormatName {
  const { remarks, data } = sample(text);
  const extension = /\.(\w+)(?:\.gz)?$/.exec(fileName.toLowerCase())?.[1];
  const first = data.at(0)?.text ?? '';
  if (/^\[M2\]/i.test(first)) return 'macrocell';
  if (APG_PREFIX.test(first)) return 'apgcode';
  if (isRle(data, remarks, extension === 'rle')) return 'rle';

  const header = remarks.map((line) => LIFE_HEADER.exec(line.text)).find((match) => match !== null);
  // "# life" may be no more than a comment.
  const version = header && (header.at(1) ?? (/^#life/i.test(header[0]) ? 'any' : undefined));
  const hasPairs = isPairs(data);
  const hasStars = data.some((line) => /^[.*]+$/.test(line.text));
  if (version && hasPairs) return 'life106';
  if (remarks.some((line) => /^#P\s*[+-]?\d+[\s,]+[+-]?\d+$/i.test(line.text)) && !hasPairs) return 'life105';
  if (version === '1.06' && !hasStars) return 'life106';
  const hasHashRows =
    remarks.some((line) => /^#[#.]*\.[#.]*$/.test(line.text)) || data.some((line) => /^\.[#.]*#[#.]*$/.test(line.text));
  if (version && !hasHashRows && (data.length === 0 || data.some((line) => /^[.*Oo]+$/.test(line.text))))
    return 'life105';
  if (hasPairs) return 'coordinates';

  const rows = data.filter((line) => (extension === 'cells' ? /^[.O*oXx]+$/ : /^[.O*o]+$/).test(line.text));
  const usesODead = !rows.some((line) => line.text.includes('.')) && rows.some((line) => /o\*|\*o/.test(line.text));
  const isIndentedUnevenly =
    new Set(rows.map(({ start }) => /[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0])).size > 1 &&
    !rows.some((line) => line.text.includes('.'));
  const hasBlanks = data.some((line) => /^[O*o]+ [O*o ]+$/.test(line.text));
  const hasBangs = remarks.some((line) => line.text.startsWith('!') && line.start < (data.at(0)?.start ?? Infinity));
  const hasOtherRows =
    hasHashRows ||
    (data.length > 0 && remarks.some((line) => /^#{2,}$/.test(line.text) && line.text.length === first.length)) ||
    data.some(
      (line) =>
        /^[.]*[^.O*o\s][.]*$/.test(line.text) && !rows.some((row) => /[O*o]/.test(row.text)) && extension !== 'cells',
    );
  if (
    (hasBangs || extension === 'cells') &&
    rows.length * 2 >= data.length &&
    !usesODead &&
    !isIndentedUnevenly &&
    !hasBlanks &&
    !hasOtherRows
  ) {
    if (data.length > 0 || !remarks.some((line) => /^#[#. ]*$/.test(line.text))) return 'plaintext';
  }
  return data.length === 0 && extension === 'rle' && !hasHashRows ? 'rle' : 'grid';
}
