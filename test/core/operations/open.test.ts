import assert from 'node:assert/strict';
import { fullRuleText } from '../../../src/core/life/pattern';
import { openWithChoices, withChosenRule } from '../../../src/core/operations/choices';
import { open } from '../../../src/core/operations/open';
import { assertCells, cellsFrom, GLIDER, GLIDER_BOARD } from '../../support/boards';

const RLE = 'x = 3, y = 3\nbo$2bo$3o!';

describe('opening with overrides', () => {
  it('takes the size from the suffix and the surface from the edges', () => {
    const ruleOf = (overrides) => fullRuleText(open(GLIDER_BOARD, overrides).pattern);
    assert.equal(ruleOf({ edges: 'walls' }), 'B3/S23:P7,6');
    assert.equal(ruleOf({ rule: 'HighLife:T20,10' }), 'B36/S23:T20,10');
    assert.equal(ruleOf({ rule: 'HighLife:T20,10', edges: 'walls' }), 'B36/S23:P20,10');
    assert.equal(ruleOf({ rule: 'HighLife:T20,10', edges: 'plane' }), 'B36/S23');
  });

  it('refuses a typed grid that would cut cells off', () => {
    for (const edges of [undefined, 'torus']) {
      const { pattern, problems } = open(GLIDER_BOARD, { rule: 'Life:P2,3', edges });
      assert.equal(pattern, undefined);
      assert.match(problems.map(({ message }) => message).join(), /2 live cells lie outside the grid :P2,3/);
    }
  });

  it('cuts off nothing on the plane', () => {
    const { pattern, problems } = open(GLIDER_BOARD, { rule: 'Life:P2,2', edges: 'plane' });
    assertCells(pattern.cells, GLIDER);
    assert.deepEqual(problems, []);
  });

  it('puts RLE in the same place on a typed grid, whichever of the two is moved', () => {
    const [centred, kept] = [
      open(RLE, { rule: 'Life:T9,7' }),
      openWithChoices(RLE, withChosenRule({}, 'Life:T9,7'), {}),
    ];
    assertCells(centred.pattern.cells, cellsFrom(GLIDER, -1, -1));
    assert.deepEqual([centred.pattern.grid.left, centred.pattern.grid.top], [-4, -3]);
    assertCells(kept.pattern.cells, GLIDER);
    assertCells(kept.reading.pattern.cells, GLIDER);
    assert.deepEqual([kept.pattern.grid.left, kept.pattern.grid.top], [-3, -2]);
  });

  it('gives refused edges and damaged bytes as problems', () => {
    for (const opened of [
      open(`#CXRLE Pos=3000000000,0\n${RLE}`, { edges: 'torus' }),
      open(Uint8Array.of(0x1f, 0x8b, 1)),
    ])
      assert.deepEqual([opened.pattern, opened.problems.map(({ severity }) => severity)], [undefined, ['error']]);
  });
});
