/** A program that counts the wrong cells runs another rule on the same 3×3 square. */
import { bitCount } from '../../life/bits';
import { AROUND } from '../../life/geometry';
import { ALL_NEIGHBOURS, CENTRE, countsOf, NEIGHBOUR_BITS, tableOf } from '../../life/rules/square';
import { TwoStateRule } from '../../life/rules/twoState';
import { type Boards, type Evidence, PaddedBoard } from '../boards';
import type { Cause } from './cause';

interface Miscount {
  readonly cause: Cause;
  /** The bit of the square that is not counted, or 0. */
  readonly dropped: number;
  /** The bit that is counted once too often, or 0. */
  readonly added: number;
}

/** The simplest come first. */
function* miscounts(): Generator<Miscount, void, void> {
  const neighbours = AROUND.map(([column, row], index) => ({ offset: { row, column }, bit: NEIGHBOUR_BITS[index] }));
  yield { cause: { cause: 'counts-itself' }, dropped: 0, added: CENTRE };
  for (const { offset, bit } of neighbours)
    yield { cause: { cause: 'neighbour', leftOut: offset }, dropped: bit, added: 0 };
  for (const { offset, bit } of neighbours)
    yield { cause: { cause: 'neighbour', twice: offset }, dropped: 0, added: bit };
  for (const leftOut of neighbours) {
    for (const twice of neighbours.filter((other) => other !== leftOut)) {
      const cause: Cause = { cause: 'neighbour', leftOut: leftOut.offset, twice: twice.offset };
      yield { cause, dropped: leftOut.bit, added: twice.bit };
    }
  }
}

/** The squares whose centre died, and those whose centre lived, on that board. Only inner cells count, so edges do not matter. */
function squaresByOutcome(boards: Boards, board: number): number[][] {
  const before = new PaddedBoard(boards, boards.statesOf(board - 1));
  const after = boards.statesOf(board);
  const squares = [new Set<number>(), new Set<number>()];
  for (let row = 1; row < boards.height - 1; row++) {
    for (let column = 1; column < boards.width - 1; column++)
      squares[after[row * boards.width + column]].add(before.squareAt(row, column));
  }
  return squares.map((set) => [...set]);
}

/** There are 73 of them, so only those that fit the inside of the first wrong board are given. */
export function* miscountingRules(
  { boards, rule }: Evidence,
  firstWrong: number,
): Generator<{ cause: Cause; rule: TwoStateRule }, void, void> {
  const counts = countsOf(rule.table);
  if (!counts) return;
  const [died, lived] = squaresByOutcome(boards, firstWrong);
  for (const { cause, dropped, added } of miscounts()) {
    const lives = (square: number): boolean => {
      const count = bitCount(square & ALL_NEIGHBOURS & ~dropped) + bitCount(square & added);
      return (square & CENTRE ? counts.survival : counts.birth).includes(count);
    };
    // Engines keep what they compile by the rule's text, so each of these rules needs a text of its own.
    if (lived.every(lives) && !died.some(lives))
      yield { cause, rule: new TwoStateRule(`${rule.text} -${dropped} +${added}`, tableOf(lives)) };
  }
}
