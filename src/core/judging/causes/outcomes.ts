/** What a program was seen to make of squares, and the ways of deciding that still fit that. */
import { bitCount } from '../../life/bits';
import { ALL_NEIGHBOURS, CENTRE, SQUARE_COUNT, type SquareTable } from '../../life/rules/square';
import type { SingleCause } from './cause';
import type { SquareObserver } from './squaresSeen';

/** How a program gets from a square to the cell's next state: by the rule, with a miscount, or by another rule. */
export interface Decision {
  /** Whether it fits so easily that it is named only on ample evidence. */
  readonly fitsEasily: boolean;
  /** The next state. Undefined if nothing in `seen` settles it yet. */
  nextState(square: number, seen: Outcomes): number | undefined;
  /** Undefined for the expected rule. */
  causeFrom(seen: Outcomes): SingleCause | undefined;
}

const UNSEEN = -1;

/** A cell has 0 to 8 live neighbours. */
export const NEIGHBOUR_COUNTS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export const stateOfCentre = (square: number): number => (square & CENTRE ? 1 : 0);
export const liveNeighboursIn = (square: number): number => bitCount(square & ALL_NEIGHBOURS);

export class Outcomes implements SquareObserver {
  /** Each square that was seen, once. */
  readonly squares: number[] = [];
  private readonly bySquare = new Int8Array(SQUARE_COUNT).fill(UNSEEN);
  /** For a dead and for a live cell, the first outcome that was seen at each number of neighbours. */
  readonly byCount: readonly (number | undefined)[][] = [[], []];

  constructor(public fitting: readonly Decision[]) {}

  /** False once no decision fits. */
  see(square: number, next: number): boolean {
    const known = this.bySquare[square];
    return known === next || this.seeNew(square, next, known === UNSEEN);
  }

  private seeNew(square: number, next: number, isPossible: boolean): boolean {
    this.fitting = isPossible ? this.fitting.filter((each) => (each.nextState(square, this) ?? next) === next) : [];
    this.squares.push(square);
    this.bySquare[square] = next;
    this.byCount[stateOfCentre(square)][liveNeighboursIn(square)] ??= next;
    return this.fitting.length > 0;
  }

  /** False if every cell died, or every cell lived. */
  get hasBothStates(): boolean {
    return this.bySquare.includes(0) && this.bySquare.includes(1);
  }

  countSquaresAgainst(table: SquareTable): number {
    return this.squares.filter((square) => this.bySquare[square] !== table[square]).length;
  }
}
