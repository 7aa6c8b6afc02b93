/** Names the mistake, or the two, with which a program would have printed exactly these boards. */
import type { Edges } from '../../life/pattern';
import type { Task } from '../../life/task';
import type { Message } from '../../messages/catalogue';
import { countDifferences, type Evidence } from '../boards';
import { edgesThatCanRun } from '../surroundings';
import { type Cause, joinCauses, type SingleCause } from './cause';
import { describeCause, describeRival } from './describeCause';
import { fitsEveryRun, rightModel } from './model';
import { type Suspect, Suspects } from './suspects';
import { type Fit, Trial } from './trial';

export interface FoundCause {
  readonly cause: Cause;
  /** The edges that the program has. Missing where the mistake is in the edges themselves. */
  readonly edges?: Edges;
  /** A different cause that gives the same boards. */
  readonly rival?: Cause;
  /** The cause and its cure, and then the rival. */
  readonly messages: Message[];
}

const withoutRival = (cause: Cause): FoundCause => ({ cause, messages: describeCause(cause) });

const isStaleBuffer = (suspect: Suspect): boolean => 'cause' in suspect && suspect.cause.cause === 'stale-buffer';

/** The same for two mistakes that are not worth telling apart. */
function kindOf(mistake: SingleCause): string {
  // To count a cell among its neighbours is to run another rule: for Life, B3/S12.
  if (mistake.cause === 'counts-itself') return 'rule';
  // The cure depends on which neighbour it is.
  return mistake.cause === 'neighbour' ? JSON.stringify(mistake) : mistake.cause;
}

function* withRival(fit: Fit, suspects: readonly Suspect[], trial: Trial): Task<FoundCause> {
  const kinds = fit.mistakes.map(kindOf).join();
  const notRuledOut = suspects.slice(suspects.indexOf(fit.suspect));
  const other = yield* trial.firstFit(notRuledOut, (mistakes) => mistakes.map(kindOf).join() !== kinds);
  const found = { ...withoutRival(joinCauses(fit.mistakes)), edges: fit.edges };
  if (!other) return found;
  const rival = joinCauses(other.mistakes);
  return { ...found, rival, messages: [...found.messages, describeRival(rival)] };
}

/** The cause that reproduces every board of every run. `firstWrong` is the number of a board of the first run. */
export function* findCause(
  runs: readonly Evidence[],
  permitted: readonly Edges[],
  firstWrong: number,
): Task<FoundCause | undefined> {
  const { rule } = runs[0];
  const trial = new Trial(runs, firstWrong);
  if (yield* trial.steps.every(({ before, after }) => countDifferences(before, after) === 0))
    return withoutRival({ cause: 'unchanged' });

  const otherEdges: Edges[] = [];
  for (const edges of edgesThatCanRun(rule).filter((each) => !permitted.includes(each))) {
    if (yield* fitsEveryRun(runs, (run) => rightModel(run, edges), firstWrong)) otherEdges.push(edges);
  }
  if (otherEdges.length > 0) return withoutRival({ cause: 'edges', edges: otherEdges });

  const all = new Suspects(rule, permitted);
  // Without a board of two steps ago, cells that are never written are merely dead, and another rule says that better.
  if (runs.every(({ boards }) => boards.count <= 2)) {
    const others = all.withOneMistake().filter((each) => !isStaleBuffer(each));
    const fit = yield* trial.firstFit(others);
    if (fit?.isCredible) return yield* withRival(fit, others, trial);
  }
  for (const suspects of [all.withOneMistake(), all.withTwoMistakes()]) {
    const fit = yield* trial.firstFit(suspects);
    // If the evidence is too thin for this fit, it is too thin for the more far-fetched ones after it.
    if (fit) return fit.isCredible ? yield* withRival(fit, suspects, trial) : undefined;
  }
  return undefined;
}
