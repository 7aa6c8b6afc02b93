import type { Cells } from '../life/cells/cells';

const MOST_CELLS = 5000n;
const LONGEST_SIDE = 2000n;
/** A smaller object is not blown up, so that a block looks smaller than a pulsar. */
const SHORTEST_SIDE = 6;

/** A small pattern as an SVG path, in the middle of a square. */
export interface Picture {
  readonly viewBox: string;
  readonly path: string;
}

/** Undefined if there are too many cells, or none. */
export function pictureOf(cells: Cells): Picture | undefined {
  const { bounds } = cells;
  if (!bounds || cells.population > MOST_CELLS || bounds.width > LONGEST_SIDE || bounds.height > LONGEST_SIDE)
    return undefined;
  const [width, height] = [Number(bounds.width), Number(bounds.height)];
  const side = Math.max(width, height, SHORTEST_SIDE);
  // Gaps between cells show only while the cells are large.
  const size = side <= 8 ? 0.84 : 1;
  const squares = Array.from(cells, ({ x, y }) => `M${x - bounds.left} ${y - bounds.top}h${size}v${size}h-${size}z`);
  return { viewBox: [(width - side) / 2, (height - side) / 2, side, side].join(' '), path: squares.join('') };
}
