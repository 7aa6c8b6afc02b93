/** What the judge answers. The keys are those of `life verify --json`. */
import type { Edges } from '../life/pattern';

export type BoardSide = 'top' | 'bottom' | 'left' | 'right';

export interface NeighbourOffset {
  readonly row: number;
  readonly column: number;
}

export interface WrongCell {
  readonly row: number;
  readonly column: number;
  readonly got: number;
  readonly wanted: number;
  /** How many of its neighbours lived on the board before. */
  readonly neighbours: number;
}

/** A mistake that reproduces every board. docs/verify.md describes each. */
export type Cause =
  | { readonly cause: 'edges'; readonly edges: readonly Edges[] }
  | { readonly cause: 'rule'; readonly rule: string }
  /** A mistyped offset both leaves out one neighbour and counts another twice. */
  | { readonly cause: 'neighbour'; readonly leftOut?: NeighbourOffset; readonly twice?: NeighbourOffset }
  | { readonly cause: 'in-place' | 'counts-itself' | 'half-wrap' | 'row-spill' }
  | { readonly cause: 'frozen-border' | 'dead-border' | 'stale-buffer' | 'skipped' };

export interface UnknownCause {
  readonly cause: 'unknown';
  /** The sides that all the wrong cells lie on. */
  readonly sides: readonly BoardSide[];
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
