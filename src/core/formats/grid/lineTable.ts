import { grown } from '../../life/cells/recordSet';
import { LIMITS } from '../../life/limits';
import { Refusal } from '../../messages/refusal';
import { FILE_PROBLEMS } from '../../messages/topics/reading';
import type { TextRange } from '../types';

const KINDS = [
  'row',
  /** A row with a character that is no cell. */
  'faultyRow',
  /** A number or a ruled line that is made of the board's symbols. */
  'rowOrDivider',
  /** A line of blanks, where dead cells are blank. */
  'blankRow',
  'empty',
  /** A ruled line, or the top or bottom of a frame. */
  'ruler',
  /** Any other text. Between boards it is a heading. */
  'text',
  'comment',
  /** A comment such as "# Generation 3". */
  'headingComment',
  /** A cleared screen, or the size stated again. */
  'break',
] as const;
export type LineKind = (typeof KINDS)[number];

export const ROW_KINDS: readonly LineKind[] = ['row', 'faultyRow', 'rowOrDivider', 'blankRow'];

/** Where the integers of a line lie. */
const KIND = 0;
const START = 1;
const END = 2;
const LENGTH = 3;
const FIELDS = 4;
const INITIAL_LINES = 64;

/** Counting lines is far quicker than sorting them, so a file with too many is refused first. */
export function checkLineCount(text: string): void {
  if (text.length <= LIMITS.recordedLines) return;
  const lineEnd = /\r\n?|\n/g;
  let count = 1;
  while (lineEnd.test(text) && lineEnd.lastIndex < text.length) {
    if (++count > LIMITS.recordedLines) throw new Refusal(FILE_PROBLEMS.tooManyLines({ count: LIMITS.recordedLines }));
  }
}

/** The lines of a grid, numbered from 0. A recording can have millions, so they are kept as four integers each. */
export class LineTable {
  size = 0;
  private fields = new Int32Array(FIELDS * INITIAL_LINES);

  /** For a row, the range holds the cells alone, and `length` counts them. */
  add(kind: LineKind, { start, end }: TextRange, length = 0): void {
    const at = this.size++ * FIELDS;
    if (at === this.fields.length) this.fields = grown(this.fields);
    this.fields[at + KIND] = KINDS.indexOf(kind);
    this.fields[at + START] = start;
    this.fields[at + END] = end;
    this.fields[at + LENGTH] = length;
  }

  kindOf(line: number): LineKind {
    return KINDS[this.fields[line * FIELDS + KIND]];
  }

  rangeOf(line: number): TextRange {
    return { start: this.fields[line * FIELDS + START], end: this.fields[line * FIELDS + END] };
  }

  lengthOf(line: number): number {
    return this.fields[line * FIELDS + LENGTH];
  }

  /** `source` is the text that the table was made of. */
  textOf(line: number, source: string): string {
    const { start, end } = this.rangeOf(line);
    return source.slice(start, end);
  }

  *textsOf(lines: readonly number[], source: string): Generator<string, void> {
    for (const line of lines) yield this.textOf(line, source);
  }

  linesOfKind(...kinds: LineKind[]): number[] {
    const lines: number[] = [];
    for (let line = 0; line < this.size; line++) if (kinds.includes(this.kindOf(line))) lines.push(line);
    return lines;
  }
}
