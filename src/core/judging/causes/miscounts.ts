/** A program that counts the wrong cells runs another rule on the same 3×3 square. */
import { bitCount } from '../../life/bits';
import { AROUND } from '../../life/geometry';
import { ALL_NEIGHBOURS, CENTRE, countsOf, NEIGHBOUR_BITS } from '../../life/rules/square';
import type { TwoStateRule } from '../../life/rules/twoState';
import type { SingleCause } from './cause';
import type { Decision } from './outcomes';

interface Miscount {
  readonly cause: SingleCause;
  /** The bits of the square that are not counted. */
  readonly dropped: number;
  /** The bit that is counted once too often, or 0. */
  readonly added: number;
}

const NEIGHBOURS = AROUND.map(([column, row], index) => ({ offset: { row, column }, bit: NEIGHBOUR_BITS[index] }));

/** The simplest come first. */
function* miscounts(): Generator<Miscount, void, void> {
  yield { cause: { cause: 'counts-itself' }, dropped: 0, added: CENTRE };
  for (const { offset, bit } of NEIGHBOURS)
    yield { cause: { cause: 'neighbour', leftOut: offset }, dropped: bit, added: 0 };
  for (const { offset, bit } of NEIGHBOURS)
    yield { cause: { cause: 'neighbour', twice: offset }, dropped: 0, added: bit };
  for (const leftOut of NEIGHBOURS) {
    for (const twice of NEIGHBOURS.filter((other) => other !== leftOut)) {
      const cause: SingleCause = { cause: 'neighbour', leftOut: leftOut.offset, twice: twice.offset };
      yield { cause, dropped: leftOut.bit, added: twice.bit };
    }
  }
  const severalNeighbours = [...Array(ALL_NEIGHBOURS).keys()].filter((bits) => !(bits & CENTRE) && bitCount(bits) > 1);
  for (const dropped of severalNeighbours.sort((a, b) => bitCount(a) - bitCount(b))) {
    const counted = NEIGHBOURS.filter(({ bit }) => !(bit & dropped)).map(({ offset }) => offset);
    yield { cause: { cause: 'neighbour', counted }, dropped, added: 0 };
  }
}

function miscountsUnder({ table }: TwoStateRule): Decision[] {
  const counts = countsOf(table);
  if (!counts) return [];
  const decisions = [...miscounts()].map(({ cause, dropped, added }) => ({
    fitsEasily: bitCount(dropped) > 1,
    causeFrom: () => cause,
    nextState(square: number): number {
      const count = bitCount(square & ALL_NEIGHBOURS & ~dropped) + bitCount(square & added);
      return Number((square & CENTRE ? counts.survival : counts.birth).includes(count));
    },
  }));
  // Under a rule without survival, for one, it does no harm that a cell counts itself.
  return decisions.filter(({ nextState }) => table.some((next, square) => next !== nextState(square)));
}

const MISCOUNTS_BY_RULE = new WeakMap<TwoStateRule, readonly Decision[]>();

/** There are none for a rule in which it matters where the neighbours are. */
export function miscountsOf(rule: TwoStateRule): readonly Decision[] {
  const decisions = MISCOUNTS_BY_RULE.get(rule) ?? miscountsUnder(rule);
  MISCOUNTS_BY_RULE.set(rule, decisions);
  return decisions;
}
