/** How much the generator engine has to do. */
import type { Grid } from '../../life/edges/topology';
import type { Universe } from '../../life/pattern';

const LARGEST_GRID_WORLD = 256 * 256;
/** A drawn board may be larger, since its text has spelled out every cell already. */
const LARGEST_DRAWN_GRID_WORLD = 2048 * 2048;

const USUAL_NEIGHBOURS = 8n;
/** Live cells lie close together and share their neighbours, so each brings only about this many turns. */
const TURNS_PER_OCCUPIED_CELL = 4n;

/** Whether every cell of the grid is kept and stepped, and not only those around the occupied ones. */
export function fitsGridWorld(grid: Grid | undefined): grid is Grid {
  if (!grid) return false;
  const area = grid.width * grid.height;
  // A drawn board starts at (0, 0), while a grid that a rule names is centred there.
  const isDrawn = grid.left === 0 && grid.top === 0;
  return area > 0 && area <= (isDrawn ? LARGEST_DRAWN_GRID_WORLD : LARGEST_GRID_WORLD);
}

/** About how many cells one generation steps. A cell that asks more than eight neighbours counts as several. */
export function workPerGeneration({ rule, grid }: Pick<Universe, 'rule' | 'grid'>, occupiedCells: bigint): bigint {
  const neighbours = BigInt((2 * rule.reach + 1) ** 2 - 1);
  // With a wide reach, even one live cell gives a turn to all the cells around it.
  const turns = fitsGridWorld(grid)
    ? BigInt(grid.width * grid.height)
    : occupiedCells * TURNS_PER_OCCUPIED_CELL + (neighbours - USUAL_NEIGHBOURS);
  return (turns * neighbours) / USUAL_NEIGHBOURS;
}
