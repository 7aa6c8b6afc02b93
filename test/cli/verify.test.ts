import assert from 'node:assert/strict';
import printouts from '../cases/printouts.json';
import recordings from '../cases/verify.json';
import { rows } from '../support/boards';
import { life, save } from '../support/command';

const FLAT = '..... ..... .###. ..... .....';
const UPRIGHT = '..... ..#.. ..#.. ..#.. .....';
const recording = (...boards) => boards.map((board) => `${rows(board)}\n`).join('\n');
const verdictOf = (flags, input) => JSON.parse(life(`verify - --json${flags && ` ${flags}`}`, input).out);

describe('life verify', () => {
  // Running a program has tests of its own.
  const cases = [...recordings, ...printouts.filter(({ command }) => !command.includes('--'))];
  for (const { name, file, text, command, expect } of cases) {
    it(name, () => {
      const { status, out } = life([...command, save(file, text), '--json']);
      const json = JSON.parse(out);
      assert.deepEqual([status, json], [expect.status ?? 0, { ...json, ...expect.json }]);
    });
  }

  it('shows a person the boards, the mistake and its cure', () => {
    const { status, out } = life('verify -', recording(FLAT, '..... ..#.. .###. ..#.. .....'));
    assert.equal(status, 1);
    assert.deepEqual(out.split('\n').slice(0, 2), [
      'Board 1 is the first wrong one: 2 cells differ from B3/S23.',
      'The program counts each cell among its own neighbours.',
    ]);
    assert.match(out, /^\.###\. +\.O#O\. +\.\.#\.\.$/m);
    assert.match(out, /^-:9:2: Row 2, column 1: A live cell with 1 live neighbour dies, but this one survived\.$/m);
  });

  it('counts the start as board 0, in any format', () => {
    save('start.life', rows(FLAT));
    save('start.rle', 'x = 3, y = 1, rule = B3/S23:T5,5\n3o!');
    for (const start of ['start.life', 'start.rle']) {
      for (const alive of '#O') {
        const { ok, boards } = verdictOf(`--start ${start}`, recording(UPRIGHT).replaceAll('#', alive));
        assert.deepEqual([ok, boards], [true, 2]);
      }
      assert.equal(verdictOf(`--start ${start}`, recording(UPRIGHT, UPRIGHT, UPRIGHT)).generation, '2');
    }
  });

  it("takes the edges from a rule's suffix", () => {
    assert.deepEqual(verdictOf('--rule Life:P5,5', recording(FLAT, UPRIGHT)).edges, ['walls']);
  });

  it('leaves out a last board that is cut short, and names its line', () => {
    const { status, out, err } = life('verify - --json', recording(FLAT, UPRIGHT, '..... ..... .#'));
    assert.deepEqual([status, JSON.parse(out).boards], [0, 2]);
    assert.match(err, /^-:15:1: warning: /);
  });

  it('warns that `life run` writes only the first board', () => {
    const { out, err } = life('run -', recording(FLAT, FLAT, FLAT));
    assert.deepEqual([out, /warning: .*3 boards/.test(err)], [recording(UPRIGHT), true]);
  });

  it('cannot tell across a board of another size', () => {
    const { status, out } = life('verify - --json', recording(FLAT, '... .#. ...', FLAT));
    assert.deepEqual([status, JSON.parse(out).answer], [1, 'undecided']);
  });

  it('refuses what it cannot check', () => {
    save('far.rle', '20bo!');
    save('small.life', rows('... ### ...'));
    for (const [flags, input, expected] of [
      ['', recording(FLAT), /only one whole board/],
      ['', 'bo$2bo$3o!', /not a recording/],
      ['', '', /not a recording/],
      [' --start far.rle', recording(FLAT), /outside the recorded board of 5×5/],
      [' --start small.life', recording(FLAT), /board of 3×3, but the recorded boards are 5×5/],
      [' --start missing.rle', recording(FLAT), /^missing.rle: error: /],
      [' --rule Life:K5*,5', recording(FLAT, UPRIGHT), /:K5\*,5 cannot be checked/],
      [' --rule B03/S23 --edges plane', recording(FLAT, UPRIGHT), /fill the plane/],
    ]) {
      const { status, out, err } = life(`verify -${flags}`, input);
      assert.deepEqual([status, out], [1, '']);
      assert.match(err, expected);
    }
  });
});
