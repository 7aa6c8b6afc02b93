/** Under a rule such as LifeHistory some states only mark a cell. This looks past them. */
import { cellsWhere } from './cells/cellOps';
import { Cells } from './cells/cells';
import type { Pattern } from './pattern';
import { hasMarks } from './rules/rule';

type Marked = Pick<Pattern, 'cells' | 'rule'>;

const ODD_BIT = 1;
const ALL_BITS = 255;

const living = new WeakMap<Cells, Cells>();

/** The cells that the population and the bounds are of. Under a rule without marks, that is all of them. */
export function livingCells({ cells, rule }: Marked): Cells {
  if (!hasMarks(rule) || !cells.nodes.manyStates) return cells;
  const found = living.get(cells) ?? cellsWhere(cells, ODD_BIT, ODD_BIT);
  living.set(cells, found);
  return found;
}

export function wallsIn({ cells, rule }: Marked): Cells {
  return hasMarks(rule) && cells.nodes.manyStates ? cellsWhere(cells, ALL_BITS, rule.wall) : Cells.EMPTY;
}

export const hasWalls = (marked: Marked): boolean => wallsIn(marked).root !== 0;

/** The live cells under the rule that the marks are laid over. Unless there are walls, their future is the same. */
export function withoutMarks<Whole extends Marked>(whole: Whole): Whole {
  return hasMarks(whole.rule) ? { ...whole, cells: livingCells(whole), rule: whole.rule.base } : whole;
}
