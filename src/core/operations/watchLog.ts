/** A text that holds boards from a debugger, as the judge and the preview take it. There is only one way to read it. */
import { lineAndColumnFinder } from '../formats/text/lines';
import type { TextRange } from '../formats/types';
import { readWatchLog, type WrittenWatchLog } from '../judging/watching/logText';
import { shownBoardsIn } from '../judging/watching/stops';
import { Refusal } from '../messages/refusal';
import { WATCH_VERDICTS } from '../messages/topics/watching';
import type { Printout } from '../printouts/printout';

/** Throws a refusal if the text is damaged, or has no board. */
export function watchLogIn(text: string): WrittenWatchLog {
  const log = readWatchLog(text);
  if ('damagedAt' in log) throw new Refusal(WATCH_VERDICTS.damaged(lineAndColumnFinder(text)(log.damagedAt)));
  if (log.boards.length === 0) throw new Refusal(WATCH_VERDICTS.noBoards());
  return log;
}

export function printoutOfWatchLog(log: WrittenWatchLog): Printout {
  const { boards, rowStarts } = log;
  return {
    ...shownBoardsIn(log),
    isOrdinary: false,
    description: [],
    rangeOf(board): TextRange {
      const starts = rowStarts[board];
      return { start: starts[0], end: starts[starts.length - 1] + boards[board].width };
    },
    rangeOfCell(board, row, column): TextRange | undefined {
      const { width, height } = boards[board];
      if (row < 0 || row >= height || column < 0 || column >= width) return undefined;
      return { start: rowStarts[board][row] + column, end: rowStarts[board][row] + column + 1 };
    },
  };
}
