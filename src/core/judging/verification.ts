/** A verdict with its sentences, and what is needed to show it. */
import type { RowAndColumn } from '../life/geometry';
import type { Edges } from '../life/pattern';
import type { Task } from '../life/task';
import type { Message } from '../messages/catalogue';
import { VERIFY_VERDICTS } from '../messages/topics/verify';
import type { MisstepOnBoard } from './judge';
import type { SizedBoard } from './shown';
import type { Verdict } from './verdict';

/** What a wrong verdict rests on: a board, what came of it, and what should have. */
export interface Witness {
  readonly before: SizedBoard;
  readonly got: SizedBoard;
  readonly wanted: SizedBoard;
  /** The row and column of the boards' first cell. */
  readonly corner: RowAndColumn;
  /** In reading order, with rows and columns as the verdict has them. */
  readonly cells: readonly MisstepOnBoard[];
}

export interface Verification {
  readonly verdict: Verdict;
  /** The verdict in sentences: first the answer, then the cause and its cure, and last what was looked at. */
  readonly messages: readonly Message[];
  /** The edges that fit best. Missing where the judge cannot tell. */
  readonly edges?: Edges;
  /** A board set against the one before it. Undefined unless the verdict is `wrong` and that board is a step. */
  witnessAt(board: number): Task<Witness | undefined>;
}

export function* noWitness(): Task<undefined> {
  yield 1;
  return undefined;
}

export function undecided(boards: number, ...reasons: Message[]): Verification {
  const verdict: Verdict = { ok: false, answer: 'undecided', boards };
  return { verdict, messages: [VERIFY_VERDICTS.undecided(), ...reasons], witnessAt: noWitness };
}

export function withRemarks<Judged extends Verification>(judged: Judged, remarks: readonly Message[]): Judged {
  return { ...judged, messages: [...judged.messages, ...remarks] };
}
