/** How much the generator engine has to do. */
import type { Grid } from '../../life/edges/topology';
import type { Universe } from '../../life/pattern';

const LARGEST_GRID_WORLD = 256 * 256;
const LARGEST_DRAWN_GRID_WORLD = 2048 * 2048;

/** Whether every cell of the grid is kept and stepped, and not only those around the occupied ones. */
export function fitsGridWorld(grid: Grid | undefined): grid is Grid {
  if (!grid) return false;
  const area = grid.width * grid.height;
  return area > 0 && area <= (grid.left === 0 && grid.top === 0 ? LARGEST_DRAWN_GRID_WORLD : LARGEST_GRID_WORLD);
}

/** About how many cells one generation steps. A cell that asks more than eight neighbours counts as several. */
export function workPerGeneration({ rule, grid }: Pick<Universe, 'rule' | 'grid'>, occupiedCells: bigint): bigint {
  const around = BigInt((2 * rule.reach + 1) ** 2 - 1);
  const cells = fitsGridWorld(grid) ? BigInt(grid.width * grid.height) : occupiedCells * 4n + (around - 8n);
  return (cells * around) / 8n;
}
