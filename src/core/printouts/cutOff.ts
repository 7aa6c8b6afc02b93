/** Output that was cut off, by `head` or by ending the program, can end in a part of a board that looks like a whole one. */
import { haveSameSize } from '../judging/shown';
import type { Verdict } from '../judging/verdict';
import type { Printout } from './printout';
import { withoutEscapes, withoutUnfinishedEscape } from './terminal';

/** A row that ends in a blank, is empty, or has a run of blanks. Its last rows or cells could be missing unseen. */
const HAS_BLANK_CELLS = /^$| {2}/m;

export const hasBlankCellsIn = (board: string): boolean => HAS_BLANK_CELLS.test(withoutEscapes(board));

/** Whether the last board has all its rows for certain: it is as large as the one before, or some text follows it. */
export function isLastBoardWhole(printout: Printout, text: string): boolean {
  const last = printout.count - 1;
  const range = printout.rangeOf(last);
  const before = last > 0 ? printout.rangeOf(last - 1) : undefined;
  if (!range || !before || printout.cutShort) return true;
  if (withoutEscapes(withoutUnfinishedEscape(text.slice(range.end))).trim() !== '') return true;
  if (printout.cornerOf || !haveSameSize(printout.sizeOf(last), printout.sizeOf(last - 1))) return false;
  const own = text.slice(range.start, range.end);
  return own.length === before.end - before.start || !hasBlankCellsIn(own);
}

export function withoutLastBoard(printout: Printout): Printout {
  return { ...printout, count: printout.count - 1, cutShort: printout.rangeOf(printout.count - 1) };
}

/** Whether all that is wrong is that the last board lacks the cells that would have been printed last. */
export function lacksOnlyItsEnd(verdict: Verdict, printout: Printout): boolean {
  const last = printout.count - 1;
  if (verdict.answer !== 'wrong' || verdict.generation !== BigInt(last)) return false;
  const size = printout.sizeOf(last);
  const before = printout.sizeOf(last - 1);
  if (verdict.cause === 'size') return size.width === before.width && size.height < before.height;
  const onlyLacksCells = verdict.cells.every(({ got }) => got === 0);
  // A few rows of a cropped board may have been laid in the wrong place.
  if (printout.cornerOf) return onlyLacksCells || size.height < before.height;
  if (!onlyLacksCells) return false;
  const lastAlive = printout.statesOf(last).lastIndexOf(1);
  return verdict.cells.every(({ row, column }) => row * size.width + column > lastAlive);
}
