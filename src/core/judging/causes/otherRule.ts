import { bitCount } from '../../life/bits';
import type { BoardSize } from '../../life/geometry';
import type { Edges } from '../../life/pattern';
import { ALL_NEIGHBOURS, CENTRE, countsOf, tableOf } from '../../life/rules/square';
import { TwoStateRule } from '../../life/rules/twoState';
import type { Task } from '../../life/task';
import type { Evidence } from '../boards';
import { Judge, type MisstepOnBoard } from '../judge';
import { stateBefore } from '../misstep';
import { edgesThatCanRun } from '../surroundings';
import { findMisfit, rightModel } from './model';

/** `outcomes` has the counts at which a dead cell, and then a live one, is alive afterwards. */
function ruleOf(outcomes: readonly ReadonlySet<number>[]): TwoStateRule {
  const [birth, survival] = outcomes.map((counts) => [...counts].sort().join(''));
  const table = tableOf((square) => outcomes[square & CENTRE ? 1 : 0].has(bitCount(square & ALL_NEIGHBOURS)));
  return new TwoStateRule(`B${birth}/S${survival}`, table);
}

function isInner({ row, column }: MisstepOnBoard, { width, height }: BoardSize): boolean {
  return row > 0 && column > 0 && row < height - 1 && column < width - 1;
}

/**
 * The B/S rule that reproduces every board, if one does. The search starts from the expected rule, and each wrong cell
 * changes the outcome for its own count of neighbours. So a count that never occurs keeps its outcome. If a count would
 * have to change twice, no such rule exists.
 */
export function* findOtherRule(evidence: Evidence, edges: Edges, firstWrong: number): Task<string | undefined> {
  const { boards } = evidence;
  const { birth, survival } = countsOf(evidence.rule.table) ?? { birth: [3], survival: [2, 3] };
  const outcomes = [new Set(birth), new Set(survival)];
  const changed = [new Set<number>(), new Set<number>()];
  for (;;) {
    const trial = { ...evidence, rule: ruleOf(outcomes) };
    if (!edgesThatCanRun(trial.rule).includes(edges)) return undefined;
    const misfit = yield* findMisfit(boards, rightModel(trial, edges), firstWrong);
    if (misfit === undefined) return trial.rule.text;
    const { cells } = yield* new Judge(trial, edges).judge(misfit);
    // On the plane, the outermost cells have neighbours that were themselves stepped with the wrong rule.
    const inner = cells.filter((cell) => isInner(cell, boards));
    const telling = edges === 'plane' && misfit > 1 && inner.length > 0 ? inner : cells;
    if (telling.some((cell) => changed[stateBefore(cell)].has(cell.neighbours))) return undefined;
    for (const cell of telling) {
      changed[stateBefore(cell)].add(cell.neighbours);
      if (cell.got) outcomes[stateBefore(cell)].add(cell.neighbours);
      else outcomes[stateBefore(cell)].delete(cell.neighbours);
    }
  }
}
