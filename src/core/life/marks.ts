/**
 * Under a rule such as LifeHistory some states only mark a cell (rules/marking.ts). This finds the cells beneath the
 * marks.
 */
import { cellsWhere } from './cells/cellOps';
import { Cells } from './cells/cells';
import type { Pattern } from './pattern';
import { hasMarks } from './rules/rule';

type CellsUnderRule = Pick<Pattern, 'cells' | 'rule'>;

const ALL_BITS_OF_A_STATE = 0xff;

/** The population and the bounds of one generation are asked for several times, and each would go through the tree. */
const knownLiving = new WeakMap<Cells, Cells>();

/** The cells that the population and the bounds are of. Under a rule without marks, that is all of them. */
export function livingCells({ cells, rule }: CellsUnderRule): Cells {
  if (!hasMarks(rule) || !cells.nodes.manyStates) return cells;
  const living = knownLiving.get(cells) ?? cellsWhere(cells, rule.aliveBit, rule.aliveBit);
  knownLiving.set(cells, living);
  return living;
}

export function wallsIn({ cells, rule }: CellsUnderRule): Cells {
  return hasMarks(rule) && cells.nodes.manyStates ? cellsWhere(cells, ALL_BITS_OF_A_STATE, rule.wall) : Cells.EMPTY;
}

export const hasWalls = (marked: CellsUnderRule): boolean => wallsIn(marked).root !== 0;

/** The live cells under the rule that the marks are laid over. Unless there are walls, their future is the same. */
export function withoutMarks<Whole extends CellsUnderRule>(whole: Whole): Whole {
  return hasMarks(whole.rule) ? { ...whole, cells: livingCells(whole), rule: whole.rule.base } : whole;
}
