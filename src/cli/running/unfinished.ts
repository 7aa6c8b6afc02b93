/** Judges an output that stops where we stopped reading. What is unfinished there is no fault of the program's. */
import type { Reading } from '../../core/formats/types';
import type { Task } from '../../core/life/task';
import { RECORDING_PROBLEMS } from '../../core/messages/topics/reading';
import type { VerifiedRecording } from '../../core/operations/verify';
import { finishedLinesOf } from '../../core/printouts/terminal';

export interface JudgedText {
  readonly reading: Reading;
  readonly verified: VerifiedRecording;
}

/** Throws a refusal if the text has no two boards. */
export type TextJudge = (text: string, isCutOff?: boolean) => Task<JudgedText>;

export function* judgeUnfinished(text: string, judge: TextJudge): Task<JudgedText> {
  const { reading, verified } = yield* judge(finishedLinesOf(text), true);
  const cutShort = RECORDING_PROBLEMS.cutShort().code;
  return { reading, verified: { ...verified, warnings: verified.warnings.filter(({ code }) => code !== cutShort) } };
}
