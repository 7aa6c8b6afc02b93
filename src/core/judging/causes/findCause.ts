import type { Edges } from '../../life/pattern';
import { parseRule } from '../../life/rules/ruleText';
import type { TwoStateRule } from '../../life/rules/twoState';
import type { Task } from '../../life/task';
import type { Message } from '../../messages/catalogue';
import type { Evidence } from '../boards';
import { edgesThatCanRun } from '../surroundings';
import type { Cause } from './cause';
import { describeCause } from './describeCause';
import { fitsEveryRun, rightModel } from './model';
import { findOtherRule } from './otherRule';
import { usualCauses } from './usualCauses';

export interface FoundCause {
  readonly cause: Cause;
  /** The edges that the program has. Missing where the mistake is in the edges themselves. */
  readonly edges?: Edges;
  /** The cause and its cure. */
  readonly messages: Message[];
}

const found = (cause: Cause, edges?: Edges): FoundCause => ({ cause, edges, messages: describeCause(cause) });

/** The mistake that reproduces every board of every run. `firstWrong` is the number of a board of the first run. */
export function* findCause(
  runs: readonly Evidence[],
  permitted: readonly Edges[],
  firstWrong: number,
): Task<FoundCause | undefined> {
  const [evidence] = runs;
  const otherEdges: Edges[] = [];
  for (const edges of edgesThatCanRun(evidence.rule).filter((each) => !permitted.includes(each))) {
    if (yield* fitsEveryRun(runs, (run) => rightModel(run, edges), firstWrong)) otherEdges.push(edges);
  }
  if (otherEdges.length > 0) return found({ cause: 'edges', edges: otherEdges });

  for (const { cause, edges, modelFor } of usualCauses(evidence, permitted, firstWrong)) {
    if (yield* fitsEveryRun(runs, modelFor, firstWrong)) return found(cause, edges);
  }

  for (const edges of permitted) {
    const text = yield* findOtherRule(evidence, edges, firstWrong);
    if (!text) continue;
    const rule = parseRule(text) as TwoStateRule;
    if (yield* fitsEveryRun(runs.slice(1), (run) => rightModel({ ...run, rule }, edges), 1))
      return found({ cause: 'rule', rule: text }, edges);
  }
  return undefined;
}
