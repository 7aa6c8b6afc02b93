// Boards drawn as text, so that tests and their failures look like boards.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readPattern } from '../../src/core/formats/read';
import { cellsOf } from '../../src/core/life/cells/cellsBuilder';
import { universeOf } from '../../src/core/life/pattern';

/** LIFE_SEED and LIFE_RUNS give other and longer runs. */
export const SEED = Number(process.env.LIFE_SEED ?? 20261225);
export const runs = (usual) => usual * Number(process.env.LIFE_RUNS ?? 1);
export const check = (usualRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: SEED, numRuns: runs(usualRuns) });

export const rows = (drawing) => drawing.trim().split(/\s+/).join('\n');
export const point = (x, y) => ({ x: BigInt(x), y: BigInt(y) });
export const rect = (left, top, width, height) => ({
  left: BigInt(left),
  top: BigInt(top),
  width: BigInt(width),
  height: BigInt(height),
});

export function cellsFrom(drawing, left = 0, top = 0) {
  const places = rows(drawing)
    .split('\n')
    .flatMap((row, y) =>
      [...row].flatMap((symbol, x) =>
        symbol === '#' ? [point(BigInt(left) + BigInt(x), BigInt(top) + BigInt(y))] : [],
      ),
    );
  return cellsOf(places);
}

export const keysOf = (cells) => new Set(Array.from(cells, ({ x, y }) => `${x},${y}`));

/** The cells with their corner, or a list if they are too spread out to draw. */
export function picture(keys) {
  const places = [...keys].map((key) => key.split(',').map(BigInt));
  if (places.length === 0) return 'empty';
  const span = (axis) =>
    places.reduce(
      ([low, high], place) => [place[axis] < low ? place[axis] : low, place[axis] > high ? place[axis] : high],
      [places[0][axis], places[0][axis]],
    );
  const [left, right] = span(0);
  const [top, bottom] = span(1);
  if (right - left > 400n || bottom - top > 400n) return [...keys].sort().join(' ');
  const lines = [`at ${left},${top}`];
  for (let y = top; y <= bottom; y++)
    lines.push(
      Array.from({ length: Number(right - left) + 1 }, (_, x) =>
        keys.has(`${left + BigInt(x)},${y}`) ? '#' : '.',
      ).join(''),
    );
  return lines.join('\n');
}

/** `expected` is a drawing, cells, or a set of their keys. */
export function assertCells(actual, expected) {
  const cells = typeof expected === 'string' ? cellsFrom(expected) : expected;
  assert.equal(picture(keysOf(actual)), picture(cells instanceof Set ? cells : keysOf(cells)));
}

export function patternFrom(text, options) {
  const { pattern, problems } = readPattern(text, options);
  assert.ok(pattern, problems[0]?.message);
  return pattern;
}

export const universeFrom = (text) => universeOf(patternFrom(text));

/** A clock that moves a little at every look, so that nothing depends on the machine's speed. */
export function engineOptions(choice = 'auto', msPerLook = 0.01) {
  let time = 0;
  return { choice, memoryBytes: 2 ** 28, now: () => (time += msPerLook) };
}

export const GLIDER = '.#.\n..#\n###';
export const GLIDER_BOARD = '.#.....\n..#....\n###....\n.......\n.......\n.......\n';

/** Any small set of cells, as [x, y]. */
export const somePlaces = (width, height, maxLength = 60) =>
  fc.uniqueArray(fc.tuple(fc.nat(width - 1), fc.nat(height - 1)), { maxLength, selector: String, size: 'max' });
