import type { Point } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { RLE_PROBLEMS } from '../../messages/reading';
import { COMMENT, type Reader } from '../reading/reader';
import { type Line, trimmedLines } from '../text/lines';
import type { TextRange } from '../types';

export const SIZE_LINE = /^x\s*=\s*([+-]?\d+)[\s,;]*y\s*=\s*([+-]?\d+)[\s,;]*/di;
const CORNER_LINE = /^#P\s+([+-]?\d+)[\s,]+([+-]?\d+)$/d;
const RULE_LINE = /^#R\s+(?![+-]?\d+\s+[+-]?\d+$)/i;
const KEY = /^([a-z]\w{0,40})\s*=\s*/i;
/** A value ends at the next key, or at data that a forum or a chat has joined to the header's line. */
const END_OF_VALUE = /[\s,;](?=[a-z]\w{0,40}\s*=)|[ \t](?=[\d.A-Xbo]*[$!])/;
/** Lines of prose may come before the header, but not this many. */
const HEADER_SEARCH_LINES = 50;
const LONGEST_VALUE = 2 * LIMITS.ruleLength;

export interface Stated extends TextRange {
  readonly value: bigint;
}

export interface Header {
  /** The line with the size, if there is one. */
  readonly line?: Line;
  readonly size?: readonly [width: Stated, height: Stated];
  readonly position?: Point;
  /** From `#P x y`, or from the keys `h` and `v`. It counts on the plane, unless there is a `position`. */
  readonly corner?: { readonly x?: Stated; readonly y?: Stated };
  /** The `#CXRLE` line, which has the position and the generation. */
  readonly extension?: Line;
  readonly dataStart: number;
}

function findSizeLine(text: string): Line | undefined {
  let others = 0;
  for (const line of trimmedLines(text)) {
    if (/^x\s*=/i.test(line.text)) return line;
    if (
      !COMMENT.test(line.text) &&
      ((/[\dbo][$!]/.test(line.text.slice(0, 200)) && !/\s\p{L}+\s/u.test(line.text.slice(0, 200))) ||
        ++others > HEADER_SEARCH_LINES)
    )
      break;
  }
  return undefined;
}

function statedIn(reader: Reader, line: Line, match: RegExpExecArray, group: number): Stated {
  const [start, end] = (match.indices?.[group] ?? [0, 0]).map((index) => line.start + index);
  return { start, end, value: reader.integer(match[group], { start, end }) };
}

/** A rule line may also stand right under a header that names no rule. */
function readRuleUnderHeader(reader: Reader, dataStart: number): void {
  for (const line of trimmedLines(reader.text, dataStart)) {
    if (reader.rule.range || !line.text.startsWith('#')) return;
    if (RULE_LINE.test(line.text)) reader.commentLine(line);
  }
}

export function readHeader(reader: Reader): Header {
  const { text } = reader;
  const sizeLine = findSizeLine(text);
  let position: Point | undefined;
  let corner: Header['corner'];
  let extension: Line | undefined;
  for (const line of trimmedLines(text)) {
    if (line.start === sizeLine?.start) {
      const header = { position, corner, extension, line, ...readSizeLine(reader, line) };
      readRuleUnderHeader(reader, header.dataStart);
      return header;
    }
    const placed = CORNER_LINE.exec(line.text);
    if (placed) corner = { x: statedIn(reader, line, placed, 1), y: statedIn(reader, line, placed, 2) };
    else if (/^#CXRLE\b/i.test(line.text)) {
      const place = /\bPos\s*=\s*([+-]?\d+)\s*,\s*([+-]?\d+)/i.exec(line.text);
      const generation = /\bGen\s*=\s*(-?\d[\d,]*)/i.exec(line.text);
      if (place || !extension) extension = line;
      if (place) position = { x: reader.integer(place[1], line), y: reader.integer(place[2], line) };
      if (generation) reader.generation = reader.integer(generation[1].replaceAll(',', ''), line);
      if ((!place && /\bPos\b/i.test(line.text)) || (!generation && /\bGen\b/i.test(line.text)))
        reader.error(line, RLE_PROBLEMS.badPosition());
    } else if (COMMENT.test(line.text) && (sizeLine || line.text !== '!')) reader.commentLine(line);
    else if (sizeLine) reader.stray(line, '#C');
    else return { position, corner, extension, dataStart: line.start };
  }
  return { position, corner, extension, dataStart: text.length };
}

function readSizeLine(reader: Reader, line: Line): Pick<Header, 'size' | 'corner' | 'dataStart'> {
  const match = SIZE_LINE.exec(line.text);
  if (!match) return reader.fail(line, RLE_PROBLEMS.badHeader());
  let corner: Header['corner'];
  let dataStart = line.start + match[0].length;
  for (let key; (key = KEY.exec(reader.text.slice(dataStart, line.end)));) {
    const start = dataStart + key[0].length;
    const rest = reader.text.slice(start, Math.min(line.end, start + LONGEST_VALUE));
    const length = END_OF_VALUE.exec(rest)?.index ?? rest.length;
    const end = start + rest.slice(0, length).replace(/[\s,;]+$/, '').length;
    const [name, value] = [key[1].toLowerCase(), reader.text.slice(start, end)];
    if ((name === 'h' || name === 'v') && /^[+-]?\d+$/.test(value))
      corner = { ...corner, [name === 'h' ? 'x' : 'y']: { start, end, value: reader.integer(value, { start, end }) } };
    else if (name !== 'rule') reader.warn({ start: dataStart, end }, RLE_PROBLEMS.unknownKey({ key: key[1] }));
    else if (end > start) reader.rule.declare({ start, end });
    dataStart = Math.min(line.end, start + length + 1);
  }
  return {
    size: [statedIn(reader, line, match, 1), statedIn(reader, line, match, 2)],
    dataStart,
    ...(corner && { corner }),
  };
}
