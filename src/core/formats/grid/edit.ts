import { areaOf } from '../../life/edges/topology';
import { cellRect, ORIGIN, type Rect, union } from '../../life/geometry';
import { type DrawnRows, editDrawnRows, resizeDrawnRows } from '../rows/drawnRows';
import { linesInsertion, removeLine, startOfLine } from '../text/lines';
import { drawRows } from '../rows/rows';
import type { TextRange, PatternChange, TextEdit } from '../types';
import { sizeEdits, type SizeNumber } from './size';
import { ruleWithEdges } from './write';

/** A change that lists no cells gives the board a new size. The line that states the size is kept true. */
function smallestEdit(drawnRows: DrawnRows, size: readonly SizeNumber[], change: PatternChange): TextEdit[] {
  const { width, rows } = drawnRows;
  if (width === undefined) return editDrawnRows(drawnRows, change);
  const { changes, after } = change;
  const resized = changes.length === 0 ? areaOf(after.grid) : undefined;
  const drawn: Rect = { left: 0n, top: 0n, width: BigInt(width), height: BigInt(rows.length) };
  const area = resized ?? changes.reduce((sum, cell) => union(sum, cellRect(cell)), drawn);
  const newSize = { width: Number(area.width), height: Number(area.height) };
  return [
    ...sizeEdits(size, { width, height: rows.length }, newSize),
    ...(resized ? resizeDrawnRows(drawnRows, newSize.width, newSize.height) : editDrawnRows(drawnRows, change)),
  ];
}

/**
 * A grid's symbols also decide its edges and which symbol is alive, so the smallest edit may read back wrongly. Later
 * candidates add a line that states the edges, and the last also redraws the rows with plain symbols.
 */
export function* gridEdits(
  drawnRows: DrawnRows,
  size: readonly SizeNumber[],
  ruleRange: TextRange | undefined,
  change: PatternChange,
): Generator<TextEdit[]> {
  const { text, rows, symbols } = drawnRows;
  const { after } = change;
  const edits = smallestEdit(drawnRows, size, change);
  yield edits;

  // Of several live symbols, one that is left alone would pass for a slip, so all become the commonest.
  if (symbols.otherAlive && drawnRows.width !== undefined && change.changes.length > 0) {
    const deaths = change.changes.filter(({ state }) => state === 0);
    yield smallestEdit(drawnRows, size, { ...change, changes: [...deaths, ...after.cells] });
  }

  // Drawing over the last dead cell, say, would turn a board into the plane.
  const firstLine = rows.length > 0 ? startOfLine(text, rows[0].start) : text.length;
  const rule = ruleWithEdges(after);
  const pinEdges = ruleRange ? { ...ruleRange, text: rule } : linesInsertion(text, firstLine, [`#R ${rule}`]);
  yield [pinEdges, ...edits];

  // With the last "*" gone from a board of "o", the symbols no longer tell which is alive.
  const plain = { alive: symbols.alive === '#' ? '#' : '*', dead: '.', separator: '' };
  const redrawn = drawRows(after.cells, areaOf(after.grid) ?? after.cells.bounds ?? cellRect(ORIGIN), plain, true);
  yield [pinEdges, linesInsertion(text, firstLine, [...redrawn]), ...rows.map((row) => removeLine(text, row))];
}

/** Takes the blanks from before each row. A bracket or a quote there stays. */
export function unindented({ text, rows }: DrawnRows): TextEdit[] {
  return rows.map(({ start: end }) => {
    const start = startOfLine(text, end);
    return { start, end, text: text.slice(start, end).trimStart() };
  });
}
