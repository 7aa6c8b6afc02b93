import { contains, type Point, type Rect } from '../../life/geometry';
import type { TextRange, TextMap } from '../types';

/** A selection of more text than this is highlighted only in part. */
export const MOST_REGIONS = 5000;

/** A piece of text and the cells that it spells. */
export interface Span extends TextRange {
  readonly rect: Rect;
}

/** What is being looked for. A format may skip the spans that cannot match. */
export interface Wanted {
  readonly range?: TextRange;
  readonly cell?: Point;
}

export function touches(a: TextRange, b: TextRange): boolean {
  return a.start < b.end && b.start < a.end;
}

/** A format lists its spans in the order of the text. Those that lie side by side become one region. */
export function mapOfSpans(spans: (wanted: Wanted) => Iterable<Span>): TextMap {
  return {
    regionsIn(range: TextRange): Rect[] {
      const regions: Rect[] = [];
      for (const span of spans({ range })) {
        if (!touches(span, range)) continue;
        const { rect } = span;
        const last = regions.at(-1);
        if (last?.top === rect.top && last.height === rect.height && last.left + last.width === rect.left) {
          regions[regions.length - 1] = { ...last, width: last.width + rect.width };
        } else regions.push(rect);
        if (regions.length >= MOST_REGIONS) break;
      }
      return regions;
    },
    rangeOf(cell: Point): TextRange | undefined {
      for (const { start, end, rect } of spans({ cell })) if (contains(rect, cell)) return { start, end };
      return undefined;
    },
  };
}
