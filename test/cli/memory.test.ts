import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { steppingProgress } from '../../src/cli/terminal';
import { writePattern } from '../../src/core/formats/write';
import { randomBoard, seededRandom } from '../../src/core/life/random';
import { engineAfter } from '../../src/core/operations/step';
import { engineOptions } from '../support/boards';
import { CLI, save, scratch } from '../support/command';

const soup = (side) => ({ ...randomBoard(side, side, (side * side) / 2, seededRandom(1)), grid: undefined });

describe('a long run', () => {
  it('says that HashLife is inside a jump, and otherwise where the engine is', () => {
    const linesOf = (choice) => {
      const lines = new Set();
      const task = engineAfter(soup(256), 2n ** 30n, engineOptions(choice), (engine) =>
        lines.add(steppingProgress(engine, 0, 5)),
      );
      for (let turn = 0; turn < 3; turn++) task.next();
      return [...lines];
    };
    assert.match(linesOf('hashlife').at(-1), /^Stepping 0%, 5 s: in one jump of 2\^30 generations/);
    assert.match(linesOf('simd').at(-1), /^Stepping 0%, 5 s: at generation [1-9]/);
  });

  it('warns while HashLife is short of memory', async () => {
    save('soup.rle', writePattern(soup(1000), 'rle').text);
    const line = 'info soup.rle --rule B2/S --steps 2^20 --engine hashlife --memory 16';
    const child = spawn(process.execPath, [CLI, ...line.split(' ')], { cwd: scratch });
    try {
      const [chunk] = await once(child.stderr, 'data');
      assert.match(String(chunk), /^soup.rle: warning: HashLife is short of memory at 16 MB.*--memory/);
    } finally {
      child.kill();
    }
  });

  // Each cell lies in a tile of its own.
  const SCATTERED = `#Life 1.06\n${Array.from({ length: 40_000 }, (_, cell) => `${(cell % 200) * 131} ${Math.floor(cell / 200) * 137}`).join('\n')}`;
  for (const [title, nodeFlags, flags, expected] of [
    ['simd reaches --memory', [], '--engine simd --memory 16', /too large for the simd engine within the memory limit/],
    ['the system gives simd no more', ['--wasm-max-mem-pages=100'], '--engine simd', /system has no more memory/],
    [
      'the system gives HashLife no more',
      ['--wasm-max-mem-pages=50'],
      '--engine hashlife --rule B1/S',
      /outgrown the memory/,
    ],
  ]) {
    it(`ends with one error, and spares the output file, when ${title}`, () => {
      const args = [
        'run',
        save('scattered.lif', SCATTERED),
        '--steps',
        '500',
        '-o',
        save('kept.lif', 'precious'),
        ...flags.split(' '),
      ];
      const { status, stderr } = spawnSync(process.execPath, [...nodeFlags, CLI, ...args], {
        cwd: scratch,
        encoding: 'utf8',
      });
      assert.deepEqual([status, fs.readFileSync(path.join(scratch, 'kept.lif'), 'utf8')], [1, 'precious']);
      assert.match(stderr, /^(.*: warning: .*\n)?scattered.lif: error: .*\n$/);
      assert.match(stderr, expected);
    });
  }
});
