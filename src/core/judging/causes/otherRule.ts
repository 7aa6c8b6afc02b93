import { countsOf } from '../../life/rules/square';
import type { TwoStateRule } from '../../life/rules/twoState';
import { type Decision, liveNeighboursIn, NEIGHBOUR_COUNTS, type Outcomes, stateOfCentre } from './outcomes';

const COUNTS_OF_LIFE = { birth: [3], survival: [2, 3] };

/** Whichever B/S rule the program is seen to follow. A count that never occurs keeps the expected rule's outcome. */
export function anyRuleInsteadOf(expected: TwoStateRule): Decision {
  const { birth, survival } = countsOf(expected.table) ?? COUNTS_OF_LIFE;
  const digits = (seen: Outcomes['byCount'][number], otherwise: readonly number[]): string =>
    NEIGHBOUR_COUNTS.filter((count) => seen[count] ?? otherwise.includes(count)).join('');
  return {
    fitsEasily: true,
    nextState: (square, { byCount }) => byCount[stateOfCentre(square)][liveNeighboursIn(square)],
    causeFrom: ({ byCount: [ifDead, ifAlive] }) => ({
      cause: 'rule',
      rule: `B${digits(ifDead, birth)}/S${digits(ifAlive, survival)}`,
    }),
  };
}
