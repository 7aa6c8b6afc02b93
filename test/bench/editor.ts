import fs from 'node:fs';
import { writePattern } from '../../src/formats/write';
import { randomBoard, seededRandom } from '../../src/life/random';
import { launch } from '../support/workbench.mjs';
import { gollyPattern, median, printTable, soup } from './measure';

const code = await launch({ settings: { 'git.enabled': false } });
const rows = [];

async function chooseSpeed(preview, label) {
  await preview.frame.locator('.speed').click();
  await code.choose(label);
}

/** Over three seconds: new frames from the worker and generations, each a second, and the page's longest stall. */
function watch(preview, isPanning = false) {
  return preview.canvas.evaluate(async (canvas, pans) => {
    const generation = () => Number(/Generation ([\d,]+)/.exec(document.body.textContent)[1].replaceAll(',', ''));
    const { postMessage } = Worker.prototype;
    let frames = 0;
    Worker.prototype.postMessage = function (message) {
      frames += Number(message.type === 'painted');
      postMessage.call(this, message);
    };
    const [start, first] = [performance.now(), generation()];
    let stall = 0;
    for (let last = start; last < start + 3000; last = performance.now()) {
      if (pans)
        canvas.dispatchEvent(new WheelEvent('wheel', { deltaX: 6 * Math.sign(Math.sin((last - start) / 200)) || 6 }));
      await new Promise(requestAnimationFrame);
      stall = Math.max(stall, performance.now() - last);
    }
    Worker.prototype.postMessage = postMessage;
    return {
      frames: Math.round(frames / 3),
      generations: Math.round((generation() - first) / 3),
      stall: Math.round(stall),
    };
  }, isPanning);
}

/** When an event next happens in a frame, on the clock that all frames share. */
const nextEvent = (frame, type) =>
  frame.evaluateHandle(
    (name) => ({
      when: new Promise((resolve) => addEventListener(name, () => resolve(Date.now()), { once: true, capture: true })),
    }),
    type,
  );
const nextChange = (locator) =>
  locator.evaluateHandle((node) => ({
    when: new Promise((resolve) =>
      new MutationObserver(() => resolve(Date.now())).observe(node, {
        childList: true,
        subtree: true,
        characterData: true,
      }),
    ),
  }));
const when = (handle) => handle.evaluate((event) => event.when);

async function openTimed(name, content) {
  await code.open(name, content);
  await code.page
    .locator('.editor-actions')
    .getByRole('button', { name: /Open Preview to the Side/ })
    .waitFor();
  await code.keyboard.press('Control+k');
  const start = Date.now();
  await code.keyboard.press('v');
  const preview = await code.preview();
  return { preview, delay: Date.now() - start };
}

async function firstPicture(title, name, content, times = 3) {
  const tries = [];
  while (tries.length < times) {
    await code.tidy();
    tries.push(await openTimed(name, content));
  }
  rows.push([`First picture, ${title}`, `${median(tries.map(({ delay }) => delay))} ms`]);
  return tries.at(-1).preview;
}

async function pauseDelay(title, preview) {
  const delays = [];
  for (let count = 0; count < 7; count++) {
    await preview.frame.getByText(/^Generation/).click();
    await code.answer('Go to generation', '2^50');
    await preview.frame.getByRole('progressbar').waitFor();
    await watch(preview);
    const pause = (button) =>
      new Promise((resolve) => {
        const start = performance.now();
        new MutationObserver(() => resolve(performance.now() - start)).observe(button, {
          attributeFilter: ['aria-label'],
        });
        button.click();
      });
    delays.push(await preview.button('Pause').evaluate(pause));
  }
  rows.push([`Pause, ${title}`, `${median(delays).toFixed(0)} ms, at worst ${Math.max(...delays).toFixed(0)} ms`]);
}

async function keystrokes(title, watched, keys) {
  const delays = [];
  for (const key of keys) {
    const [pressed, changed] = [await nextEvent(code.page, 'keydown'), await nextChange(watched)];
    await code.keyboard.press(key);
    delays.push((await when(changed)) - (await when(pressed)));
  }
  rows.push([title, `${median(delays)} ms, at worst ${Math.max(...delays)} ms`]);
}

const board = writePattern(randomBoard(64, 64, 1400, seededRandom(1)), 'grid').text;
await firstPicture('64×64 board, in a new window', 'first.life', board, 1);
let preview = await firstPicture('64×64 board', 'board.life', board);
await chooseSpeed(preview, '30 generations a second');
await preview.click('Play');
const small = await watch(preview);
await preview.shows('generator');
rows.push([
  '64×64 board on the generator engine, set to 30 a second',
  `${small.generations} generations a second, longest stall ${small.stall} ms`,
]);
await preview.click('Reset');
await code.moveCursor(1, 1);
const typing = (key) => Array(10).fill([key, 'Backspace']).flat();
await keystrokes('From a keystroke to the board, 64×64', preview.frame.locator('.status'), typing('#'));

preview = await firstPicture('1024×1024 soup', 'soup.rle', soup(1024));
await chooseSpeed(preview, '60 generations a second');
await preview.click('Play');
rows.push(['Playing a 1024×1024 soup', `${(await watch(preview)).frames} frames a second`]);
await preview.click('Pause');
await code.tidy();

await code.open('galaxy.mc.gz', fs.readFileSync(gollyPattern('metapixel-galaxy')));
preview = await code.preview();
rows.push(['Panning metapixel-galaxy, all in view', `${(await watch(preview, true)).frames} frames a second`]);
await code.tidy();

preview = await code.openPreview('primes.rle', fs.readFileSync(gollyPattern('twinprimes')));
await pauseDelay('inside a HashLife step of twinprimes', preview);

await firstPicture('5 MB of RLE', 'large.rle', soup(2560));
await code.moveCursor(3, 1);
await keystrokes(
  'From a keystroke to the text, 5 MB with its preview open',
  code.editor('large.rle').locator('.view-lines').first(),
  [...typing('b'), ...typing('o')],
);
await code.close();
printTable('In VS Code', ['Measure', 'Figure'], rows);
