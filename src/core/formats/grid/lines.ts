/** Sorts the lines of a grid into rows, comments, a size and what may stand between boards. */
import { FILE_PROBLEMS } from '../../messages/reading';
import { type Line, lineAt, linesOf, startOfLine, trimmed } from '../text/lines';
import { COMMENT, type Reader } from '../reading/reader';
import { checkRowCount, scanRow, SEPARATORS } from '../rows/rows';
import type { Symbols } from '../types';
import { type Alphabet, findAlphabet, isMadeOf, type Sketch, sketch } from './alphabet';
import { type Habits, habitsOf, NO_HABITS } from './habits';
import { checkLineCount, type LineKind, LineTable, ROW_KINDS } from './lineTable';
import { sizeIn, type SizeNumber } from './size';
import { symbolsOf } from './symbols';

/** This many lines choose the symbols, unless they have no live cell. */
const VOTING_LINES = 20_000;
const HABIT_LINES = 500;
/** A line that only opens or closes a list of rows in a program's source. */
const LIST_BRACKETS = /^[[\]{}()]+[,;]?$/;
const RULER = /^(?:[-=_~+*#.,'`/\\|─-╿ ]?[-=_~+─-╿ ]*[-=_~─-╿]{2}[-=_~+─-╿ ]*[*#.,'`/\\|]?|\+(?:-\+)+)$/;
/** A word and a number or a colon, or a number set in a ruled line. */
const HEADING = /^[^\p{L}]{0,40}(?:(?![ox]+\b)\p{L}{2}.*[\d:：]|[tngi] ?[=:] ?\d|第)|^[-=*#]{2,} \d+ [-=*#]{2,}$/iu;
const HEADING_COMMENT =
  /^(?:#[CD]?|!|\/\/)\W*(?:(?:after |gen|step|iter|tick|turn|round|frame|time|cycle|board|state|t\b|第)\D{0,20})\d/i;

export interface GridLines {
  readonly table: LineTable;
  readonly symbols: Symbols;
  readonly size: readonly SizeNumber[];
  readonly isGuess: boolean;
  /** Whether bars, brackets or quotes show where the rows start and end. */
  readonly isFramed: boolean;
}

/** What the first lines tell of all the others. */
interface Survey extends Pick<GridLines, 'symbols' | 'isFramed'> {
  readonly alphabet: Alphabet;
  readonly habits: Habits;
  /** The commonest length of a row. */
  readonly width: number;
  /** Of the first lines that are not blank, by where they start. */
  readonly sketches: ReadonlyMap<number, Sketch>;
  isRow(candidate: Sketch): boolean;
}

function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce<[T, number] | undefined>(
    (best, entry) => (best && best[1] >= entry[1] ? best : entry),
    undefined,
  )?.[0];
}

const isRuler = (line: string): boolean => RULER.test(line.length > 60 ? line.slice(0, 30) + line.slice(-30) : line);

/** Whether the line is a spreadsheet's row but for one value, such as NaN. */
function hasOneBadValue(content: string, { alive, dead, separator }: Symbols, width: number): boolean {
  if (width < 3 || !/[,;\t]/.test(separator) || COMMENT.test(content)) return false;
  const values = content.split(/[,;\t]/, width + 1).map((value) => value.trim());
  return values.length === width && values.filter((value) => value !== alive && value !== dead).length === 1;
}

/** Whether a whole row follows a label, as in `board: ..#..`. A short number after a colon is only a number. */
function isLabelledRow(content: string, { alive, dead, separator }: Symbols, width: number): boolean {
  const row = /^[^:=]{1,40}[:=]\s*(.+)$/.exec(content)?.[1];
  if (row === undefined || width < 4 || COMMENT.test(content) || /^\d{1,7}$/.test(row)) return false;
  const cells = [...(separator === '' ? row : row.replaceAll(separator, ''))];
  return cells.length === width && cells.every((symbol) => symbol === alive || symbol === dead);
}

/** Whether the line is a row but for a few characters, and so an error rather than a title. */
function isFaultyRow(content: string, symbols: Symbols, width: number, isAmongRows: boolean): boolean {
  const { alive, dead, separator } = symbols;
  let own = 0;
  let foreign = 0;
  let leading = 0;
  for (const symbol of content.slice(0, 100_000)) {
    if (SEPARATORS.includes(symbol)) continue;
    if (symbol !== alive && symbol !== dead) foreign++;
    else if (own++ === leading && foreign === 0) leading++;
  }
  if (hasOneBadValue(content, symbols, width) || isLabelledRow(content, symbols, width)) return true;
  const startsWithWholeRow = leading === width && width > 2;
  if (HEADING.test(content.slice(0, 100)) && !startsWithWholeRow) return false;
  if (content.startsWith('#')) {
    const looksLikeComment =
      dead.trim() === '' ? /\p{L}.*\p{L}|^#+ /u.test(content) : separator === '' && /\s/.test(content);
    return alive === '#' && !looksLikeComment && own >= 2 && foreign <= Math.max(1, own / 4);
  }
  if (own === 0) return isAmongRows && foreign === width && width > 1 && !/\s/.test(content);
  const hasFewStrays = foreign <= Math.max(1, own / 4);
  if (dead.trim() === '') return hasFewStrays || (isAmongRows && own >= foreign);
  const isAsWideAsRow = own + foreign === width;
  if ((own >= 2 && hasFewStrays) || (leading >= width && width > 2)) return true;
  return isAmongRows ? isAsWideAsRow || own > foreign : isAsWideAsRow && own >= foreign;
}

function survey(text: string, mostLines: number): Survey | undefined {
  const voters: Line[] = [];
  let count = 0;
  for (const line of linesOf(text)) {
    checkRowCount(++count);
    if (line.text.trim() !== '' && voters.push(line) === mostLines) break;
  }
  const plainSketches = voters.map((line) => sketch(line, NO_HABITS));
  const hasThirdSymbol = new Set(plainSketches.flatMap(({ symbols }) => symbols)).size > 2;
  const habits = hasThirdSymbol ? habitsOf(voters.slice(0, HABIT_LINES).map((line) => line.text.trim())) : NO_HABITS;
  const sketches = habits.hasRowEnds || habits.liveSymbols ? voters.map((line) => sketch(line, habits)) : plainSketches;
  const hasBars = sketches.filter(({ isWrapped }) => isWrapped).length > 1;
  const isFrame = ({ isWrapped, line }: Sketch): boolean =>
    (hasBars ? !isWrapped : /^\s*[=─-╿]/.test(line.text)) && isRuler(line.text.trim());
  const content = sketches.filter((candidate) => !isFrame(candidate));
  const head = content.filter(({ line }) => !COMMENT.test(line.text.trimStart())).slice(0, 6);
  const sizeLike = new Set(head.filter(({ line }) => sizeIn(line)).map(({ line }) => line.text));
  const isSizeLike = ({ line }: Sketch): boolean => line.text.length <= 80 && sizeLike.has(line.text);
  const alphabet = findAlphabet(content.filter((candidate) => !isSizeLike(candidate))) ?? findAlphabet(content);
  if (alphabet?.alive === undefined && sketches.length === mostLines) return survey(text, Infinity);
  if (!alphabet) return undefined;

  const pure = content.filter((candidate) => isMadeOf(candidate, alphabet));
  const plain = pure.filter((candidate) => !isSizeLike(candidate));
  const voted = symbolsOf(text, alphabet, plain.length > 0 ? plain : pure);
  const symbols = habits.liveSymbols?.[0] === voted.alive ? { ...voted, otherAlive: habits.liveSymbols } : voted;
  const width = commonest(pure.map(({ count }) => count).reverse()) ?? 0;
  const isApart = symbols.separator !== '';
  const isFramed = hasBars && plain.every(({ isWrapped }) => isWrapped);
  const isRow = (candidate: Sketch): boolean => {
    const { hasGaps, count, line } = candidate;
    // In a board without gaps, "# ..#" is a row that was commented out.
    const isCommentedOut =
      alphabet.dead !== undefined && !isApart && hasGaps && /^\s*#\s/.test(line.text) && count !== width - 1;
    if (!isMadeOf(candidate, alphabet) || isCommentedOut || (isFramed && isFrame(candidate))) return false;
    if (!isSizeLike(candidate)) return true;
    // The size "10 10" is made of the symbols of a board of ones and zeros.
    const isSpacedLikeRow = hasGaps === isApart && !(hasGaps && /\d\d/.test(line.text));
    const isUnlikelySize = count > 3 && ![width, plain.length].includes(Number(line.text));
    return isSpacedLikeRow && (count === width || isUnlikelySize);
  };
  return {
    alphabet,
    habits,
    symbols,
    width,
    isFramed,
    isRow,
    sketches: new Map(sketches.map((each) => [each.line.start, each])),
  };
}

function startOfLastRow(text: string, { isRow, habits }: Survey): number {
  let start = text.length;
  do start = startOfLine(text, start - 1);
  while (start > 0 && !isRow(sketch(lineAt(text, start), habits)));
  return start;
}

/** The kind of a line that is not made of the board's symbols, and is no size. */
function kindOfOther(
  text: string,
  candidate: Sketch,
  { symbols, width, isFramed }: Survey,
  isAmongRows: boolean,
): LineKind {
  const line = candidate.line.text.trim();
  const isDeadBlank = symbols.dead.trim() === '';
  if (LIST_BRACKETS.test(line.slice(0, 100))) return 'empty';
  if (candidate.count === 0) {
    if (candidate.line.text.includes('\f')) return 'break';
    if (!isDeadBlank || (isFramed && !candidate.isWrapped)) return 'empty';
    return isFramed || (symbols.dead === '' && candidate.line.text.includes(symbols.separator)) ? 'row' : 'blankRow';
  }
  const comment = HEADING_COMMENT.test(line.slice(0, 100)) ? 'headingComment' : 'comment';
  if (/^(?:!|\/\/|#[RNOCD](?:\s|$))/i.test(line)) return comment;
  const hasCells = [symbols.alive, symbols.dead].some((symbol) => symbol.trim() !== '' && line.includes(symbol));
  if ((isFramed ? !candidate.isWrapped : !hasCells) && isRuler(line)) return 'ruler';
  if (isFaultyRow(text.slice(candidate.start, candidate.end).trim(), symbols, width, isAmongRows))
    return /^\d{1,7}$/.test(line) && line.length < width ? 'rowOrDivider' : 'faultyRow';
  return COMMENT.test(line) ? comment : 'text';
}

export function sortLines(reader: Reader): GridLines {
  const { text } = reader;
  checkLineCount(text);
  const found = survey(text, VOTING_LINES);
  if (!found) return withoutRows(reader);
  const { alphabet, symbols, width, isFramed, isRow } = found;
  const isDeadDrawn = alphabet.dead !== undefined;
  const table = new LineTable();
  const size: SizeNumber[] = [];
  const sizeLines = new Set<string>();
  const lastRow = startOfLastRow(text, found);
  let hasBegun = false;

  const addRow = (kind: LineKind, candidate: Sketch): void => {
    const { line, count, hasGaps } = candidate;
    let { start, end } = candidate;
    if (symbols.dead === '') {
      start += /^ */.exec(text.slice(start, end))?.[0].length ?? 0;
      // The tabs at the end of a spreadsheet's row are empty cells.
      end += /^\t*/.exec(text.slice(end, line.end))?.[0].length ?? 0;
    } else if (isDeadDrawn) start += /^\s*/.exec(text.slice(start, end))?.[0].length ?? 0;
    else if (start === line.start && line.text.slice(end - start).trim() === '' && !line.text.includes('\t'))
      end = line.end;
    const isCounted = isDeadDrawn && isMadeOf(candidate, alphabet) && (symbols.separator !== '' || !hasGaps);
    table.add(kind, { start, end }, isCounted ? count : scanRow(text, { start, end }, symbols, () => {}));
  };
  for (const line of linesOf(text)) {
    const candidate = found.sketches.get(line.start) ?? sketch(line, found.habits);
    if (isRow(candidate)) {
      const mayDivide =
        isDeadDrawn && candidate.count !== width && /^\s*(?:\d{1,7}|([-_~*#])\1{2,})\s*$/.test(line.text);
      const hasStrayGap = isDeadDrawn && symbols.separator === '' && candidate.hasGaps;
      addRow(mayDivide ? 'rowOrDivider' : hasStrayGap ? 'faultyRow' : 'row', candidate);
      hasBegun = true;
      continue;
    }
    const content = trimmed(line);
    const numbers = !hasBegun && size.length < 2 ? sizeIn(content) : undefined;
    if (numbers && size.length + numbers.length <= 2) {
      size.push(...numbers);
      sizeLines.add(content.text);
    }
    const kind: LineKind = sizeLines.has(content.text)
      ? 'break'
      : kindOfOther(text, candidate, found, hasBegun && line.start < lastRow);
    if (ROW_KINDS.includes(kind)) addRow(kind, candidate);
    else table.add(kind, content);
    hasBegun ||= kind === 'faultyRow';
  }
  return { table, symbols, size, isGuess: alphabet.isGuess, isFramed };
}

function withoutRows(reader: Reader): GridLines {
  const lines = Array.from(linesOf(reader.text), trimmed).filter(({ text }) => /[^\s,;]/.test(text));
  const others = lines.filter(({ text }) => !COMMENT.test(text));
  const sorted = (symbols: Symbols): GridLines => {
    const table = new LineTable();
    for (const line of lines) table.add(COMMENT.test(line.text) ? 'comment' : 'faultyRow', line, line.text.length);
    return { table, symbols, size: [], isGuess: false, isFramed: false };
  };
  if (others.length === 0) return sorted({ alive: '*', dead: ' ', separator: '' });
  // Where every row has a stray character the lines cannot vote, but the usual symbols still show what was meant.
  const usual = [...'#*OoXx1']
    .flatMap((alive) => [...'.0'].map((dead) => ({ alive, dead, separator: '' })))
    .find((symbols) => others.every((line) => isFaultyRow(line.text, symbols, Infinity, false)));
  return usual ? sorted(usual) : reader.fail(others[0], FILE_PROBLEMS.noPattern());
}
