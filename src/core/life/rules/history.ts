/**
 * LifeHistory and its kin: a two-state rule whose cells carry marks. Odd states are alive. State 2 was alive once, 3
 * and 5 are marked, 4 is marked and dead, and 6 is a wall that kills the cells beside it.
 */
import { AROUND } from '../geometry';
import type { MarkingTraits } from './rule';
import { squareOf } from './square';
import type { TwoStateRule } from './twoState';

export const WALL = 6;

/** What each state becomes if the cell is alive next, and if it is dead. */
export const IF_ALIVE: readonly number[] = [1, 1, 1, 3, 3, 5, WALL];
export const IF_DEAD: readonly number[] = [0, 2, 2, 4, 4, 4, WALL];

export class HistoryRule implements MarkingTraits {
  readonly family = 'history';
  readonly text: string;
  readonly states = 7;
  readonly wall = WALL;
  readonly reach = 1;
  readonly neighbours = AROUND;
  readonly isHexagonal: boolean;

  /** `base` has no B0. */
  constructor(readonly base: TwoStateRule) {
    this.text = `${base.text === 'B3/S23' ? 'Life' : base.text}History`;
    this.isHexagonal = base.isHexagonal;
  }

  isAlive(state: number): boolean {
    return (state & 1) === 1;
  }

  withLife(state: number, isAlive: boolean): number {
    if (isAlive) return IF_ALIVE[state];
    return state === 1 ? 0 : IF_DEAD[state];
  }

  isKilledByWall(state: number, neighbours: readonly number[]): boolean {
    return this.isAlive(state) && (squareOf(state, neighbours, (other) => other === WALL) & this.base.counted) !== 0;
  }

  next(state: number, neighbours: readonly number[]): number {
    const lives = this.base.table[squareOf(state, neighbours, this.isAlive)] === 1;
    return (lives && !this.isKilledByWall(state, neighbours) ? IF_ALIVE : IF_DEAD)[state];
  }
}
