// From a stop in the user's debugger to its board on screen, in the real editor.
import fs from 'node:fs';
import { debugUntilStop } from '../support/debuggers.mjs';
import { launch } from '../support/workbench.mjs';
import { median, printTable } from './measure';

const SIDE = 200;
const STOPS = 7;
const TARGET_MS = 1000;
/** Each program writes the time into this file just before it stops. */
const CLOCK = 'stopped-at.txt';

const inPython = (board) => `
import time
import numpy as np

class Cell:
    def __init__(self, x, y, alive):
        self.x, self.y, self.alive = x, y, bool(alive)

cells = np.random.default_rng(1).integers(0, 2, (${SIDE}, ${SIDE}))
while True:
    board = ${board}
    with open("${CLOCK}", "w") as clock:
        clock.write(str(time.time() * 1000))
    pass  # STOP
    around = sum(np.roll(cells, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1))
    cells = ((around == 3) | (around == 4) & (cells == 1)).astype(int)
`;

const inJavaScript = (board) => `
const SIDE = ${SIDE};
const each = (make) => Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => make(y, x)));
let seed = 1;
let cells = each(() => (seed = (seed * 48271) % 2147483647) % 2);
function next(y, x) {
  let around = 0;
  for (const row of [SIDE - 1, 0, 1])
    for (const column of [SIDE - 1, 0, 1]) around += cells[(y + row) % SIDE][(x + column) % SIDE];
  return around === 3 || (around === 4 && cells[y][x]) ? 1 : 0;
}
for (;;) {
  const board = ${board};
  require('node:fs').writeFileSync('${CLOCK}', String(Date.now()));
  cells = each(next); // STOP
}
`;

const PROGRAMS = [
  ['Python, nested lists', 'lists.py', inPython('cells.tolist()')],
  ['Python, NumPy', 'arrays.py', inPython('cells')],
  ['Python, a set of pairs', 'pairs.py', inPython('set(map(tuple, np.argwhere(cells).tolist()))')],
  [
    'Python, cell objects',
    'objects.py',
    inPython('[[Cell(x, y, cell) for x, cell in enumerate(row)] for y, row in enumerate(cells)]'),
  ],
  ['JavaScript, nested arrays', 'arrays.js', inJavaScript('cells')],
  ['JavaScript, a flat typed array', 'flat.js', inJavaScript('Uint8Array.from(cells.flat())')],
  ['JavaScript, cell objects', 'objects.js', inJavaScript('each((y, x) => ({ x, y, alive: cells[y][x] === 1 }))')],
];

const code = await launch({ settings: { 'git.enabled': false } });

/** Runs in the preview. A timer that is set while a frame is being made runs once it has been painted. */
function whenPainted(generation) {
  const isShown = () =>
    Number(/Generation (\d+)/.exec(document.body.textContent)?.[1]) === generation &&
    document.querySelector('canvas:not([aria-busy])');
  return new Promise((resolve) => {
    const look = () => (isShown() ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
}

const rows = [];
for (const [label, name, source] of PROGRAMS) {
  await debugUntilStop(code, name, source);
  await code.command('Life: Watch Board in Debugger…');
  await code.answer('Which expression', 'board');
  const preview = await code.preview();
  const delays = [];
  for (let generation = 1; generation <= STOPS; generation++) {
    const [shownAt] = await Promise.all([
      preview.frame.evaluate(whenPainted, generation),
      code.command('Debug: Continue'),
    ]);
    delays.push(Math.round(shownAt - Number(fs.readFileSync(code.path(CLOCK), 'utf8'))));
  }
  const target = median(delays) <= TARGET_MS ? `${TARGET_MS} ms` : `${TARGET_MS} ms, missed`;
  rows.push([label, `${median(delays)} ms`, `${Math.max(...delays)} ms`, target]);
  await code.tidy();
}
await code.close();

printTable(`From a stop to its ${SIDE}×${SIDE} board on screen`, ['Board', 'Median', 'Slowest', 'Target'], rows);
