/** Lays a list's cells on the board that the keys beside it name, and keeps those keys true through an edit. */
import { combined } from '../../life/cells/cellOps';
import { areaOf, board, type Grid } from '../../life/edges/topology';
import { withinGrid } from '../../life/pattern';
import { JSON_PROBLEMS, ROW_PROBLEMS } from '../../messages/reading';
import { isCropped } from '../boards/cropped';
import { insertion } from '../text/lines';
import type { Reader } from '../reading/reader';
import type { Body, PatternChange, TextEdit } from '../types';
import type { Settings } from './settings';

function boardOf(reader: Reader, { cells, drawnSize, boards }: Body, { size, edges }: Settings): Grid | undefined {
  if (edges?.value === 'plane') return undefined;
  const [width, height] = [size?.width?.value ?? drawnSize?.width, size?.height?.value ?? drawnSize?.height];
  if (width === undefined || height === undefined) {
    if (edges && edges.value !== 'noWrap' && !reader.rule.resolve().grid)
      reader.error(edges, JSON_PROBLEMS.needsSize());
    return undefined;
  }
  const grid = board(width, height, !edges || edges.value === 'torus' ? 'torus' : 'walls');
  const stated = size?.width ?? size?.height;
  if (drawnSize) {
    // One matrix may be a pattern in the corner of its board, but those of a recording are the whole board.
    const fits = (drawn: number, side: number): boolean => (boards?.count === 1 ? drawn <= side : drawn === side);
    if (fits(drawnSize.width, width) && fits(drawnSize.height, height)) return grid;
    reader.warn(stated, ROW_PROBLEMS.wrongSize({ first: width, second: height, ...drawnSize }));
    return { ...grid, ...drawnSize };
  }
  // Some programs give the size of the pattern, and not of a board.
  if (!edges && isCropped({ cells, rule: reader.rule.resolve().rule }, width, height)) return undefined;
  const count = cells.population - withinGrid(cells, grid).population;
  if (count > 0n) reader.error(stated, JSON_PROBLEMS.outsideSize({ count, width, height }));
  return grid;
}

function settingEdits({ size, edges }: Settings, { after }: PatternChange, isMatrix: boolean): TextEdit[] {
  if (!size || edges?.value === 'plane') return [];
  const area = areaOf(after.grid) ?? after.cells.bounds;
  const [width, height] = [Number(area?.width ?? 0), Number(area?.height ?? 0)];
  const edits = size.width ? [{ ...size.width, text: String(width) }] : [];
  if (size.height && size.height !== size.width) edits.push({ ...size.height, text: String(height) });
  else if (size.height && width !== height) edits[0].text = `[${width}, ${height}]`;
  const wouldLoseBoard = !edges && !isMatrix && after.grid !== undefined && isCropped(after, width, height);
  return wouldLoseBoard ? [insertion(size.keyStart, '"wrap": true, '), ...edits] : edits;
}

export function onNamedBoard(reader: Reader, body: Body, stated: Settings): Body {
  const isInPixels = stated.size?.width?.value === (body.drawnSize?.width ?? 0) * (stated.cellSize ?? 0);
  const settings = isInPixels ? { ...stated, size: undefined } : stated;
  const { size, edges } = settings;
  if (reader.hasErrors || (!size && !edges)) return body;
  const grid = boardOf(reader, body, settings);
  const isMatrix = body.drawnSize !== undefined;
  return {
    ...body,
    board: grid,
    isDrawn: isMatrix || grid !== undefined,
    namedEdges: edges && (edges.value === 'noWrap' ? 'walls' : edges.value),
    *edits(change: PatternChange): Generator<TextEdit[]> {
      // A board that is given a new size lists no changes, but a list of pairs has to drop those outside it.
      const isResized = change.changes.length === 0 && !isMatrix;
      const dropped = isResized ? combined(body.cells, 'minus', change.after.cells) : [];
      const changes = isResized ? Array.from(dropped, (cell) => ({ ...cell, state: 0 })) : change.changes;
      const isSizeInUse = grid !== undefined || change.after.grid === undefined;
      const settled =
        isSizeInUse && (isMatrix || (size?.width && size.height)) ? settingEdits(settings, change, isMatrix) : [];
      for (const edits of body.edits({ ...change, changes })) yield [...settled, ...edits];
    },
  };
}
