/** A reading is chosen by the start of a text, so that a long one costs no more than a short one. */
import { linesOf } from '../formats/text/lines';
import { remembering } from '../judging/shown';
import type { Printout } from './printout';
import { byFrequency } from './signs';
import { hasEscapes, withoutEscapes } from './terminal';

/** The sample has this many lines that are not empty, unless it reaches a number of characters first. */
const SAMPLE = { lines: 240, characters: 30_000, charactersWithEscapes: 150_000 };
/** A text of huge boards, or with a long preamble, gets a second sample that is this many times as large. */
export const LARGER_SAMPLE = 12;
/** The boards that are looked at: as many as hold that many cells, within these bounds. */
export const FIRST_BOARDS = { fewest: 3, most: 12, cells: 6000 };

export function sampleOf(text: string, scale: number): string {
  const plainStart = text.slice(0, SAMPLE.characters * scale);
  const start = hasEscapes(plainStart) ? text.slice(0, SAMPLE.charactersWithEscapes * scale) : plainStart;
  let linesLeft = SAMPLE.lines * scale;
  for (const line of linesOf(start)) if (line.text !== '' && linesLeft-- === 0) return start.slice(0, line.start);
  return start;
}

/** Boards, their frames and their numbers are made of few characters. Binary data is not. */
const FEW_CHARACTERS = 20;
const SHARE_OF_FEW = 0.75;
/** In a shorter text the words may outweigh the boards, and searching it costs little. */
const ALWAYS_SEARCHED = 5000;

export function mayHoldBoards(sample: string): boolean {
  const characters = [...withoutEscapes(sample.slice(0, SAMPLE.characters))];
  if (characters.length < ALWAYS_SEARCHED) return true;
  const commonest = new Set(byFrequency(characters).slice(0, FEW_CHARACTERS));
  return characters.filter((each) => commonest.has(each)).length >= SHARE_OF_FEW * characters.length;
}

export function firstBoardsOf(printout: Printout): Printout {
  let count = 0;
  for (let cells = 0; count < Math.min(printout.count, FIRST_BOARDS.most); count++) {
    if (count >= FIRST_BOARDS.fewest && cells >= FIRST_BOARDS.cells) break;
    const { width, height } = printout.sizeOf(count);
    cells += width * height;
  }
  return remembering({ ...printout, count });
}

/** The ordinary reading is always of the whole text. */
export function withinSample(printed: Printout, sample: string): Printout {
  let count = 1;
  while (count < printed.count && (printed.rangeOf(count)?.start ?? 0) < sample.length) count++;
  return { ...printed, count };
}
