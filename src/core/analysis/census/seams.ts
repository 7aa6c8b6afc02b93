/**
 * Carries cells over the seams of a grid, so that an object that lies across one can be studied on the plane. Here is a
 * blinker on a torus that is 7 cells wide:
 *
 *     folded:     |#....##|
 *     unfolded:   |.....##|#
 */
import { NORTH, WEST } from '../../life/edges/sides';
import { type Grid, type Seam, seamsOf } from '../../life/edges/topology';
import { modulo } from '../../life/geometry';
import { type CellList, extremesOf } from './cellList';

/** The columns or the rows of a grid, and the coordinate that each cell has among them. */
interface Dimension {
  readonly values: number[];
  readonly start: number;
  /** 0 if it is unbounded. */
  readonly size: number;
}

/** A pair of opposite edges that are joined, and the cells that may be carried over them. */
interface JoinedEdges {
  /** It runs from the near edge to the far one. */
  readonly depth: Dimension;
  /** It runs along the edges. */
  readonly along: Dimension;
  /** The top or the left edge. */
  readonly near: Seam;
  readonly far: Seam;
}

const isTwisted = ({ mirrored, shift }: Seam): boolean => mirrored || shift !== 0;

/**
 * A pair that is joined straight comes before one with a twist. A sphere joins unlike edges, so it has no such pair.
 */
function joinedEdgesOf(grid: Grid, { xs, ys }: CellList): JoinedEdges[] {
  if (grid.surface === 'sphere') return [];
  const columns = { values: xs, start: grid.left, size: grid.width };
  const rows = { values: ys, start: grid.top, size: grid.height };
  // The seam of a far edge is listed right after that of its near edge.
  const seams = seamsOf(grid);
  const pairs = seams.flatMap((near, index): JoinedEdges[] => {
    if (near.side === NORTH) return [{ depth: rows, along: columns, near, far: seams[index + 1] }];
    if (near.side === WEST) return [{ depth: columns, along: rows, near, far: seams[index + 1] }];
    return [];
  });
  return pairs.sort((a, b) => Number(isTwisted(a.near)) - Number(isTwisted(b.near)));
}

/** Moves a cell, in its list, by the grid's size: onwards through the near seam, or back through the far one. */
function carry({ depth, along, near }: JoinedEdges, cell: number, seam: Seam): void {
  depth.values[cell] += seam === near ? depth.size : -depth.size;
  if (!isTwisted(seam)) return;
  const before = along.values[cell] - along.start;
  const after = (seam.mirrored ? along.size - 1 - before : before) + seam.shift;
  along.values[cell] = along.start + (along.size > 0 ? modulo(after, along.size) : after);
}

const copyOf = ({ xs, ys }: CellList): CellList => ({ xs: [...xs], ys: [...ys] });

/** Brings cells that lie beyond a seam back onto the grid. */
export function folded(grid: Grid, list: CellList): CellList {
  const result = copyOf(list);
  for (const edges of joinedEdgesOf(grid, result)) {
    const { values, start, size } = edges.depth;
    for (let cell = 0; cell < values.length; cell++) {
      while (values[cell] < start) carry(edges, cell, edges.near);
      while (values[cell] >= start + size) carry(edges, cell, edges.far);
    }
  }
  return result;
}

/** Puts cells together by cutting the grid at their widest gap. Some may then lie beyond its right or bottom edge. */
export function unfolded(grid: Grid, list: CellList): CellList {
  // Crossing a twisted seam moves cells along the other axis, so it comes before the gap on that axis is looked for.
  const result = copyOf(list);
  for (const edges of joinedEdgesOf(grid, result).reverse()) cutAtWidestGap(edges);
  if (grid.surface !== 'cross') return result;

  // On a cross-surface both pairs are twisted. The right order is the one that brings the cells closer together.
  const other = copyOf(list);
  for (const edges of joinedEdgesOf(grid, other)) cutAtWidestGap(edges);
  return areaSpanned(other) < areaSpanned(result) ? other : result;
}

/** Carries the cells that lie before the widest gap to beyond the far edge. */
function cutAtWidestGap(edges: JoinedEdges): void {
  const { values, size } = edges.depth;
  const occupied = [...new Set(values)].sort((a, b) => a - b);
  // The gap before the first line goes round through the seam. If that is the widest, no cell moves.
  let widestGap = occupied[0] + size - occupied[occupied.length - 1];
  let cut = occupied[0];
  for (let at = 1; at < occupied.length; at++) {
    const gap = occupied[at] - occupied[at - 1];
    if (gap <= widestGap) continue;
    widestGap = gap;
    cut = occupied[at];
  }
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] < cut) carry(edges, cell, edges.near);
  }
}

function areaSpanned(list: CellList): number {
  const { left, top, right, bottom } = extremesOf(list);
  return (right - left + 1) * (bottom - top + 1);
}

/** Whether a place is in the outermost `depth` columns or rows of a grid, or outside it. */
export function isNearEdge({ left, top, width, height }: Grid, x: number, y: number, depth: number): boolean {
  return (
    (width > 0 && (x < left + depth || x >= left + width - depth)) ||
    (height > 0 && (y < top + depth || y >= top + height - depth))
  );
}
