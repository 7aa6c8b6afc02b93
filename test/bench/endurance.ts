// Ten minutes of play, with the memory of the browser's renderers read once a minute.
import { execFileSync } from 'node:child_process';
import { setTimeout as wait } from 'node:timers/promises';
import { launch } from '../support/workbench.mjs';
import { printTable, soup } from './measure';

const code = await launch({ settings: { 'lifePreview.speed': 60, 'git.enabled': false } });
const preview = await code.openPreview('soup.rle', soup(512, 'B34/S34:T512,512'));
await preview.click('Play');
const browser = await code.page.context().browser().newBrowserCDPSession();
const rows = [];
for (let minute = 1; minute <= 10; minute++) {
  await wait(60_000);
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', renderers.join()], { encoding: 'utf8' })
    .trim()
    .split(/\s+/);
  rows.push([
    minute,
    await preview.generation(),
    Math.round(kilobytes.reduce((sum, each) => sum + Number(each), 0) / 1024),
  ]);
}
await code.close();
printTable(
  'Ten minutes of a 512×512 torus that never settles',
  ['Minute', 'Generation', 'Window and worker, MB'],
  rows,
);
