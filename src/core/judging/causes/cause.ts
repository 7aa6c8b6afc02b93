/** The mistakes that have a name. The keys are those of `life verify --json`. */
import type { Edges } from '../../life/pattern';

export type BoardSide = 'top' | 'bottom' | 'left' | 'right';

export interface NeighbourOffset {
  readonly row: number;
  readonly column: number;
}

/** A mistake that reproduces every board. docs/verify.md describes each. */
export type Cause =
  | { readonly cause: 'edges'; readonly edges: readonly Edges[] }
  | { readonly cause: 'rule'; readonly rule: string }
  /** A mistyped offset both leaves out one neighbour and counts another twice. */
  | { readonly cause: 'neighbour'; readonly leftOut?: NeighbourOffset; readonly twice?: NeighbourOffset }
  | { readonly cause: 'in-place' | 'counts-itself' | 'half-wrap' | 'row-spill' }
  | { readonly cause: 'frozen-border' | 'dead-border' | 'stale-buffer' | 'skipped' | 'size' };

export interface UnknownCause {
  readonly cause: 'unknown';
  /** The sides that all the wrong cells lie on. */
  readonly sides: readonly BoardSide[];
}
