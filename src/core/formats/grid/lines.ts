/** Sorts the lines of a grid into rows, comments, a size and what may stand between boards. */
import { FILE_PROBLEMS } from '../../messages/topics/reading';
import { COMMENT, type Reader } from '../reading/reader';
import { hasBlankDead, scanRow } from '../rows/rows';
import { lineAt, linesOf, startOfLine, trimmed } from '../text/lines';
import type { Symbols, TextRange } from '../types';
import { isMadeOf } from './alphabet';
import { checkLineCount, type LineKind, LineTable, ROW_KINDS } from './lineTable';
import { isFaultyRow, isHeadingComment, isRuler, SHORT_NUMBER } from './oddLines';
import type { LineShape } from './shape';
import { sizeIn, type SizeNumber } from './size';
import { type GridStyle, styleOf } from './style';

/** `[` or `]);`: a line that only opens or closes a list of rows in a program's source. */
const LIST_BRACKETS = /^[[\]{}()]+[,;]?$/;
const SEARCHED_FOR_BRACKETS = 100;
/** `!`, `//` or `#C `. A line that starts with a bare "#" may be a row. */
const SURE_COMMENT = /^(?:!|\/\/|#[RNOCD](?:\s|$))/i;
/** `10` or `-----`, which may part two boards although they are made of the board's symbols. */
const NUMBER_OR_RULER = /^\s*(?:\d{1,7}|([-_~*#])\1{2,})\s*$/;
/** What a cleared screen has become. */
const FORM_FEED = '\f';
const LEADING_SPACES = /^ */;
const LEADING_TABS = /^\t*/;
const LEADING_BLANKS = /^\s*/;
const OTHER_THAN_SEPARATOR = /[^\s,;]/;

/** A width and a height. */
const MOST_SIZE_NUMBERS = 2;
const USUAL_LIVE_SYMBOLS = '#*OoXx1';
const USUAL_DEAD_SYMBOLS = '.0';

export interface GridLines {
  readonly table: LineTable;
  readonly symbols: Symbols;
  readonly size: readonly SizeNumber[];
  /** Whether the symbols do not say for sure which is alive. */
  readonly isGuess: boolean;
  /** Whether bars, brackets or quotes show where the rows start and end. */
  readonly isFramed: boolean;
}

export function sortLines(reader: Reader): GridLines {
  const { text } = reader;
  checkLineCount(text);
  const style = styleOf(text);
  if (!style) return withoutRows(reader);
  const table = new LineTable();
  const addRow = (kind: LineKind, shape: LineShape): void => {
    const range = rangeOfCells(text, shape, style);
    table.add(kind, range, lengthOfRow(text, shape, range, style));
  };
  const size: SizeNumber[] = [];
  const sizeLines = new Set<string>();
  const lastRow = startOfLastRow(text, style);
  let haveRowsBegun = false;

  for (const line of linesOf(text)) {
    const shape = style.shapeOf(line);
    if (style.isRow(shape)) {
      addRow(kindOfRow(shape, style), shape);
      haveRowsBegun = true;
      continue;
    }
    const content = trimmed(line);
    const numbers = !haveRowsBegun && size.length < MOST_SIZE_NUMBERS ? sizeIn(content) : undefined;
    if (numbers && size.length + numbers.length <= MOST_SIZE_NUMBERS) {
      size.push(...numbers);
      sizeLines.add(content.text);
    }
    const isAmongRows: boolean = haveRowsBegun && line.start < lastRow;
    const kind: LineKind = sizeLines.has(content.text) ? 'break' : kindOfOther(text, shape, style, isAmongRows);
    if (ROW_KINDS.includes(kind)) addRow(kind, shape);
    else table.add(kind, content);
    haveRowsBegun ||= kind === 'faultyRow';
  }
  return { table, symbols: style.symbols, size, isGuess: style.alphabet.isGuess, isFramed: style.isFramed };
}

function startOfLastRow(text: string, style: GridStyle): number {
  let start = text.length;
  do start = startOfLine(text, start - 1);
  while (start > 0 && !style.isRow(style.shapeOf(lineAt(text, start))));
  return start;
}

/** The kind of a line that is made of the board's symbols. */
function kindOfRow({ count, hasGaps, line }: LineShape, { alphabet, symbols, width }: GridStyle): LineKind {
  if (alphabet.dead === undefined) return 'row';
  if (count !== width && NUMBER_OR_RULER.test(line.text)) return 'rowOrDivider';
  const hasStrayGap = hasGaps && symbols.separator === '';
  return hasStrayGap ? 'faultyRow' : 'row';
}

/** The kind of a line that is not made of the board's symbols, and is no size. */
function kindOfOther(text: string, shape: LineShape, style: GridStyle, isAmongRows: boolean): LineKind {
  const { symbols, width, isFramed } = style;
  const line = shape.line.text.trim();
  if (LIST_BRACKETS.test(line.slice(0, SEARCHED_FOR_BRACKETS))) return 'empty';
  if (shape.count === 0) return kindOfBlank(shape, style);
  if (SURE_COMMENT.test(line)) return kindOfComment(line);
  const hasCells = [symbols.alive, symbols.dead].some((symbol) => symbol.trim() !== '' && line.includes(symbol));
  const couldBeRow = isFramed ? shape.isWrapped : hasCells;
  if (!couldBeRow && isRuler(line)) return 'ruler';
  if (isFaultyRow(text.slice(shape.start, shape.end).trim(), symbols, width, isAmongRows))
    return SHORT_NUMBER.test(line) && line.length < width ? 'rowOrDivider' : 'faultyRow';
  return COMMENT.test(line) ? kindOfComment(line) : 'text';
}

function kindOfComment(line: string): LineKind {
  return isHeadingComment(line) ? 'headingComment' : 'comment';
}

/** The kind of a line without symbols. Where dead cells are blank, it may be a row of them. */
function kindOfBlank({ line, isWrapped }: LineShape, { symbols, isFramed }: GridStyle): LineKind {
  if (line.text.includes(FORM_FEED)) return 'break';
  if (!hasBlankDead(symbols)) return 'empty';
  if (isFramed) return isWrapped ? 'row' : 'empty';
  const hasEmptyFields = symbols.dead === '' && line.text.includes(symbols.separator);
  return hasEmptyFields ? 'row' : 'blankRow';
}

/** Whether the blanks around a row are cells depends on how dead cells are drawn. */
function rangeOfCells(text: string, { start, end, line }: LineShape, { alphabet, symbols }: GridStyle): TextRange {
  if (symbols.dead === '') {
    // The tabs at the end of a spreadsheet's row are empty cells.
    return {
      start: start + lengthOfMatch(LEADING_SPACES, text.slice(start, end)),
      end: end + lengthOfMatch(LEADING_TABS, text.slice(end, line.end)),
    };
  }
  if (alphabet.dead !== undefined) return { start: start + lengthOfMatch(LEADING_BLANKS, text.slice(start, end)), end };
  const endsInDeadCells =
    start === line.start && line.text.slice(end - start).trim() === '' && !line.text.includes('\t');
  return { start, end: endsInDeadCells ? line.end : end };
}

const lengthOfMatch = (pattern: RegExp, text: string): number => pattern.exec(text)?.[0].length ?? 0;

/** In cells. The shape has counted them already, unless some are blank or mistyped. */
function lengthOfRow(text: string, shape: LineShape, range: TextRange, { alphabet, symbols }: GridStyle): number {
  const isCounted =
    alphabet.dead !== undefined && isMadeOf(shape, alphabet) && (symbols.separator !== '' || !shape.hasGaps);
  return isCounted ? shape.count : scanRow(text, range, symbols, () => {});
}

/** A text in which no line is a clean row is empty, or has a mistake in every row, or is no pattern. */
function withoutRows(reader: Reader): GridLines {
  const lines = Array.from(linesOf(reader.text), trimmed).filter(({ text }) => OTHER_THAN_SEPARATOR.test(text));
  const others = lines.filter(({ text }) => !COMMENT.test(text));
  const symbols =
    others.length === 0 ? { alive: '*', dead: ' ', separator: '' } : usualSymbolsOf(others.map(({ text }) => text));
  if (!symbols) reader.fail(others[0], FILE_PROBLEMS.noPattern());
  const table = new LineTable();
  for (const line of lines) table.add(COMMENT.test(line.text) ? 'comment' : 'faultyRow', line, line.text.length);
  return { table, symbols, size: [], isGuess: false, isFramed: false };
}

/** The first usual pair of symbols under which every line is a row with a few stray characters. */
function usualSymbolsOf(lines: readonly string[]): Symbols | undefined {
  return [...USUAL_LIVE_SYMBOLS]
    .flatMap((alive) => [...USUAL_DEAD_SYMBOLS].map((dead) => ({ alive, dead, separator: '' })))
    .find((symbols) => lines.every((line) => isFaultyRow(line, symbols, Infinity, false)));
}
