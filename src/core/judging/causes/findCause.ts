import type { Edges } from '../../life/pattern';
import type { Task } from '../../life/task';
import type { Evidence } from '../boards';
import { edgesThatCanRun } from '../surroundings';
import type { Cause } from '../verdict';
import { fitsEveryBoard, rightModel } from './model';
import { findOtherRule } from './otherRule';
import { usualCauses } from './usualCauses';

export interface FoundCause {
  readonly cause: Cause;
  /** The edges that the program has. Missing where the mistake is in the edges themselves. */
  readonly edges?: Edges;
}

/** Tries other edges first, then the usual mistakes, and last another rule, which fits most easily by chance. */
export function* findCause(
  evidence: Evidence,
  permitted: readonly Edges[],
  firstWrong: number,
): Task<FoundCause | undefined> {
  const { boards, rule } = evidence;
  const otherEdges: Edges[] = [];
  for (const edges of edgesThatCanRun(rule).filter((each) => !permitted.includes(each))) {
    if (yield* fitsEveryBoard(boards, rightModel(evidence, edges), firstWrong)) otherEdges.push(edges);
  }
  if (otherEdges.length > 0) return { cause: { cause: 'edges', edges: otherEdges } };

  for (const suspect of usualCauses(evidence, permitted, firstWrong)) {
    if (yield* fitsEveryBoard(boards, suspect.model, firstWrong)) return suspect;
  }

  for (const edges of permitted) {
    const otherRule = yield* findOtherRule(evidence, edges, firstWrong);
    if (otherRule) return { cause: { cause: 'rule', rule: otherRule }, edges };
  }
  return undefined;
}
