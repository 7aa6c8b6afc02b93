import type { Point } from '../../life/geometry';
import { mapOfSpans, type Span, type Wanted } from '../text/spans';
import type { TextMap, TextRange } from '../types';
import { END, Items, NEXT_ROW } from './items';

/** For the data that starts at that offset, with the cell `corner`. */
export function mapOfItems(text: string, dataStart: number, corner: Point): TextMap {
  return mapOfSpans((wanted) => spansOf(text, dataStart, corner, wanted));
}

/** Rows are counted from the start of the data, but columns only in the rows that can hold what is wanted. */
function* spansOf(text: string, dataStart: number, corner: Point, { range, cell }: Wanted): Generator<Span> {
  const earlierRowsEnd = range ? endOfRowsBefore(text, dataStart, range) : 0;
  let { x, y } = corner;
  const items = new Items(text, dataStart);
  while (items.next() && items.meaning !== END) {
    const isPastWanted = range ? items.start >= range.end : cell !== undefined && y > cell.y;
    if (isPastWanted) return;
    if (items.meaning === NEXT_ROW) {
      x = corner.x;
      y += items.exactCount;
    }
    const isInOtherRow = items.end <= earlierRowsEnd || (cell !== undefined && y !== cell.y);
    if (items.meaning < 0 || isInOtherRow) continue;
    const width = items.exactCount;
    yield { start: items.start, end: items.end, rect: { left: x, top: y, width, height: 1n } };
    x += width;
  }
}

function endOfRowsBefore(text: string, dataStart: number, { start }: TextRange): number {
  // A `$` in a comment ends no row, so after a comment nothing is skipped.
  const isAfterComment = text.slice(dataStart, start).includes('#');
  return isAfterComment ? 0 : text.lastIndexOf('$', start);
}
