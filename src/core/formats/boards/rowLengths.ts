/** How wide a board is whose rows differ in length, and which of the rows are the odd ones. */
import type { Message } from '../../messages/catalogue';
import { ROW_PROBLEMS } from '../../messages/topics/reading';

/** A row up to this many times as long as most was mistyped. If it is longer, the others have been cut short. */
const LONGEST_SLIP = 1.5;

export class RowLengths {
  /** The length that the rows should have. */
  readonly usual: number;
  readonly longest: number;

  constructor(private readonly lengths: readonly number[]) {
    this.longest = lengths.reduce((most, length) => Math.max(most, length), 0);
    const ofMost = lengthOfMost(lengths) ?? this.longest;
    this.usual = this.longest <= ofMost * LONGEST_SLIP ? ofMost : this.longest;
  }

  get hasLongRow(): boolean {
    return this.longest > this.usual;
  }

  /** A long row widens the board only as far as its live cells need. `liveColumns` reaches to the last of those. */
  boardWidth(liveColumns: number): number {
    return Math.max(this.usual, liveColumns);
  }

  /** How many cells the row has too many, or too few if it is negative. */
  excessOf(row: number): number {
    return this.lengths[row] - this.usual;
  }

  problemOf(row: number): Message | undefined {
    const sizes = { count: this.lengths[row], width: this.usual };
    if (this.excessOf(row) > 0) return ROW_PROBLEMS.long(sizes);
    if (this.excessOf(row) === 0) return undefined;
    return this.hasLongRow ? ROW_PROBLEMS.shorterThanMost(sizes) : ROW_PROBLEMS.short(sizes);
  }
}

/** The length that more than half of the rows have. */
function lengthOfMost(lengths: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].find(([, count]) => count > lengths.length / 2)?.[0];
}
