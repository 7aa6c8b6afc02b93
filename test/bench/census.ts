import fs from 'node:fs';
import { identify } from '../../src/core/analysis/identify';
import { CellsBuilder } from '../../src/core/life/cells/cellsBuilder';
import { DEFAULT_MEMORY_MB } from '../../src/core/life/limits';
import { seededRandom } from '../../src/core/life/random';
import { LIFE as CONWAY } from '../../src/core/life/rules/rule';
import { finish } from '../../src/core/life/task';
import { LIFE, measure, median, printTable, saved, soup } from './measure';

/** LIFE_SOUPS and LIFE_SIDE give a shorter run. */
const SOUPS = Number(process.env.LIFE_SOUPS ?? 5000);
const SIDE = Number(process.env.LIFE_SIDE ?? 1000);
const STEPS = 30_000;

/** Objects per 16×16 soup at 50%, as Catagolue publishes them. */
const CATAGOLUE = {
  Block: 6.7,
  Blinker: 6.3,
  Beehive: 3.6,
  Glider: 1.9,
  Loaf: 1.06,
  Boat: 0.98,
  Ship: 0.67,
  Tub: 0.21,
};

function compareWithCatagolue() {
  const options = { choice: 'auto', memoryBytes: DEFAULT_MEMORY_MB * 2 ** 20, now: () => performance.now() };
  const random = seededRandom(16);
  const counts = Object.fromEntries(Object.keys(CATAGOLUE).map((name) => [name, []]));
  let open = 0;
  for (let number = 0; number < SOUPS; number++) {
    const builder = new CellsBuilder();
    for (let cell = 0; cell < 256; cell++) if (random() < 0.5) builder.addRun(cell & 15, cell >> 4, 1);
    const { kind, census = [] } = finish(identify({ cells: builder.build(), rule: CONWAY, generation: 0n }, options));
    if (kind !== 'settles' && kind !== 'dies') open++;
    else for (const name in counts) counts[name].push(Number(census.find((row) => row.name === name)?.count ?? 0));
  }
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  printTable(
    `Objects per soup, in ${SOUPS} soups of 16×16 (${open} did not settle)`,
    ['Object', 'Here', 'Standard error', 'Catagolue'],
    Object.entries(counts).map(([name, values]) => {
      const error = Math.sqrt((mean(values.map((value) => value ** 2)) - mean(values) ** 2) / values.length);
      return [name, mean(values).toFixed(2), error.toFixed(2), CATAGOLUE[name]];
    }),
  );
}

function succeeding(...command) {
  const result = measure(...LIFE, ...command);
  if (result.status !== 0) throw new Error(result.stderr);
  return result;
}

function measureAsh(side) {
  const ash = saved(`ash-${side}.rle`, '');
  const run = succeeding('run', saved('soup.rle', soup(side)), '--steps', STEPS, '-o', ash);
  const counts = [1, 2, 3].map(() => succeeding('census', ash, '--json'));
  const { census, unsettled } = JSON.parse(counts[0].stdout);
  fs.rmSync(ash);
  return {
    side,
    objects: census.reduce((sum, { count }) => sum + Number(count), 0),
    unsettled,
    running: run.seconds,
    seconds: median(counts.map(({ seconds }) => seconds)),
    megabytes: median(counts.map(({ megabytes }) => megabytes)),
  };
}

function compareSizes() {
  const [small, large] = [SIDE, Math.round(SIDE * Math.sqrt(10))].map(measureAsh);
  printTable(
    `The census of a soup after ${STEPS} generations (whole processes)`,
    ['Soup', 'Objects', 'Cells in none', 'Running, s', 'Census, s', 'Census, MB'],
    [
      ...[small, large].map(({ side, objects, unsettled, running, seconds, megabytes }) => [
        `${side}×${side}`,
        objects,
        unsettled,
        running.toFixed(2),
        seconds.toFixed(2),
        megabytes,
      ]),
      ['Ratio', '', '', '', ...['seconds', 'megabytes'].map((key) => (large[key] / small[key]).toFixed(1))],
    ],
  );
}

if (SIDE > 0) compareSizes();
if (SOUPS > 0) compareWithCatagolue();
