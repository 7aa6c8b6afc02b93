import type { Program } from '../engines/generator/program';
import type { Cells } from '../life/cells/cells';
import type { Universe } from '../life/pattern';
import type { Activity } from './scheduler';

/**
 * A **playback** is generations that were worked out elsewhere, rightly or wrongly: a recording's boards, or those of a
 * user's program. A simulation that has one shows these in place of the rule's own.
 */
export interface Playback {
  /** The last generation, if there is one. */
  readonly last?: bigint;
  cellsAt(generation: bigint): Activity<Cells>;
  /** What the inspector is to walk through that generation. Without it, that is our own program. */
  programFor?(present: Universe): Program;
}
