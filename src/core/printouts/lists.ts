/** Boards that a language printed as nested lists. It breaks the lines where it likes, so only brackets tell the rows. */
import { CELL_WORD } from './cellSigns';
import { lineOfPlaces, type SignLine, type Signs } from './signs';

const INNERMOST_LIST = /\[[^[\]]*\]/g;
/** What stands between two rows of one board: at most a comma, and no empty line. */
const BETWEEN_ROWS = /^[ \t,]*(?:\r?\n[ \t]*)?$/;
/** `'.#.'` in a list of strings. */
const QUOTED_ROW = /(?<=[[,]\s*')[^'\n]{3,}(?='\s*[,\]])|(?<=[[,]\s*")[^"\n]{3,}(?="\s*[,\]])/g;
/** A longer gap holds more than a comma and some indentation. */
const LONGEST_GAP = 200;

export const hasLists = (text: string): boolean => /\[\s*[\w'"]/.test(text);

function gapLine(start: number, end: number): SignLine {
  return lineOfPlaces('', [], { start, end });
}

/** Each innermost list is a row, and each word in it a cell. An empty line stands for whatever parts two boards. */
export function listsAsRows(text: string, signs: Signs): SignLine[] {
  const lines: SignLine[] = [];
  let lastEnd = 0;
  for (const { 0: list, index: start } of text.matchAll(INNERMOST_LIST)) {
    const isSameBoard = start - lastEnd < LONGEST_GAP && BETWEEN_ROWS.test(text.slice(lastEnd, start));
    if (!isSameBoard) lines.push(gapLine(lastEnd, start));
    lastEnd = start + list.length;
    const words = [...list.matchAll(CELL_WORD)];
    const places = words.map(({ 0: word, index }) => ({ start: start + index, end: start + index + word.length }));
    lines.push(lineOfPlaces(words.map(([word]) => signs.signFor(word)).join(''), places, { start, end: lastEnd }));
  }
  return lines;
}

/** Each innermost list is a board, and each string in it a row. */
export function stringsAsRows(text: string): SignLine[] {
  const lines: SignLine[] = [];
  for (const { 0: list, index: listStart } of text.matchAll(INNERMOST_LIST)) {
    lines.push(gapLine(listStart, listStart));
    for (const { 0: row, index } of list.matchAll(QUOTED_ROW)) {
      const start = listStart + index;
      const places = Array.from(row, (_, column) => ({ start: start + column, end: start + column + 1 }));
      lines.push(lineOfPlaces(row, places, { start, end: start + row.length }));
    }
  }
  return lines;
}
