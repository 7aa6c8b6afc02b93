// Whole processes. Reading is `life info` on the same file.
import assert from 'node:assert/strict';
import { seededRandom } from '../../src/core/life/random';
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
  'Updates in place': { cause: 'in-place', step: (cells) => stepInto(cells, cells) },
  'Steps twice': { cause: 'skipped', step: (cells) => right(right(cells)) },
  'Kills its top row': { cause: 'unknown', step: (cells) => right(cells).fill(0, 0, SIDE) },
  'Flips a cell of the last board': {
    cause: 'unknown',
    step: (cells, isLast) => right(cells).map((alive, index) => alive ^ Number(isLast && index === 5050)),
  },
};

function recording(step, count) {
  const random = seededRandom(1);
  let cells = Uint8Array.from({ length: SIDE * SIDE }, () => Number(random() < 0.4));
  const boards = [];
  while (boards.length < count) {
    const symbols = String.fromCharCode(...cells.map((alive) => '.#'.charCodeAt(alive)));
    boards.push(symbols.replace(EACH_ROW, '$&\n'));
    cells = step(cells, boards.length === count - 1);
  }
  return saved('recording.txt', boards.join('\n'));
}

function seconds(command, file, expected) {
  return median(
    Array.from({ length: REPEATS }, () => {
      const { stdout, seconds } = measure(...LIFE, command, file, '--json');
      const { boards, cause } = JSON.parse(stdout);
      assert.deepEqual({ boards, cause }, { cause: undefined, ...expected });
      return seconds;
    }),
  );
}

printTable(
  `Verifying boards of ${SIDE}×${SIDE}`,
  ['Program', `Reading ${FEWEST}`, `Verifying ${FEWEST}`, 'Times reading', `Verifying ${10 * FEWEST}`, 'Times as long'],
  Object.entries(PROGRAMS).map(([title, { step, cause }]) => {
    const file = recording(step, FEWEST);
    const reading = seconds('info', file, { boards: FEWEST });
    const few = seconds('verify', file, { boards: FEWEST, cause });
    const many = seconds('verify', recording(step, 10 * FEWEST), { boards: 10 * FEWEST, cause });
    return [
      title,
      `${reading.toFixed(2)} s`,
      `${few.toFixed(2)} s`,
      (few / reading).toFixed(1),
      `${many.toFixed(2)} s`,
      (many / few).toFixed(1),
    ];
  }),
);
