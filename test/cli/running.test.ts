import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { StreamTail } from '../../src/cli/running/streamTail';
import { seededRandom } from '../../src/core/life/random';
import { rows } from '../support/boards';
import { CLI, life, save, scratch } from '../support/command';
import { isRunning } from '../support/learners';
import { MISTAKES, printed, record, right } from '../support/programs';
import { python } from '../support/python.mjs';
import { until } from '../support/until.mjs';

/** Windows has no signals, no permission to execute, and no terminal that a test could type into. */
const IS_POSIX = process.platform !== 'win32';
const random = seededRandom(24);
const SOUP = Array.from({ length: 20 }, () => Array.from({ length: 24 }, () => Number(random() < 0.4)));
const boardsOf = (program, count) => printed(record(program, SOUP, count));
const rightBoards = (count) => boardsOf(right('torus'), count);

const STAY = 'setInterval(() => {}, 1000);';
const START_ANOTHER = `
  const other = require('child_process').spawn(process.execPath, ['-e', '${STAY}'], { stdio: 'inherit' });
  require('fs').writeFileSync('pids.tmp', JSON.stringify([process.pid, other.pid]));
  require('fs').renameSync('pids.tmp', 'pids.json');`;
const PIDS = path.join(scratch, 'pids.json');
const write = (text) => `process.stdout.write(${JSON.stringify(text)});`;
const forever = (stream, text) =>
  `const more = () => process.${stream}.write(${JSON.stringify(text)}.repeat(1000), more); more();`;

const node = (script) => [process.execPath, save('program.js', script)];
const argumentsFor = (command, flags = []) => ['verify', '--timeout', '600', ...flags, '--', ...command];
const verify = (command, flags = [], input = '') => life(argumentsFor(command, flags), input);

function verdictOf(command, flags = [], input = '') {
  const { status, out, err } = verify(command, ['--json', ...flags], input);
  assert.match(out, /^{/, err);
  return { status, err, ...JSON.parse(out) };
}

/** Starts the command with its input left open. */
function started(args, wrapper = []) {
  const words = [...wrapper, process.execPath, CLI, ...args];
  const child = spawn(words[0], words.slice(1), { cwd: scratch });
  const heard = { out: '', err: '' };
  child.stdout.on('data', (text) => (heard.out += text));
  child.stderr.on('data', (text) => (heard.err += text));
  return { child, heard, status: once(child, 'close').then(([status]) => status) };
}

async function assertNoneLeft() {
  const pids = JSON.parse(fs.readFileSync(PIDS, 'utf8'));
  await until('the processes have ended', () => !pids.some(isRunning));
}

function assertRefused({ status, out, err }, expected) {
  assert.deepEqual([status, out], [1, ''], err);
  assert.match(err, expected);
}

describe('life verify -- COMMAND', () => {
  beforeEach(() => fs.rmSync(PIDS, { force: true }));

  it('judges all the boards of a program that ends', () => {
    const { status, out, err } = verify(node(write(rightBoards(4))));
    assert.deepEqual([status, err], [0, '']);
    assert.match(out, /\nThe program ended by itself, after 4 boards\.\n$/);
  });

  it('ends a right program and all that it started, and holds no unfinished board against it', async () => {
    const unfinished = rightBoards(13).slice(0, -110);
    const { status, err, boards, edges, program } = verdictOf(node(START_ANOTHER + write(unfinished)));
    assert.deepEqual([status, err, boards, edges, program], [0, '', 12, ['torus'], { ending: 'enough' }]);
    await assertNoneLeft();
  });

  it('does not take the top of the second board for a smaller board', () => {
    const result = verify(node(`${write(rightBoards(2).slice(0, -50))} process.exitCode = 1;`));
    assertRefused(result, /failed with exit status 1/);
  });

  it('reads on while the boards prove little, up to a limit', () => {
    const blinker = ['..... ..... .###. ..... .....', '..... ..#.. ..#.. ..#.. .....'].map(rows).join('\n\n');
    const { status, proves, program } = verdictOf(node(forever('stdout', `${blinker}\n\n`)));
    assert.deepEqual([status, proves, program], [0, 'little', { ending: 'limit' }]);
  });

  it('ends a wrong program, and gives its cells no place in a file', () => {
    const { status, out } = verify(node(write(boardsOf(MISTAKES['in-place']('walls'), 200)) + STAY));
    assert.equal(status, 1);
    assert.match(out, /writes into the board that it is still reading/);
    assert.match(out, /^Row \d+, column \d+: /m);
    assert.match(out, /\nThe program was ended, since its first \d+ boards were enough to judge\.\n$/);
  });

  it('has Python print at once, in UTF-8, and with its arguments untouched', () => {
    save('boards.txt', rightBoards(12));
    const script = `
import sys, threading
assert sys.argv[1:] == ["--json", "$HOME *"]
print(open("boards.txt").read().replace("#", "\\u2588"))
threading.Event().wait()`;
    const { status, program } = verdictOf([python(), save('life.py', script), '--json', '$HOME *']);
    assert.deepEqual([status, program.ending], [0, 'enough']);
  });

  describe('with a prompt', () => {
    const asking = () => [
      python(),
      save('asks.py', `print("1. Soup")\nassert input("\\x1b[1mWhich\\a? ") == "1"\nprint("""${rightBoards(4)}""")`),
    ];

    it('shows it as text, and passes on the answer from a pipe', async () => {
      const { child, heard, status } = started(argumentsFor(asking(), ['--json']));
      await until('the prompt', () => heard.err.includes('?'));
      child.stdin.end('1\n');
      assert.deepEqual([await status, heard.err, JSON.parse(heard.out).boards], [0, '1. Soup\nWhich␇?\n', 4]);
    });

    if (IS_POSIX)
      it('lets the user answer at a terminal', async () => {
        const inTerminal = [python(), '-c', 'import pty, sys; pty.spawn(sys.argv[1:])'];
        const { child, heard } = started(argumentsFor(asking()), inTerminal);
        await until('the prompt', () => heard.out.endsWith('? '));
        child.stdin.write('1\n');
        await until('the verdict', () => heard.out.includes('ended by itself, after 4 boards'));
        child.stdin.end();
        assert.match(heard.out, /Which␇\? 1\r\n/);
      });

    it('says that the input ran out', () => assertRefused(verify(asking()), /wanted more input[^]*EOFError/));

    it('says that the program ended at its question', () =>
      assertRefused(verify(node(write('How many rows? '))), /ended after "How many rows\?"/));

    it('says that no answer came', async () => {
      const { heard, status } = started(argumentsFor(asking(), ['--timeout', '2']));
      assertRefused({ status: await status, ...heard }, /seems to wait for input after "Which␇\?"/);
    });
  });

  it('never calls a program right that crashed after right boards', () => {
    const command = node(`${write(rightBoards(3))} console.error('\\x1b[31mOut of\\x07 range'); process.exitCode = 3;`);
    const { status, err, ok, answer, boards, program } = verdictOf(command);
    assert.deepEqual(
      [status, ok, answer, boards, program],
      [1, false, 'undecided', 3, { ending: 'crashed', status: '3' }],
    );
    assert.match(err, /error: The program failed with exit status 3\.\n.*\n {2}Out of␇ range\n$/);
    assert.match(verify(command).out, /did not run properly, so this covers only its first 3 boards\.\n$/);
  });

  it('still names the mistake of a program that crashed', () => {
    const boards = boardsOf(MISTAKES['counts-itself']('torus'), 5);
    const { status, cause } = verdictOf(node(`${write(boards)} process.exitCode = 1;`));
    assert.deepEqual([status, cause], [1, 'counts-itself']);
  });

  for (const [name, script, expected, flags = []] of [
    ['prints nothing', '', /ended without printing anything/],
    ['stays silent', STAY, /printed nothing in 0\.1 s.*fflush/, ['--timeout', '0.1']],
    ['prints no boards', write('Hello, world\n'), /without printing boards[^]*\n {2}Hello, world\n/],
    ['floods with lines', forever('stdout', 'There is nothing to see in this line of text.\n'), /printed 4 MB, most/],
    ['floods without line ends', forever('stdout', 'Again? '), /printed 4 MB, most/],
    ['floods standard error', forever('stderr', 'Again? '), /printed 4 MB to standard error/],
  ] as [string, string, RegExp, string[]?][])
    it(`explains a program that ${name}`, () => {
      const result = verify(node(script), ['--json', ...flags]);
      assertRefused(result, expected);
      assert.ok(result.err.length < 5000);
    });

  it('explains a program that is not found', () => {
    for (const name of ['no-such-program', 'python3 life.py', '']) assertRefused(verify([name]), /no program or file/);
  });

  it('refuses a wrong rule before it runs anything', () => {
    assertRefused(verify(node(START_ANOTHER), ['--rule', 'B9/Sx']), /error: /);
    assert.ok(!fs.existsSync(PIDS));
  });

  for (const signal of IS_POSIX ? (['SIGINT', 'SIGTERM', 'SIGHUP'] as const) : [])
    it(`leaves no process behind on ${signal}`, async () => {
      const { child, status } = started(argumentsFor(node(START_ANOTHER)));
      await until('the program has started', () => fs.existsSync(PIDS));
      child.kill(signal);
      assert.ok((await status) > 128);
      await assertNoneLeft();
    });

  it('leaves no process behind when nobody reads the verdict', async () => {
    const { child, heard, status } = started(argumentsFor(node(START_ANOTHER + write(rightBoards(12)))));
    child.stdout.destroy();
    assert.deepEqual([await status, heard.err], [0, '']);
    await assertNoneLeft();
  });

  it('reads a program that sends the cursor home and never ends a line', () => {
    const screens = record(right('torus'), SOUP, 14).map(
      (board) =>
        `\x1b[H${board
          .flat()
          .map((state) => '.#'[state])
          .join('')}`,
    );
    assert.equal(verdictOf(node(write(screens.join('')) + STAY)).proves, 'enough');
  });

  it('says that a file of source needs its interpreter', () => {
    assertRefused(verify([save('mine.py', 'print(1)')]), /Put its interpreter before it/);
  });

  it('still reads a file that is named after --', () => {
    fs.chmodSync(path.join(scratch, save('-out.txt', rightBoards(3))), 0o755);
    for (const file of ['-out.txt', '-']) {
      const { boards, program } = verdictOf([file], [], rightBoards(3));
      assert.deepEqual([boards, program], [3, undefined]);
    }
  });

  if (IS_POSIX)
    it('runs a script that is named alone', () => {
      fs.chmodSync(path.join(scratch, save('my-life', `#!/bin/sh\necho '${rightBoards(3)}'`)), 0o755);
      assert.equal(verdictOf(['./my-life']).program.ending, 'exited');
      assertRefused(verify(['my-life']), /write \.\/my-life/);
    });

  it('runs nothing without --', () => {
    for (const line of ['verify python3 life.py', 'verify out.txt -- python3 life.py']) {
      const { status, err } = life(line);
      assert.deepEqual([status, /put -- before a command/.test(err)], [2, true]);
    }
  });
});

describe("a prompt in a program's output", () => {
  for (const [text, lines, isQuestion] of [
    ['> ', ['> '], true],
    ['Rows', ['Rows'], true],
    ['行数：', ['行数：'], true],
    ['Enter the size\r\n', ['Enter the size', ''], true],
    ['Step 1\n.#.\n.#.\n\nGo on? ', ['Go on? '], true],
    ['Loading\n', ['Loading', ''], false],
    ['Step 1\nXOX\nXOX'],
    ['.#.\n=====\n\x1b[H'],
  ] as [string, string[]?, boolean?][])
    it(`is ${JSON.stringify(lines)} in ${JSON.stringify(text)}`, () => {
      const tail = new StreamTail();
      tail.add(text);
      assert.deepEqual([tail.takePrompt(), tail.takePrompt()], [lines && { lines, isQuestion }, undefined]);
    });
});
