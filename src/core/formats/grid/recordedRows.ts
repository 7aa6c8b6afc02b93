/** What reading one board and reading many have in common. */
import { GRID_LABELS } from '../../messages/topics/formats';
import type { BoardRows, RecordedRows } from '../boards/recording';
import { cellRanges, checkRowCount, hasBlankDead, LAST_SINGLE_UNIT, type Row, scanRow } from '../rows/rows';
import type { Body, Symbols, TextRange } from '../types';
import type { LineTable } from './lineTable';
import type { CellLayout } from './symbols';

/** The rows of the table, numbered by their lines. */
export function recordedRows(text: string, table: LineTable, { symbols, margin }: CellLayout): RecordedRows {
  // One UTF-16 unit tells the state. For an emoji that is the second, as the first is the same in most.
  const stateOfUnit = new Uint8Array(LAST_SINGLE_UNIT + 1);
  for (const symbol of symbols.alive + (symbols.otherAlive ?? ''))
    stateOfUnit[symbol.charCodeAt(symbol.length - 1)] = 1;
  const tellingUnit = (symbols.alive.codePointAt(0) ?? 0) > LAST_SINGLE_UNIT ? 1 : 0;

  const rangeOf = (row: number): TextRange => {
    const { start, end } = table.rangeOf(row);
    return { start: Math.min(start + margin, end), end };
  };
  const lengthOf = (row: number): number =>
    symbols.isWide ? Math.ceil(Math.max(0, table.lengthOf(row) - margin) / 2) : table.lengthOf(row);
  return {
    rangeOf,
    lengthOf,
    rangesOfCells: (row) => cellRanges(text, rangeOf(row), symbols),
    read(row: number, states: Uint8Array, offset: number): void {
      const range = rangeOf(row);
      const { start, end } = range;
      const isOneUnitPerCell = symbols.separator === '' && end - start === lengthOf(row);
      if (isOneUnitPerCell) {
        for (let at = start; at < end; at++) states[offset++] = stateOfUnit[text.charCodeAt(at)];
        return;
      }
      scanRow(text, range, symbols, (column, from, to) => {
        if (to > from) states[offset + column] = stateOfUnit[text.charCodeAt(from + tellingUnit)];
      });
    },
  };
}

/** The rows of a board, from the origin downwards. */
export function placedRows(recorded: RecordedRows, board: BoardRows): Row[] {
  checkRowCount(board.length);
  return board.map((row, y) => ({ ...recorded.rangeOf(row), x: 0n, y: BigInt(y) }));
}

export function labelsOf(symbols: Symbols): Pick<Body, 'title' | 'description'> {
  const { alive, dead } = symbols;
  return hasBlankDead(symbols)
    ? { title: GRID_LABELS.titleOnBlanks({ alive }), description: GRID_LABELS.descriptionOnBlanks({ alive }) }
    : { title: GRID_LABELS.title({ alive, dead }), description: GRID_LABELS.description({ alive, dead }) };
}
