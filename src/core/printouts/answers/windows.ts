/** Where dead cells are blank, the text does not show where a board begins and ends. Its place is counted out instead. */
import type { BoardSize } from '../../life/geometry';
import { blankRowAt, type FoundRows, type RowBlock } from '../cuts';

export interface AnswerWindow {
  /** The lines before the board: a fixed number, and some for each row, such as the board before or a prompt a row. */
  readonly linesBefore: number;
  readonly linesForEachRow: number;
  /** The signs before the first cell of a row. */
  readonly indent: number;
}

const MOST: AnswerWindow = { linesBefore: 24, linesForEachRow: 2, indent: 4 };

/** The nearest come first. */
export function* likelyWindows(): Generator<AnswerWindow> {
  for (let indent = 0; indent <= MOST.indent; indent++)
    for (let linesForEachRow = 0; linesForEachRow <= MOST.linesForEachRow; linesForEachRow++)
      for (let linesBefore = 0; linesBefore <= MOST.linesBefore; linesBefore++)
        yield { linesBefore, linesForEachRow, indent };
}

/** The one board in the window. There is none if a line in it is no row, or if live cells lie beside it. */
export function rowsInWindow(rows: FoundRows, { width, height }: BoardSize, window: AnswerWindow): RowBlock[] {
  const { linesBefore, linesForEachRow, indent } = window;
  const top = linesBefore + linesForEachRow * height;
  if (top > rows.length) return [];
  const block = [];
  const frames = new Set<string>();
  for (let line = top; line < top + height; line++) {
    // Empty rows at the very end may have been trimmed too.
    const row = line < rows.length ? rows[line] : blankRowAt(Infinity);
    if (!row) return [];
    const { signs } = row;
    frames.add(`${signs.slice(0, indent).trim()}\n${signs.slice(indent + width).trim()}`);
    if (frames.size > 1) return [];
    block.push({ ...row, signs: signs.slice(indent, indent + width).padEnd(width) });
  }
  return [block];
}
