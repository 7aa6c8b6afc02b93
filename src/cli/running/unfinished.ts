/** Judges an output that stops where we stopped reading. What is unfinished there is no fault of the program's. */
import type { Reading } from '../../core/formats/types';
import type { Task } from '../../core/life/task';
import { RECORDING_PROBLEMS } from '../../core/messages/topics/reading';
import type { VerifiedRecording } from '../../core/operations/verify';

export interface JudgedText {
  readonly reading: Reading;
  readonly verified: VerifiedRecording;
}

/** Throws a refusal if the text has no two boards. */
export type TextJudge = (text: string) => Task<JudgedText>;

/** The top of a board can pass for a board of another size, or for one that is cropped to its live cells. */
function lastWholeBoard({ printout, verdict }: VerifiedRecording): number {
  const last = printout.count - 1;
  if (last < 1) return last;
  const before = printout.sizeOf(last - 1);
  const own = printout.sizeOf(last);
  const sizesVary = printout.cornerOf !== undefined || (verdict.answer === 'wrong' && verdict.cause === 'size');
  const isWhole = sizesVary ? verdict.ok : own.height === before.height && own.width === before.width;
  return isWhole ? last : last - 1;
}

function* judgeWholeBoards(text: string, judge: TextJudge): Task<JudgedText> {
  const judged = yield* judge(text);
  const { printout, verdict } = judged.verified;
  const lastWhole = lastWholeBoard(judged.verified);
  const isAllRead = verdict.answer !== 'undecided' && lastWhole === printout.count - 1;
  const end = printout.rangeOf(lastWhole)?.end;
  if (isAllRead || end === undefined) return judged;
  const whole = text.slice(0, text.indexOf('\n', end - 1) + 1);
  return whole.length < text.length ? yield* judge(whole) : judged;
}

export function* judgeUnfinished(text: string, judge: TextJudge): Task<JudgedText> {
  const wholeLines = text.slice(0, text.lastIndexOf('\n') + 1);
  const { reading, verified } = yield* judgeWholeBoards(wholeLines, judge);
  const cutShort = RECORDING_PROBLEMS.cutShort().code;
  return { reading, verified: { ...verified, warnings: verified.warnings.filter(({ code }) => code !== cutShort) } };
}
