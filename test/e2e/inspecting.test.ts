import assert from 'node:assert/strict';
import { trace } from '../../src/api/main';
import { GLIDER_BOARD } from '../support/boards';
import { suite } from '../support/e2e';
import { eventually } from '../support/until.mjs';

const BLINKER = '.#..\n.#..\n.#..\n';

suite('the inspector', (code) => {
  it('shows the events of a trace, the chain and the suspended yield, forwards and back', async () => {
    const preview = await code.openPreview('blinker.life', BLINKER);
    assert.equal(await preview.button('Step Event').isVisible(), false);
    await code.command('Life: Show Inspector');
    await preview.click('Step Event', 4);
    await preview.shows(/eventLoop\s+›\s+stepCell\s+›\s+countAliveNeighbours/);
    await preview.shows('asked 3 of its 8 neighbours, and counted 1 alive');
    assert.equal(await preview.frame.locator('mark.current').textContent(), 'yield query(row + down, column + right)');
    const isYellow = ([red, , blue]) => red > blue + 80;
    // The place that was asked for is above the board, and the cell that answers is in its last row.
    assert.deepEqual((await preview.colours(4, 1, 0, 2, 0.03))[0].map(isYellow), [false, true, false, false]);
    const early = await preview.log();

    await preview.click('Step Cell', 9);
    const events = [...trace(BLINKER)].slice(0, 90);
    const spelled = ({ event, row, column, reply, state }) =>
      event === 'query'
        ? `Query(${row}, ${column}) ${reply} (${reply ? 'alive' : 'dead'})`
        : `Transition(${row}, ${column}, ${state}) nothing`;
    await eventually(() => preview.log(), events.map(spelled));
    await preview.shows('is born with 3 live neighbours');
    await preview.click('Back One Cell', 8);
    await preview.click('Back One Event', 6);
    await eventually(() => preview.log(), early);
    await preview.click('Step');
    await preview.shows(/Tick\(1\)[^]*Generation 1/);
  });

  it('runs to a clicked cell after a fast jump, and walks by itself', async () => {
    const preview = await code.openPreview('jump.life', GLIDER_BOARD);
    await code.command('Life: Go to Generation…');
    await code.answer('Go to generation', '168e9');
    await preview.shows(/Generation 168,000,000,000[^]*simd/);
    await preview.click('Inspector');
    await preview.shows('The board is at generation 168,000,000,000');
    await preview.clickCell(2, 1);
    await eventually(async () => (await preview.log()).at(-1), 'Query(1, 2) 1 (alive)');
    await preview.click('Walk Slowly');
    await preview.shows('Transition(1, 2, 1)');
    await preview.click('Stop Walking');
  });

  it('has no card over the cells that are asked about, and Escape closes one elsewhere', async () => {
    const preview = await code.openPreview('card.life', GLIDER_BOARD);
    const card = preview.frame.locator('.hover.object');
    await preview.hoverCell(1, 2);
    await card.waitFor();
    await code.keyboard.press('Escape');
    await card.waitFor({ state: 'hidden' });
    await preview.hoverCell(2, 2);
    await card.waitFor();
    await code.keyboard.press('I');
    await preview.button('Step Event').waitFor();
    await preview.clickCell(1, 2);
    await preview.shows('Query(2, 1)');
    assert.equal(await card.isVisible(), false);
  });

  it('says when a pattern is too large to walk', async () => {
    const preview = await code.openPreview('large.rle', `${'400o$'.repeat(400)}!`);
    await preview.click('Inspector');
    await preview.shows('too large to walk');
  });
});
