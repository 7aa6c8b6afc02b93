import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fitted, Projection } from '../../../src/core/view/camera';
import { slantedScreen, toRealScreen, toSlantedScreen } from '../../../src/core/view/hexagons';
import { check, point, rect } from '../../support/boards';

describe('a hexagonal board', () => {
  const screen = slantedScreen({ width: 500, height: 300, pixelRatio: 1 });
  const projection = new Projection(fitted(rect(-3, 2, 9, 7), screen), screen);
  const centreOf = (x, y) => {
    const [left, top, size] = projection.box(rect(x, y, 1, 1));
    return toRealScreen(left + size / 2, top + size / 2);
  };
  const distance = ([a, b], [c, d]) => Math.hypot(a - c, b - d);

  it('has the six neighbours equally far, and the other two further', () => {
    const ring = [
      [-1, -1],
      [0, -1],
      [1, 0],
      [1, 1],
      [0, 1],
      [-1, 0],
      [1, -1],
      [-1, 1],
    ];
    const steps = ring.map(([x, y]) => (distance(centreOf(x, y), centreOf(0, 0)) / projection.scale).toFixed(2));
    assert.deepEqual(steps, [...Array(6).fill('1.00'), '1.73', '1.73']);
  });

  it('is fitted whole', () => {
    for (const [x, y] of [centreOf(-3, 2), centreOf(5, 2), centreOf(-3, 8), centreOf(5, 8)])
      assert.ok(x > 0 && x < 500 && y > 0 && y < 300, `${x}, ${y}`);
  });

  it('picks the cell whose centre is nearest', () =>
    check(200, fc.nat(499), fc.nat(299), (x, y) => {
      const picked = projection.pick(...toSlantedScreen(x, y));
      const away = (cell) => distance(centreOf(cell.x, cell.y), [x, y]);
      for (const dx of [-1n, 0n, 1n])
        for (const dy of [-1n, 0n, 1n]) assert.ok(away(picked) <= away(point(picked.x + dx, picked.y + dy)) + 1e-6);
    }));
});
