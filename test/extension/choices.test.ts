import assert from 'node:assert/strict';
import { PreviewChoices } from '../../src/extension/preview/choices';
import { withChosenEdges, withChosenRule } from '../../src/core/operations/choices';

const rule = (text) => (choices) => withChosenRule(choices, text);
const edges = (name) => (choices) => withChosenEdges(choices, name);
const stated = (record) => JSON.parse(JSON.stringify(record));

async function storedAfter(...changes) {
  const choices = new PreviewChoices({ canUse: async (wanted) => wanted.rule !== 'refused', changed: () => undefined });
  await Promise.all(changes.map((change) => choices.change(change)));
  return stated(choices.stored);
}

describe('the choices of rule and edges', () => {
  const typed = rule('B36/S23:T40,30');

  it('let the later one decide the edges', async () => {
    assert.deepEqual(await storedAfter(edges('walls'), typed), { rule: 'B36/S23:T40,30' });
    assert.deepEqual(await storedAfter(typed, edges('walls')), { rule: 'B36/S23:T40,30', edges: 'walls' });
    assert.deepEqual(await storedAfter(typed, edges(undefined)), { rule: 'B36/S23' });
    assert.deepEqual(await storedAfter(typed, rule('B2/S:T0,0')), { rule: 'B2/S:T0,0' });
  });

  it('keep typed edges through another rule', async () => {
    assert.deepEqual(await storedAfter(typed, rule('B2/S')), { rule: 'B2/S:T40,30' });
    assert.deepEqual(await storedAfter(typed, rule(undefined)), { rule: ':T40,30' });
    assert.deepEqual(await storedAfter(rule('B2/S'), rule(undefined)), {});
  });

  it('stay as they were when one is refused', async () =>
    assert.deepEqual(await storedAfter(typed, rule('refused:P9,9'), edges('walls')), {
      rule: 'B36/S23:T40,30',
      edges: 'walls',
    }));

  it('come back as they were stored', () => {
    for (const stored of [
      { rule: 'B36/S23:K40*,30', engine: 'simd' },
      { rule: ':T8,8', edges: 'walls' },
      { edges: 'plane' },
    ]) {
      const choices = new PreviewChoices({});
      choices.restore(stored);
      assert.deepEqual(stated(choices.stored), stored);
    }
  });
});
