/** What a cell can say to the driver. Events are plain data: making one does nothing until it is yielded. */

export type State = number;
export const DEAD: State = 0;
export const ALIVE: State = 1;

/** Asks for a cell's state in the current generation. The driver sends the state back. */
export interface Query {
  readonly kind: 'query';
  readonly row: number;
  readonly column: number;
}

/** Sets a cell's state in the next generation. */
export interface Transition {
  readonly kind: 'transition';
  readonly row: number;
  readonly column: number;
  readonly state: State;
}

/** The generation is complete: the driver makes it the current one. */
export interface Tick {
  readonly kind: 'tick';
  readonly generation: bigint;
}

export type LifeEvent = Query | Transition | Tick;

/** A generator that yields events, is sent states, and at last returns a `Result`. */
export type Asking<Result> = Generator<LifeEvent, Result, State>;

export function query(row: number, column: number): Query {
  return { kind: 'query', row, column };
}

export function transition(row: number, column: number, state: State): Transition {
  return { kind: 'transition', row, column, state };
}

export function tick(generation: bigint): Tick {
  return { kind: 'tick', generation };
}
