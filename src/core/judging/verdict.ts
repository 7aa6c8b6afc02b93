/** What the judge answers. The keys are those of `life verify --json`. */
import type { Edges } from '../life/pattern';
import type { Cause, UnknownCause } from './causes/cause';

/** The edges of a step that is handed boards. `border` is an outer ring that is never stepped. Many pad their arrays so. */
export type StepEdges = Edges | 'border';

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
  readonly answer: 'right';
  readonly boards: number;
  /** All the edges under which the boards are right. */
  readonly edges: readonly Edges[];
  /** It is `little` if a program with one of the usual mistakes would have shown the same boards. */
  readonly proves: 'little' | 'enough';
}

export type WrongVerdict = (Cause | UnknownCause) & {
  readonly ok: false;
  readonly answer: 'wrong';
  readonly boards: number;
  /** The number of the first wrong board. */
  readonly generation: bigint;
  /** The edges under which it and its cells are wrong. */
  readonly judgedUnder: Edges;
  readonly cells: readonly WrongCell[];
};

/** The judge cannot tell. Its sentences say why, and what to do next. */
export interface UndecidedVerdict {
  readonly ok: false;
  readonly answer: 'undecided';
  readonly boards: number;
}

export type Verdict = RightVerdict | WrongVerdict | UndecidedVerdict;
