import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { root } from '../../scripts/project.mjs';
import { requireProgram } from '../../scripts/system.mjs';
import { writePattern } from '../../src/core/formats/write';
import { randomBoard, seededRandom } from '../../src/core/life/random';

export const LIFE = [process.execPath, path.join(root, 'dist/cli.js')];
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'life-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) => values.reduce((product, value) => product * value, 1) ** (1 / values.length);

/** The target for peak memory: twice bgolly's, and 100 MB for Node.js itself. */
export const isLeanEnough = (ourMegabytes, theirMegabytes) => ourMegabytes <= 2 * theirMegabytes + 100;

export function printTable(title, headings, rows) {
  const lines = [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

export function saved(name, content) {
  fs.writeFileSync(path.join(scratch, name), content);
  return path.join(scratch, name);
}

/** A square in which half the cells live. Without a position, it is centred on a bounded grid. */
export function soup(size, rule = 'B3/S23') {
  const { text } = writePattern(
    { ...randomBoard(size, size, Math.floor((size * size) / 2), seededRandom(size)), grid: undefined },
    'rle',
  );
  return text.replace('B3/S23', rule);
}

/** A pattern of Debian's golly package, which is not part of this project. */
export function gollyPattern(name) {
  requireProgram('golly', ['bgolly']);
  return execFileSync('dpkg', ['-L', 'golly'], { encoding: 'utf8' })
    .split('\n')
    .find((file) => path.basename(file).startsWith(`${name}.`));
}

/** The whole process: wall time, and peak memory by GNU time. */
export function measure(...command) {
  const report = path.join(scratch, 'memory.txt');
  const time = requireProgram('time', ['time']);
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(time, ['-f', '%M', '-o', report, ...command.map(String)], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  return {
    status,
    stdout,
    stderr,
    seconds,
    megabytes: Math.round(fs.readFileSync(report, 'utf8').trim().split('\n').at(-1) / 1024),
  };
}
