import { cropped } from '../../life/cells/cellOps';
import type { Cells } from '../../life/cells/cells';
import { board } from '../../life/edges/topology';
import { padded } from '../../life/geometry';
import { GRID_LABELS } from '../../messages/formats';
import { FILE_PROBLEMS, RECORDING_PROBLEMS, ROW_PROBLEMS } from '../../messages/reading';
import { Refusal } from '../../messages/refusal';
import { isCropped } from '../boards/cropped';
import { editDrawnRows, readRows } from '../rows/drawnRows';
import { edgesInLine } from '../boards/edgeWords';
import { refuseEmptyValue } from '../boards/emptyValues';
import { type Line, lineAt, linesInsertion, startOfLine, trimmed } from '../text/lines';
import { hasTrailingComments, type Reader } from '../reading/reader';
import { type BoardRows, type RecordedRows, recordingOf } from '../boards/recording';
import { RowLengths } from '../boards/rowLengths';
import { cellRanges, checkRowCount, mapOfRows, type Row, scanRow } from '../rows/rows';
import { looksLikeHashRow, reportHashRow } from '../rows/slips';
import type { Body, PatternChange, Symbols, TextEdit, TextRange } from '../types';
import { arePadded, boardsIn, boardsSideBySide, withoutEnds } from './boards';
import { gridEdits, unindented } from './edit';
import { type GridLines, sortLines } from './lines';
import type { LineTable } from './lineTable';
import { warnOfOddRows } from './oddRows';
import { checkSize, tallestFit } from './size';
import { asWideBoard, asWideCells } from './symbols';

/** With no dead cell at all, rows of "#" are a full board. */
function solidAsBoard(
  text: string,
  rows: readonly Row[],
  symbols: Symbols,
): { rows: readonly Row[]; symbols: Symbols } {
  if (symbols.alive !== '#' || symbols.dead !== ' ' || symbols.otherAlive || rows.length === 0)
    return { rows, symbols };
  const first = text.slice(rows[0].start, rows[0].end).trimEnd();
  const indent = first.indexOf('#');
  if (first.includes(' ', indent) || rows.some(({ start, end }) => text.slice(start, end).trimEnd() !== first))
    return { rows, symbols };
  return {
    symbols: { ...symbols, dead: '.' },
    rows: rows.map((row) => ({ ...row, start: row.start + indent, end: row.start + first.length })),
  };
}

function* textsOf(text: string, table: LineTable, boards: readonly BoardRows[]): Generator<string, void> {
  for (const rows of boards) for (const row of rows) yield text.slice(table.rangeOf(row).start, table.rangeOf(row).end);
}

/** `margin` characters stand before the first cell of each row. */
function recordedRows(
  text: string,
  table: LineTable,
  symbols: Symbols,
  margin: number,
  areTrimmed: boolean,
): RecordedRows {
  const isAlive = new Uint8Array(0x10000);
  // The second half of a surrogate pair is what tells two emoji apart.
  for (const symbol of symbols.alive + (symbols.otherAlive ?? '')) isAlive[symbol.charCodeAt(symbol.length - 1)] = 1;
  const last = (symbols.alive.codePointAt(0) ?? 0) > 0xffff ? 1 : 0;
  const rangeOf = (row: number): TextRange => {
    const { start, end } = table.rangeOf(row);
    return { start: Math.min(start + margin, end), end };
  };
  const lengthOf = (row: number): number =>
    symbols.isWide ? Math.ceil(Math.max(0, table.lengthOf(row) - margin) / 2) : table.lengthOf(row);
  return {
    rangeOf,
    lengthOf,
    areTrimmed,
    rangesOfCells: (row) => cellRanges(text, rangeOf(row), symbols),
    read(row: number, states: Uint8Array, offset: number): void {
      const range = rangeOf(row);
      const { start, end } = range;
      if (symbols.separator === '' && end - start === lengthOf(row)) {
        for (let at = start; at < end; at++) states[offset++] = isAlive[text.charCodeAt(at)];
        return;
      }
      scanRow(text, range, symbols, (column, from, to) => {
        if (to > from) states[offset + column] = isAlive[text.charCodeAt(from + last)];
      });
    },
  };
}

/** Blank lines around a single board are no part of it, unless a size above them leaves room for them. */
function withoutBlankMargins({ table, size }: GridLines, all: BoardRows): BoardRows {
  const rows = withoutEnds(all, (row) => table.kindOf(row) === 'blankRow');
  if (rows.length === 0 || size.length === 0) return rows;
  const sizeEnd = size[size.length - 1].end;
  const isSpacing = arePadded(table, all) ? (row: number): boolean => table.lengthOf(row) === 0 : (): boolean => false;
  const above = all.filter((row) => row < rows[0] && table.rangeOf(row).start > sizeEnd && !isSpacing(row));
  const width = rows.reduce((most, row) => Math.max(most, table.lengthOf(row)), 0);
  return above.length + rows.length <= tallestFit(size, width) ? [...above, ...rows] : rows;
}

/** Takes in the comments, and reports the text that is neither a row nor a heading between boards. */
function readOtherLines(reader: Reader, { table, isFramed, symbols }: GridLines, boards: readonly BoardRows[]): void {
  const lineOf = (line: number): Line => trimmed(lineAt(reader.text, table.rangeOf(line).start));
  const comments = boards.length > 1 ? table.linesOfKind('comment') : table.linesOfKind('comment', 'headingComment');
  const [first, last] = [boards[0].at(0) ?? 0, boards.at(-1)?.at(-1) ?? 0];
  // A ruled line has no dots, and stands above or below the rows.
  const isMistypedRow = (line: number, { text }: Line): boolean =>
    symbols.dead === '.' &&
    text.length === table.lengthOf(first) &&
    (text.includes('.') || (line > first && line < last));
  for (const line of comments) {
    const comment = lineOf(line);
    if (looksLikeHashRow(comment) && isMistypedRow(line, comment)) reportHashRow(reader, comment, symbols.alive);
    else reader.commentLine(comment);
  }
  if (boards.length > 1) {
    for (const line of table.linesOfKind('text')) if (line < first) reader.obeysRuleLine(lineOf(line));
    return;
  }
  const strays = isFramed ? table.linesOfKind('text') : table.linesOfKind('text', 'ruler');
  if (strays.length === 0) return;
  // A few dots and stars among much other text are part of a program or a letter.
  const rows = table.linesOfKind('row', 'rowOrDivider');
  const drawn = [...textsOf(reader.text, table, [rows.slice(0, 1000)])].join('').replace(/[\s,;|]/g, '').length;
  if (strays.length > 2 * rows.length + 3 || (rows.length <= 1000 && drawn < 3 + strays.length))
    reader.fail(lineOf(strays[0]), FILE_PROBLEMS.noPattern());
  for (const line of strays.map(lineOf)) if (!reader.isFull && !edgesInLine(line.text)) reader.stray(line, '//');
}

function placed(lines: BoardRows, rangeOf: (line: number) => TextRange): Row[] {
  checkRowCount(lines.length);
  return lines.map((line, y) => ({ ...rangeOf(line), x: 0n, y: BigInt(y) }));
}

function described({ alive, dead }: Symbols): Pick<Body, 'title' | 'description'> {
  return dead.trim() === ''
    ? { title: GRID_LABELS.titleOnBlanks({ alive }), description: GRID_LABELS.descriptionOnBlanks({ alive }) }
    : { title: GRID_LABELS.title({ alive, dead }), description: GRID_LABELS.description({ alive, dead }) };
}

/** Numbers in brackets are a program's data, and their board is meant as it is. */
function isMatrix(text: string, rows: readonly Row[], { alive }: Symbols): boolean {
  return (
    alive === '1' &&
    rows.length > 0 &&
    /[[({]$/.test(text.slice(startOfLine(text, rows[0].start), rows[0].start).trimEnd())
  );
}

function readSingleBoard(reader: Reader, lines: GridLines, all: BoardRows): Body {
  const { text } = reader;
  const { table, size } = lines;
  const own = withoutBlankMargins(lines, all);
  const wide = reader.rule.resolve().grid ? undefined : asWideBoard(() => textsOf(text, table, [own]), lines.symbols);
  const recorded = recordedRows(text, table, wide?.symbols ?? lines.symbols, wide?.margin ?? 0, false);
  const { rows, symbols } = solidAsBoard(text, placed(own, recorded.rangeOf), wide?.symbols ?? lines.symbols);
  const { cells, lengths } = readRows(reader, rows, symbols);
  const isBoard = symbols.dead.trim() !== '';
  const rowLengths = new RowLengths(lengths);
  if (isBoard)
    rows.forEach((row, y) => lengths[y] < rowLengths.longest && refuseEmptyValue(reader, row, symbols.separator));
  const { left = 0n, width: liveWidth = 0n } = cells.bounds ?? {};
  const width = isBoard ? rowLengths.boardWidth(Number(left + liveWidth)) : rowLengths.longest;
  const drawnRows = { text, rows, symbols, width: isBoard ? width : undefined };

  const { rule, grid: namedGrid } = reader.rule.resolve();
  const namedEdges = [...textsOf(text, table, [table.linesOfKind('text')])].map(edgesInLine).find(Boolean);
  const drawnBoard = isBoard ? board(width, rows.length, namedEdges === 'walls' ? 'walls' : 'torus') : undefined;
  const isUnnamed = size.length === 0 && !namedGrid && !namedEdges && !isMatrix(text, rows, symbols);
  const isCroppedObject = isBoard && isUnnamed && !reader.hasErrors && isCropped({ cells, rule }, width, rows.length);
  const isOnPlane = isCroppedObject || namedEdges === 'plane';

  if (isBoard && !isOnPlane && !reader.hasErrors) warnOfOddRows(reader, drawnRows, rowLengths);
  if (rows.length > 0) checkSize(reader, size, width, rows.length, isBoard);
  const printed = arePadded(table, all) ? withoutEnds(all, (row) => table.lengthOf(row) === 0) : own;
  return {
    cells,
    symbols,
    isDrawn: true,
    drawnSize: { width, height: rows.length },
    board: isOnPlane ? undefined : drawnBoard,
    unnamedBoard: isUnnamed ? drawnBoard : undefined,
    namedEdges,
    boards: rows.length > 0 ? recordingOf(reader, recorded, [printed]) : undefined,
    hasMore: () => hasTrailingComments(text),
    ...(rows.length > 0 ? described(symbols) : { title: GRID_LABELS.emptyTitle() }),
    map: mapOfRows(text, rows, symbols),
    edits: (change: PatternChange): Iterable<TextEdit[]> => gridEdits(drawnRows, size, reader.rule.range, change),
    ruleEdits: (line): TextEdit[] => [linesInsertion(text, 0, [`#R ${line}`])],
    tidy: (): TextEdit[] => (isBoard ? unindented(drawnRows) : []),
  };
}

function readRecording(reader: Reader, { table, symbols: narrow }: GridLines, all: readonly BoardRows[]): Body {
  const { text } = reader;
  // A block that stands still is doubled symbols too, so only boards that change can show that their cells are wide.
  const [first, second] = all.slice(0, 2).map((rows) => [...textsOf(text, table, [rows])].join('\n'));
  const wide = asWideCells(textsOf(text, table, all), narrow);
  const isWide = wide && second.includes(narrow.alive) && (first !== second || wide.symbols.separator !== '');
  const { symbols, margin } = isWide ? wide : { symbols: narrow, margin: 0 };
  const areTrimmed = narrow.dead.trim() === '' && !arePadded(table, all[0].concat(all[1]));
  const recorded = recordedRows(text, table, symbols, margin, areTrimmed);
  const rows = placed(all[0], recorded.rangeOf);
  const { cells } = readRows(reader, rows, symbols);
  for (const line of table.linesOfKind('faultyRow'))
    if (!all[0].includes(line)) readRows(reader, placed([line], recorded.rangeOf), symbols);
  const boards = recordingOf(reader, recorded, all);
  return {
    cells,
    symbols,
    boards,
    isDrawn: true,
    board: board(boards.width, boards.height),
    ...described(symbols),
    map: mapOfRows(text, rows, symbols),
    edits(change: PatternChange): TextEdit[][] {
      const { width, height } = change.after.grid ?? boards;
      if (width !== boards.width || height !== boards.height) throw new Refusal(RECORDING_PROBLEMS.cannotResize());
      return [editDrawnRows({ text, rows, symbols }, change)];
    },
  };
}

/** Whether live cells make an unbroken rectangle around others, as a frame of "#" does. */
function hasSolidBorder(cells: Cells): boolean {
  const { bounds } = cells;
  if (!bounds || bounds.width < 5n || bounds.height < 5n) return false;
  const inside = cropped(cells, padded(bounds, -1n)).population;
  return (
    cells.population - inside === 2n * (bounds.width + bounds.height - 2n) &&
    cells.population < bounds.width * bounds.height
  );
}

export function readGrid(reader: Reader): Body {
  const lines = sortLines(reader);
  const { table, symbols, isGuess } = lines;
  const columns = boardsSideBySide(reader.text, table);
  if (columns) {
    readOtherLines(reader, lines, columns.boards);
    return readRecording(reader, { ...lines, table: columns.table }, columns.boards);
  }
  const boards = boardsIn(table, symbols.dead.trim() === '');
  readOtherLines(reader, lines, boards);
  const firstRow = boards[0].find((row) => table.kindOf(row) !== 'blankRow');
  if (isGuess && firstRow !== undefined)
    reader.warn(table.rangeOf(firstRow), ROW_PROBLEMS.unusualSymbols({ alive: symbols.alive }));
  const body = boards.length > 1 ? readRecording(reader, lines, boards) : readSingleBoard(reader, lines, boards[0]);
  if (firstRow !== undefined && hasSolidBorder(body.cells))
    reader.warn(table.rangeOf(firstRow), ROW_PROBLEMS.maybeFrame());
  return body;
}
