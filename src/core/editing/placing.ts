/** Where a selection or a paste comes to lie. Nothing is put beyond the edges of a grid. */
import { cropped } from '../life/cells/cellOps';
import type { Cells } from '../life/cells/cells';
import { clipOf, type Grid } from '../life/edges/topology';
import { cellRect, max, min, moved, padded, type Point, type Rect, union } from '../life/geometry';
import { Refusal } from '../messages/refusal';
import { EDITING } from '../messages/topics/editing';

/** Two dead cells keep patterns from touching in their first generation. */
const GAP = 2n;
/** How many times its own size a paste may step aside. */
const MOST_STEPS_ASIDE = 8n;

/** The cells that a gesture acts on, and the edges that it has to stay within. */
export interface EditedBoard {
  readonly cells: Cells;
  readonly grid?: Grid;
}

/** The shortest move that puts a rectangle on the grid. Throws a refusal if the grid is too small for it. */
export function wayOnto(grid: Grid | undefined, rect: Rect): Point {
  const room = grid ? clipOf(grid, rect) : rect;
  if (rect.width > room.width || rect.height > room.height)
    throw new Refusal(EDITING.largerThanBoard({ width: rect.width, height: rect.height }));
  const left = max(room.left, min(rect.left, room.left + room.width - rect.width));
  const top = max(room.top, min(rect.top, room.top + room.height - rect.height));
  return { x: left - rect.left, y: top - rect.top };
}

export function keptOn(grid: Grid | undefined, rect: Rect): Rect {
  return moved(rect, wayOnto(grid, rect));
}

/** The part of the grid that a drag between two cells selects. */
export function areaBetween(from: Point, to: Point, grid: Grid | undefined): Rect {
  return union(keptOn(grid, cellRect(from)), keptOn(grid, cellRect(to)));
}

/** The places to the right of a rectangle, below it, to its left and above it, that many steps away. */
function placesAround(rect: Rect, steps: bigint): Rect[] {
  const across = (rect.width + GAP) * steps;
  const down = (rect.height + GAP) * steps;
  const ways = [
    { x: across, y: 0n },
    { x: 0n, y: down },
    { x: -across, y: 0n },
    { x: 0n, y: -down },
  ];
  return ways.map((way) => moved(rect, way));
}

/** The nearest place beside `wanted` with the fewest live cells in and around it. If all are worse, `wanted` itself. */
export function freePlaceBeside({ cells, grid }: EditedBoard, wanted: Rect): Rect {
  const crowdAt = (place: Rect): bigint => cropped(cells, padded(place, 1n)).population;
  // The extra cell makes another place win when it is just as crowded.
  let best = { place: wanted, crowd: crowdAt(wanted) + 1n };
  for (let steps = 1n; steps <= MOST_STEPS_ASIDE && best.crowd > 0n; steps++) {
    for (const candidate of placesAround(wanted, steps)) {
      const place = keptOn(grid, candidate);
      const isElsewhere = place.left !== wanted.left || place.top !== wanted.top;
      const crowd = crowdAt(place);
      if (isElsewhere && crowd < best.crowd) best = { place, crowd };
    }
  }
  return best.place;
}
