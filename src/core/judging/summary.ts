/** A verdict as the preview shows it under the board, for a recording and for a running program alike. */
import { OWN_PROGRAM } from '../messages/topics/programs';
import type { Verification } from './verify';

export interface VerdictSummary {
  /** `refused` means that there is no verdict, and the sentences say why. */
  readonly state: 'working' | 'right' | 'wrong' | 'refused';
  /** The verdict, and then its cause and cure. */
  readonly sentences: readonly string[];
  readonly firstWrong?: bigint;
}

/** What is known of a program that is still running. */
export interface RunSoFar {
  readonly name: string;
  readonly firstWrong?: { readonly generation: bigint; readonly sentence: string };
  /** Why it cannot go on, if it cannot. */
  readonly whyStopped?: readonly string[];
}

export const STILL_WORKING: VerdictSummary = { state: 'working', sentences: [] };

export const summaryOfRefusal = (reason: string): VerdictSummary => ({ state: 'refused', sentences: [reason] });

export function summaryOfRecording({ verdict, messages }: Verification): VerdictSummary {
  const sentences = messages.map(({ text }) => text);
  return verdict.ok ? { state: 'right', sentences } : { state: 'wrong', sentences, firstWrong: verdict.generation };
}

export function summaryOfRun({ name, firstWrong, whyStopped }: RunSoFar): VerdictSummary {
  const advice = OWN_PROGRAM.saveAgain({ name });
  if (whyStopped) return { state: 'refused', sentences: [...whyStopped, advice], firstWrong: firstWrong?.generation };
  if (firstWrong)
    return { state: 'wrong', sentences: [firstWrong.sentence, advice], firstWrong: firstWrong.generation };
  return { state: 'right', sentences: [OWN_PROGRAM.rightSoFar({ name })] };
}
