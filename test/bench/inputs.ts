import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { seededRandom } from '../../src/life/random';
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
  if (status === 1) assert.match(result.stderr, /limit/);
  return `${result.seconds.toFixed(1)} s, ${result.megabytes} MB`;
}

const SIZES = [1, 10, 100];
printTable(
  'Reading with `life info`',
  ['Input', ...SIZES.map((size) => `${size} MB`)],
  Object.keys(LINES).map((kind) => [kind, ...SIZES.map((size) => cost(0, 'info', fileOf(kind, size)))]),
);

const tree = (levels) =>
  `[M2]\n${'********$'.repeat(8)}\n${Array.from({ length: levels - 3 }, (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}`).join('\n')}`;
const ENORMOUS = {
  'A run of 10^15 cells': '1000000000000000o!',
  'A count of 400 digits': `${'7'.repeat(400)}bo!`,
  'A tree 100,000 levels deep': tree(100_000),
  '4 GB of gzipped zeros': Buffer.concat(Array(500).fill(gzipSync(Buffer.alloc(2 ** 23)))),
  'A full square of 2^80 cells': tree(40),
  'A thousand runs of a million cells, apart': `${'1000000o16$'.repeat(1000)}!`,
};
printTable(
  'Refusing with `life run --to grid`',
  ['Input', 'Cost'],
  Object.entries(ENORMOUS).map(([title, content]) => [
    title,
    cost(1, 'run', saved('input.life', content), '--steps', 0, '--to', 'grid'),
  ]),
);
