/** What a reading leaves out of the text: headings, and blocks that look like boards but are none of its own. */
import { linesOf } from '../formats/text/lines';
import type { TextRange } from '../formats/types';
import type { Printout } from './printout';
import { counterIn, isProse, isRuledOrBlank, looksLikeRow } from './prose';
import { withoutEscapes } from './terminal';

export interface UnreadBlock {
  readonly start: number;
  /** The number of the board that follows it. */
  readonly nextBoard: number;
  /** Whether it is as large as the board beside it, and so may be a board that could not be read. */
  readonly hasBoardsSize: boolean;
}

export interface Unread {
  readonly blocks: readonly UnreadBlock[];
  /** The share of the text that looks like rows, and is in the boards. */
  readonly coverage: number;
}

const LOWEST_BLOCK = 3;
/** A board with other values can be narrower than the rest, by their signs' widths. */
const LEAST_SHARE_OF_WIDTH = 0.45;
/** Only the end of what stands before a board is its heading. */
const LONGEST_HEADING = 400;

/** What lies before each board, and last what lies after them all. */
function gapBefore(text: string, printout: Printout, board: number): TextRange {
  const start = board === 0 ? 0 : (printout.rangeOf(board - 1)?.end ?? 0);
  const end = board === printout.count ? text.length : (printout.rangeOf(board)?.start ?? 0);
  return { start, end: Math.max(start, end) };
}

export function counterBefore(text: string, printout: Printout, board: number): number | undefined {
  const { start, end } = gapBefore(text, printout, board);
  return counterIn(withoutEscapes(text.slice(Math.max(start, end - LONGEST_HEADING), end)));
}

/** The lines that a board takes in the text, and the length of the longest. */
function extentOf(text: string, { start, end }: TextRange): { lines: number; length: number } {
  const lengths = Array.from(linesOf(text.slice(start, end)), (line) => withoutEscapes(line.text).trim().length);
  return { lines: lengths.length, length: lengths.reduce((most, length) => Math.max(most, length), 0) };
}

/** Stretches of lines that could be rows. Prose could only if it is exactly as long as a row. */
function* stretchesIn(
  text: string,
  { start, end }: TextRange,
  rowLength: () => number,
): Generator<{ start: number; rows: string[] }> {
  let stretch = { start, rows: [] as string[] };
  for (const line of linesOf(`${text.slice(start, end)}\n\n`)) {
    const shown = withoutEscapes(line.text).trim();
    const couldBeRow =
      looksLikeRow(shown) || (!isRuledOrBlank(shown) && shown.length === rowLength() && isProse(shown));
    if (couldBeRow) {
      stretch.rows.push(shown);
    } else {
      if (stretch.rows.length > 0) yield stretch;
      stretch = { start: start + line.next, rows: [] };
    }
  }
}

export function unreadOf(text: string, printout: Printout): Unread {
  const { count, cutShort } = printout;
  const blocks: UnreadBlock[] = [];
  const extents = new Map<string, ReturnType<typeof extentOf>>();
  let readLines = 0;
  let unreadLines = printout.skippedLines ?? 0;
  for (let nextBoard = 0; nextBoard <= count; nextBoard++) {
    const beside = Math.min(nextBoard, count - 1);
    const { width, height } = printout.sizeOf(beside);
    const size = `${width} ${height}`;
    const extent = extents.get(size) ?? extentOf(text, printout.rangeOf(beside) ?? { start: 0, end: 0 });
    extents.set(size, extent);
    if (nextBoard < count) readLines += Math.min(height, extent.lines);
    const gap = gapBefore(text, printout, nextBoard);
    for (const { start, rows } of stretchesIn(text, gap, () => extent.length)) {
      const lines = rows.length;
      const isCutShortBoard =
        cutShort !== undefined && nextBoard === count && lines <= extent.lines && start <= cutShort.end;
      const isWideEnough = rows.some(({ length }) => length >= extent.length * LEAST_SHARE_OF_WIDTH);
      const isHeadingOrRuled = lines === 1 && (!isWideEnough || new Set(rows[0]).size === 1);
      if (isCutShortBoard || isHeadingOrRuled) continue;
      unreadLines += lines;
      const hasBoardsSize = extent.lines > 1 && lines >= Math.min(height, extent.lines) && isWideEnough;
      if (hasBoardsSize || lines >= LOWEST_BLOCK) blocks.push({ start, nextBoard, hasBoardsSize });
    }
  }
  return { blocks, coverage: readLines / Math.max(1, readLines + unreadLines) };
}
