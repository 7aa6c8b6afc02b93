import type { Edges } from '../../life/pattern';
import type { Task } from '../../life/task';
import type { Evidence } from '../boards';
import { fitsEveryRun } from './model';
import { usualCauses } from './usualCauses';

/** For boards that are right under those edges: whether a program with a usual mistake would have printed others. */
export function* provesEnough(runs: readonly Evidence[], edges: Edges): Task<boolean> {
  for (const suspect of usualCauses(runs[0], [edges], 1)) {
    if (suspect.edges && (yield* fitsEveryRun(runs, suspect.modelFor, 1))) return false;
  }
  return true;
}
