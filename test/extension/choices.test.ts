import assert from 'node:assert/strict';
import { withChosenEdges, withChosenRule } from '../../src/core/operations/choices';
import { point } from '../support/boards';
import { editor } from './fakeVscode';
import { openPreview } from './previewRig';

const BLINKER = 'x = 3, y = 1, rule = B3/S23\n3o!\n';

const rule = (text) => (choices) => withChosenRule(choices, text);
const edges = (name) => (choices) => withChosenEdges(choices, name);
const engine = (name) => (choices) => ({ ...choices, engine: name });

/** Makes the changes without waiting for one another. */
async function storedAfter(...changes) {
  const rig = await openPreview({ '/a.rle': BLINKER });
  await rig.settle(Promise.all(changes.map((change) => rig.preview.choices.change(change))));
  return rig.stored.binding.overrides;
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
    assert.deepEqual(await storedAfter(typed, rule('B2/S:P1,1'), edges('walls')), {
      rule: 'B36/S23:T40,30',
      edges: 'walls',
    }));

  it('tell the user why one is refused, and never touch the text', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    assert.equal(await rig.choose(typed), true);
    assert.equal(await rig.choose(rule('B2/S:P1,1')), false);
    assert.match(rig.text, /That choice is not used\. \w+/);
    assert.deepEqual([rig.facts.inForce.rule, editor.textOf('/a.rle')], ['B36/S23', BLINKER]);
  });

  it('keep a typed grid where it is while cells are drawn on it', async () => {
    for (const corner of [point(6, 6), point(-5, -5)]) {
      const rig = await openPreview({ '/a.rle': 'x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n' });
      await rig.choose(rule('Life:P12,12'));
      const onBoard = ({ bounds, grid }) => [Number(bounds.left) - grid.left, Number(bounds.top) - grid.top];
      assert.deepEqual(onBoard(rig.facts), [5, 5]);
      await rig.perform({ kind: 'paint', cells: [{ ...corner, state: 1 }] });
      assert.deepEqual(onBoard(rig.facts), corner.x > 0 ? [5, 5] : [0, 0]);
      assert.equal(rig.facts.bounds.width, corner.x > 0 ? 7n : 8n);
    }
  });

  it('come back as they were stored', async () => {
    for (const overrides of [
      { rule: 'B36/S23:K40*,30', engine: 'simd' },
      { rule: ':T8,8', edges: 'walls' },
      { edges: 'plane' },
    ]) {
      const rig = await openPreview({ '/a.rle': BLINKER });
      rig.stored.binding.overrides = overrides;
      await rig.reload();
      assert.deepEqual(rig.stored.binding.overrides, overrides);
    }
  });

  it('lose only the rule if that was stored damaged', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    rig.stored.binding.overrides = { rule: 'B3/S23:?', edges: 'walls' };
    await rig.reload();
    assert.deepEqual(rig.stored.binding.overrides, { edges: 'walls' });
  });
});

describe('a choice that the text defeats', () => {
  const CASES = {
    grid: { choice: rule(':T5,5'), spoilt: 'x = 9, y = 1, rule = B3/S23\n9o!\n' },
    rule: { choice: rule('B36/S23'), spoilt: 'x = 3, y = 1, rule = 23/3/5\nACD!\n' },
    engine: { choice: engine('hashlife'), spoilt: 'x = 3, y = 1, rule = R2,C0,M1,S3..5,B3..4,NM\n3o!\n' },
  };
  for (const [name, { choice, spoilt }] of Object.entries(CASES)) {
    it(`is suspended, even across a reload, and comes back: the ${name}`, async () => {
      const rig = await openPreview({ '/a.rle': BLINKER });
      assert.equal(await rig.choose(choice), true);
      const chosen = rig.facts.inForce[name];
      await rig.user('type', '/a.rle', BLINKER, spoilt);
      assert.notDeepEqual(rig.facts.inForce[name], chosen);
      await rig.user('save', '/a.rle');
      await rig.reload();
      assert.equal((await rig.goTo(1)).outcome, 'done');
      await rig.user('type', '/a.rle', spoilt, BLINKER);
      assert.deepEqual(rig.facts.inForce[name], chosen);
    });
  }

  it('does not stand in the way of another choice', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    await rig.choose(CASES.grid.choice);
    await rig.user('type', '/a.rle', BLINKER, CASES.grid.spoilt);
    assert.equal(await rig.choose(rule('B36/S23')), true);
    assert.deepEqual(rig.stored.binding.overrides, { rule: 'B36/S23:T5,5' });
  });
});

describe('a rule file', () => {
  const LONE_CELL = 'x = 1, y = 1, rule = Lone\no!\n';
  /** Under this rule a lone cell becomes that state, so the population tells which file is in force. */
  const table = (next) =>
    `@RULE Lone\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${next}\n`;

  it('that the text names is fetched, and followed as it changes', async () => {
    const rig = await openPreview({ '/a.rle': LONE_CELL, '/Lone.rule': table(1) });
    await rig.goTo(1);
    assert.equal(rig.status.population, 1n);
    await rig.user('writeFile', '/Lone.rule', table(0));
    assert.deepEqual([rig.status.generation, rig.status.population], [1n, 0n]);
  });

  it('that is missing is taken up once it is there', async () => {
    const rig = await openPreview({ '/a.rle': LONE_CELL });
    assert.equal(rig.facts.canStep, false);
    await rig.user('writeFile', '/Lone.rule', table(1));
    assert.equal(rig.facts.canStep, true);
  });

  it('can be chosen, and is fetched again after a reload', async () => {
    const rig = await openPreview({ '/a.rle': 'x = 1, y = 1\no!\n', '/Lone.rule': table(1) });
    assert.equal(await rig.choose(rule('Lone')), true);
    await rig.reload();
    await rig.goTo(1);
    assert.deepEqual([rig.facts.inForce.rule, rig.status.population], ['Lone', 1n]);
  });

  const TWO_FOLDERS = { '/one/a.rle': LONE_CELL, '/one/Lone.rule': table(1), '/two/Lone.rule': table(0) };

  it('is that of the new folder after the pattern has moved', async () => {
    const rig = await openPreview(TWO_FOLDERS);
    await rig.goTo(1);
    await rig.user('rename', '/one/a.rle', '/two/a.rle');
    assert.equal(rig.status.population, 0n);
  });

  it('is that of the other folder when the preview follows to a pattern there', async () => {
    const rig = await openPreview({ ...TWO_FOLDERS, '/two/b.rle': LONE_CELL });
    await rig.user('activate', '/two/b.rle');
    await rig.goTo(1);
    assert.equal(rig.status.population, 0n);
  });
});
