/**
 * Splits a group that repeats into as many objects as can each evolve alone. Kin and crowds are explained in
 * stepper.ts.
 *
 * Kin always belong together, so running one period gives the smallest possible pieces. Those matter to each other only
 * at crowds. A piece that would fill a crowded place by itself is in **conflict**: it must join another piece there.
 * A split is right once no conflict is left.
 *
 *     aa.....      Alone, the half `a` of this aircraft carrier would fill x, and the half `b` would fill y.
 *     axyb.cc      Each can only join the other. Neither needs the block `c`, which is an object of its own.
 *     ..bb.cc
 *
 * Where a piece could join any of several others, each is tried, and the split with the most objects wins.
 */
import type { SquareTable } from '../../life/rules/square';
import type { Task } from '../../life/task';
import { type CellList, readingOrder } from './cellList';
import { Groups } from './groups';
import type { Crowd, Lineage, ListStepper } from './stepper';

/** Trying every choice can take exponential time. After this many, a piece simply joins the first of the others. */
const MOST_CHOICES = 200;

interface Conflict {
  /** The piece that would fill the place by itself. */
  readonly needy: number;
  /** The other pieces around the place. */
  readonly others: readonly number[];
}

/** The numbers of each object's cells. `start` is in reading order, and repeats after `period` generations. */
export function* separate(start: CellList, period: number, plane: ListStepper): Task<number[][]> {
  const cells = start.xs.map((_, cell) => cell);
  const lineage: Lineage = { groups: Groups.apart(cells.length), ancestors: cells, crowds: [] };
  let present = start;
  for (let time = 0; time < period; time++) present = yield* plane.step(present, lineage);
  // Each cell is back now, and belongs with those that made it again. That is how a spark joins its object.
  readingOrder(present).forEach((heir, cell) => lineage.groups.merge(cell, lineage.ancestors[heir]));
  return yield* new SplitSearch(cells, lineage.crowds, plane.table).bestSplit(lineage.groups);
}

class SplitSearch {
  private choicesMade = 0;

  constructor(
    private readonly cells: readonly number[],
    private readonly crowds: readonly Crowd[],
    private readonly table: SquareTable,
  ) {}

  /** The split with the most objects that can be made by merging these pieces. */
  *bestSplit(pieces: Groups): Task<number[][]> {
    const conflict = yield* this.mergeWhatIsForced(pieces);
    if (!conflict) return [...pieces.byGroup(this.cells).values()];
    this.choicesMade++;
    let best: number[][] = [];
    for (const other of conflict.others) {
      const trial = pieces.copy();
      trial.merge(conflict.needy, other);
      const objects = yield* this.bestSplit(trial);
      if (objects.length > best.length) best = objects;
    }
    return best;
  }

  /** Ends every conflict that leaves no choice, and returns the first that does leave one. */
  private *mergeWhatIsForced(pieces: Groups): Task<Conflict | undefined> {
    for (;;) {
      yield 0;
      let firstOpen: Conflict | undefined;
      let hasMerged = false;
      for (const crowd of this.crowds) {
        const conflict = this.conflictIn(crowd, pieces);
        if (!conflict) continue;
        if (conflict.others.length === 1 || this.choicesMade >= MOST_CHOICES) {
          pieces.merge(conflict.needy, conflict.others[0]);
          hasMerged = true;
        } else {
          firstOpen ??= conflict;
        }
      }
      // A merged piece may fill a place that neither of its parts would, so all crowds are looked at again.
      if (!hasMerged) return firstOpen;
    }
  }

  private conflictIn(crowd: Crowd, pieces: Groups): Conflict | undefined {
    const present = [...new Set(crowd.map(({ member }) => pieces.find(member)))];
    const squareOf = (piece: number): number =>
      crowd.reduce((square, { member, bits }) => (pieces.find(member) === piece ? square | bits : square), 0);
    const needy = present.find((piece) => this.table[squareOf(piece)] === 1);
    return needy === undefined ? undefined : { needy, others: present.filter((piece) => piece !== needy) };
  }
}
