/** A text of RLE as it was read: all that is needed to change it in place. */
import type { Point } from '../../life/geometry';
import type { Header } from './header';

export interface RleSource {
  /** Without the prose, if there is any, that follows data that has no `!`. */
  readonly text: string;
  readonly header: Header;
  /** The cell that the data starts with. */
  readonly corner: Point;
  /** The end of the last item before `!`. */
  readonly dataEnd: number;
  /** Whether the pattern is centred on a grid by its stated size, so that another size would move it. */
  readonly isPlacedBySize: boolean;
}
