import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { GLIDER, GLIDER_BOARD } from '../support/boards';
import { life, save, scratch } from '../support/command';

describe('--edges', () => {
  it('decides what lies beyond the board', () => {
    const after = (edges) => JSON.parse(life(`info - --steps 40 --edges ${edges} --json`, GLIDER_BOARD).out);
    assert.deepEqual(
      ['torus', 'walls', 'plane'].map(after).map(({ rule, population }) => [rule, population]),
      [
        ['B3/S23:T7,6', '5'],
        ['B3/S23:P7,6', '4'],
        ['B3/S23', '5'],
      ],
    );
  });

  it('holds for a random board', () => {
    const play = (flags) => life(`play --width 6 --height 5 --seed 1 --steps 3 ${flags}`).out;
    assert.equal(play('--edges walls'), play('--rule Life:P6,5'));
    assert.notEqual(play('--edges walls'), play('--edges torus'));
  });
});

describe('a pattern drawn without a margin', () => {
  const ruleOf = (flags) => JSON.parse(life(`info - --json${flags}`, GLIDER).out).rule;

  it('flies on the plane without a word', () =>
    assert.deepEqual(life('run - --steps 4', GLIDER), {
      status: 0,
      out: '#R B3/S23:T0,0\n....\n..#.\n...#\n.###\n',
      err: '',
    }));

  it('gets the board that it draws if edges are asked for', () =>
    assert.deepEqual(['', ' --edges torus', ' --edges walls'].map(ruleOf), ['B3/S23', 'B3/S23:T3,3', 'B3/S23:P3,3']));
});

describe('a grid that the user names', () => {
  it('gives its size to a random board, and refuses one that is larger', () => {
    assert.match(life('play --rule Life:T5,3 --steps 0').out, /^(?:[.#]{5}\n){3}$/);
    const { status, out, err } = life('play --rule Life:T5,3 --width 6 --steps 0');
    assert.deepEqual([status, out, /does not fit on the grid :T5,3/.test(err)], [1, '', true]);
  });
});

describe('life check', () => {
  before(() => {
    fs.mkdirSync(path.join(scratch, 'many'));
    save('many/good.life', GLIDER_BOARD);
    save('many/short.life', '.#..\n.\n....\n');
  });

  it('fails on warnings only with --strict', () => {
    const lines = ['check many/short.life', 'check many/short.life --strict', 'check many/good.life --strict'];
    assert.deepEqual(
      lines.map((line) => life(line).status),
      [0, 1, 0],
    );
  });

  it('lists the problems as JSON', () => {
    const { status, out, err } = life('check many/good.life many/short.life missing.life --json');
    const { ok, problems } = JSON.parse(out);
    assert.deepEqual(
      [status, err, ok, problems.map(({ file, line, column, severity }) => [file, line, column, severity])],
      [
        1,
        '',
        false,
        [
          ['many/short.life', 2, 1, 'warning'],
          ['missing.life', undefined, undefined, 'error'],
        ],
      ],
    );
    assert.deepEqual(
      [problems[1].code, problems[1].message],
      ['command.cannotRead', 'Cannot read the file: there is no such file or folder.'],
    );
  });

  it('expands wildcards that no shell has', () => {
    for (const pattern of [path.join('many', '*.life'), '**/sh?rt.life'])
      assert.match(life(['check', pattern]).err, /^many.short\.life:2:1: warning: [^\n]*\n$/);
    assert.match(life('check many/*.rle').err, /^many\/\*\.rle: error: /);
    assert.equal(life(['check', save('[odd] (1).life', GLIDER_BOARD)]).status, 0);
  });
});
