/** What the census panel asks of the worker, and what it is told. */
import type { Picture } from '../../core/images/picture';
import type { Cell } from '../../core/life/cells/cells';
import type { Point, Rect } from '../../core/life/geometry';

/** The selected part of the board: the cells that float, or else all in the area. */
export interface CensusScope {
  readonly area: Rect;
  readonly floating?: readonly Cell[];
}

export type CensusRequest =
  /** What the seed is, or becomes. */
  | { readonly type: 'identify' }
  | { readonly type: 'census'; readonly scope?: CensusScope }
  | { readonly type: 'objectAt'; readonly cell: Point }
  | { readonly type: 'paths'; readonly scope: CensusScope };

export interface ObjectKind {
  readonly apgcode: string;
  /** Its name, or else what sort of object it is. */
  readonly title: string;
  readonly name?: string;
  readonly picture?: Picture;
  readonly count: bigint;
  /** Where its instances are on the board. Not all of a great many are listed. */
  readonly areas?: readonly Rect[];
}

export interface Findings {
  readonly verdict?: string;
  readonly kinds: readonly ObjectKind[];
  readonly remarks: readonly string[];
}

export interface PointedObject {
  readonly title: string;
  readonly apgcode: string;
  readonly area: Rect;
}

/** A spaceship, and how far it moves in a period. */
export interface ShipPath {
  readonly area: Rect;
  readonly dx: number;
  readonly dy: number;
}

export interface CensusResults {
  readonly identify: Findings;
  readonly census: Findings;
  readonly objectAt: PointedObject | null;
  readonly paths: readonly ShipPath[];
}
