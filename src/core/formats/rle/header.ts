/**
 * Reads what stands above RLE's data. Each of these lines may be missing:
 *
 *     #CXRLE Pos=-1,-1 Gen=40
 *     #N Glider
 *     x = 3, y = 3, rule = B3/S23
 */
import type { Point } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { RLE_PROBLEMS } from '../../messages/topics/reading';
import { COMMENT, type Reader } from '../reading/reader';
import { type Line, trimmedLines } from '../text/lines';
import type { TextRange } from '../types';
import { LINE_SAMPLE } from './prose';

/** `x = 3, y = 3`, with the separator after it. */
export const SIZE_LINE = /^x\s*=\s*([+-]?\d+)[\s,;]*y\s*=\s*([+-]?\d+)[\s,;]*/di;
/** `x =`. A line that starts so is meant as the size line, even if the rest is wrong. */
const START_OF_SIZE_LINE = /^x\s*=/i;
/** `rule = `, after the size. */
const KEY = /^([a-z]\w{0,40})\s*=\s*/i;
/** A value ends at the next key, or at data that a chat has joined to the line, as in `rule = B3/S23 bo$2bo$3o!`. */
const END_OF_VALUE = /[\s,;](?=[a-z]\w{0,40}\s*=)|[ \t](?=[\d.A-Xbo]*[$!])/;
const TRAILING_SEPARATORS = /[\s,;]+$/;
const INTEGER = /^[+-]?\d+$/;
/** Room enough for a rule that is too long to be reported as that. */
const LONGEST_VALUE = 2 * LIMITS.ruleLength;

/** `#P -1 -1`, the corner in older files. */
const CORNER_LINE = /^#P\s+([+-]?\d+)[\s,]+([+-]?\d+)$/d;
/** `#R B36/S23`, but not `#R -22 -57`, which is a position in older files. */
const RULE_LINE = /^#R\s+(?![+-]?\d+\s+[+-]?\d+$)/i;

/** Golly's extension of the format, as in `#CXRLE Pos=-1,-1 Gen=1,000`. */
const EXTENSION_LINE = /^#CXRLE\b/i;
const POSITION_KEY = /\bPos\b/i;
const POSITION = /\bPos\s*=\s*([+-]?\d+)\s*,\s*([+-]?\d+)/i;
const GENERATION_KEY = /\bGen\b/i;
const GENERATION = /\bGen\s*=\s*(-?\d[\d,]*)/i;

/** The end of a row or of the data, such as `o$` or `2!`. */
const END_OF_ROW = /[\dbo][$!]/;
/** A word between blanks. It tells `This is fun too!` from data. */
const WORD = /\s\p{L}+\s/u;
const MOST_LINES_OF_PROSE_ABOVE = 50;

/** A number in the header, and where it stands. */
export interface StatedNumber extends TextRange {
  readonly value: bigint;
}

interface StatedCorner {
  readonly x?: StatedNumber;
  readonly y?: StatedNumber;
}

export interface Header {
  readonly sizeLine?: Line;
  readonly size?: { readonly width: StatedNumber; readonly height: StatedNumber };
  /** The `#CXRLE` line, which has the position and the generation. */
  readonly extensionLine?: Line;
  /** Where that line puts the corner. */
  readonly position?: Point;
  /** From `#P x y`, or from the keys `h` and `v`. It counts only on the plane, and only if there is no `position`. */
  readonly corner?: StatedCorner;
  readonly dataStart: number;
}

export function readHeader(reader: Reader): Header {
  const { text } = reader;
  const sizeLine = findSizeLine(text);
  let position: Point | undefined;
  let corner: StatedCorner | undefined;
  let extensionLine: Line | undefined;
  for (const line of trimmedLines(text)) {
    if (line.start === sizeLine?.start) {
      const stated = readSizeLine(reader, line);
      readRuleUnderHeader(reader, stated.dataStart);
      return { ...stated, sizeLine, extensionLine, position, corner: stated.corner ?? corner };
    }
    const cornerMatch = CORNER_LINE.exec(line.text);
    // `!` is a comment mark too. But with no size line to come, a `!` by itself is the data of an empty pattern.
    const isEmptyData = !sizeLine && line.text === '!';
    if (cornerMatch) {
      corner = { x: numberInGroup(reader, line, cornerMatch, 1), y: numberInGroup(reader, line, cornerMatch, 2) };
    } else if (EXTENSION_LINE.test(line.text)) {
      const ownPosition = readExtensionLine(reader, line);
      // Of several such lines, edits go to the one whose position counts.
      if (ownPosition || !extensionLine) extensionLine = line;
      position = ownPosition ?? position;
    } else if (COMMENT.test(line.text) && !isEmptyData) reader.commentLine(line);
    else if (sizeLine) reader.stray(line, '#C');
    else return { extensionLine, position, corner, dataStart: line.start };
  }
  return { extensionLine, position, corner, dataStart: text.length };
}

/** Comments and some prose may stand above the size line. A size line under data starts another pattern. */
function findSizeLine(text: string): Line | undefined {
  let linesOfProse = 0;
  for (const line of trimmedLines(text)) {
    if (START_OF_SIZE_LINE.test(line.text)) return line;
    if (COMMENT.test(line.text)) continue;
    const sample = line.text.slice(0, LINE_SAMPLE);
    const isData = END_OF_ROW.test(sample) && !WORD.test(sample);
    if (isData || ++linesOfProse > MOST_LINES_OF_PROSE_ABOVE) break;
  }
  return undefined;
}

function statedNumber(reader: Reader, range: TextRange): StatedNumber {
  return { ...range, value: reader.integer(reader.text.slice(range.start, range.end), range) };
}

function numberInGroup(reader: Reader, line: Line, match: RegExpExecArray, group: number): StatedNumber {
  const [start, end] = match.indices?.[group] ?? [0, 0];
  return statedNumber(reader, { start: line.start + start, end: line.start + end });
}

/** Gives the generation to the reader, and returns the position. */
function readExtensionLine(reader: Reader, line: Line): Point | undefined {
  const place = POSITION.exec(line.text);
  const position = place ? { x: reader.integer(place[1], line), y: reader.integer(place[2], line) } : undefined;
  const generation = GENERATION.exec(line.text);
  if (generation) reader.generation = reader.integer(generation[1].replaceAll(',', ''), line);
  const hasBadPosition = !position && POSITION_KEY.test(line.text);
  const hasBadGeneration = !generation && GENERATION_KEY.test(line.text);
  if (hasBadPosition || hasBadGeneration) reader.error(line, RLE_PROBLEMS.badPosition());
  return position;
}

function readSizeLine(reader: Reader, line: Line): Pick<Header, 'size' | 'corner' | 'dataStart'> {
  const match = SIZE_LINE.exec(line.text) ?? reader.fail(line, RLE_PROBLEMS.badHeader());
  const keys = readKeys(reader, line.start + match[0].length, line.end);
  const size = { width: numberInGroup(reader, line, match, 1), height: numberInGroup(reader, line, match, 2) };
  return { size, ...keys };
}

/** Reads the keys after the size, such as `rule = B3/S23, h = -1`. Whatever follows them on the line is data. */
function readKeys(reader: Reader, from: number, lineEnd: number): Pick<Header, 'corner' | 'dataStart'> {
  const { text } = reader;
  let corner: StatedCorner | undefined;
  let at = from;
  for (;;) {
    const key = KEY.exec(text.slice(at, lineEnd));
    if (!key) return { corner, dataStart: at };
    const name = key[1].toLowerCase();
    const start = at + key[0].length;
    const rest = text.slice(start, Math.min(lineEnd, start + LONGEST_VALUE));
    const separator = END_OF_VALUE.exec(rest)?.index ?? rest.length;
    const value = rest.slice(0, separator).replace(TRAILING_SEPARATORS, '');
    const range = { start, end: start + value.length };
    if (name === 'h' && INTEGER.test(value)) corner = { ...corner, x: statedNumber(reader, range) };
    else if (name === 'v' && INTEGER.test(value)) corner = { ...corner, y: statedNumber(reader, range) };
    else if (name !== 'rule') reader.warn({ start: at, end: range.end }, RLE_PROBLEMS.unknownKey({ key: key[1] }));
    else if (value !== '') reader.rule.declare(range);
    at = Math.min(lineEnd, start + separator + 1);
  }
}

/** A rule line may also stand right under a header that names no rule. */
function readRuleUnderHeader(reader: Reader, dataStart: number): void {
  for (const line of trimmedLines(reader.text, dataStart)) {
    if (reader.rule.range || !line.text.startsWith('#')) return;
    if (RULE_LINE.test(line.text)) reader.commentLine(line);
  }
}
