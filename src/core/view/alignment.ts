import { combined, cropped } from '../life/cells/cellOps';
import type { Cell, Cells } from '../life/cells/cells';
import { difference, keyOf, max, ORIGIN, type Point } from '../life/geometry';

const LANDMARKS = 24;
const MOST_CELLS_SEARCHED = 4000;
const FINALISTS = 4;

function firstCells(cells: Cells, count: number): Cell[] {
  const found: Cell[] = [];
  for (const cell of cells) if (found.push(cell) === count) break;
  return found;
}

/** A few cells of `other` vote for every shift that would put them on one of `cells`. Gives the best that are allowed. */
function likelyShifts(cells: Cells, other: Cells, isAllowed: (shift: Point) => boolean): Point[] {
  const targets = firstCells(cells, MOST_CELLS_SEARCHED);
  const sources = firstCells(other, MOST_CELLS_SEARCHED / 2);
  const votes = new Map<string, { shift: Point; count: number }>();
  for (let at = 0; at < sources.length; at += Math.ceil(sources.length / LANDMARKS)) {
    for (const target of targets) {
      const shift = difference(target, sources[at]);
      if (isAllowed(shift)) votes.set(keyOf(shift), { shift, count: (votes.get(keyOf(shift))?.count ?? 0) + 1 });
    }
  }
  const ranked = [...votes.values()].sort((a, b) => b.count - a.count);
  return ranked.slice(0, FINALISTS).map(({ shift }) => shift);
}

const missingFrom = (cells: Cells, other: Cells): bigint => combined(other, 'minus', cells).population;

/** Where it already lies wins a tie. */
function bestPlaced(cells: Cells, other: Cells, shifts: readonly Point[]): Cells {
  return [ORIGIN, ...shifts]
    .map((shift) => ({ placed: other.moved(shift), missing: missingFrom(cells, other.moved(shift)) }))
    .reduce((best, next) => (next.missing < best.missing ? next : best)).placed;
}

/** Lays `other` where it has most in common with `cells`, for files that do not say where their pattern lies. */
export function alignedWith(cells: Cells, other: Cells): Cells {
  return bestPlaced(
    cells,
    other,
    likelyShifts(cells, other, () => true),
  );
}

/**
 * Lays the cells of a drawn text over those of a later version, which is larger by `growth`. They move only if the text
 * grew up or to the left, and a text does that to make room for a new cell. So the columns or rows that it gained must
 * hold one: a cell that was not there before, unless every earlier cell is found further on.
 */
export function slidByGrowth(cells: Cells, earlier: Cells, growth: Point): Cells {
  const { bounds } = cells;
  if (!bounds || (growth.x <= 0n && growth.y <= 0n)) return earlier;
  const isWithinGrowth = ({ x, y }: Point): boolean =>
    x >= 0n && y >= 0n && x <= max(growth.x, 0n) && y <= max(growth.y, 0n);
  const madeRoom = (shift: Point): boolean => {
    const columns = { ...bounds, left: 0n, width: shift.x };
    const rows = { ...bounds, top: 0n, height: shift.y };
    const gained = [columns, rows]
      .filter(({ width, height }) => width * height > 0n)
      .map((area) => cropped(cells, area));
    const keepsAll = missingFrom(cells, earlier.moved(shift)) === 0n;
    return gained.every((strip) => (keepsAll ? strip.population : missingFrom(earlier, strip)) > 0n);
  };
  return bestPlaced(cells, earlier, likelyShifts(cells, earlier, isWithinGrowth).filter(madeRoom));
}
