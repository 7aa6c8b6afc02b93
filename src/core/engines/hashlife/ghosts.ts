import { combined, cropped } from '../../life/cells/cellOps';
import type { Cell, Cells } from '../../life/cells/cells';
import { cellsOf } from '../../life/cells/cellsBuilder';
import { clipOf, type Grid, locate } from '../../life/edges/topology';
import { AROUND, keyOf, padded, type Point } from '../../life/geometry';

/** The cells, with a copy of each at the places just outside the grid that are joined to it. */
export function withGhosts(cells: Cells, grid: Grid): Cells {
  if (!cells.bounds) return cells;
  const inside = padded(clipOf(grid, padded(cells.bounds, 1n)), -1n);
  const border = inside.width > 0n && inside.height > 0n ? combined(cells, 'minus', cropped(cells, inside)) : cells;
  const around = ({ x, y }: Point): Point[] => AROUND.map(([dx, dy]) => ({ x: x + BigInt(dx), y: y + BigInt(dy) }));
  const ghosts: Cell[] = [];
  // Neighbourhood is mutual: a cell's ghosts lie beside the cells that it sees across the edges.
  for (const cell of border) {
    const seen = around(cell).flatMap((place) => locate(grid, place) ?? []);
    for (const place of [cell, ...seen].flatMap(around)) {
      const source = locate(grid, place);
      if (source && keyOf(source) === keyOf(cell)) ghosts.push({ ...place, state: cell.state });
    }
  }
  return combined(cells, 'plus', cellsOf(ghosts, cells.nodes.manyStates));
}
