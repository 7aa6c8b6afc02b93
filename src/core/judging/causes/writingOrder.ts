/** What a cell sees of its neighbours in a program that writes into the board that it is reading. */
import type { BoardSize } from '../../life/geometry';
import type { InPlaceCause } from './cause';

/** The commonest comes first. */
export const IN_PLACE_CAUSES: readonly InPlaceCause[] = [
  { cause: 'in-place' },
  { cause: 'in-place', order: 'columns' },
  { cause: 'in-place', early: 'deaths' },
  { cause: 'in-place', early: 'births' },
  { cause: 'in-place', order: 'columns', early: 'deaths' },
  { cause: 'in-place', order: 'columns', early: 'births' },
];

const EARLIER_BY_ROWS = 0b111_100_000;
const EARLIER_BY_COLUMNS = 0b110_100_100;

/** The bits of the neighbours that are written before a cell away from the edges. */
export function earlierNeighbours({ order }: InPlaceCause): number {
  return order === 'columns' ? EARLIER_BY_COLUMNS : EARLIER_BY_ROWS;
}

/** Both cells are indices into a board. */
export function isWrittenBefore({ order }: InPlaceCause, cell: number, other: number, { width }: BoardSize): boolean {
  if (order === 'columns' && cell % width !== other % width) return cell % width < other % width;
  return cell < other;
}

/** A square midway between two boards, when the cells of the bits `written` have had their turn. */
export function halfWritten(early: InPlaceCause['early'], before: number, after: number, written: number): number {
  const changed = (before ^ after) & written;
  if (early === 'deaths') return before ^ (changed & before);
  if (early === 'births') return before ^ (changed & after);
  return before ^ changed;
}
