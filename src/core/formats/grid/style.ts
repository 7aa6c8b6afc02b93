/** Learns from the first lines how a grid is drawn, so that each line can then be judged by itself. */
import { COMMENT } from '../reading/reader';
import { checkRowCount } from '../rows/rows';
import { type Line, linesOf } from '../text/lines';
import type { Symbols } from '../types';
import { type Alphabet, findAlphabet, isMadeOf } from './alphabet';
import { type Habits, habitsOf, NO_HABITS } from './habits';
import { isRuler } from './oddLines';
import { type LineShape, shapeOf } from './shape';
import { LONGEST_SIZE_LINE, sizeIn } from './size';
import { symbolsOf } from './symbols';

/** This many lines choose the symbols, unless they have no live cell. */
const VOTING_LINES = 20_000;
const LINES_SEARCHED_FOR_HABITS = 500;
const LINES_SEARCHED_FOR_SIZE = 6;
/** A number such as `1011` is too long to be a side, unless the rows bear it out. */
const MOST_DIGITS_OF_LIKELY_SIDE = 3;

/** `=====` or `┌───┐`. Without bars at the sides, a line of `-` or `_` could be a row of dead cells. */
const START_OF_SURE_RULER = /^\s*[=─-╿]/;
const HASH_THEN_BLANK = /^\s*#\s/;
const TWO_DIGITS = /\d\d/;

export interface GridStyle {
  readonly alphabet: Alphabet;
  readonly symbols: Symbols;
  /** The commonest length of a row. */
  readonly width: number;
  /** Whether bars, brackets or quotes show where the rows start and end. */
  readonly isFramed: boolean;
  shapeOf(line: Line): LineShape;
  /** Whether the line is made of cells, and is no comment, frame or size in the same symbols. */
  isRow(shape: LineShape): boolean;
}

/** Undefined if no line looks like a row. */
export function styleOf(text: string, mostLines = VOTING_LINES): GridStyle | undefined {
  const { shapes, habits } = measured(firstLines(text, mostLines));
  const hasBars = shapes.filter(({ isWrapped }) => isWrapped).length > 1;
  const content = shapes.filter((shape) => !isTopOrBottomOfFrame(shape, hasBars));
  const couldBeSize = sizeTestFor(content);
  const alphabet = findAlphabet(content.filter((shape) => !couldBeSize(shape))) ?? findAlphabet(content);
  if (alphabet?.alive === undefined && shapes.length === mostLines) return styleOf(text, Infinity);
  if (!alphabet) return undefined;

  const possibleRows = content.filter((shape) => isMadeOf(shape, alphabet));
  const sureRows = possibleRows.filter((shape) => !couldBeSize(shape));
  const voted = symbolsOf(text, alphabet, sureRows.length > 0 ? sureRows : possibleRows);
  const symbols = habits.liveSymbols?.[0] === voted.alive ? { ...voted, otherAlive: habits.liveSymbols } : voted;
  const width = commonestLength(possibleRows);
  const hasSeparators = symbols.separator !== '';
  const isFramed = hasBars && sureRows.every(({ isWrapped }) => isWrapped);

  /** In a board without gaps, `# ..#` is a row that was commented out, unless the blank is a mistyped cell. */
  const isCommentedOut = ({ hasGaps, count, line }: LineShape): boolean =>
    alphabet.dead !== undefined && !hasSeparators && hasGaps && HASH_THEN_BLANK.test(line.text) && count !== width - 1;

  /** The size `10 10` is made of the symbols of a board of ones and zeros. */
  const isRowRatherThanSize = ({ hasGaps, count, line }: LineShape): boolean => {
    const isSpacedLikeRow = hasGaps === hasSeparators && !(hasGaps && TWO_DIGITS.test(line.text));
    const isUnlikelySize = count > MOST_DIGITS_OF_LIKELY_SIDE && ![width, sureRows.length].includes(Number(line.text));
    return isSpacedLikeRow && (count === width || isUnlikelySize);
  };

  const shapesByStart = new Map(shapes.map((shape) => [shape.line.start, shape]));
  return {
    alphabet,
    symbols,
    width,
    isFramed,
    shapeOf: (line) => shapesByStart.get(line.start) ?? shapeOf(line, habits),
    isRow(shape: LineShape): boolean {
      if (!isMadeOf(shape, alphabet) || isCommentedOut(shape)) return false;
      if (isFramed && isTopOrBottomOfFrame(shape, hasBars)) return false;
      return !couldBeSize(shape) || isRowRatherThanSize(shape);
    },
  };
}

/** Blank lines are left out. */
function firstLines(text: string, most: number): Line[] {
  const lines: Line[] = [];
  let count = 0;
  for (const line of linesOf(text)) {
    checkRowCount(++count);
    if (line.text.trim() !== '') lines.push(line);
    if (lines.length === most) break;
  }
  return lines;
}

/** The lines are measured a second time if they turn out to have habits. */
function measured(lines: readonly Line[]): { shapes: LineShape[]; habits: Habits } {
  const shapes = lines.map((line) => shapeOf(line, NO_HABITS));
  const hasThirdSymbol = new Set(shapes.flatMap(({ symbols }) => symbols)).size > 2;
  if (!hasThirdSymbol) return { shapes, habits: NO_HABITS };
  const habits = habitsOf(lines.slice(0, LINES_SEARCHED_FOR_HABITS).map(({ text }) => text.trim()));
  if (!habits.hasRowEnds && !habits.liveSymbols) return { shapes, habits };
  return { shapes: lines.map((line) => shapeOf(line, habits)), habits };
}

function isTopOrBottomOfFrame({ isWrapped, line }: LineShape, hasBars: boolean): boolean {
  const cannotBeRow = hasBars ? !isWrapped : START_OF_SURE_RULER.test(line.text);
  return cannotBeRow && isRuler(line.text.trim());
}

/** Tells whether a line repeats one of the first lines that reads as a size. A recording may have it above each board. */
function sizeTestFor(shapes: readonly LineShape[]): (shape: LineShape) => boolean {
  const head = shapes.filter(({ line }) => !COMMENT.test(line.text.trimStart())).slice(0, LINES_SEARCHED_FOR_SIZE);
  const sizes = new Set(head.filter(({ line }) => sizeIn(line)).map(({ line }) => line.text));
  return ({ line }) => line.text.length <= LONGEST_SIZE_LINE && sizes.has(line.text);
}

/** Of lengths that are equally common, the one nearest the end wins, because headings come first. */
function commonestLength(rows: readonly LineShape[]): number {
  const rowsOfLength = new Map<number, number>();
  for (const { count } of [...rows].reverse()) rowsOfLength.set(count, (rowsOfLength.get(count) ?? 0) + 1);
  let commonest = 0;
  let most = 0;
  for (const [length, count] of rowsOfLength) {
    if (count <= most) continue;
    commonest = length;
    most = count;
  }
  return commonest;
}
