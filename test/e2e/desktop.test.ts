// What differs on the desktop, as far as a browser can stand in for it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { GLIDER_BOARD, rows } from '../support/boards';
import { suite } from '../support/e2e';
import { PreviewPage } from '../support/previewPage.mjs';
import { eventually, until } from '../support/until.mjs';
import { WEB_HOST } from '../support/workbench.mjs';

const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36';

function onMac(code) {
  it('the keys with Cmd open a preview, undo and redo', async () => {
    await code.open('mac.life', '....\n.##.\n....\n');
    await code.keyboard.press('Meta+K');
    await code.keyboard.press('V');
    const preview = await code.preview();
    await preview.click('Draw');
    await preview.clickCell(0, 0);
    await eventually(() => code.text('mac.life'), /^#\.\.\.\n/);
    await code.keyboard.press('Meta+Z');
    await preview.showsBoard('.... .##. ....');
    await code.keyboard.press('Meta+Shift+Z');
    await preview.showsBoard('#... .##. ....');
  });

  it('Ctrl, Cmd or Alt pans and never draws; the board cuts, pastes, undoes and saves', async () => {
    const preview = await code.openPreview('pan.life', rows('...... ...... ......'));
    await preview.click('Draw');
    for (const key of ['Control', 'Meta', 'Alt']) {
      const [x, y] = await preview.hoverCell(2, 1);
      await code.keyboard.down(key);
      await code.page.mouse.down();
      await code.keyboard.up(key);
      await code.page.mouse.move(x + 20, y, { steps: 2 });
      await code.page.mouse.up();
      await until(`${key} to pan`, async () => (await preview.place(2, 1))[0] > x + 10);
    }
    await preview.drag([0, 0], [1, 0]);
    await eventually(() => code.text('pan.life'), rows('##.... ...... ......'));
    await code.keyboard.press('Meta+a');
    await eventually(() => preview.button('Select').getAttribute('aria-pressed'), 'true');
    // The clipboard's keys belong to the browser, which does not pretend to be on a Mac.
    for (const key of ['Control+x', 'Control+v', 'ArrowDown', 'ArrowDown', 'Meta+z', 'Meta+s'])
      await code.keyboard.press(key);
    await eventually(() => fs.readFileSync(code.path('pan.life'), 'utf8'), rows('...... ##.... ......'));
    assert.match(await code.clipboard(), /\n2o!/);
  });

  it('the debugger stops at a breakpoint', async () => {
    await code.open('web.life', GLIDER_BOARD);
    await code.command('View: Show Run and Debug');
    await code.editor('web.life').locator('.view-line').nth(4).click();
    await code.keyboard.press('F9');
    await code.keyboard.press('F5');
    await eventually(() => code.rows('.debug-variables'), /generation =\s*0/);
    await code.keyboard.press('F5');
    await eventually(() => code.rows('.debug-variables'), /Transition\(4, 2, 1\)/);
  });
}

suite('on macOS, in the web host', onMac, { settings: WEB_HOST, pageOptions: { userAgent: MAC } });

suite('a second window', (code) => {
  it('takes over a preview at its generation, and goes on following the text', async () => {
    const before = await code.openPreview('moved.life', '.....\n..#..\n..#..\n..#..\n.....\n');
    await before.click('Step', 3);
    await before.shows('Generation 3');
    const [window] = await Promise.all([
      code.page.waitForEvent('popup'),
      code.command('View: Move Editor into New Window'),
    ]);
    const frame = await until('the moved preview', async () => {
      const hasBoard = await Promise.all(window.frames().map((each) => each.getByText(/^Generation \d/).count()));
      return window.frames().find((_, index) => hasBoard[index]);
    });
    const preview = new PreviewPage(window, frame);
    await preview.shows('Generation 3');
    await preview.showsBoard('..... ..... .###. ..... .....');
    await preview.click('Step');
    await preview.shows('Generation 4');
    await code.editor('moved.life').click();
    await code.keyboard.press('Control+A');
    await code.keyboard.insertText('.....\n.##..\n.##..\n.....\n.....\n');
    await preview.showsBoard('..... .##.. .##.. ..... .....');
    await window.getByRole('tab', { name: /^Preview moved/ }).click({ button: 'middle' });
    await until('the window to close', () => window.isClosed());
  });
});
