/** Gives a pattern that is already open another rule or other edges, as if it had been opened with them. */
import { parseRuleAndEdges } from '../formats/toolkit/ruleChoice';
import type { Cells } from '../life/cells/cells';
import { cellsOf } from '../life/cells/cellsBuilder';
import { gridSuffix } from '../life/edges/topologyText';
import { type Pattern, withinGrid } from '../life/pattern';
import { isRunnable, type Rule } from '../life/rules/rule';
import { FILE_PROBLEMS, STATE_PROBLEMS } from '../messages/reading';
import { Refusal } from '../messages/refusal';
import { type OpenedPattern, type OpenOptions, underEdges, withoutSuffix } from './open';

function cellsUnder(rule: Rule, cells: Cells): Cells {
  if (!cells.nodes.manyStates) return cells;
  for (const { state } of cells.runs())
    if (state >= rule.states)
      throw new Refusal(STATE_PROBLEMS.notInRule({ state, rule: rule.text, last: rule.states - 1 }));
  return rule.states > 2 ? cells : cellsOf(cells);
}

function underRule({ pattern, reading }: OpenedPattern, text: string, { findRuleFile }: OpenOptions): Pattern {
  const { rule, edges } = parseRuleAndEdges(text, findRuleFile);
  if (!isRunnable(rule)) throw new Refusal(rule.reason);
  const cells = cellsUnder(rule, pattern.cells);
  const named = edges?.grid && reading.body?.isDrawn ? { ...edges.grid, left: 0, top: 0 } : edges?.grid;
  const grid = edges ? named : pattern.grid;
  const count = cells.population - withinGrid(cells, grid).population;
  if (count > 0n) throw new Refusal(FILE_PROBLEMS.beyondGrid({ count, grid: gridSuffix(grid) }));
  return { ...pattern, rule, cells, grid };
}

export function reopen(opened: OpenedPattern, options: OpenOptions): OpenedPattern {
  const { edges } = options;
  const rule = edges === 'plane' ? withoutSuffix(options.rule) : options.rule;
  const pattern = rule === undefined ? opened.pattern : underRule(opened, rule, options);
  // A pattern that has moved on may have left the board that it was drawn on.
  const isAsRead = pattern.cells === opened.reading.pattern?.cells;
  return { ...opened, pattern: edges ? underEdges(pattern, edges, isAsRead ? opened.reading : undefined) : pattern };
}
