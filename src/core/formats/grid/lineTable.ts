import { grown } from '../../life/cells/recordSet';
import { LIMITS } from '../../life/limits';
import { FILE_PROBLEMS } from '../../messages/reading';
import { Refusal } from '../../messages/refusal';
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

const FIELDS = 4;

/** Counting lines is far quicker than sorting them, so a file with too many is refused first. */
export function checkLineCount(text: string): void {
  if (text.length <= LIMITS.recordedLines) return;
  const lineEnd = /\r\n?|\n/g;
  for (let count = 1; lineEnd.test(text) && lineEnd.lastIndex < text.length;)
    if (++count > LIMITS.recordedLines) throw new Refusal(FILE_PROBLEMS.tooManyLines({ count: LIMITS.recordedLines }));
}

/** The lines of a grid, numbered from 0. A recording can have millions, so they are kept as four integers each. */
export class LineTable {
  size = 0;
  private fields = new Int32Array(FIELDS * 64);

  /** For a row, the range holds the cells alone, and `length` counts them. */
  add(kind: LineKind, { start, end }: TextRange, length = 0): void {
    const at = this.size++ * FIELDS;
    if (at === this.fields.length) this.fields = grown(this.fields);
    this.fields[at] = KINDS.indexOf(kind);
    this.fields[at + 1] = start;
    this.fields[at + 2] = end;
    this.fields[at + 3] = length;
  }

  kindOf(line: number): LineKind {
    return KINDS[this.fields[line * FIELDS]];
  }

  rangeOf(line: number): TextRange {
    return { start: this.fields[line * FIELDS + 1], end: this.fields[line * FIELDS + 2] };
  }

  lengthOf(line: number): number {
    return this.fields[line * FIELDS + 3];
  }

  linesOfKind(...kinds: LineKind[]): number[] {
    const lines: number[] = [];
    for (let line = 0; line < this.size; line++) if (kinds.includes(this.kindOf(line))) lines.push(line);
    return lines;
  }
}
