/** Which signs are cells, which of those are alive, and so which lines are rows. */
import { stateOf } from '../formats/json/spellings';
import { mixedLines, withinFrame } from './cellSigns';
import { looksLikeRow } from './prose';
import { BLANK, byFrequency, partOfLine, type SignLine, type Signs } from './signs';

/** The signs that cells have. */
export type CellAlphabet = readonly string[];

/** Up to this many signs, every way to share them between dead and alive is tried. */
const MOST_SIGNS_TO_SHARE = 4;
/** More than this are text, and not ages or colours. */
const MOST_SIGNS = 64;
/** A frame or a pair of brackets takes at most this many signs on each side of a row. */
const WIDEST_FRAME = 3;
const BAR_OR_BRACKET = /[|│┃║[\]{}(),;]/;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const NARROWEST_ROW = 2;
const COMPANIES_TRIED = 2;

/** Two signs first, then more, for programs that also mark newborn or dying cells, or show ages. */
export function alphabetsOf(lines: readonly SignLine[]): CellAlphabet[] {
  const inLines = mixedLines(lines).map((line) => [...new Set(withinFrame(line))].sort());
  const signs = byFrequency(inLines.flat());
  // Other output can have more lines than the boards do, so the signs that often share a line are tried too.
  const unindented = mixedLines(lines).map((line) => [...new Set(withinFrame(line.trim()))].sort());
  const companies = byFrequency([...inLines, ...unindented].map((each) => each.join(''))).filter(
    ({ length }) => length === 2,
  );
  const sizes = [2, 3, MOST_SIGNS_TO_SHARE, signs.length].filter((size) => size >= 2 && size <= MOST_SIGNS);
  const alphabets = [
    ...companies.slice(0, COMPANIES_TRIED),
    ...sizes.map((size) => signs.slice(0, size).sort().join('')),
  ];
  return [...new Set(alphabets)].map((alphabet) => [...alphabet]);
}

/** Gives a line's cells, without a frame around them, or undefined if it is no row. */
export function rowFinder(
  alphabet: CellAlphabet,
  sample: readonly SignLine[],
  signs: Signs,
): (line: SignLine) => SignLine | undefined {
  const units = alphabet.map((sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`).join('');
  const stretches = new RegExp(`[${units}]+`, 'g');
  // A sign that also stands in the middle of rows is a cell, even where it is at the end of one.
  const middleOf = (line: string): string => line.trim().slice(WIDEST_FRAME - 1, 1 - WIDEST_FRAME);
  const inMiddle = new Set(
    mixedLines(sample)
      .filter(looksLikeRow)
      .flatMap((line) => [...new Set(middleOf(line))]),
  );
  const mayBeFrame = (sign: string): boolean =>
    !alphabet.includes(sign) &&
    (BAR_OR_BRACKET.test(sign) || (!inMiddle.has(sign) && !LETTER_OR_DIGIT.test(signs.textOf(sign))));
  const isFrame = (outside: string): boolean => {
    const drawn = outside.replace(/\s/g, '');
    return drawn.length <= WIDEST_FRAME && [...drawn].every(mayBeFrame);
  };
  return (line) => {
    let cells = { start: 0, end: 0 };
    for (const { 0: stretch, index } of line.signs.matchAll(stretches))
      if (stretch.length > cells.end - cells.start) cells = { start: index, end: index + stretch.length };
    // Where dead cells are blank and rows are trimmed, a row can be very short, or empty.
    const isWholeLine = cells.end - cells.start === line.signs.length;
    if (isWholeLine && alphabet.includes(BLANK)) return line;
    if (cells.end - cells.start < NARROWEST_ROW) return undefined;
    const isFramed = isFrame(line.signs.slice(0, cells.start)) && isFrame(line.signs.slice(cells.end));
    return isFramed ? partOfLine(line, cells.start, cells.end) : undefined;
  };
}

/** Sets of live signs. The first is what a reader would guess, and Life chooses among them. */
export function* liveSignsOf(
  alphabet: CellAlphabet,
  rows: readonly SignLine[],
  signs: Signs,
): Generator<readonly string[]> {
  const byCount = byFrequency(rows.flatMap((row) => [...row.signs])).filter((sign) => alphabet.includes(sign));
  const looksDead = (sign: string): boolean => sign === BLANK || stateOf(signs.textOf(sign)) === 0;
  const ranked = [...new Set([...byCount.filter(looksDead), ...byCount, ...alphabet])];
  if (ranked.length > MOST_SIGNS_TO_SHARE) {
    for (const dead of ranked.slice(0, 2)) yield ranked.filter((sign) => sign !== dead);
    yield ranked.slice(2);
    yield [ranked[1]];
    return;
  }
  // Each bit of `dead` stands for one sign, so the first set has only the likeliest sign dead.
  for (let dead = 1; dead < 2 ** ranked.length - 1; dead++) yield ranked.filter((_, index) => !((dead >> index) & 1));
}
