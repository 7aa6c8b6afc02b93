/** Carries cells over the seams of a grid, so that an object that lies across one can be studied on the plane. */
import { NORTH, SOUTH, WEST } from '../../life/edges/sides';
import { type Grid, type Seam, seamsOf } from '../../life/edges/topology';
import { modulo } from '../../life/geometry';
import { extentOf, type CellList } from './cellList';

/** One direction of a grid: `depths` run towards a pair of joined edges. */
interface Axis {
  readonly depths: number[];
  readonly start: number;
  readonly size: number;
  readonly near: Seam;
  readonly far: Seam;
  /** Moves a cell by the grid's size, as going through that seam does. */
  carry(cell: number, seam: Seam): void;
}

/** The axes that change a copy of the places. A straight one is first. A sphere joins unlike edges, and has none. */
function axesOf(grid: Grid, { xs, ys }: CellList): Axis[] {
  const seams = grid.surface === 'sphere' ? [] : seamsOf(grid);
  const axes = seams.flatMap((near, index): Axis[] => {
    if (near.side !== NORTH && near.side !== WEST) return [];
    const [depths, alongs, start, size, first, length] =
      near.source === SOUTH
        ? [ys, xs, grid.top, grid.height, grid.left, grid.width]
        : [xs, ys, grid.left, grid.width, grid.top, grid.height];
    const carry = (cell: number, seam: Seam): void => {
      depths[cell] += seam === near ? size : -size;
      if (!seam.mirrored && seam.shift === 0) return;
      const along = (seam.mirrored ? length - 1 - (alongs[cell] - first) : alongs[cell] - first) + seam.shift;
      alongs[cell] = first + (length > 0 ? modulo(along, length) : along);
    };
    return [{ depths, start, size, near, far: seams[index + 1], carry }];
  });
  const twist = ({ near }: Axis): number => Number(near.mirrored || near.shift !== 0);
  return axes.sort((a, b) => twist(a) - twist(b));
}

const copyOf = ({ xs, ys }: CellList): CellList => ({ xs: [...xs], ys: [...ys] });

function areaSpanned(places: CellList): number {
  const { left, top, right, bottom } = extentOf(places);
  return (right - left + 1) * (bottom - top + 1);
}

/**
 * Puts cells together by cutting the grid at their widest gap. Some may then lie beyond its right or bottom edge. A
 * mirrored seam scatters cells along the other axis, so where both are mirrored, either may have to be crossed first.
 */
export function unfolded(grid: Grid, places: CellList): CellList {
  const usual = cutAtGaps(places, (copy) => axesOf(grid, copy).reverse());
  if (grid.surface !== 'cross') return usual;
  const other = cutAtGaps(places, (copy) => axesOf(grid, copy));
  return areaSpanned(other) < areaSpanned(usual) ? other : usual;
}

function cutAtGaps(places: CellList, axesIn: (copy: CellList) => Axis[]): CellList {
  const result = copyOf(places);
  for (const axis of axesIn(result)) {
    const used = [...new Set(axis.depths)].sort((a, b) => a - b);
    const gapBefore = (index: number): number => used[index] - (used[index - 1] ?? used[used.length - 1] - axis.size);
    const cut = used[used.reduce((best, _, index) => (gapBefore(index) > gapBefore(best) ? index : best), 0)];
    axis.depths.forEach((depth, cell) => depth < cut && axis.carry(cell, axis.near));
  }
  return result;
}

/** Brings cells that lie beyond a seam back onto the grid. */
export function folded(grid: Grid, places: CellList): CellList {
  const result = copyOf(places);
  for (const axis of axesOf(grid, result)) {
    const { depths, start, size } = axis;
    for (let cell = 0; cell < depths.length; cell++) {
      while (depths[cell] < start) axis.carry(cell, axis.near);
      while (depths[cell] >= start + size) axis.carry(cell, axis.far);
    }
  }
  return result;
}
