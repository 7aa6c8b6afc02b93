/**
 * What passes between us and a runner, one JSON object a line. A runner loads the learner's program, drives it and
 * reports what it saw. It judges nothing and words nothing, so both languages get the same checks and messages.
 * A state is 0 or 1 here, whatever the program calls it. Lines count from 1, and lie in the learner's file.
 */

/** Rows and columns in turn: `[row, column, row, column, …]`. */
export type Places = readonly number[];

export interface Board {
  /** The cells that get a turn, in order. */
  readonly places: Places;
  readonly live: Places;
  /** Queries wrap around it. Under other edges, `live` also holds what is seen just outside the grid. */
  readonly torus?: { readonly top: number; readonly left: number; readonly height: number; readonly width: number };
}

/** With the reply to a query, or the state that a transition sets. */
export type SeenEvent = readonly [kind: 'query' | 'transition', row: number, column: number, state: number];

/** Something that the program made. */
export interface Value {
  /** As its language would show it. */
  readonly text: string;
  readonly type: 'nothing' | 'generator' | 'other';
  readonly number?: number;
  readonly state?: number;
  readonly event?: SeenEvent;
}

/** A suspended generator. */
export interface Frame {
  readonly name: string;
  readonly line: number;
  readonly locals: readonly (readonly [name: string, text: string])[];
}

/** Why a program could not go on. */
export interface Fault {
  readonly cause:
    'syntax' | 'threw' | 'exit' | 'input' | 'timeout' | 'slowImport' | 'flood' | 'memory' | 'crashed' | 'oldPython';
  /** The lines that were running, outermost first. */
  readonly lines: readonly number[];
  /** The error's class and its own words. */
  readonly error?: string;
  readonly detail?: string;
}

export type Ending =
  | { readonly how: 'returned'; readonly value: Value }
  /** It yielded something that is no event, or a transition to something that is no state. */
  | { readonly how: 'noEvent' | 'noState'; readonly value: Value }
  | { readonly how: 'endless' }
  | { readonly how: 'failed'; readonly fault: Fault };

/** One call of a generator, driven to its end. */
export interface Turn {
  readonly events: readonly SeenEvent[];
  readonly ending: Ending;
  /** Only when watched: the chain at each event, outermost first, and then at a yield that ended the turn. */
  readonly chains?: readonly (readonly Frame[])[];
  readonly printed?: string;
}

export type Argument =
  | { readonly number: number }
  | { readonly state: number }
  | { readonly rows: readonly (readonly number[])[] }
  /** A generator of ours that yields these events, for the learner to drive. */
  | { readonly script: readonly SeenEvent[] };

/** One call of an ordinary function. */
export interface Call {
  readonly ending: Ending;
  /** What each yield of the script was resumed with. */
  readonly replies: readonly Value[];
  /** Whether the script was started, or was sent something before it had started. */
  readonly script: 'untouched' | 'started' | 'sentTooSoon';
  /** The `rows` arguments afterwards. */
  readonly boards: readonly (readonly (readonly Value[])[])[];
  readonly printed: string;
}

/** What a runner says first, once the program has loaded. */
export interface Outline {
  readonly source: string;
  readonly functions: readonly string[];
  /** Set if it threw on the way. What it had defined by then can still be tried. */
  readonly fault?: Fault;
  /** The dead and the live state as the program shows them. Missing if it names none, and is sent 0 and 1. */
  readonly states?: readonly [dead: string, alive: string];
}

export interface Requests {
  /** The turns of every place of every board, as far as the first that does not return. */
  readonly turns: { readonly name: string; readonly boards: readonly Board[]; readonly isWatched: boolean };
  /** A generation. */
  readonly step: { readonly name: string; readonly board: Board };
  readonly call: { readonly name: string; readonly args: readonly Argument[] };
}

export interface Results {
  readonly turns: readonly Turn[];
  /** `stuck` is the first cell whose turn did not end with a transition of its own. */
  readonly step: { readonly live: Places; readonly stuck?: readonly [row: number, column: number] };
  readonly call: Call;
}

export type Request = { [Op in keyof Requests]: { readonly op: Op } & Requests[Op] }[keyof Requests];

/** After a fault the runner ends. An empty report says that long work is getting on. */
export interface Report {
  /** The library that the program is waiting for, until the next report. */
  readonly importing?: { readonly name: string; readonly line: number };
  readonly result?: Outline | Results[keyof Results];
  readonly fault?: Fault;
}
