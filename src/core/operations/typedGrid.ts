import type { Grid } from '../life/edges/topology';
import { type Pattern, withEdges, withinGrid } from '../life/pattern';
import { Refusal } from '../messages/refusal';
import { RUN } from '../messages/run';

type Extent = Pick<Grid, 'left' | 'top' | 'width' | 'height'>;

function centredOn(grid: Grid, { left, top, width, height }: Extent): Grid {
  return {
    ...grid,
    left: left + Math.floor((width - grid.width) / 2),
    top: top + Math.floor((height - grid.height) / 2),
  };
}

/**
 * The pattern on a grid of that size and surface, with no cell moved or lost. The grid goes around the old board or, if
 * that would cut cells off, around the cells.
 */
export function onTypedGrid(pattern: Pattern, typed: Grid): Pattern {
  const { cells } = pattern;
  const [onBoard, onCells] = [pattern, { ...pattern, grid: undefined }].map((each) =>
    centredOn(typed, withEdges(each, 'torus').grid ?? typed),
  );
  const grid = [onBoard, onCells].find((each) => withinGrid(cells, each) === cells);
  if (grid) return { ...pattern, grid };
  const { width = 0n, height = 0n } = cells.bounds ?? {};
  throw new Refusal(
    RUN.gridTooSmall({ count: cells.population - withinGrid(cells, onBoard).population, width, height }),
  );
}
