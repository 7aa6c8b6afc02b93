/** Lists of rows. One is a board, and several are a recording. */
import { type Cell, Cells } from '../../life/cells/cells';
import { areaOf, board } from '../../life/edges/topology';
import { cellRect, type Rect, union } from '../../life/geometry';
import { Refusal } from '../../messages/refusal';
import { JSON_LABELS } from '../../messages/topics/formats';
import { JSON_PROBLEMS, RECORDING_PROBLEMS } from '../../messages/topics/reading';
import { refuseEmptyValue } from '../boards/emptyValues';
import { numberedRows, type RecordedRows, recordingOf } from '../boards/recording';
import { RowLengths } from '../boards/rowLengths';
import type { Reader } from '../reading/reader';
import { byRow, drawRows } from '../rows/rows';
import { mapOfSpans, type Span, touches } from '../text/spans';
import type { Body, PatternChange, TextEdit, TextRange } from '../types';
import { type List, withoutComments } from './lists';
import { Spellings } from './spellings';
import { scanValues, valueRanges } from './values';

/** `[0, 1, 0]` */
const ROW_OF_BITS = /^.[\s,01]+.$/;

export function readMatrices(reader: Reader, matrices: readonly List[], loose: readonly TextRange[]): Body {
  const { text } = reader;
  const rows = matrices.flatMap(({ items }) => items);
  const spellings = new Spellings(reader);
  // Counting the values also reports those that are no cells, in all the boards.
  const lengths = rows.map((row) => scanValues(text, row, (_, start, end) => spellings.stateAt(start, end)));
  const recorded: RecordedRows = {
    rangeOf: (row) => rows[row],
    lengthOf: (row) => lengths[row],
    read: (row, states, offset) =>
      scanValues(text, rows[row], (column, start, end) => (states[offset + column] = spellings.stateAt(start, end))),
    rangesOfCells: (row) => valueRanges(text, rows[row]),
  };
  const boards = recordingOf(reader, recorded, numberedRows(matrices.map(({ items }) => items)));
  const first = matrices[0].items;
  const firstLengths = new RowLengths(lengths.slice(0, first.length));
  first.forEach((row, y) => {
    const problem = firstLengths.problemOf(y);
    if (problem && !refuseEmptyValue(reader, row, ',')) reader.warn(row, problem);
  });
  refuseLostBracket(reader, matrices, loose, boards.width);

  return {
    cells: reader.hasErrors ? Cells.EMPTY : boards.cellsOf(0),
    boards,
    isDrawn: true,
    drawnSize: { width: boards.width, height: boards.height },
    board: board(boards.width, boards.height),
    description: JSON_LABELS.matrix(),
    map: mapOfSpans(function* ({ range, cell }): Generator<Span> {
      for (const [y, row] of first.entries()) {
        if (range ? !touches(row, range) : BigInt(y) !== cell?.y) continue;
        for (const [x, value] of valueRanges(text, row).entries())
          yield { ...value, rect: cellRect({ x: BigInt(x), y: BigInt(y) }) };
      }
    }),
    edits({ changes, after }: PatternChange): TextEdit[][] {
      const drawn = { left: 0n, top: 0n, width: BigInt(boards.width), height: BigInt(boards.height) };
      // On the plane, the matrix grows to hold the cells.
      const area = areaOf(after.grid) ?? (after.cells.bounds && union(drawn, after.cells.bounds));
      const keepsSize = !area || (area.width === drawn.width && area.height === drawn.height);
      if (keepsSize) return [valueEdits(text, first, spellings, changes)];
      if (matrices.length > 1) throw new Refusal(RECORDING_PROBLEMS.cannotResize());
      return [[redrawn(text, first, spellings, after.cells, area)]];
    },
  };
}

/** A lost bracket leaves a board open, or its rows outside any list. That would drop a board in silence. */
function refuseLostBracket(
  reader: Reader,
  matrices: readonly List[],
  loose: readonly TextRange[],
  width: number,
): void {
  const { text } = reader;
  // Two numbers may be anything, such as a size.
  const isRow = (item: TextRange): boolean =>
    width > 2 && scanValues(text, item, () => {}) === width && ROW_OF_BITS.test(text.slice(item.start, item.end));
  const leftOpen = matrices.slice(0, -1).find(({ isClosed }) => !isClosed);
  const damaged = leftOpen?.items.at(-1) ?? loose.find(isRow);
  if (damaged) reader.error(damaged, JSON_PROBLEMS.brackets());
}

/** Replaces the value of each changed cell that the rows have. */
function valueEdits(
  text: string,
  rows: readonly TextRange[],
  spellings: Spellings,
  changes: readonly Cell[],
): TextEdit[] {
  return [...byRow(changes)].flatMap(([y, cells]) => {
    const values = y >= 0n && y < rows.length ? valueRanges(text, rows[Number(y)]) : [];
    return cells
      .filter(({ x }) => x >= 0n && x < values.length)
      .map(({ x, state }) => ({ ...values[Number(x)], text: spellings.of(state) }));
  });
}

/** Other rows in place of these, with their brackets and their spacing. */
function redrawn(text: string, rows: readonly TextRange[], spellings: Spellings, cells: Cells, area: Rect): TextEdit {
  const [first] = rows;
  const values = valueRanges(text, first);
  const firstGapOf = ([a, b]: readonly TextRange[]): string => (b ? withoutComments(text.slice(a.end, b.start)) : ', ');
  const opening = text.slice(first.start, values.at(0)?.start ?? first.start + 1);
  const closing = text.slice(values.at(-1)?.end ?? first.end - 1, first.end);
  const symbols = { alive: spellings.of(1), dead: spellings.of(0), separator: firstGapOf(values) };
  const spelled = Array.from(drawRows(cells, area, symbols, true), (row) => opening + row + closing);
  return { start: first.start, end: rows[rows.length - 1].end, text: spelled.join(firstGapOf(rows)) };
}
