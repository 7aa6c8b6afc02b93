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
  /** From 0. */
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

export interface Local {
  readonly name: string;
  readonly value: string;
}

/** What can be seen from outside of where a program stands. */
export interface Standing {
  readonly generation: bigint;
  readonly rule: Rule;
  /** Missing at a tick. */
  readonly turn?: {
    readonly row: bigint;
    readonly column: bigint;
    /** The replies of this turn. That to the last query has yet to be sent. */
    readonly received: readonly State[];
    /** How far from the cell the last event points, and the state if it is the transition. */
    readonly down: number;
    readonly right: number;
    readonly next?: State;
  };
}

/** A generator that never ends, or anything that stands in for one that runs elsewhere. */
export interface EventLoop {
  next(...reply: [] | [State]): { readonly value: LifeEvent };
}

/** The next event, or the chain at the last one. */
export type Need = 'event' | 'chain';

/** An event loop that can say where it stands. */
export interface WatchedLoop extends EventLoop {
  /** The loop is seen only while it is resumed from within `work`. */
  watch<Result>(work: () => Result): Result;
  /** The generators that the last event left suspended, outermost first. */
  chain(): ChainLink[];
  /** A loop that runs elsewhere has these two. What it lacks must be fetched before it is asked for. */
  lacks?(need: Need): boolean;
  fetch?(need: Need): Promise<unknown>;
}

/** A program's source in another language, and where that would stand. */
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
  locals(generator: string, standing: Standing): Local[];
}
