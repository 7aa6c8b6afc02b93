import assert from 'node:assert/strict';
import { fullRuleText } from '../../../src/core/life/pattern';
import { parseTypedRule } from '../../../src/core/operations/choices';
import { openLive } from '../../../src/core/operations/openLive';
import { open } from '../../../src/core/operations/open';
import { assertCells, cellsFrom, GLIDER, GLIDER_BOARD } from '../../support/boards';

const RLE = 'x = 3, y = 3\nbo$2bo$3o!';

describe('opening with choices', () => {
  it('takes the size from the suffix and the surface from the edges', () => {
    const ruleOf = (overrides) => fullRuleText(open(GLIDER_BOARD, overrides).pattern);
    assert.equal(ruleOf({ edges: 'walls' }), 'B3/S23:P7,6');
    assert.equal(ruleOf(parseTypedRule('HighLife:T20,10')), 'B36/S23:T20,10');
    assert.equal(ruleOf({ ...parseTypedRule('HighLife:T20,10'), edges: 'walls' }), 'B36/S23:P20,10');
    assert.equal(ruleOf({ ...parseTypedRule('HighLife:T20,10'), edges: 'plane' }), 'B36/S23');
  });

  it('refuses a typed grid that would cut cells off', () => {
    for (const edges of [undefined, 'torus']) {
      const { pattern, problems } = open(GLIDER_BOARD, { ...parseTypedRule('Life:P2,3'), edges });
      assert.equal(pattern, undefined);
      assert.match(problems.map(({ message }) => message).join(), /2 live cells lie outside the grid :P2,3/);
    }
  });

  it('lays a typed grid around cells that lie outside its usual place', () => {
    const { cells, grid } = open(`#CXRLE Pos=100,200\n${RLE}`, parseTypedRule('Life:P7,5')).pattern;
    assertCells(cells, cellsFrom(GLIDER, 100, 200));
    assert.deepEqual([grid.left, grid.top, grid.width, grid.height], [98, 199, 7, 5]);
  });

  it("keeps the file's rule under a suffix alone", () =>
    assert.equal(fullRuleText(open(`#R B36/S23\n${GLIDER_BOARD}`, parseTypedRule(':P9,9')).pattern), 'B36/S23:P9,9'));

  it('cuts off nothing on the plane', () => {
    const { pattern, problems } = open(GLIDER_BOARD, { ...parseTypedRule('Life:P2,2'), edges: 'plane' });
    assertCells(pattern.cells, GLIDER);
    assert.deepEqual(problems, []);
  });

  it('puts RLE in the same place on a typed grid, whichever of the two is moved', () => {
    const centred = open(RLE, parseTypedRule('Life:T9,7'));
    const kept = openLive(RLE, parseTypedRule('Life:T9,7'), {});
    assertCells(centred.pattern.cells, cellsFrom(GLIDER, -1, -1));
    assert.deepEqual([centred.pattern.grid.left, centred.pattern.grid.top], [-4, -3]);
    assertCells(kept.pattern.cells, GLIDER);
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
