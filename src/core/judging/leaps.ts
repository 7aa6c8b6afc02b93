/** A program may show only some generations, such as every tenth, or the first and the last. */
import type { Edges } from '../life/pattern';
import type { TwoStateRule } from '../life/rules/twoState';
import type { Task } from '../life/task';
import { type Boards, countDifferences, type FlatBoard } from './boards';
import { type BoardRun, framed } from './shown';
import { padder, WRAPS } from './surroundings';

/** The cells that are stepped, under each kind of edges, in search of a board. */
const MOST_CELLS_STEPPED = 4_000_000;
const LONGEST_SOUGHT_LEAP = 1000;
/** The plane is stood in for by this much room around the board. Few ships come back from further out. */
const ROOM_ON_PLANE = 30;
/** The generations that are kept, to tell how much they prove. */
const MOST_KEPT_BOARDS = 12;

export interface Leaps {
  /** The generations from the first board to the second. */
  readonly first: number;
  /** The first few generations, shown or not. */
  readonly filledIn: Boards;
}

/**
 * Whether the rule leads through all the boards in order. `lengths` has the generations from each board to the next,
 * where headings tell them. Without it they are sought, and must all be the same.
 */
export function* leapsThrough(
  run: BoardRun,
  rule: TwoStateRule,
  edges: Edges,
  lengths?: readonly number[],
): Task<Leaps | undefined> {
  const room = edges === 'plane' ? ROOM_ON_PLANE : 0;
  const frame = { width: run.width + 2 * room, height: run.height + 2 * room };
  const pad = padder(frame, WRAPS[edges === 'torus' ? 'torus' : 'walls']);
  const shownPartOf = (states: FlatBoard): FlatBoard => framed({ ...frame, states }, run, [-room, -room]);
  let states = framed({ ...run, states: run.statesOf(0) }, frame, [room, room]);
  const kept = [states];
  let stepsLeft = MOST_CELLS_STEPPED / states.length;
  let first = lengths?.[0];
  for (let board = 1; board < run.count; board++) {
    const printed = run.statesOf(board);
    const length = lengths?.[board - 1] ?? first;
    // Once the first leap fits, the rest are worth their cost.
    if (board > 1) stepsLeft = MOST_CELLS_STEPPED / states.length;
    let steps = 0;
    let isReached = false;
    while (!isReached && steps < (length ?? LONGEST_SOUGHT_LEAP) && stepsLeft-- > 0) {
      states = pad(states).stepped(rule.table);
      if (kept.length < MOST_KEPT_BOARDS) kept.push(states);
      steps++;
      isReached = (length === undefined || steps === length) && countDifferences(shownPartOf(states), printed) === 0;
      yield board / run.count;
    }
    if (!isReached) return undefined;
    first ??= steps;
  }
  return { first: first ?? 1, filledIn: { ...frame, count: kept.length, statesOf: (board) => kept[board] } };
}
