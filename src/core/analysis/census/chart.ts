/**
 * A **chart** is a whole board as a list of cells in reading order. A board's coordinates can be of any size and a
 * list's have 32 bits, so a chart is not always to scale: on a board that reaches far out, wide gaps are narrowed.
 *
 *     occupied columns of the board:   0   1   1,000,000,000,000   1,000,000,000,003
 *     on the chart, from the first:    0   1               2,065               2,068
 *
 * That changes nothing for a census, because nothing can cross even the narrowed gap in the time that it looks at.
 */
import type { Cells } from '../../life/cells/cells';
import type { Grid } from '../../life/edges/topology';
import { ascending, type Point } from '../../life/geometry';
import { isPause, type Task } from '../../life/task';
import { countBelow } from '../arithmetic';
import type { CellList } from './cellList';
import { LONGEST_PERIOD } from './limits';

const GAP_TO_SPARE = 16;
/** Cells spread by at most one place a generation, and may do so from both sides of a gap. */
const WIDEST_GAP = 2 * LONGEST_PERIOD + GAP_TO_SPARE;
/** Coordinates within this distance of the origin are used as they are. */
const FURTHEST_TO_SCALE = 2n ** 29n;

export interface Chart extends CellList {
  /** Where on the board a cell of the chart is. */
  pointAt(x: number, y: number): Point;
  /** The number of the cell at a place on the chart, if one lives there. */
  cellAt(x: number, y: number): number | undefined;
}

/** Converts the coordinates along one axis. */
interface Scale {
  toChart(value: bigint): number;
  fromChart(value: number): bigint;
}

const TRUE_SCALE: Scale = { toChart: Number, fromChart: BigInt };

export function* chartOf(cells: Cells, grid: Grid | undefined): Task<Chart> {
  const { left = 0n, top = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  const fits = (start: bigint, size: bigint): boolean => start > -FURTHEST_TO_SCALE && start + size < FURTHEST_TO_SCALE;
  // A bounded axis is always to scale, since its edges must stay where they are.
  const across = grid?.width || fits(left, width) ? TRUE_SCALE : yield* narrowedScale(cells, 'x');
  const down = grid?.height || fits(top, height) ? TRUE_SCALE : yield* narrowedScale(cells, 'y');
  const xs: number[] = [];
  const ys: number[] = [];
  for (const run of cells.runs()) {
    const x = across.toChart(run.x);
    const y = down.toChart(run.y);
    const length = Number(run.length);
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

function* narrowedScale(cells: Cells, axis: 'x' | 'y'): Task<Scale> {
  const occupied = new Set<bigint>();
  let count = 0;
  for (const cell of cells) {
    if (isPause(count++)) yield 0;
    occupied.add(cell[axis]);
  }
  const onBoard = [...occupied].sort(ascending);
  // Starting below 0 uses both halves of the 32 bits, which is just enough for the largest board with all gaps wide.
  const onChart = [-Math.floor((onBoard.length * WIDEST_GAP) / 2)];
  for (let at = 1; at < onBoard.length; at++) {
    const gap = Number(onBoard[at] - onBoard[at - 1]);
    onChart.push(onChart[at - 1] + Math.min(WIDEST_GAP, gap));
  }
  return {
    toChart: (value) => onChart[countBelow(onBoard.length, (at) => onBoard[at] < value)],
    fromChart(value: number): bigint {
      const at = countBelow(onChart.length - 1, (index) => onChart[index] < value);
      return onBoard[at] + BigInt(value - onChart[at]);
    },
  };
}
