/** What the inspector shows, as plain data that can be sent to the page. */
import type { ChainLink, Local, ProgramSource, Translation } from '../../engines/generator/program';
import type { Point } from '../../life/geometry';

export type { ChainLink, ProgramSource };

/** One `yield` and the driver's answer. */
export interface LogEntry {
  /** Its place among the generation's events, from 1. */
  readonly number: number;
  readonly kind: 'query' | 'transition' | 'tick';
  /** Such as `Query(-1, -1)`. */
  readonly yielded: string;
  /** The state sent back for a query, and the same for people, such as `1 (alive)`. */
  readonly reply?: number;
  readonly replyText?: string;
  /** One or more whole sentences. */
  readonly why: string;
}

/** Where a walk through one generation stands. */
export interface Inspection {
  readonly source: ProgramSource;
  /** The same program in Python, if we have it, standing at the same lines. */
  readonly inPython?: ReturnType<Translation>;
  /** The latest events, oldest first. Empty before the first. */
  readonly log: readonly LogEntry[];
  /** The suspended generators, outermost first. */
  readonly chain: readonly (ChainLink & { readonly locals: readonly Local[] })[];
  /** How many cells have had their turn in this generation, and how many get one. */
  readonly cellsDone: number;
  readonly cellCount: number;
  /** The cell that is having its turn. It has a `next` state once it has yielded its transition. */
  readonly cell?: Point & { readonly state: number; readonly stateText: string; readonly next?: number };
  /** The replies so far about the cell's neighbours, in the order asked, and how many there will be. */
  readonly neighbours: readonly number[];
  readonly neighbourTotal: number;
  /** What those replies add up to under the rule. A rule table does not count. */
  readonly count?: number;
  /** The place that the last query named, and the cell that stands there once the edges are crossed. */
  readonly asked?: { readonly place: Point; readonly cell?: Point };
}
