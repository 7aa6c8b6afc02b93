/** The canvas that a board is shown on. Its size is in device pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly pixelRatio: number;
  /** Set for a hexagonal rule. hexagons.ts explains. */
  readonly isSlanted?: boolean;
}
