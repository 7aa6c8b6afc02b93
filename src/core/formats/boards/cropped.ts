import { isLastingObject } from '../../analysis/lastingObjects';
import type { Cells } from '../../life/cells/cells';
import type { Pattern } from '../../life/pattern';
import { isRunnable } from '../../life/rules/rule';

/** Nobody means a board this small. The larger side leaves room for the acorn and the diehard. */
const TINY = { shortSide: 4, longSide: 8 } as const;

/** Whether live cells touch all four sides of a board of that size. */
export const fillsBoard = ({ bounds }: Cells, width: number, height: number): boolean =>
  bounds?.width === BigInt(width) && bounds.height === BigInt(height);

/**
 * Whether a board of that size is no more than the box around a pattern, which is then meant for the plane. The live
 * cells touch all four sides of such a box, but so do those of a soup on its torus.
 */
export function isCropped({ cells, rule }: Pick<Pattern, 'cells' | 'rule'>, width: number, height: number): boolean {
  if (!fillsBoard(cells, width, height)) return false;
  if (Math.min(width, height) <= TINY.shortSide && Math.max(width, height) <= TINY.longSide) return true;
  return isRunnable(rule) && isLastingObject({ cells, rule, generation: 0n });
}
