/** A verdict as the preview shows it under the board, for a recording and for a running program alike. */
import { SQUARE_COUNT } from '../life/rules/square';
import { OWN_PROGRAM } from '../messages/topics/programs';
import type { Verification } from './verification';

export type VerdictState =
  | 'working'
  /** A program has loaded, and no cell has had its turn. */
  | 'unchecked'
  | 'right'
  /** Nothing is wrong, but a program with a usual mistake would have done as well. */
  | 'provesLittle'
  | 'wrong'
  /** The judge cannot tell. */
  | 'undecided'
  /** There is no verdict, and the sentences say why. */
  | 'refused'
  /** What was judged has changed since. */
  | 'outdated';

export interface VerdictSummary {
  readonly state: VerdictState;
  /** The verdict, and then its cause and cure. */
  readonly sentences: readonly string[];
  /** How much has been checked. It is apart from the sentences, because it changes while a program plays. */
  readonly extent?: string;
  readonly firstWrong?: bigint;
}

/** Why the code that is running is not what its files hold now. */
export interface CodeChange {
  readonly how: 'loading' | 'unsaved' | 'changed' | 'deleted';
  /** The file's name. */
  readonly name: string;
}

/** What is known of a program that is still running. */
export interface RunSoFar {
  readonly name: string;
  /** Whether a cell has had its turn, or a generation has passed in which none needed one. */
  readonly hasBegun: boolean;
  /** How many different neighbourhoods its cells have had. */
  readonly squareCount: number;
  readonly provesEnough: boolean;
  readonly firstWrong?: { readonly generation: bigint; readonly sentence: string };
  /** Why it cannot go on, if it cannot. */
  readonly whyStopped?: readonly string[];
  readonly change?: CodeChange;
}

export const STILL_WORKING: VerdictSummary = { state: 'working', sentences: [] };

export const summaryOfRefusal = (reason: string): VerdictSummary => ({ state: 'refused', sentences: [reason] });

export function summaryOfRecording({ verdict, messages }: Verification): VerdictSummary {
  const sentences = messages.map(({ text }) => text);
  if (verdict.answer === 'wrong') return { state: 'wrong', sentences, firstWrong: verdict.generation };
  if (verdict.answer === 'undecided') return { state: 'undecided', sentences };
  return { state: verdict.proves === 'enough' ? 'right' : 'provesLittle', sentences };
}

/** A mistake stays in sight, since the user is probably mending it. That the earlier code was right is of no use. */
function summaryOfEarlierCode({ firstWrong, whyStopped }: RunSoFar, { how, name }: CodeChange): VerdictSummary {
  if (how === 'loading') return { state: 'working', sentences: [OWN_PROGRAM.loading({ name })] };
  const mistake = whyStopped ?? (firstWrong && [firstWrong.sentence]);
  const rest = mistake ? [OWN_PROGRAM.earlierMistake(), ...mistake] : [OWN_PROGRAM.earlierCodeSteps()];
  return { state: 'outdated', sentences: [OWN_PROGRAM[how]({ name }), ...rest], firstWrong: firstWrong?.generation };
}

export function summaryOfRun(run: RunSoFar): VerdictSummary {
  const { name, squareCount, firstWrong, whyStopped, change } = run;
  if (change) return summaryOfEarlierCode(run, change);
  const advice = OWN_PROGRAM.saveAgain({ name });
  if (whyStopped) return { state: 'refused', sentences: [...whyStopped, advice], firstWrong: firstWrong?.generation };
  if (firstWrong)
    return { state: 'wrong', sentences: [firstWrong.sentence, advice], firstWrong: firstWrong.generation };
  if (!run.hasBegun) return { state: 'unchecked', sentences: [OWN_PROGRAM.unchecked({ name })] };
  const extent = OWN_PROGRAM.extent({ seen: squareCount, all: SQUARE_COUNT });
  if (run.provesEnough) return { state: 'right', sentences: [OWN_PROGRAM.rightSoFar({ name })], extent };
  return { state: 'provesLittle', sentences: [OWN_PROGRAM.provesLittle({ name }), OWN_PROGRAM.tryMore()], extent };
}
