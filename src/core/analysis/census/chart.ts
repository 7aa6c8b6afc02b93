import type { Cells } from '../../life/cells/cells';
import type { Grid } from '../../life/edges/topology';
import { ascending, type Point } from '../../life/geometry';
import type { Task } from '../../life/task';
import { countBelow } from '../arithmetic';
import { isPause } from '../../life/task';
import { LONGEST_PERIOD } from './limits';
import type { CellList } from './cellList';

/** Nothing crosses this in the generations that a census looks at, from either side. */
const WIDE_GAP = 2 * LONGEST_PERIOD + 16;
const NEAR = 2n ** 29n;

/** Cells in reading order, with small coordinates. Far from the origin, wide gaps are narrowed to make them so. */
export interface Chart extends CellList {
  /** The true place of one that is at or near a cell. */
  pointAt(x: number, y: number): Point;
  /** The number of the cell at a place, if one lives there. */
  cellAt(x: number, y: number): number | undefined;
}

interface Scale {
  toChart(value: bigint): number;
  fromChart(value: number): bigint;
}

const TRUE_SCALE: Scale = { toChart: Number, fromChart: BigInt };

function* narrowed(cells: Cells, axis: 'x' | 'y'): Task<Scale> {
  const used = new Set<bigint>();
  let count = 0;
  for (const cell of cells) {
    if (isPause(count++)) yield 0;
    used.add(cell[axis]);
  }
  const values = [...used].sort(ascending);
  const charted = [-Math.floor((values.length * WIDE_GAP) / 2)];
  for (let at = 1; at < values.length; at++)
    charted.push(charted[at - 1] + Math.min(WIDE_GAP, Number(values[at] - values[at - 1])));
  return {
    toChart: (value) => charted[countBelow(values.length, (at) => values[at] < value)],
    fromChart(value: number): bigint {
      const at = countBelow(charted.length - 1, (index) => charted[index] < value);
      return values[at] + BigInt(value - charted[at]);
    },
  };
}

export function* chartOf(cells: Cells, grid: Grid | undefined): Task<Chart> {
  const { left = 0n, top = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  const isNear = (start: bigint, size: bigint): boolean => start > -NEAR && start + size < NEAR;
  const across = grid?.width || isNear(left, width) ? TRUE_SCALE : yield* narrowed(cells, 'x');
  const down = grid?.height || isNear(top, height) ? TRUE_SCALE : yield* narrowed(cells, 'y');
  const [xs, ys]: number[][] = [[], []];
  for (const run of cells.runs()) {
    const [x, y, length] = [across.toChart(run.x), down.toChart(run.y), Number(run.length)];
    for (let step = 0; step < length; step++) {
      if (isPause(xs.length)) yield 0;
      xs.push(x + step);
      ys.push(y);
    }
  }
  return {
    xs,
    ys,
    pointAt: (x, y) => ({ x: across.fromChart(x), y: down.fromChart(y) }),
    cellAt(x: number, y: number): number | undefined {
      const cell = countBelow(xs.length, (at) => ys[at] < y || (ys[at] === y && xs[at] < x));
      return xs[cell] === x && ys[cell] === y ? cell : undefined;
    },
  };
}
