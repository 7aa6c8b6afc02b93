/** Gives a pattern that is already open another rule or other edges, as if it had been opened with them. */
import { placeChosenGrid } from '../formats/reading/placing';
import { cellsOf } from '../life/cells/cellsBuilder';
import type { Pattern } from '../life/pattern';
import { isRunnable } from '../life/rules/rule';
import { parseRule } from '../life/rules/ruleText';
import { Refusal } from '../messages/refusal';
import { STATE_PROBLEMS } from '../messages/topics/reading';
import { gridToLay, type OpenedPattern, type OpenOptions, underEdges } from './open';

function underRule(pattern: Pattern, rule: Pattern['rule']): Pattern {
  if (!isRunnable(rule)) throw new Refusal(rule.reason);
  const { cells } = pattern;
  if (!cells.nodes.manyStates) return { ...pattern, rule };
  for (const { state } of cells.runs())
    if (state >= rule.states)
      throw new Refusal(STATE_PROBLEMS.notInRule({ state, rule: rule.text, last: rule.states - 1 }));
  return { ...pattern, rule, cells: rule.states > 2 ? cells : cellsOf(cells) };
}

export function reopen(opened: OpenedPattern, options: OpenOptions): OpenedPattern {
  const { reading } = opened;
  let { pattern } = opened;
  if (options.rule !== undefined) pattern = underRule(pattern, parseRule(options.rule, options.findRuleFile));

  const named = gridToLay(options);
  if (named) {
    const grid = named === 'plane' ? undefined : placeChosenGrid(named, reading.body?.isDrawn ?? false, pattern.cells);
    pattern = { ...pattern, grid };
  }
  if (options.edges) {
    // A pattern that has moved on may have left the board that it was drawn on.
    const isAsRead = pattern.cells === reading.pattern?.cells;
    pattern = underEdges(pattern, options.edges, isAsRead ? reading : undefined);
  }
  return { ...opened, pattern };
}
