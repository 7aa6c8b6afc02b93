import assert from 'node:assert/strict';
import { suite } from '../support/e2e';

const BLINKER = '.#..\n.#..\n.#..\n';

suite('the inspector', (code) => {
  it('opens with a key, and marks the cell that is asked about', async () => {
    const preview = await code.openPreview('blinker.life', BLINKER);
    assert.equal(await preview.button('Step Event').isVisible(), false);
    await preview.click(preview.canvas);
    await code.keyboard.press('I');
    await preview.click('Step Event', 4);
    await preview.shows('asked 3 of its 8 neighbours, and counted 1 alive');
    const isYellow = ([red, , blue]) => red > blue + 80;
    // The place that was asked for is above the board, and the cell that answers is in its last row.
    assert.deepEqual((await preview.colours(4, 1, 0, 2, 0.03))[0].map(isYellow), [false, true, false, false]);
    await preview.clickCell(2, 1);
    await preview.shows('Query(1, 2)');
  });
});
