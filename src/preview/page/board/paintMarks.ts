import type { Cell } from '../../../core/life/cells/cells';
import { stateOfSample } from '../../../core/life/cells/raster';
import { cellRect, contains, keyOf, moved, type Point } from '../../../core/life/geometry';
import type { ShownSelection } from '../../protocol/editing';
import type { Inspection } from '../../protocol/run';
import { type FloatingCell, movedCells } from '../../../core/editing/gestures';
import { LARGE_CELL } from './paintCells';
import {
  cellSize,
  colourOf,
  eachSample,
  hairline,
  outline,
  type Scene,
  shownState,
  traceHexagon,
  upright,
} from './scene';
import { css } from './theme';

/** Each cell that has had its turn shows its next state as a smaller square within the current one. */
function paintNext(scene: Scene, next: Uint8Array): void {
  const { context, theme, frame } = scene;
  const line = hairline(scene);
  const squares = (colour: string, share: number, matches: (index: number) => boolean): void => {
    context.fillStyle = colour;
    eachSample(scene, matches, (x, y, size) => {
      const inset = size < 5 ? 0 : Math.round(((size - line) * (1 - share)) / 2);
      context.fillRect(
        x + line + inset,
        y + line + inset,
        Math.max(1, size - line - 2 * inset),
        Math.max(1, size - line - 2 * inset),
      );
    });
  };
  squares(css(theme.accent, 0.14), 1, (index) => next[index] > 0);
  squares(css(theme.dead), 0.56, (index) => next[index] > 0 && frame.cells[index] > 0);
  if (!scene.states) return squares(css(theme.born), 0.44, (index) => next[index] > 1);
  for (const mark of new Set(next))
    if (mark > 1) squares(css(colourOf(scene, mark - 1)), 0.44, (index) => next[index] === mark);
}

function paintCount(scene: Scene, cell: Point, count: number): void {
  const { context, theme, projection } = scene;
  const [x, y, size] = projection.box(cellRect(cell));
  const radius = Math.max(7 * projection.screen.pixelRatio, size * 0.22);
  const centre = cellSize(scene) >= 20 ? [x + size / 2, y + size / 2] : [x + size + radius, y - radius];
  upright(scene, centre[0], centre[1], (centreX, centreY) => {
    context.beginPath();
    context.arc(centreX, centreY, radius, 0, 2 * Math.PI);
    context.fillStyle = css(theme.accent);
    context.fill();
    context.fillStyle = css(theme.dead);
    context.font = `bold ${radius * 1.5}px ${theme.font}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText(String(count), centreX, centreY + radius * 0.08);
  });
}

export function paintInspection(scene: Scene, { cell, asked, neighbours }: Inspection): void {
  const { theme, frame } = scene;
  if (frame.next) paintNext(scene, frame.next);
  if (!cell) return;
  outline(scene, cellRect(cell), css(theme.accent), 3);
  if (asked && neighbours.length > 0) {
    if (!asked.cell || keyOf(asked.cell) !== keyOf(asked.place))
      outline(scene, cellRect(asked.place), css(theme.asked), 2, [3, 3]);
    if (asked.cell) outline(scene, cellRect(asked.cell), css(theme.asked), 3);
  }
  if (cell.next === undefined)
    paintCount(
      scene,
      cell,
      neighbours.reduce((sum, state) => sum + state, 0),
    );
}

/** The cells that float, or that are about to. */
function carriedCells(
  { frame }: Scene,
  { area, floating }: ShownSelection,
  isDragged: boolean,
): readonly FloatingCell[] {
  if (floating || !isDragged || frame.viewport.shift > 0) return floating?.cells ?? [];
  const { left, top, width } = frame.viewport;
  const cells: FloatingCell[] = [];
  frame.cells.forEach((sample, index) => {
    const cell = sample > 0 && { x: left + BigInt(index % width), y: top + BigInt(Math.floor(index / width)) };
    if (cell && contains(area, cell)) cells.push({ ...cell, state: stateOfSample(sample), covers: 0 });
  });
  return cells;
}

/** The cell inside the grid lines. */
function fillCell(scene: Scene, cell: Point, state: number): void {
  const { context, projection } = scene;
  const [x, y, size] = projection.box(cellRect(cell));
  const line = cellSize(scene) >= LARGE_CELL ? hairline(scene) : 0;
  context.fillStyle = css(colourOf(scene, state));
  context.beginPath();
  if (projection.screen.isSlanted && line > 0) traceHexagon(context, x, y, size, 1 - line / size);
  else context.rect(x + line, y + line, size - line, size - line);
  context.fill();
}

/** A floating cell is a diamond, so that a live cell beneath it shows at its corners. */
function paintFloating(scene: Scene, cells: readonly Cell[], state: number): void {
  const { context, theme, projection } = scene;
  const line = hairline(scene);
  context.beginPath();
  for (const cell of cells.filter((each) => each.state === state)) {
    const [left, top, size] = projection.box(cellRect(cell));
    const radius = size / 2;
    upright(scene, left + (size + line) / 2, top + (size + line) / 2, (x, y) => {
      context.moveTo(x - radius, y);
      context.lineTo(x, y - radius);
      context.lineTo(x + radius, y);
      context.lineTo(x, y + radius);
      context.closePath();
    });
  }
  context.fillStyle = css(colourOf(scene, state));
  context.fill();
  context.strokeStyle = css(theme.accent);
  context.lineWidth = Math.max(line, projection.scale / 12);
  context.stroke();
}

function paintSelection(scene: Scene, selection: ShownSelection, dragged: Point): void {
  const { context, projection, theme } = scene;
  const isDragged = dragged.x !== 0n || dragged.y !== 0n;
  const area = moved(selection.area, dragged);
  const carried = cellSize(scene) >= 2 ? carriedCells(scene, selection, isDragged) : [];
  for (const cell of carried) fillCell(scene, cell, cell.covers);
  context.fillStyle = css(theme.accent, 0.18);
  context.fillRect(...projection.box(area));
  const floating = movedCells(carried, dragged);
  for (const state of new Set(floating.map((cell) => cell.state))) paintFloating(scene, floating, state);
  outline(scene, area, css(theme.accent), 2, selection.floating || isDragged ? [6, 4] : []);
}

export function paintMarks(scene: Scene): void {
  const { context, projection, theme, frame, marks } = scene;
  const { outlook, cursor } = marks;
  for (const cell of outlook?.wet ?? []) fillCell(scene, cell, cell.state);
  context.fillStyle = css(theme.asked, 0.3);
  for (const region of marks.highlights) {
    context.fillRect(...projection.box(region));
    outline(scene, region, css(theme.asked), 1);
  }
  if (outlook?.selection) paintSelection(scene, outlook.selection, outlook.dragged);
  if (cursor) outline(scene, cellRect(cursor), css(shownState(frame, cursor) ? theme.accent : theme.alive), 2, [2, 2]);
}
