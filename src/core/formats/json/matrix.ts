/** Lists of rows. One is a board, and several are a recording. */
import { Cells } from '../../life/cells/cells';
import { areaOf, board } from '../../life/edges/topology';
import { cellRect, type Rect, union } from '../../life/geometry';
import { JSON_LABELS } from '../../messages/formats';
import { JSON_PROBLEMS, RECORDING_PROBLEMS } from '../../messages/reading';
import { Refusal } from '../../messages/refusal';
import { type Reader, shortened } from '../reading/reader';
import { type RecordedRows, recordingOf } from '../boards/recording';
import { RowLengths } from '../boards/rowLengths';
import { byRow, drawRows } from '../rows/rows';
import { refuseEmptyValue } from '../boards/emptyValues';
import { mapOfSpans, type Span, touches } from '../text/spans';
import type { Body, PatternChange, TextEdit, TextRange } from '../types';
import { type List, withoutComments } from './lists';
import { scanValues, spellingBeside, stateOf } from './values';

/** Remembers the state of each spelling. */
class Spellings {
  private readonly ofCharacter = new Int8Array(0x10000).fill(-1);
  private readonly ofWord = new Map<string, number>();
  /** The first spelling of a dead cell, and of a live one. */
  private readonly first: (string | undefined)[] = [undefined, undefined];

  constructor(private readonly reader: Reader) {}

  stateAt(start: number, end: number): number {
    const { text } = this.reader;
    const known =
      end - start === 1 ? this.ofCharacter[text.charCodeAt(start)] : (this.ofWord.get(text.slice(start, end)) ?? -1);
    return known >= 0 ? known : this.learn({ start, end }, text.slice(start, end));
  }

  private learn(range: TextRange, value: string): number {
    const state = stateOf(value);
    if (state === undefined) {
      this.reader.error(range, JSON_PROBLEMS.noCell({ found: shortened(value) }));
      return 0;
    }
    const first = (this.first[state] ??= value);
    if (state === 1 && first !== value) this.reader.fail(range, JSON_PROBLEMS.twoAlive({ first, second: value }));
    if (value.length === 1) this.ofCharacter[value.charCodeAt(0)] = state;
    else this.ofWord.set(value, state);
    return state;
  }

  of(state: number): string {
    return this.first[state] ?? spellingBeside(this.first[1 - state] ?? '', state);
  }
}

/** Other rows in place of these, with their brackets and their spacing. */
function redrawn(text: string, rows: readonly TextRange[], spellings: Spellings, cells: Cells, area: Rect): TextEdit {
  const [first, last] = [rows[0], rows[rows.length - 1]];
  const values: TextRange[] = [];
  scanValues(text, first, (_, start, end) => values.push({ start, end }));
  const gapIn = ([a, b]: readonly TextRange[]): string => (b ? withoutComments(text.slice(a.end, b.start)) : ', ');
  const before = text.slice(first.start, values.at(0)?.start ?? first.start + 1);
  const after = text.slice(values.at(-1)?.end ?? first.end - 1, first.end);
  const symbols = { alive: spellings.of(1), dead: spellings.of(0), separator: gapIn(values) };
  const spelled = Array.from(drawRows(cells, area, symbols, true), (row) => before + row + after);
  return { start: first.start, end: last.end, text: spelled.join(gapIn(rows)) };
}

export function readMatrices(reader: Reader, matrices: readonly List[], loose: readonly TextRange[]): Body {
  const { text } = reader;
  const rows = matrices.flatMap(({ items }) => items);
  const spellings = new Spellings(reader);
  const lengths = rows.map((row) => scanValues(text, row, (_, start, end) => spellings.stateAt(start, end)));
  const recorded: RecordedRows = {
    rangeOf: (row) => rows[row],
    lengthOf: (row) => lengths[row],
    read: (row, states, offset) =>
      scanValues(text, rows[row], (column, start, end) => (states[offset + column] = spellings.stateAt(start, end))),
    rangesOfCells(row: number): TextRange[] {
      const ranges: TextRange[] = [];
      scanValues(text, rows[row], (_, start, end) => ranges.push({ start, end }));
      return ranges;
    },
  };
  let next = 0;
  const boards = recordingOf(
    reader,
    recorded,
    matrices.map(({ items }) => items.map(() => next++)),
  );
  const first = matrices[0].items;
  const firstLengths = new RowLengths(lengths.slice(0, first.length));
  first.forEach((row, y) => {
    const problem = firstLengths.problemOf(y);
    if (problem && !refuseEmptyValue(reader, row, ',')) reader.warn(row, problem);
  });
  // A lost bracket would otherwise drop a board in silence.
  const isLostRow = (item: TextRange): boolean =>
    boards.width > 2 &&
    scanValues(text, item, () => {}) === boards.width &&
    /^.[\s,01]+.$/.test(text.slice(item.start, item.end));
  const damaged =
    matrices
      .slice(0, -1)
      .find(({ isClosed }) => !isClosed)
      ?.items.at(-1) ?? loose.find(isLostRow);
  if (damaged) reader.error(damaged, JSON_PROBLEMS.brackets());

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
        yield* recorded
          .rangesOfCells(y)
          .map((value, x) => ({ ...value, rect: cellRect({ x: BigInt(x), y: BigInt(y) }) }));
      }
    }),
    edits({ changes, after }: PatternChange): TextEdit[][] {
      const drawn = { left: 0n, top: 0n, width: BigInt(boards.width), height: BigInt(boards.height) };
      // On the plane, the matrix grows to hold the cells.
      const area = areaOf(after.grid) ?? (after.cells.bounds && union(drawn, after.cells.bounds));
      if (area && (area.width !== BigInt(boards.width) || area.height !== BigInt(boards.height))) {
        if (matrices.length > 1) throw new Refusal(RECORDING_PROBLEMS.cannotResize());
        return [[redrawn(text, first, spellings, after.cells, area)]];
      }
      const edits = [...byRow(changes)].flatMap(([y, cells]) => {
        const values = y >= 0n && y < first.length ? recorded.rangesOfCells(Number(y)) : [];
        return cells.flatMap(({ x, state }) =>
          x >= 0n && x < values.length ? [{ ...values[Number(x)], text: spellings.of(state) }] : [],
        );
      });
      return [edits];
    },
  };
}
