/** A recording: boards that a program printed one after another. The first is the pattern, on a torus of its size. */
import { board } from '../../life/edges/topology';
import { Refusal } from '../../messages/refusal';
import { RECORDING_PROBLEMS } from '../../messages/topics/reading';
import { type BoardRows, recordingOf } from '../boards/recording';
import type { Reader } from '../reading/reader';
import { editDrawnRows, readRows } from '../rows/drawnRows';
import { hasBlankDead, mapOfRows } from '../rows/rows';
import type { Body, PatternChange, TextEdit } from '../types';
import { arePadded } from './boards';
import type { GridLines } from './lines';
import { labelsOf, placedRows, recordedRows } from './recordedRows';
import { asWideCells, type CellLayout } from './symbols';

export function readManyBoards(reader: Reader, lines: GridLines, all: readonly BoardRows[]): Body {
  const { text } = reader;
  const { table } = lines;
  const layout = wideCellsIn(text, lines, all) ?? { symbols: lines.symbols, margin: 0 };
  const { symbols } = layout;
  const areTrimmed = hasBlankDead(lines.symbols) && !arePadded(table, all[0].concat(all[1]));
  const recorded = { ...recordedRows(text, table, layout), areTrimmed };

  const rows = placedRows(recorded, all[0]);
  const { cells } = readRows(reader, rows, symbols);
  // Later boards are read only when they are asked for, but their stray characters are reported now.
  for (const line of table.linesOfKind('faultyRow'))
    if (!all[0].includes(line)) readRows(reader, placedRows(recorded, [line]), symbols);
  const boards = recordingOf(reader, recorded, all);
  return {
    cells,
    symbols,
    boards,
    isDrawn: true,
    board: board(boards.width, boards.height),
    ...labelsOf(symbols),
    map: mapOfRows(text, rows, symbols),
    edits(change: PatternChange): TextEdit[][] {
      const { width, height } = change.after.grid ?? boards;
      if (width !== boards.width || height !== boards.height) throw new Refusal(RECORDING_PROBLEMS.cannotResize());
      return [editDrawnRows({ text, rows, symbols }, change)];
    },
  };
}

/** Cells that really lay in every other column would die or fill the gaps. So the second board must still have some. */
function wideCellsIn(text: string, { table, symbols }: GridLines, all: readonly BoardRows[]): CellLayout | undefined {
  function* allRows(): Generator<string, void> {
    for (const rows of all) yield* table.textsOf(rows, text);
  }
  const wide = asWideCells(allRows(), symbols);
  if (!wide) return undefined;
  const [first, second] = all.slice(0, 2).map((rows) => [...table.textsOf(rows, text)].join('\n'));
  // A block that stands still is doubled symbols too, so those count only in boards that change.
  const couldBeStillLife = wide.symbols.separator === '' && first === second;
  return second.includes(symbols.alive) && !couldBeStillLife ? wide : undefined;
}
