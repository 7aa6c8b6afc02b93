/** What the generator engine runs and the inspector watches: our lesson, its sibling, or someone else's generators. */
import type { Rule } from '../../life/rules/rule';
import type { LifeEvent, State } from './events';
import type { World } from './world';

export interface ProgramSource {
  /** A file name, such as `lesson.ts`. */
  readonly name: string;
  /** Set for a user's own file. */
  readonly uri?: string;
  readonly text: string;
  /** The line to show before anything has run, from 0. */
  readonly entryLine: number;
}

/** A generator in the `yield*` chain, and where in the source it is suspended. */
export interface ChainLink {
  readonly name: string;
  /** The stretch of a line to mark. Lines and columns count from 0. */
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

export interface Local {
  readonly name: string;
  readonly value: string;
}

/** Where a program stands, as far as its events show it. */
export interface ProgramStanding {
  readonly generation: bigint;
  readonly rule: Rule;
  /** The cell that is having its turn. Missing at a tick. */
  readonly turn?: {
    readonly row: bigint;
    readonly column: bigint;
    /** The replies that the program has been sent in this turn. It does not have the one to its last query yet. */
    readonly received: readonly State[];
    /** How far from the cell the last event points. */
    readonly down: number;
    readonly right: number;
    /** The cell's next state, if the last event is its transition. */
    readonly next?: State;
  };
}

/** A generator that never ends, or anything that stands in for one that runs elsewhere. */
export interface EventLoop {
  next(...reply: [] | [State]): { readonly value: LifeEvent };
}

/** What a loop that runs elsewhere may have to fetch: the next event, or the chain at the last one. */
export type Need = 'event' | 'chain';

/** An event loop that can say where it stands. */
export interface WatchedLoop extends EventLoop {
  /** Runs `work`. `chain` knows only of the events that were taken from within such a call. */
  watch<Result>(work: () => Result): Result;
  /** The generators that the last event left suspended, outermost first. */
  chain(): ChainLink[];
  /** Only a loop that runs elsewhere has these two. If it lacks something, await `fetch` before `next` or `chain`. */
  lacks?(need: Need): boolean;
  fetch?(need: Need): Promise<unknown>;
}

/** Gives a program's source in another language, and the chain as it would stand there. */
export type Translation = (chain: readonly ChainLink[]) => {
  readonly source: ProgramSource;
  readonly chain: readonly ChainLink[];
};

/** Its loop gives each of the world's `cellsToStep` a turn, in order, and ends the turn with one transition. */
export interface Program {
  readonly source: ProgramSource;
  /** How it writes each state, if not as a number. */
  readonly states?: readonly string[];
  readonly inPython?: Translation;
  start(world: World, generation: bigint, rule: Rule): EventLoop;
  startWatched(world: World, generation: bigint, rule: Rule): WatchedLoop;
  /** The variables of one of the suspended generators. */
  locals(generator: string, standing: ProgramStanding): Local[];
}
