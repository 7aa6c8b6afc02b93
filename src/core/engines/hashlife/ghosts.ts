/**
 * Hashlife knows only the plane. With ghost cells laid around it, a bounded grid steps rightly there for one
 * generation.
 */
import { combined, cropped } from '../../life/cells/cellOps';
import type { Cell, Cells } from '../../life/cells/cells';
import { cellsOf } from '../../life/cells/cellsBuilder';
import { clipOf, type Grid, locate } from '../../life/edges/topology';
import { AROUND, keyOf, padded, type Point, type Rect } from '../../life/geometry';

const around = ({ x, y }: Point): Point[] => AROUND.map(([dx, dy]) => ({ x: x + BigInt(dx), y: y + BigInt(dy) }));

/** The cells that lie along the grid's edges. `bounds` is around all of them. */
function cellsAtEdges(cells: Cells, bounds: Rect, grid: Grid): Cells {
  const interior = padded(clipOf(grid, padded(bounds, 1n)), -1n);
  const hasInterior = interior.width > 0n && interior.height > 0n;
  return hasInterior ? combined(cells, 'minus', cropped(cells, interior)) : cells;
}

/** The places at which a cell is seen. Seeing is mutual, so they lie beside it or beside the cells that it sees. */
function placesThatShow(cell: Point, grid: Grid): Point[] {
  const seen = around(cell).flatMap((place) => locate(grid, place) ?? []);
  return [cell, ...seen].flatMap(around).filter((place) => {
    const source = locate(grid, place);
    return source !== undefined && keyOf(source) === keyOf(cell);
  });
}

/** The cells, with a copy of each at the places just outside the grid that are joined to it. */
export function withGhosts(cells: Cells, grid: Grid): Cells {
  if (!cells.bounds) return cells;
  const ghosts: Cell[] = [];
  for (const cell of cellsAtEdges(cells, cells.bounds, grid)) {
    for (const place of placesThatShow(cell, grid)) ghosts.push({ ...place, state: cell.state });
  }
  return combined(cells, 'plus', cellsOf(ghosts, cells.nodes.manyStates));
}
