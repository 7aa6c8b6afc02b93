import { plural } from '../../life/count';
import { fullRuleText } from '../../life/pattern';
import { areaOf, board } from '../../life/topology';
import { type Draft, quote } from '../draft';
import { type Drawing, editDrawing, readRows, removeLine, resizeDrawing } from '../drawing';
import { linesInsertion, startOfLine } from '../lines';
import { drawRows, editRow, mapOfRows } from '../rows';
import type { Body, Revision, TextEdit } from '../types';
import { layOut } from './layout';
import { checkSize, sizeEdits } from './size';

export function readGrid(draft: Draft): Body {
  const { text } = draft;
  const { rows, symbols, size, isGuess } = layOut(draft);
  const { cells, lengths } = readRows(draft, rows, symbols);
  const width = lengths.reduce((most, length) => Math.max(most, length), 0);
  const height = rows.length;
  const isDeadDrawn = symbols.dead.trim() !== '';
  const indent = (start: number): number => /^ */.exec(text.slice(start, start + 200))?.[0].length ?? 0;
  const isSolid = (): boolean =>
    rows.every(
      ({ start, end }) =>
        /^#+$/.test(text.slice(start, end).trim()) &&
        indent(start) === indent(rows[0].start) &&
        text.slice(start, end).trim().length === text.slice(rows[0].start, rows[0].end).trim().length,
    );
  if (!isDeadDrawn && height > 0 && isSolid())
    return solidBoard(
      draft,
      rows.map((row) => ({
        ...row,
        start: row.start + indent(row.start),
        end: row.start + text.slice(row.start, row.end).trimEnd().length,
      })),
    );

  if (isDeadDrawn && !draft.hasErrors) {
    rows.forEach((row, y) => {
      if (lengths[y] === width) return;
      const fix =
        width < 10_000
          ? { title: 'Pad the row with dead cells', edits: editRow(text, row, symbols, [], width), isTidying: true }
          : undefined;
      draft.warn(
        row,
        `This row has ${plural(lengths[y], 'cell')} and the longest has ${width}. The rest are taken as dead.`,
        fix,
      );
    });
  }
  if (isGuess)
    draft.warn(
      rows[0],
      `The symbols are unusual, so ${quote(symbols.alive)} is taken as alive. Use "#" and "." to be sure.`,
    );
  if (height > 0) checkSize(draft, size, width, height, isDeadDrawn);
  return gridBody(
    draft,
    { text, rows, symbols, width: isDeadDrawn ? width : undefined },
    cells,
    (newWidth, newHeight) => (isDeadDrawn ? sizeEdits(size, [width, height], [newWidth, newHeight]) : []),
  );
}

/** With no dead cell at all, rows of "#" are a full board. */
function solidBoard(draft: Draft, rows: Drawing['rows']): Body {
  const symbols = { alive: '#', dead: '.', separator: '' };
  const { cells, lengths } = readRows(draft, rows, symbols);
  return gridBody(draft, { text: draft.text, rows, symbols, width: lengths[0] }, cells, () => []);
}

function gridBody(
  draft: Draft,
  drawing: Drawing,
  cells: Body['cells'],
  sizeLine: (width: number, height: number) => TextEdit[],
): Body {
  const { text, rows, symbols, width } = drawing;
  const firstLine = rows.length > 0 ? startOfLine(text, rows[0].start) : text.length;
  return {
    cells,
    symbols,
    isDrawn: true,
    board: width === undefined ? undefined : board(width, rows.length),
    description:
      rows.length === 0 ? 'Empty grid' : `Grid of ${symbols.alive} on ${width === undefined ? 'blanks' : symbols.dead}`,
    map: mapOfRows(text, rows, symbols),
    *edits(revision: Revision): Generator<TextEdit[]> {
      const { after, changes } = revision;
      const rule = fullRuleText(after) + (after.grid ? '' : ':T0,0');
      const pinEdges = draft.rule.range
        ? { ...draft.rule.range, text: rule }
        : linesInsertion(text, firstLine, [`#R ${rule}`]);
      let edits: TextEdit[];
      if (changes.length === 0 && after.grid && width !== undefined) {
        edits = [
          ...sizeLine(after.grid.width, after.grid.height),
          ...resizeDrawing(drawing, after.grid.width, after.grid.height),
        ];
      } else {
        const span = (values: number[], size: number): number =>
          values.reduce((a, b) => Math.max(a, b + 1), size) - values.reduce((a, b) => Math.min(a, b), 0);
        edits = [
          ...sizeLine(
            span(
              changes.map(({ x }) => Number(x)),
              width ?? 0,
            ),
            span(
              changes.map(({ y }) => Number(y)),
              rows.length,
            ),
          ),
          ...editDrawing(drawing, revision),
        ];
      }
      yield edits;
      // Drawing over the last dead cell, say, would turn a board into the plane.
      yield [pinEdges, ...edits];
      // Or the symbols no longer tell which is which.
      const area = areaOf(after.grid) ?? after.cells.bounds ?? { left: 0n, top: 0n, width: 1n, height: 1n };
      const plain = { alive: symbols.alive === '#' ? '#' : '*', dead: '.', separator: '' };
      yield [
        pinEdges,
        linesInsertion(text, firstLine, [...drawRows(after.cells, area, plain, true)]),
        ...rows.map((row) => removeLine(text, row)),
      ];
    },
    tidy: (): TextEdit[] =>
      width === undefined
        ? []
        : rows.map(({ start }) => ({
            start: startOfLine(text, start),
            end: start,
            text: text.slice(startOfLine(text, start), start).trimStart(),
          })),
  };
}
