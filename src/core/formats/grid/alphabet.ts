/** Finds the two symbols that a file draws its cells with, by a vote of its lines. */

import type { Line } from '../text/lines';
import { SEPARATORS } from '../rows/rows';
import type { TextRange } from '../types';
import type { Habits } from './habits';

const LIVE_SIGNS = '#*Xx@&%$█▓▒■▪◼⬛●•◉';
/** Of two symbols, the one in the later group is alive. A symbol that is not listed counts as `UNKNOWN`. */
const GROUPS: readonly string[] = [
  '.·∙⋅˙',
  "_-~–—'`░□▢▫◻⬜○◯◦",
  '0',
  '',
  'o',
  'O',
  '1+',
  LIVE_SIGNS,
  '🟩🟥🟦🟨🟧🟪🟢🔴🔵',
];
const UNKNOWN = 3;
const LIVE_ON_BLANKS = `ABCDEFGHIJKLMNOPQRSTUVWXYZo+${LIVE_SIGNS}`;
const NOT_LIVE_OR_BLANK = new RegExp(`[^ ${LIVE_ON_BLANKS}]`);
/** Initials of dead and alive, dead and live, false and true, no and yes. */
const INITIALS = /^(?:da|dl|ft|ny)$/i;
const OPENERS = '[({"\'|│┃║';
const CLOSERS = '])}"\'|│┃║,;';

export interface Alphabet {
  /** Missing where no live cell is drawn. */
  readonly alive?: string;
  /** Where dead cells are blank, all the live symbols besides. */
  readonly otherAlive?: string;
  /** Missing where dead cells are not drawn. */
  readonly dead?: string;
  /** Whether only the symbols' frequency told which is alive. */
  readonly isGuess: boolean;
}

/** A line as a possible row. */
export interface Sketch extends TextRange {
  readonly line: Line;
  /** Its different symbols, as far as the third. */
  readonly symbols: readonly string[];
  readonly count: number;
  /** Whether separators stand between its symbols. */
  readonly hasGaps: boolean;
  /** Whether bars, brackets or quotes stand around it. */
  readonly isWrapped: boolean;
}

function rank(symbol: string): number {
  const group = GROUPS.findIndex((members) => members.includes(symbol));
  return group < 0 ? UNKNOWN : group;
}

/** The line without what a program's source or a frame puts around a row: quotes, brackets, bars, a comment. */
function unwrapped({ text, start }: Line): TextRange {
  const comment = /[ \t]\/\//.exec(text);
  let end = (comment && text.slice(0, comment.index).trim() !== '' ? text.slice(0, comment.index) : text).trimEnd()
    .length;
  let first = text.length - text.trimStart().length;
  if (end === 0 || !OPENERS.includes(text[first]) || !CLOSERS.includes(text[end - 1]))
    return { start, end: start + end };
  while (first < end && OPENERS.includes(text[first])) first++;
  while (end > first && CLOSERS.includes(text[end - 1])) end--;
  return { start: start + first, end: start + end };
}

export function sketch(line: Line, { hasRowEnds, liveSymbols }: Habits): Sketch {
  const { start, end } = unwrapped(hasRowEnds ? { ...line, text: line.text.replace(/\$?!?\s*$/, '') } : line);
  const text = liveSymbols ? line.text.replace(new RegExp(`[${liveSymbols}]`, 'g'), liveSymbols[0]) : line.text;
  const codes: number[] = [];
  let count = 0;
  let hasGaps = false;
  let afterGap = false;
  for (let at = start - line.start; at < end - line.start && codes.length < 3; at++) {
    const code = text.codePointAt(at) ?? 0;
    if (code > 0xffff) at++;
    if (code !== codes[0] && code !== codes[1]) {
      if (code === 0xfe0f) continue;
      if (SEPARATORS.includes(text[at])) {
        afterGap = count > 0;
        continue;
      }
      codes.push(code);
    }
    hasGaps ||= afterGap;
    count++;
  }
  return {
    start,
    end,
    line,
    count,
    hasGaps,
    isWrapped: start > line.start,
    symbols: codes.map((code) => String.fromCodePoint(code)),
  };
}

export function isMadeOf(candidate: Sketch, { alive, dead, otherAlive }: Alphabet): boolean {
  const { symbols } = candidate;
  if (otherAlive !== undefined) return letteredRow(candidate) !== undefined;
  return symbols.length > 0 && symbols.every((symbol) => symbol === alive || symbol === dead);
}

/** The text of a row of capitals and live signs on blanks. A word, or a comment such as "#C A", is no such row. */
function letteredRow({ start, end, line, count }: Sketch): string | undefined {
  const text = line.text.slice(start - line.start, end - line.start);
  const isWordOrComment = /([A-Z])(?!\1)([A-Z])\2*(?!\1|\2)[A-Z]|^\s*#(?:[A-Z](?:\s|$)| [A-Za-z])/;
  return count > 0 && !NOT_LIVE_OR_BLANK.test(text) && !isWordOrComment.test(text.slice(0, 1000)) ? text : undefined;
}

/** Some files draw each part of a pattern with a letter of its own. Unlike in prose, neighbours are then mostly alike. */
function letteredAlphabet(sketches: readonly Sketch[], voted: Alphabet | undefined): Alphabet | undefined {
  if (voted?.dead !== undefined && NOT_LIVE_OR_BLANK.test(voted.dead)) return undefined;
  const lettered = sketches.slice(0, 1000).filter((candidate) => letteredRow(candidate) !== undefined);
  const rows = lettered.map((candidate) => letteredRow(candidate)?.slice(0, 1000) ?? '');
  const all = rows.join('\n');
  const symbols = new Set(all.replace(/\s/g, ''));
  const hasBlanks = rows.some((row) => /\S {2}/.test(row) || row.search(/\S/) !== rows[0].search(/\S/));
  const [alike, unlike] = [/(\S)(?=\1)/g, /(\S)(?!\1)(?=\S)/g].map((pairs) => all.match(pairs)?.length ?? 0);
  // Two symbols that fill a rectangle are alive and dead.
  const isTwoSymbolBoard = voted?.dead !== undefined && lettered.every(({ count }) => count === lettered[0].count);
  const isLettered = symbols.size > 1 && rows.length > 1 && alike >= unlike && !isTwoSymbolBoard;
  return isLettered && (hasBlanks || (voted?.dead === undefined && /\S \S/.test(all)))
    ? {
        alive: [...symbols].find((symbol) => rank(symbol) > UNKNOWN) ?? '*',
        otherAlive: LIVE_ON_BLANKS,
        isGuess: false,
      }
    : undefined;
}

function occurrences(sketches: readonly Sketch[], symbol: string): number {
  return sketches.slice(0, 100).reduce((sum, { line }) => sum + line.text.slice(0, 1000).split(symbol).length - 1, 0);
}

/** What rows of these symbols would mean, if they can be rows at all. */
function interpret(symbols: readonly string[], rows: readonly Sketch[]): Alphabet | undefined {
  const isRectangle = rows.every(({ count }) => count === rows[0].count);
  const hasBlanks = rows.some(
    ({ hasGaps, line }) => hasGaps || /^\s/.test(line.text) !== /^\s/.test(rows[0].line.text),
  );
  if (symbols.length === 1) {
    const [symbol] = symbols;
    if (rank(symbol) > UNKNOWN) return { alive: symbol, isGuess: false };
    const isShape = hasBlanks && !isRectangle && rows.length > 1;
    if (rank(symbol) === UNKNOWN) return isShape ? { alive: symbol, isGuess: true } : undefined;
    return isShape ? { alive: symbol, isGuess: true } : { dead: symbol, isGuess: false };
  }
  const [dead, alive] = [...symbols].sort(
    (a, b) =>
      rank(a) - rank(b) ||
      Number(INITIALS.test(b + a)) - Number(INITIALS.test(a + b)) ||
      occurrences(rows, b) - occurrences(rows, a),
  );
  // Two symbols that never share a line are a board only if the lines are alike. Otherwise one is a ruler.
  if (!rows.some((row) => row.symbols.length === 2) && !isRectangle && (hasBlanks || rank(dead) > 0)) return undefined;
  const isGuess =
    rank(dead) === rank(alive) ||
    rank(dead) === UNKNOWN ||
    (rank(dead) > 0 && rank(alive) <= UNKNOWN && !/\p{L}/u.test(alive));
  if (isGuess && (!isRectangle || rows.length < 3)) return undefined;
  // Programs use "o" and "x" both ways round, and most boards are mostly dead.
  const isDoubtful = /^ox$/i.test(dead + alive) && occurrences(rows, alive) > occurrences(rows, dead);
  return { alive, dead, isGuess: isGuess || isDoubtful };
}

export function findAlphabet(sketches: readonly Sketch[]): Alphabet | undefined {
  const groups = new Map<string, Sketch[]>();
  for (const candidate of sketches) {
    if (candidate.symbols.length === 0 || candidate.symbols.length > 2) continue;
    // "!" and "//" always start comments. "#" may be a cell.
    if (/^\s*(?:!|\/\/)/.test(candidate.line.text)) continue;
    const key = [...candidate.symbols].sort().join('');
    if (!groups.get(key)?.push(candidate)) groups.set(key, [candidate]);
  }
  const keys = [...groups]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, 8)
    .map(([key]) => [...key]);
  const singles = keys.filter((key) => key.length === 1).flat();
  const pairs = singles.flatMap((a) => singles.filter((b) => a < b).map((b) => [a, b]));
  let best: { alphabet: Alphabet; votes: number } | undefined;
  for (const symbols of [...keys, ...pairs]) {
    const rows = [...new Set([symbols.join(''), ...symbols])].flatMap((key) => groups.get(key) ?? []);
    const alphabet = interpret(symbols, rows);
    // Lines that could as well be comments or rulers count for less, and longer lines settle a tie.
    const weight = ({ symbols: own, count, line }: Sketch): number =>
      (line.text.trimStart().startsWith('#') || (own.length === 1 && '-_~'.includes(own[0]))
        ? 0.4
        : own.length === 2
          ? 1.2
          : 1) +
      Math.min(count, 50) / 1000;
    const votes = rows.reduce((sum, row) => sum + weight(row), 0);
    if (alphabet && votes > (best?.votes ?? 0)) best = { alphabet, votes };
  }
  return letteredAlphabet(sketches, best?.alphabet) ?? best?.alphabet;
}
