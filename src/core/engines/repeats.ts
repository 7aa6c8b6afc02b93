/** Finding that a pattern has come back to an earlier state, always by comparing its cells. */
import { sameCells, sameShape } from '../life/cells/cellOps';
import type { Cells } from '../life/cells/cells';
import { cellsOf } from '../life/cells/cellsBuilder';
import { areaOf, type Grid, isPlainTorus } from '../life/edges/topology';
import { ascending, ORIGIN, type Point } from '../life/geometry';
import { hasWalls, livingCells } from '../life/marks';
import type { Universe } from '../life/pattern';
import { alternates } from '../life/rules/rule';
import type { Engine } from './engine';

const MOST_CELLS_TO_UNWRAP = 2000n;

export interface Repeat {
  readonly period: bigint;
  readonly shift: Point;
}

/** On a torus, an object that lies across an edge is put together by cutting at the widest empty band instead. */
export function unwrapped(cells: Cells, grid: Grid | undefined): Cells {
  const area = areaOf(grid);
  const { bounds } = cells;
  if (!grid || !area || !bounds || !isPlainTorus(grid) || cells.population > MOST_CELLS_TO_UNWRAP) return cells;
  if (bounds.width * 2n <= area.width && bounds.height * 2n <= area.height) return cells;
  const points = [...cells];
  const startOn = (axis: 'x' | 'y', size: bigint): bigint => {
    const used = [...new Set(points.map((point) => point[axis]))].sort(ascending);
    const gapBefore = (index: number): bigint =>
      used[index] - (index === 0 ? used[used.length - 1] - size : used[index - 1]);
    return used[used.reduce((best, _, index) => (gapBefore(index) > gapBefore(best) ? index : best), 0)];
  };
  const [left, top] = [startOn('x', area.width), startOn('y', area.height)];
  return cellsOf(
    points.map(({ x, y, state }) => ({ x: x < left ? x + area.width : x, y: y < top ? y + area.height : y, state })),
    cells.nodes.manyStates,
  );
}

/** How `later` repeats `earlier`, if it does. A moved copy counts only where every place is like every other. */
export function repeatOf(earlier: Universe, later: Pick<Universe, 'cells' | 'generation'>): Repeat | undefined {
  const { grid, rule } = earlier;
  const period = later.generation - earlier.generation;
  const [then, now] = [livingCells(earlier), livingCells({ cells: later.cells, rule })];
  if (period <= 0n || (alternates(rule) && period % 2n !== 0n) || then.population !== now.population) return undefined;
  if (sameCells(then, now)) return { period, shift: ORIGIN };
  if ((grid && !isPlainTorus(grid)) || hasWalls(earlier)) return undefined;
  const [before, after] = [unwrapped(then, grid), unwrapped(now, grid)];
  if (!before.bounds || !after.bounds || !sameShape(before, after)) return undefined;
  const shortest = (distance: bigint, side = 0): bigint => {
    const size = BigInt(side);
    return size === 0n ? distance : ((((distance + size / 2n) % size) + size) % size) - size / 2n;
  };
  return {
    period,
    shift: {
      x: shortest(after.bounds.left - before.bounds.left, grid?.width),
      y: shortest(after.bounds.top - before.bounds.top, grid?.height),
    },
  };
}

/** Keeps the last few generations, and one anchor that moves up at doubling intervals and so catches any period. */
export class RepeatWatcher {
  private readonly recent: Universe[] = [];
  private anchor?: Universe;
  private seen = 0;

  constructor(
    private readonly seed: Universe,
    private readonly recentCount: number,
  ) {}

  see(engine: Engine): Repeat | undefined {
    const population = engine.population();
    const present = (): Universe => ({ ...this.seed, cells: engine.cells(), generation: engine.generation });
    for (const earlier of this.anchor ? [...this.recent, this.anchor] : this.recent) {
      const repeat = livingCells(earlier).population === population ? repeatOf(earlier, present()) : undefined;
      if (repeat) return repeat;
    }
    if (this.recentCount > 0 && this.recent.unshift(present()) > this.recentCount) this.recent.pop();
    if ((++this.seen & (this.seen - 1)) === 0) this.anchor = present();
    return undefined;
  }
}
