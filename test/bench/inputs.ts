import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { seededRandom } from '../../src/core/life/random';
import { LIFE, measure, printTable, saved } from './measure';

const random = seededRandom(1);
const below = (limit) => Math.floor(random() * limit);
const LINES = {
  'RLE, dense': () => `${Array.from({ length: 2500 }, () => `${1 + below(3)}b${1 + below(3)}o`).join('')}$`,
  'RLE, sparse': () => `${Array.from({ length: 2000 }, () => `${10 + below(50)}b${1 + below(3)}o`).join('')}$`,
  Grid: () => Array.from({ length: 9999 }, () => (random() < 0.5 ? '#' : '.')).join(''),
  'Life 1.06': () => `${below(20_000)} ${below(20_000)}`,
};

function fileOf(kind, megabytes) {
  const lines = kind === 'Life 1.06' ? ['#Life 1.06'] : [];
  for (let size = 0; size < megabytes * 1e6; size += lines.at(-1).length + 1) lines.push(LINES[kind]());
  return saved('input.life', lines.join('\n') + (kind.startsWith('RLE') ? '!' : ''));
}

function cost(status, ...args) {
  const result = measure(...LIFE, ...args);
  assert.equal(result.status, status, result.stderr);
  if (status === 1) assert.match(result.stderr, /limit|at most|from 1 to 500/);
  return `${result.seconds.toFixed(1)} s, ${result.megabytes} MB`;
}

const SIZES = [1, 10, 100];
printTable(
  'Reading with `life info`',
  ['Input', ...SIZES.map((size) => `${size} MB`)],
  Object.keys(LINES).map((kind) => [kind, ...SIZES.map((size) => cost(0, 'info', fileOf(kind, size)))]),
);

/** A macrocell file of a full square: each node is four of the one before. */
function tree(levels) {
  const nodes = Array.from({ length: levels - 3 }, (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}`);
  return ['[M2]', '********$'.repeat(8), ...nodes].join('\n');
}
const blocks = Array.from({ length: 40 }, (_, n) => `#B b${n}\n#I :b${n + 1}\n#I :b${n + 1} 1 0\n#E\n`);
const withRule = (rule) => `x = 1, y = 1, rule = ${rule}\no!\n`;
const withTable = (lines) =>
  `${withRule('Huge')}@RULE Huge\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n${lines}`;
const variables = [...'abcd'].map((name) => `var ${name}={${Array.from({ length: 255 }, (_, n) => n + 1)}}\n`);
const ENORMOUS = {
  'A run of 10^15 cells': '1000000000000000o!',
  'A count of 400 digits': `${'7'.repeat(400)}bo!`,
  'A tree 100,000 levels deep': tree(100_000),
  '4 GB of gzipped zeros': Buffer.concat(Array(500).fill(gzipSync(Buffer.alloc(2 ** 23)))),
  'A full square of 2^80 cells': tree(40),
  'A thousand runs of a million cells, apart': `${'1000000o16$'.repeat(1000)}!`,
  'Xlife includes that double forty times': `#I :b0\n${blocks.join('')}#B b40\n*\n#E`,
  'A recording of 12,000,000 lines': gzipSync('Step 1\n.#.\n.#.\n\n'.repeat(3_000_000)),
  'A rule of 100,000 characters': withRule(`B3/S${'23'.repeat(50_000)}`),
  'Larger than Life of range 1,000,000': withRule('R1000000,C0,M1,S34..58,B34..45,NM'),
  'A rule file of 11 MB': withTable('0,1,0,0,0,0,0,0,0,1\n'.repeat(550_000)),
  'A table of 255^4 transitions, permuted': withTable(`${variables.join('')}1,a,a,b,b,c,c,d,d,2`),
};
printTable(
  'Refusing with `life run --to grid`',
  ['Input', 'Cost'],
  Object.entries(ENORMOUS).map(([title, content]) => [
    title,
    cost(1, 'run', saved('input.life', content), '--steps', 0, '--to', 'grid'),
  ]),
);
