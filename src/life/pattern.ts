import { cropped } from './cellOps';
import type { Cells } from './cells';
import { Refusal } from './limits';
import { isRunnable, LIFE, type Rule, type UnsupportedRule } from './rule';
import { clipOf, type Grid } from './topology';
import { gridSuffix } from './topologyText';

/** What a file says about its pattern. */
export interface Notes {
  readonly name?: string;
  readonly author?: string;
  readonly comments: readonly string[];
}

export interface Pattern extends Notes {
  readonly cells: Cells;
  readonly rule: Rule | UnsupportedRule;
  /** Undefined on the plane. */
  readonly grid?: Grid;
  readonly generation: bigint;
}

/** All that an engine needs. */
export interface Universe {
  readonly cells: Cells;
  readonly rule: Rule;
  readonly grid?: Grid;
  readonly generation: bigint;
}

export function patternOf(cells: Cells, grid?: Grid): Pattern {
  return { cells, grid, rule: LIFE, generation: 0n, comments: [] };
}

export function universeOf({ cells, rule, grid, generation }: Pattern): Universe {
  if (!isRunnable(rule)) throw new Refusal(rule.reason);
  return { cells, rule, grid, generation };
}

/** The rule with its edges, such as `B3/S23:T7,6`. */
export function fullRuleText({ rule, grid }: Pick<Pattern, 'rule' | 'grid'>): string {
  return rule.text + gridSuffix(grid);
}

/** The cells that lie on the grid; the same object if all do. */
export function withinGrid(cells: Cells, grid: Grid | undefined): Cells {
  return grid && cells.bounds ? cropped(cells, clipOf(grid, cells.bounds)) : cells;
}
