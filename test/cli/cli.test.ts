import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { manifest, root } from '../../scripts/project.mjs';
import { GLIDER_BOARD, rows } from '../support/boards';
import { CLI, life, save, scratch } from '../support/command';
import { boardOfPixels, decodePng } from '../support/images';

describe('the life command', () => {
  before(() => save('glider.life', GLIDER_BOARD));

  it("runs a file in the file's own symbols", () => {
    assert.deepEqual(life('run -', 'ooooo\noo*oo\noo*oo\noo*oo\nooooo'), {
      status: 0,
      out: `${rows('ooooo ooooo o***o ooooo ooooo')}\n`,
      err: '',
    });
  });

  it('gives facts as JSON', () => {
    const bounds = { left: '1', top: '1', width: '3', height: '3' };
    assert.deepEqual(JSON.parse(life('info glider.life --steps 4 --json').out), {
      format: 'grid',
      rule: 'B3/S23:T7,6',
      generation: '4',
      population: '5',
      bounds,
      engine: 'generator',
    });
    assert.equal(
      JSON.parse(life('info glider.life --steps 2^80 --rule Life:T0,0 --json').out).bounds.left,
      String(2n ** 78n),
    );
    assert.equal(JSON.parse(life('info - --json', '').out).bounds, null);
  });

  it('traces as the reference does', () => {
    assert.equal(
      life(['trace', path.join(root, 'test/cases/trace.life')]).out,
      fs.readFileSync(path.join(root, 'test/cases/trace.jsonl'), 'utf8'),
    );
  });

  it('reads gzip and UTF-16 by their content', () => {
    for (const bytes of [gzipSync(GLIDER_BOARD), Buffer.from(`\uFEFF${GLIDER_BOARD}`, 'utf16le')])
      assert.equal(life('run - --steps 0', bytes).out, GLIDER_BOARD);
  });

  it('plays board after board when piped, and repeats a seeded random board', () => {
    assert.equal(
      life('play - --steps 1', rows('.... .##. .#.. ....')).out,
      `${rows('.... .##. .#.. ....')}\n\n${rows('.... .##. .##. ....')}\n`,
    );
    const random = () => life('play --width 9 --height 4 --alives 11 --seed 5 --steps 0').out;
    assert.deepEqual([random(), random().match(/#/g).length, random().length], [random(), 11, 40]);
  });

  it('identifies', () => {
    assert.deepEqual(JSON.parse(life('identify - --json', '3o!').out), {
      kind: 'oscillator',
      period: '2',
      apgcode: 'xp2_7',
      name: 'Blinker',
    });
    assert.equal(life('run glider.life --to apgcode').out, 'xq4_153\n');
  });

  it('renders', () => {
    assert.equal(life('render glider.life -o out.png --theme dark').status, 0);
    assert.equal(boardOfPixels(decodePng(fs.readFileSync(path.join(scratch, 'out.png'))), 7), GLIDER_BOARD.trim());
  });

  it('checks every file, and places every problem', () => {
    const { status, err } = life([
      'check',
      save('bad.life', '.#..\n.?..\n..k.\n....\n'),
      'missing.life',
      save('short.life', '.#.\n.\n'),
    ]);
    assert.deepEqual(
      [status, err.match(/^.*?(error|warning)/gm)],
      [1, ['bad.life:2:2: error', 'bad.life:3:3: error', 'missing.life: error', 'short.life:2:1: warning']],
    );
  });

  it('warns of what a format cannot hold', () =>
    assert.match(life('run glider.life --to life106').err, /^glider.life: warning: .*edges/));

  it('leaves the output file alone when it fails', () => {
    save('kept.life', 'precious');
    assert.equal(life('run - --steps 0 --to grid -o kept.life', 'o999999999999bo!').status, 1);
    assert.equal(fs.readFileSync(path.join(scratch, 'kept.life'), 'utf8'), 'precious');
  });

  it('exits with 2 on wrong usage', () => {
    for (const line of [
      'run',
      'fly',
      'run glider.life --steps -1',
      'run glider.life --to pdf',
      'play --width 2 --height 2 --alives 5',
      'render glider.life',
    ])
      assert.equal(life(line).status, 2, line);
    assert.deepEqual([life('--version').out.trim(), life('--help').status], [manifest.version, 0]);
  });

  it('prints no terminal escape from a file or its name', () => {
    const name = save('\x1b[2J.rle', '#N \x1b]0;x\x07\n#C \x9b2J\n3o!');
    const outputs = [
      life(['info', name]),
      life(['run', name, '--to', 'life106']),
      life(['check', name, '--rule', '\x1b[31m']),
      life(['check', '\x1b[2J']),
    ];
    assert.doesNotMatch(
      outputs
        .map(({ out, err }) => out + err)
        .join('')
        .replaceAll('\n', ''),
      /\p{Cc}/u,
    );
  });

  it('ends quietly when its reader does', async () => {
    const child = spawn(process.execPath, [CLI, 'trace', 'glider.life', '--steps', '1e9'], { cwd: scratch });
    let err = '';
    child.stderr.on('data', (chunk) => (err += chunk));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    assert.deepEqual([(await once(child, 'close'))[0], err], [0, '']);
  });
});
