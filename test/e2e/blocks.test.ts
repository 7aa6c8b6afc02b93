import assert from 'node:assert/strict';
import { suite } from '../support/e2e';
import { eventually } from '../support/until.mjs';

const fenced = (...lines) => ['```life', ...lines, '```'].join('\n');
const FIRST = fenced('2o$2o!');
const SECOND = fenced('.....', '.###.', '.....');
const PAGE = `${FIRST}\nProse\n${SECOND}\nEnd`;

suite("a Markdown block's preview", (code) => {
  it('keeps its block through Enter, Revert File and a change on disk, and says when it is gone', async () => {
    await code.open('page.md', PAGE);
    await code.page.getByRole('button', { name: 'Run in Life Preview' }).nth(1).click();
    const preview = await code.preview();
    await preview.click('Pause');
    await preview.click('Reset');
    await eventually(() => code.tabs(), ['page.md', 'Preview page.md (block 2)']);

    await code.moveCursor(5, 8);
    await code.keyboard.type('\n#....');
    await preview.shows(/Population 4[^]*Torus 5×4/);
    await code.moveCursor(1, 1);
    await code.keyboard.type('Title\n');
    await code.command('File: Revert File');
    await preview.shows(/Population 3[^]*Torus 5×3/);

    code.write('page.md', `${fenced('o!')}\n${PAGE}!`);
    await eventually(() => code.tabs(), ['page.md', 'Preview page.md (block 3)']);
    await preview.click('Draw');
    await preview.clickCell(0, 0);
    await eventually(() => code.text('page.md'), `${fenced('o!')}\n${PAGE.replace('.....', '#....')}!`);

    await code.moveCursor(8, 1);
    for (let line = 0; line < 5; line++) await code.keyboard.press('Shift+ArrowDown');
    await code.keyboard.press('Delete');
    await preview.shows('The block is no longer in the page');
    const without = await code.text('page.md');
    await preview.clickCell(4, 2);
    await preview.shows('nothing to draw on');
    assert.equal(await code.text('page.md'), without);
    await code.moveCursor(1, 1);
    await code.keyboard.press('Control+z');
    await preview.shows(/^(?![^]*no longer|[^]*nothing to draw)[^]*Population 4/);
  });
});
