import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import defaults from '../cases/defaults.json';
import { life, save, scratch } from '../support/command';
import { CASES, edited, RIGHT_JAVASCRIPT, RIGHT_PYTHON } from '../support/learners';
import { python } from '../support/python.mjs';

const lifeWithPython = (line: string) => life([...line.split(' '), '--python', python()]);

/** What the command prints without a program. */
function usual(line: string) {
  const result = life(line);
  assert.equal(result.status, 0, result.err);
  return result;
}

describe('life test', () => {
  for (const { name, file, text, command, expect } of CASES)
    it(name, () => {
      const { status, out } = lifeWithPython([...command, save(file, text), '--json'].join(' '));
      const { ok, mistake } = JSON.parse(out);
      const wanted = expect.json.mistake ?? {};
      assert.deepEqual([status, ok], [expect.status ?? 0, expect.json.ok]);
      assert.deepEqual(Object.fromEntries(Object.keys(wanted).map((key) => [key, mistake[key]])), wanted);
    });

  describe('at the edges', () => {
    const { text } = defaults.find(({ command }) => command?.[0] === 'test');
    const verdictOn = (guard) =>
      JSON.parse(
        lifeWithPython(`test ${save('guarded.py', edited(text, 'row + a > 0 and column + b > 0', guard))} --json`).out,
      );

    for (const guard of ['row + a > 0', 'column + b > 0', '(row + a, column + b) != (0, 0)', 'row > 0'])
      it(`fails a count guarded by ${guard}`, () => assert.equal(verdictOn(guard).mistake.kind, 'wrong-neighbours'));

    it('passes a count that takes the edges for walls', () =>
      assert.ok(verdictOn('row + a >= 0 and column + b >= 0').ok));
  });

  it('tells a person the place and the kind, and keeps what was thrown as text', () => {
    const text = edited(RIGHT_PYTHON, 'total = 0', 'raise ValueError("\\x1b[31m\\nred")');
    const { status, out } = lifeWithPython(`test ${save('throws.py', text)}`);
    assert.equal(status, 1);
    assert.equal(
      out.split('\n')[0],
      'throws.py:14: exception: The program stopped with an error. ValueError: ␛[31m␊red',
    );
  });

  it('says what is missing', () => {
    save('right.py', RIGHT_PYTHON);
    for (const [args, said] of [
      [['right.py', '--python', 'no-such-python'], /no-such-python could not be started as Python/],
      [['right.py', '--python', process.execPath], /could not be started as Python/],
      [['absent.py'], /no file to read at absent\.py/],
      [[save('right.txt', RIGHT_PYTHON)], /must be a Python file/],
    ] as const) {
      const { status, out, err } = life(['test', ...args, '--json']);
      assert.deepEqual([status, out], [1, '']);
      assert.match(err, said);
    }
  });
});

describe('--program', () => {
  const GLIDER = '.#....\n..#...\n###...\n......\n......\n';
  const R_PENTOMINO = 'x = 3, y = 3\nb2o$2o$bo!\n';

  it('does not write wrong boards over a file', () => {
    const line = `run ${save('seed.life', GLIDER)} --program ${save('wrong.py', edited(RIGHT_PYTHON, 'total = 0', 'total = 1'))} -o seed.life`;
    const seed = () => fs.readFileSync(path.join(scratch, 'seed.life'), 'utf8');
    const { status, err } = lifeWithPython(line);
    assert.deepEqual([status, err.includes('--lossy'), seed()], [1, true, GLIDER]);
    assert.deepEqual([lifeWithPython(`${line} --lossy`).status, seed() === GLIDER], [0, false]);
  });

  for (const [program, text] of [
    ['right.py', RIGHT_PYTHON],
    ['right.mjs', RIGHT_JAVASCRIPT],
  ]) {
    it(`gives what the engines give, under all edges: ${program}`, () => {
      save(program, text);
      save('r.rle', R_PENTOMINO);
      for (const edges of ['', ':P7,6', ':T7,6', ':T7+2,6', ':K7*,6', ':C7,6', ':S7', ':T0,5']) {
        const line = `run r.rle --steps 14 --to life106 --rule B3/S23${edges}`;
        assert.deepEqual(lifeWithPython(`${line} --program ${program}`), usual(`${line} --engine simd`), edges);
      }
    });

    it(`traces and plays as the lesson does: ${program}`, () => {
      save(program, text);
      for (const line of [
        `trace ${save('glider.life', GLIDER)} --steps 3`,
        'play --seed 1 --width 9 --height 7 --steps 5',
      ])
        assert.deepEqual(lifeWithPython(`${line} --program ${program}`), usual(line));
    });
  }

  it('runs a wrong program, and names the first wrong cell', () => {
    save('births.py', edited(RIGHT_PYTHON, ' and state == ALIVE', ''));
    const { status, out, err } = lifeWithPython(
      `run ${save('pair.life', '.....\n.##..\n.....\n.....\n')} --program births.py`,
    );
    assert.deepEqual([status, out], [0, '.##..\n.....\n.##..\n.....\n']);
    assert.match(err, /^births\.py: warning: In generation 1, .* row 0, column 1 alive\./);
  });

  it('stops at a mistake that leaves a cell without a state', () => {
    save('from.py', edited(RIGHT_PYTHON, 'yield from', 'yield'));
    for (const verb of ['run', 'trace']) {
      const { status, out, err } = lifeWithPython(`${verb} ${save('glider.life', GLIDER)} --program from.py`);
      assert.deepEqual([status, out], [1, '']);
      assert.match(err, /^from\.py:25: error: This line yields a whole generator.*\n$/);
    }
  });
});
