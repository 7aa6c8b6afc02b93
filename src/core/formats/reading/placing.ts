/** Where a grid that a suffix names lies among a file's cells. */
import type { Cells } from '../../life/cells/cells';
import type { Grid } from '../../life/edges/topology';
import { gridSuffix } from '../../life/edges/topologyText';
import { abs, type Rect } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { withinGrid } from '../../life/pattern';
import { Refusal } from '../../messages/refusal';
import { FILE_PROBLEMS } from '../../messages/topics/reading';

/** A grid starts at the first row and column of a drawing. In any other text it is centred on the origin. */
export function placeOwnGrid(grid: Grid, isDrawn: boolean): Grid {
  return isDrawn ? { ...grid, left: 0, top: 0 } : grid;
}

/**
 * A grid that the user names lies where the file's own would. If that would cut cells off, it lies around the cells
 * instead, and if it is too small for them it is refused.
 */
export function placeChosenGrid(grid: Grid, isDrawn: boolean, cells: Cells): Grid {
  const usual = placeOwnGrid(grid, isDrawn);
  const kept = withinGrid(cells, usual);
  if (kept === cells || !cells.bounds) return usual;
  const around = centredOn(grid, cells.bounds);
  if (around && withinGrid(cells, around) === cells) return around;
  throw new Refusal(FILE_PROBLEMS.beyondGrid({ count: cells.population - kept.population, grid: gridSuffix(grid) }));
}

/** Undefined for an area that is further out than a grid may lie. */
function centredOn(grid: Grid, area: Rect): Grid | undefined {
  const start = (size: number, areaStart: bigint, areaSize: bigint): bigint =>
    size === 0 ? 0n : areaStart - (BigInt(size) - areaSize) / 2n;
  const left = start(grid.width, area.left, area.width);
  const top = start(grid.height, area.top, area.height);
  if (abs(left) > LIMITS.gridSide || abs(top) > LIMITS.gridSide) return undefined;
  return { ...grid, left: Number(left), top: Number(top) };
}
