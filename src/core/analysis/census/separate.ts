/**
 * Splits something that repeats into as many objects as can each evolve alone. Cells that ever touch belong together.
 * Apart from that, pieces only matter to each other by crowding out a birth, so a split is right if no object fills a
 * crowded place by itself.
 */
import type { SquareTable } from '../../life/rules/square';
import type { Task } from '../../life/task';
import { Groups } from './groups';
import { type CellList, readingOrder } from './cellList';
import type { Crowd, Lineage, Stepper } from './stepper';

/** After this many choices between neighbours, the first that works is taken. */
const MOST_CHOICES = 200;

/** A group that would fill the crowded place alone, and the others there. It must join one of them. */
function conflictIn(crowd: Crowd, groups: Groups, table: SquareTable): { lone: number; others: number[] } | undefined {
  const present = [...new Set(crowd.map(({ member }) => groups.find(member)))];
  const squareOf = (group: number): number =>
    crowd.reduce((square, { member, bits }) => (groups.find(member) === group ? square | bits : square), 0);
  const lone = present.find((group) => table[squareOf(group)] === 1);
  return lone === undefined ? undefined : { lone, others: present.filter((group) => group !== lone) };
}

/** The numbers of each object's cells. `start` is in reading order. */
export function* separate(start: CellList, period: number, plane: Stepper): Task<number[][]> {
  const cells = start.xs.map((_, cell) => cell);
  const lineage: Lineage = { groups: new Groups(cells.length), members: cells, crowds: [] };
  let places = start;
  for (let time = 0; time < period; time++) places = yield* plane.step(places, lineage);
  readingOrder(places).forEach((heir, cell) => lineage.groups.merge(cell, lineage.members[heir]));

  let choices = 0;
  function* resolve(groups: Groups): Task<number[][]> {
    for (;;) {
      yield 0;
      let open: ReturnType<typeof conflictIn>;
      let hasMerged = false;
      for (const crowd of lineage.crowds) {
        const conflict = conflictIn(crowd, groups, plane.table);
        if (conflict && (conflict.others.length === 1 || choices >= MOST_CHOICES)) {
          groups.merge(conflict.lone, conflict.others[0]);
          hasMerged = true;
        } else open ??= conflict;
      }
      if (hasMerged) continue;
      if (!open) return [...groups.sort(cells).values()];
      choices++;
      let best: number[][] = [];
      for (const other of open.others) {
        const trial = new Groups(groups);
        trial.merge(open.lone, other);
        const objects = yield* resolve(trial);
        if (objects.length > best.length) best = objects;
      }
      return best;
    }
  }
  return yield* resolve(lineage.groups);
}
