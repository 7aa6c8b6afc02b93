/**
 * Lays one version of a pattern over another, to compare them when the files do not say where the cells lie.
 *
 * Trying every shift would take too long. So a few cells of one version, the landmarks, each vote for every shift that
 * would put them on a cell of the other. Only the shifts with the most votes are tried on all the cells.
 */
import { combined, cropped } from '../life/cells/cellOps';
import type { Cell, Cells } from '../life/cells/cells';
import { difference, keyOf, max, ORIGIN, type Point } from '../life/geometry';

const LANDMARKS = 24;
const MOST_CELLS_SEARCHED = 4000;
const FINALISTS = 4;

function firstCells(cells: Cells, count: number): Cell[] {
  const found: Cell[] = [];
  for (const cell of cells) {
    found.push(cell);
    if (found.length === count) break;
  }
  return found;
}

/** The allowed shifts of `other` that get the most votes. */
function likelyShifts(cells: Cells, other: Cells, isAllowed: (shift: Point) => boolean = () => true): Point[] {
  const targets = firstCells(cells, MOST_CELLS_SEARCHED);
  // The landmarks come from fewer cells, so that their partners are among the targets even if cells were added.
  const sources = firstCells(other, MOST_CELLS_SEARCHED / 2);
  const spacing = Math.ceil(sources.length / LANDMARKS);
  const votes = new Map<string, { shift: Point; count: number }>();
  for (let at = 0; at < sources.length; at += spacing) {
    for (const target of targets) {
      const shift = difference(target, sources[at]);
      if (!isAllowed(shift)) continue;
      const key = keyOf(shift);
      votes.set(key, { shift, count: (votes.get(key)?.count ?? 0) + 1 });
    }
  }
  const ranked = [...votes.values()].sort((a, b) => b.count - a.count);
  return ranked.slice(0, FINALISTS).map(({ shift }) => shift);
}

/** How many cells of `other` are not among `cells`. */
const missingFrom = (cells: Cells, other: Cells): bigint => combined(other, 'minus', cells).population;

/** `other`, moved by the shift that leaves the fewest of its cells missing from `cells`. Not moving wins a tie. */
function bestPlaced(cells: Cells, other: Cells, shifts: readonly Point[]): Cells {
  const candidates = [ORIGIN, ...shifts].map((shift) => {
    const placed = other.moved(shift);
    return { placed, missing: missingFrom(cells, placed) };
  });
  return candidates.reduce((best, next) => (next.missing < best.missing ? next : best)).placed;
}

/** Lays `other` where it has most in common with `cells`. */
export function alignedWith(cells: Cells, other: Cells): Cells {
  return bestPlaced(cells, other, likelyShifts(cells, other));
}

/**
 * Lays the cells of a drawn board over those of a later version, whose text is larger by `growth`.
 *
 * A drawn board starts at (0, 0), so its cells all move when the text gains columns at the left or rows at the top. A
 * text grows that way to make room for a new cell. So a shift is believed only if the columns and rows that it implies
 * hold one. If the shift accounts for every earlier cell, any cell there will do. Otherwise it must be in a place that
 * was empty before.
 */
export function slidByGrowth(cells: Cells, earlier: Cells, growth: Point): Cells {
  const { bounds } = cells;
  if (!bounds || (growth.x <= 0n && growth.y <= 0n)) return earlier;
  const isWithinGrowth = ({ x, y }: Point): boolean =>
    x >= 0n && y >= 0n && x <= max(growth.x, 0n) && y <= max(growth.y, 0n);
  const madeRoom = (shift: Point): boolean => {
    const gainedColumns = { ...bounds, left: 0n, width: shift.x };
    const gainedRows = { ...bounds, top: 0n, height: shift.y };
    const gainedAreas = [gainedColumns, gainedRows].filter(({ width, height }) => width * height > 0n);
    const keepsAll = missingFrom(cells, earlier.moved(shift)) === 0n;
    return gainedAreas.every((area) => {
      const gained = cropped(cells, area);
      const newCells = keepsAll ? gained.population : missingFrom(earlier, gained);
      return newCells > 0n;
    });
  };
  return bestPlaced(cells, earlier, likelyShifts(cells, earlier, isWithinGrowth).filter(madeRoom));
}
