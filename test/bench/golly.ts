import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { requireProgram } from '../../scripts/system.mjs';
import { sameShape } from '../../src/core/life/cells/cellOps';
import { patternFrom } from '../support/boards';
import {
  geometricMean,
  gollyPattern,
  isLeanEnough,
  LIFE,
  measure,
  median,
  printTable,
  saved,
  scratch,
  soup,
} from './measure';

/** The title, the side, the rule, the generations, and how many times faster than bgolly we aim to be. */
const SOUPS = [
  ['2048×2048 soup on a torus', 2048, 'B3/S23:T2048,2048', 1000, 40],
  ['2048×2048 soup on the plane', 2048, 'B3/S23', 8192, 1.5],
  ['1024×1024 soup, B3678/S34678', 1024, 'B3678/S34678', 4096, 1.5],
  ['2048×2048 soup, B3/S2-i34q', 2048, 'B3/S2-i34q', 4096, 0.8],
  ['3000×3000 soup on the plane', 3000, 'B3/S23', 16_384, 4],
  ['2000×2000 soup, B3678/S34678', 2000, 'B3678/S34678', 16_384, 3],
  ['4000×4000 soup, B3/S2-i34q', 4000, 'B3/S2-i34q', 8192, 2],
];
/** Patterns of Golly's collection, each with the power of two of its generations. */
const PATTERNS = {
  'lidka-predecessor': 20,
  'Turing-Machine-3-state': 24,
  'metapixel-galaxy': 20,
  metacatacryst: 30,
  twinprimes: 20,
  'demonoid-c512-hashlife-friendly': 20,
};
/** Of other kinds, from the same collection. */
const OTHER_PATTERNS = {
  'unlimited-novelty': 15,
  'line-puffer-unstable': 14,
  jagged: 21,
  'linear-propagator-p237228340': 22,
  'fermat-primes': 18,
  hexadecimal: 14,
  'infinite-Corderships-gun': 27,
  'Cambrian-Explosion': 25,
};
const SECONDS_FOR_EACH = 10;

function race(title, file, algorithm, steps, target) {
  const golly = ['bgolly', '-a', algorithm, '-M', 1024, '-m', steps, '-i', steps];
  const theirs = [];
  const ours = [];
  // They take turns, so that a drift in the machine's speed falls on both alike. Short races are run more often.
  while (ours.length < 3 || (ours.length < 15 && theirs.length * theirs[0].seconds < SECONDS_FOR_EACH)) {
    theirs.push(measure(...golly, file));
    ours.push(measure(...LIFE, 'info', file, '--steps', steps));
    const ourPopulation = /Population: +(\d+)/.exec(ours.at(-1).stdout)[1];
    // bgolly's last line is the generation and the population, as in "1,000: 12,345".
    const theirPopulation = theirs.at(-1).stdout.trim().split(': ').at(-1).replaceAll(',', '');
    assert.equal(ourPopulation, theirPopulation, title);
  }
  if (algorithm === 'QuickLife') {
    const result = path.join(scratch, 'result.rle');
    measure(...golly, '-o', result, file);
    assert.ok(
      sameShape(
        patternFrom(measure(...LIFE, 'run', file, '--steps', steps).stdout).cells,
        patternFrom(fs.readFileSync(result, 'utf8')).cells,
      ),
      title,
    );
  }
  const [theirTime, ourTime] = [theirs, ours].map((all) => median(all.map(({ seconds }) => seconds)));
  const [theirPeak, ourPeak] = [theirs, ours].map((all) => Math.max(...all.map(({ megabytes }) => megabytes)));
  const ratio = theirTime / ourTime;
  const holds = ratio >= target && isLeanEnough(ourPeak, theirPeak);
  const engine = /Engine: +(\w+)/.exec(ours[0].stdout)[1];
  return {
    ratio,
    row: [
      title,
      `${theirTime.toFixed(2)} s, ${theirPeak} MB`,
      `${ourTime.toFixed(2)} s, ${ourPeak} MB`,
      engine,
      ratio.toFixed(2),
      `${target}${holds ? '' : ', missed'}`,
    ],
  };
}

/** The rows of some patterns, and one for their mean. */
function racePatterns(exponents, least, target) {
  const races = Object.entries(exponents).map(([name, exponent]) =>
    race(`${name} to 2^${exponent}`, gollyPattern(name), 'HashLife', 2 ** exponent, least),
  );
  const mean = geometricMean(races.map(({ ratio }) => ratio));
  const verdict = mean >= target ? target : `${target}, missed`;
  return [
    ...races.map(({ row }) => row),
    [`Geometric mean of these ${races.length}`, '', '', '', mean.toFixed(2), verdict],
  ];
}

requireProgram('golly', ['bgolly']);
const soups = SOUPS.map(
  ([title, size, rule, steps, target]) =>
    race(`${title}, ${steps} generations`, saved('soup.rle', soup(size, rule)), 'QuickLife', steps, target).row,
);
printTable(
  'Against bgolly; all results agree',
  ['Work', 'bgolly', 'life', 'Engine', 'Times faster', 'Target'],
  [...soups, ...racePatterns(PATTERNS, 1.5, 2.5), ...racePatterns(OTHER_PATTERNS, 1, 2)],
);
const idleRuns = Array.from({ length: 5 }, () => measure(process.execPath, '-e', '0').seconds);
console.log(`\nNode.js alone starts in ${median(idleRuns).toFixed(2)} s.`);
