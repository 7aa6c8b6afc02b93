// Whole processes. Reading is `life info` on the same file.
import assert from 'node:assert/strict';
import { seededRandom } from '../../src/core/life/random';
import { boardsFrom, FAULTY_STEPS, RIGHT_STEPS } from '../support/faultyPrograms';
import { printedIn } from '../support/printing';
import { LIFE, measure, median, printTable, saved } from './measure';

const SIDE = 100;
/** LIFE_BOARDS gives a smaller run. */
const FEWEST = Number(process.env.LIFE_BOARDS ?? 1000);
const REPEATS = 5;
const EACH_ROW = new RegExp(`.{${SIDE}}`, 'g');

/** A plain program on a torus. With `next` the same array as `cells`, it has the mistake of updating in place. */
function stepInto(next, cells) {
  for (let row = 0; row < SIDE; row++) {
    for (let column = 0; column < SIDE; column++) {
      let count = 0;
      for (let down = SIDE - 1; down <= SIDE + 1; down++)
        for (let across = SIDE - 1; across <= SIDE + 1; across++)
          count += cells[((row + down) % SIDE) * SIDE + ((column + across) % SIDE)];
      next[row * SIDE + column] = Number(count === 3 || (count === 4 && cells[row * SIDE + column] === 1));
    }
  }
  return next;
}

const right = (cells) => stepInto(new Uint8Array(cells.length), cells);
const PROGRAMS = {
  Right: { step: right },
  'Right, with nothing between the boards': { step: right, between: '' },
  'Updates in place': { cause: 'in-place', step: (cells) => stepInto(cells, cells) },
  'Steps twice': { cause: 'skipped', step: (cells) => right(right(cells)) },
  'Fills its top row': { cause: 'unknown', step: (cells) => right(cells).fill(1, 0, SIDE) },
  'Flips a cell of the last board': {
    cause: 'unknown',
    step: (cells, isLast) => right(cells).map((alive, index) => alive ^ Number(isLast && index === 5050)),
  },
};

function boardTexts(step, count) {
  const random = seededRandom(1);
  let cells = Uint8Array.from({ length: SIDE * SIDE }, () => Number(random() < 0.4));
  const boards = [];
  while (boards.length < count) {
    const symbols = String.fromCharCode(...cells.map((alive) => '.#'.charCodeAt(alive)));
    boards.push(symbols.replace(EACH_ROW, '$&\n'));
    cells = step(cells, boards.length === count - 1);
  }
  return boards;
}

function cost(command, file, expected) {
  const runs = Array.from({ length: REPEATS }, () => {
    const run = measure(...LIFE, command, file, '--json');
    const { boards, cause } = JSON.parse(run.stdout);
    assert.deepEqual({ boards, cause }, { cause: undefined, ...expected });
    return run;
  });
  return { seconds: median(runs.map((run) => run.seconds)), megabytes: median(runs.map((run) => run.megabytes)) };
}

const inSeconds = ({ seconds }) => `${seconds.toFixed(2)} s`;

printTable(
  `Verifying boards of ${SIDE}×${SIDE}`,
  [
    'Program',
    `Reading ${FEWEST}`,
    `Verifying ${FEWEST}`,
    'Times reading',
    `Verifying ${10 * FEWEST}`,
    'Times as long',
    'Times the memory',
  ],
  Object.entries(PROGRAMS).map(([title, { step, cause, between = '\n' }]) => {
    const recording = (count) => saved('recording.txt', boardTexts(step, count).join(between));
    const file = recording(FEWEST);
    const reading = cost('info', file, { boards: between === '' ? undefined : FEWEST });
    const few = cost('verify', file, { boards: FEWEST, cause });
    const many = cost('verify', recording(10 * FEWEST), { boards: 10 * FEWEST, cause });
    return [
      title,
      inSeconds(reading),
      inSeconds(few),
      (few.seconds / reading.seconds).toFixed(1),
      inSeconds(many),
      (many.seconds / few.seconds).toFixed(1),
      (many.megabytes / few.megabytes).toFixed(1),
    ];
  }),
);

const USUAL = { width: 40, height: 20, boards: 30 };
const CLEAN = { symbols: ['.', '#'], rows: 'plain', heading: 'an empty line', preamble: '', lineEnd: '\n' };
const STYLES = {
  'Blank dead cells, nothing between the boards': { symbols: [' ', '*'], rows: 'trimmed', heading: 'nothing' },
  'Emoji, the white one alive': { symbols: ['⬛', '⬜'], heading: 'a heading' },
  'Colours alone, a cleared screen': {
    symbols: ['\x1b[40m  \x1b[0m', '\x1b[47m  \x1b[0m'],
    heading: 'a cleared screen',
  },
  'Numbered rows, a prompt before each board': { rows: 'numbered', heading: 'a prompt' },
};

const random = seededRandom(2);
const usualSeed = Array.from({ length: USUAL.height }, () =>
  Array.from({ length: USUAL.width }, () => Number(random() < 0.4)),
);

function addedMs(step, cause, style) {
  const boards = boardsFrom(step, usualSeed, USUAL.boards);
  const secondsIn = (each) =>
    cost('verify', saved('printout.txt', printedIn(each, boards)), { boards: USUAL.boards, cause }).seconds;
  const rightAndClean = printedIn(CLEAN, boardsFrom(RIGHT_STEPS.torus, usualSeed, USUAL.boards));
  const base = cost('verify', saved('clean.txt', rightAndClean), { boards: USUAL.boards }).seconds;
  return `${Math.round((secondsIn({ ...CLEAN, ...style }) - base) * 1000)} ms`;
}

printTable(
  `Choosing a reading, for ${USUAL.boards} boards of ${USUAL.width}×${USUAL.height}: the time over a clean, right recording`,
  ['Printed as', 'Right', 'Updates in place'],
  Object.entries(STYLES).map(([title, style]) => [
    title,
    addedMs(RIGHT_STEPS.torus, undefined, style),
    addedMs(FAULTY_STEPS['in-place'][0].step, 'in-place', style),
  ]),
);
