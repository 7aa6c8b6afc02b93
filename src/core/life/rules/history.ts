/** LifeHistory, and any other two-state rule with `History` after it. marking.ts explains the idea of marks. */
import { RULE_WORDS, STATE_NAMES } from '../../messages/topics/rules';
import { MarkingRule } from './marking';
import type { StateColouring } from './traits';
import type { TwoStateRule } from './twoState';

/** The states from 0 on, each with what it becomes if the cell is alive in the next generation, and if it is dead. */
const STATES = [
  { name: 'dead', ifAlive: 1, ifDead: 0 },
  { name: 'alive', ifAlive: 1, ifDead: 2 },
  { name: 'onceAlive', ifAlive: 1, ifDead: 2 },
  { name: 'markedAlive', ifAlive: 3, ifDead: 4 },
  { name: 'markedDead', ifAlive: 3, ifDead: 4 },
  { name: 'aliveAtStart', ifAlive: 5, ifDead: 4 },
  { name: 'wall', ifAlive: 6, ifDead: 6 },
] as const;

/** The hues that the forums use: green, a blue trail, pale green, red, yellow and grey. */
// prettier-ignore
const COLOURING: StateColouring = {
  kind: 'customary',
  onDark: [[0, 220, 0], [30, 45, 140], [216, 255, 216], [240, 50, 50], [255, 235, 0], [120, 120, 120]],
  onLight: [[0, 140, 0], [185, 200, 250], [125, 215, 150], [225, 30, 30], [215, 165, 0], [96, 96, 96]],
};

export class HistoryRule extends MarkingRule {
  readonly family = 'history';
  readonly states = STATES.length;
  readonly colouring = COLOURING;

  constructor(base: TwoStateRule) {
    super(base, 'History');
  }

  next(state: number, neighbours: readonly number[]): number {
    const willLive = this.livesByBase(state, neighbours) && !this.isKilledByWall(state, neighbours);
    return this.stateAfter(state, willLive);
  }

  /** The next state of a cell, once it is known whether it will live. */
  stateAfter(state: number, willLive: boolean): number {
    return willLive ? STATES[state].ifAlive : STATES[state].ifDead;
  }

  withLife(state: number, isAlive: boolean): number {
    const wouldLeaveTrail = state === 1 && !isAlive;
    return wouldLeaveTrail ? 0 : this.stateAfter(state, isAlive);
  }

  stateName(state: number): string {
    return STATE_NAMES[STATES[state].name]();
  }

  describe(): string[] {
    return [...this.base.describe(), RULE_WORDS.history()];
  }
}
