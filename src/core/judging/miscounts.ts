/** A program that counts the wrong cells runs another rule on the same 3×3 square. */
import { bitCount } from '../life/cells/quadtree';
import { AROUND } from '../life/geometry';
import { ALL_NEIGHBOURS, CENTRE, countsOf, NEIGHBOUR_BITS, tableOf } from '../life/rules/square';
import { TwoStateRule } from '../life/rules/twoState';
import { type Boards, PaddedBoard } from './board';
import type { Subject } from './model';

export interface NeighbourOffset {
  readonly row: number;
  readonly column: number;
}

/** A mistyped offset both leaves out one neighbour and counts another twice. */
export type Miscount =
  | { readonly cause: 'counts-itself' }
  | { readonly cause: 'neighbour'; readonly leftOut?: NeighbourOffset; readonly twice?: NeighbourOffset };

/** With the bit of the square that each drops from the count, and the one that it adds. The simplest come first. */
function* miscounts(): Generator<[Miscount, dropped: number, added: number], void, void> {
  const neighbours = AROUND.map(([column, row], index) => ({ offset: { row, column }, bit: NEIGHBOUR_BITS[index] }));
  yield [{ cause: 'counts-itself' }, 0, CENTRE];
  for (const { offset, bit } of neighbours) yield [{ cause: 'neighbour', leftOut: offset }, bit, 0];
  for (const { offset, bit } of neighbours) yield [{ cause: 'neighbour', twice: offset }, 0, bit];
  for (const dropped of neighbours) {
    for (const added of neighbours.filter((other) => other !== dropped))
      yield [{ cause: 'neighbour', leftOut: dropped.offset, twice: added.offset }, dropped.bit, added.bit];
  }
}

/** The squares whose centre died, and those whose centre lived, on that board. Only inner cells count, so edges do not matter. */
function squaresByOutcome(boards: Boards, board: number): number[][] {
  const [before, after] = [new PaddedBoard(boards, boards.statesOf(board - 1)), boards.statesOf(board)];
  const squares = [new Set<number>(), new Set<number>()];
  for (let row = 1; row < boards.height - 1; row++) {
    for (let column = 1; column < boards.width - 1; column++)
      squares[after[row * boards.width + column]].add(before.squareAt(row, column));
  }
  return squares.map((set) => [...set]);
}

/** There are 73 of them, so only those that fit the inside of the first wrong board are given. */
export function* miscountingRules(
  { boards, rule }: Subject,
  firstWrong: number,
): Generator<{ cause: Miscount; rule: TwoStateRule }, void, void> {
  const counts = countsOf(rule.table);
  if (!counts) return;
  const [died, lived] = squaresByOutcome(boards, firstWrong);
  for (const [cause, dropped, added] of miscounts()) {
    const lives = (square: number): boolean =>
      (square & CENTRE ? counts.survival : counts.birth).includes(
        bitCount(square & ALL_NEIGHBOURS & ~dropped) + bitCount(square & added),
      );
    // Engines keep what they compile by the rule's text, so it must be one of its own.
    if (lived.every(lives) && !died.some(lives))
      yield { cause, rule: new TwoStateRule(`${rule.text} -${dropped} +${added}`, tableOf(lives)) };
  }
}
