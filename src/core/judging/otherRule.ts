import { bitCount } from '../life/cells/quadtree';
import type { Edges } from '../life/pattern';
import { ALL_NEIGHBOURS, CENTRE, countsOf, tableOf } from '../life/rules/square';
import { TwoStateRule } from '../life/rules/twoState';
import type { Task } from '../life/task';
import { Judge } from './judge';
import { canRunOn } from './mistakes';
import { findMisfit, paddingFor, stepper, type Subject } from './model';

/** `outcomes` has the counts at which a dead cell, and then a live one, is alive afterwards. */
function ruleOf(outcomes: readonly ReadonlySet<number>[]): TwoStateRule {
  const [birth, survival] = outcomes.map((counts) => [...counts].sort().join(''));
  const table = tableOf((square) => outcomes[square & CENTRE ? 1 : 0].has(bitCount(square & ALL_NEIGHBOURS)));
  return new TwoStateRule(`B${birth}/S${survival}`, table);
}

/**
 * The B/S rule that reproduces every board, if one does. It starts from the expected rule, and each wrong cell changes
 * the outcome for its own count. So counts that never occur keep their outcome, and one that must change twice ends the search.
 */
export function* findOtherRule(subject: Subject, edges: Edges, firstWrong: number): Task<string | undefined> {
  const { boards } = subject;
  const { birth, survival } = countsOf(subject.rule.table) ?? { birth: [3], survival: [2, 3] };
  const outcomes = [new Set(birth), new Set(survival)];
  const changed = [new Set<number>(), new Set<number>()];
  for (;;) {
    const trial = { ...subject, rule: ruleOf(outcomes) };
    if (!canRunOn(edges, trial.rule)) return undefined;
    const misfit = yield* findMisfit(boards, stepper(trial, paddingFor(trial, edges)), firstWrong);
    if (misfit === undefined) return trial.rule.text;
    const { before, cells } = yield* new Judge(trial, edges).judge(misfit);
    // On the plane, the outermost cells have neighbours that were themselves stepped with the wrong rule.
    const inner = cells.filter(({ row, column }) => row % (boards.height - 1) > 0 && column % (boards.width - 1) > 0);
    const telling = edges === 'plane' && misfit > 1 && inner.length > 0 ? inner : cells;
    const stateOf = ({ row, column }: (typeof cells)[number]): number => before[row * boards.width + column];
    if (telling.some((cell) => changed[stateOf(cell)].has(cell.neighbours))) return undefined;
    for (const cell of telling) {
      changed[stateOf(cell)].add(cell.neighbours);
      outcomes[stateOf(cell)][cell.got ? 'add' : 'delete'](cell.neighbours);
    }
  }
}
