import { countLit, stateOfSample } from '../../../core/life/cells/raster';
import type { Frame } from '../../protocol/worker';
import { GRID_LINE_STRENGTH, mix, type Rgb, strengthOf } from '../../../core/view/colours';
import { contrast } from '../../../core/view/palette';
import { LONGEST_TRAIL, MOST_SHAPES, OLDEST } from './ages';
import { paintHexagons, paintHoneycomb } from './paintHexagons';
import { cellSize, colourOf, eachSample, frameBox, hairline, type Scene, upright } from './scene';
import { css, type Theme } from './theme';

/** In CSS pixels: from here on there are grid lines, and births and deaths have shapes. */
export const LARGE_CELL = 7;
/** From here on a cell shows the number of its state, so that no two differ by colour alone. */
const NUMBERED_CELL = 18;
/** When only this many pixels are lit, zoomed far out, each is drawn as a dot that can be seen. */
const FEW_SAMPLES = 400;

const buffer = new OffscreenCanvas(1, 1);
const bufferContext = buffer.getContext('2d');
let image = new ImageData(1, 1);
/** All that `image` was made from. A camera that is ahead of its frame paints that frame again. */
let ingredients: unknown[] = [];

const packed = ([red, green, blue]: Rgb): number => (0xff << 24) | (blue << 16) | (green << 8) | red;

function ageColour({ dead, young, middle, old }: Theme, age: number): Rgb {
  if (age <= 0) return age === 0 ? dead : mix(dead, old, 0.3 * (1 + age / (LONGEST_TRAIL + 1)));
  const share = Math.min(1, Math.log(age) / Math.log(OLDEST));
  return share < 0.5 ? mix(young, middle, share * 2) : mix(middle, old, share * 2 - 1);
}

/** How a sample differs from the pattern that the board is compared with. Zoomed out, a sample is a density. */
function changeAt({ cells, base, viewport }: Frame, index: number): 'none' | 'added' | 'removed' | 'changed' {
  const [now, before] = [cells[index], base?.[index] ?? 0];
  if (viewport.shift > 0 && now !== before) return now > before ? 'added' : 'removed';
  if (stateOfSample(now) === stateOfSample(before)) return 'none';
  if (now === 0) return 'removed';
  return before === 0 ? 'added' : 'changed';
}

/** Gives each sample a pixel of `image` and `buffer`. Where births get a shape of their own, they are left out. */
function colourSamples(scene: Scene, hasShapes: boolean): void {
  const { states, theme, frame, ages, colouring } = scene;
  const { width, height, shift } = frame.viewport;
  const wanted = [frame, states, theme, ages.values, colouring, hasShapes, cellSize(scene) >= LARGE_CELL];
  if (wanted.every((each, index) => each === ingredients[index])) return;
  ingredients = wanted;
  if (image.width !== width || image.height !== height) {
    image = new ImageData(width, height);
    Object.assign(buffer, { width, height });
  }
  const byAge = shift === 0 && !frame.base && !states && (colouring === 'age' || hasShapes);
  const colours = Int32Array.from({ length: 256 }, (_, byte) => {
    if (states && shift === 0) return packed(colourOf(scene, stateOfSample(byte)));
    if (!byAge) return packed(mix(theme.dead, theme.alive, strengthOf(byte)));
    const age = (byte << 24) >> 24;
    return packed(colouring === 'age' ? ageColour(theme, age) : age > 1 ? theme.alive : theme.dead);
  });
  const source = byAge ? new Uint8Array(ages.values.buffer) : frame.cells;
  const pixels = new Int32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) pixels[index] = colours[source[index]];
  const { base, cells } = frame;
  if (base) {
    const [added, removed, kept] = [theme.born, theme.died, mix(theme.dead, theme.alive, 0.45)].map(packed);
    for (let index = 0; index < pixels.length; index++) {
      const change = changeAt(frame, index);
      if (change === 'added') pixels[index] = added;
      else if (change === 'changed') pixels[index] = packed(theme.accent);
      else if (change === 'removed' && cellSize(scene) < LARGE_CELL) pixels[index] = removed;
      else if (change === 'none' && cells[index] > 0) pixels[index] = kept;
    }
  }
  bufferContext?.putImageData(image, 0, 0);
}

function paintSquares(scene: Scene): void {
  const { context } = scene;
  context.imageSmoothingEnabled = false;
  context.drawImage(buffer, ...frameBox(scene));
}

/** A birth is a disc, and a death the outline of one. */
function paintChanges(scene: Scene): void {
  const { context, theme, ages } = scene;
  const line = hairline(scene);
  const discs = (age: number, share: number): void => {
    context.beginPath();
    eachSample(
      scene,
      (index) => ages.values[index] === age,
      (x, y, size) => {
        const radius = ((size - line) / 2) * share;
        context.roundRect(
          x + (size + line) / 2 - radius,
          y + (size + line) / 2 - radius,
          radius * 2,
          radius * 2,
          radius * (age > 0 ? 0.75 : 1),
        );
      },
    );
  };
  discs(1, 1);
  context.fillStyle = css(theme.born);
  context.fill();
  discs(-1, 0.5);
  context.strokeStyle = css(theme.died, theme.isHighContrast ? 1 : 0.5);
  context.lineWidth = line;
  context.stroke();
}

function paintComparison(scene: Scene): void {
  const { context, theme, frame } = scene;
  const cross = (
    colour: Rgb,
    matches: (index: number) => boolean,
    arms: readonly (readonly [number, number])[],
  ): void => {
    context.beginPath();
    eachSample(scene, matches, (x, y, size) => {
      for (const [dx, dy] of arms) {
        context.moveTo(x + size * (0.5 - dx), y + size * (0.5 - dy));
        context.lineTo(x + size * (0.5 + dx), y + size * (0.5 + dy));
      }
    });
    context.strokeStyle = css(colour);
    context.lineWidth = Math.max(1, scene.projection.scale / 9);
    context.stroke();
  };
  cross(theme.dead, (index) => changeAt(frame, index) === 'added', [
    [0.26, 0],
    [0, 0.26],
  ]);
  cross(theme.dead, (index) => changeAt(frame, index) === 'changed', [[0.26, -0.26]]);
  cross(theme.died, (index) => changeAt(frame, index) === 'removed', [
    [0.26, 0.26],
    [0.26, -0.26],
  ]);
}

function paintGridLines(scene: Scene): void {
  const { context, theme, projection } = scene;
  const { screen, scale, viewport } = projection;
  const [left, top] = projection.box({ ...viewport, width: 0n, height: 0n });
  context.fillStyle = css(mix(theme.dead, theme.alive, GRID_LINE_STRENGTH * (theme.isHighContrast ? 2.5 : 1)));
  for (let x = left; x < screen.width; x += scale) context.fillRect(x, 0, hairline(scene), screen.height);
  for (let y = top; y < screen.height; y += scale) context.fillRect(0, y, screen.width, hairline(scene));
}

function paintSpecks(scene: Scene): void {
  const { context, theme, frame } = scene;
  const lit = countLit(frame.cells, FEW_SAMPLES + 1);
  if (lit > FEW_SAMPLES || frame.base) return;
  const radius = (lit > 40 ? 1 : 2) * hairline(scene);
  context.fillStyle = css(theme.alive);
  eachSample(
    scene,
    (index) => frame.cells[index] > 0,
    (x, y, size) => context.fillRect(x - radius, y - radius, size + 2 * radius, size + 2 * radius),
  );
}

function paintStateNumbers(scene: Scene): void {
  const { context, theme, frame, projection } = scene;
  const line = hairline(scene);
  Object.assign(context, {
    font: `${projection.scale * 0.42}px ${theme.font}`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  eachSample(
    scene,
    (index) => stateOfSample(frame.cells[index]) > 1,
    (left, top, size, index) => {
      const state = stateOfSample(frame.cells[index]);
      const colour = colourOf(scene, state);
      context.fillStyle = css(
        contrast(colour, theme.dead) > contrast(colour, theme.alive) ? theme.dead : theme.alive,
        0.7,
      );
      upright(scene, left + (size + line) / 2, top + (size + line) / 2, (x, y) =>
        context.fillText(String(state), x, y),
      );
    },
  );
}

/** `paintEdges` blanks what is outside the board, and so must come before hexagons, whose corners reach over the edge. */
export function paintCells(scene: Scene, paintEdges: () => void): void {
  const { frame, ages, colouring, inspection, states, projection } = scene;
  const isLarge = cellSize(scene) >= LARGE_CELL && frame.viewport.shift === 0 && frame.cells.length < MOST_SHAPES;
  const hasHexagons = isLarge && projection.screen.isSlanted === true;
  const isPlain = !frame.base && !inspection?.cell && !states && !hasHexagons;
  const hasShapes = isLarge && isPlain && colouring === 'changes' && ages.isExact;
  colourSamples(scene, hasShapes);
  if (hasHexagons) paintHoneycomb(scene);
  else paintSquares(scene);
  if (cellSize(scene) >= LARGE_CELL && !hasHexagons) paintGridLines(scene);
  if (hasShapes) paintChanges(scene);
  if (frame.viewport.shift > 1) paintSpecks(scene);
  paintEdges();
  if (hasHexagons) paintHexagons(scene, image.data);
  if (isLarge && frame.base) paintComparison(scene);
  else if (isLarge && states && cellSize(scene) >= NUMBERED_CELL) paintStateNumbers(scene);
}
