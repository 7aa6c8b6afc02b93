/** What the judge answers. The keys are those of `life verify --json`. */
import type { Edges } from '../life/pattern';
import type { Cause, UnknownCause } from './causes/cause';

export interface WrongCell {
  readonly row: number;
  readonly column: number;
  readonly got: number;
  readonly wanted: number;
  /** How many of its neighbours lived on the board before. */
  readonly neighbours: number;
}

export interface RightVerdict {
  readonly ok: true;
  readonly boards: number;
  /** All the edges under which the boards are right. */
  readonly edges: readonly Edges[];
}

export type WrongVerdict = (Cause | UnknownCause) & {
  readonly ok: false;
  readonly boards: number;
  /** The number of the first wrong board. */
  readonly generation: bigint;
  /** The edges under which it and its cells are wrong. */
  readonly judgedUnder: Edges;
  readonly cells: readonly WrongCell[];
};

export type Verdict = RightVerdict | WrongVerdict;
