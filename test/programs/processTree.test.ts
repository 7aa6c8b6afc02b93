import assert from 'node:assert/strict';
import path from 'node:path';
import { ProcessTree, readLines } from '../../src/programs/runners/processTree';
import { scratch } from '../support/command';
import { isRunning } from '../support/learners';
import { until } from '../support/until.mjs';

const STAY = 'setTimeout(() => {}, 6e5)';
/** Starts a process that would stay and that holds the output open, and prints both ids. */
const START_ANOTHER = `
  const other = require('child_process').spawn(process.execPath, ['-e', '${STAY}'], { stdio: 'inherit' });
  other.unref();
  console.log(process.pid + '\\n' + other.pid);`;

function started(script: string, mostBytesInLine = 2 ** 20) {
  const tree = new ProcessTree({ program: process.execPath, args: ['-e', script], folder: scratch });
  const heard = { lines: [] as string[], floods: 0 };
  readLines(tree.pipes[1], {
    mostBytesInLine,
    onLine: (line) => heard.lines.push(line),
    onFlood: () => {
      heard.floods++;
      tree.end();
    },
  });
  return { tree, heard };
}

async function assertEnded(pids: string[]) {
  assert.equal(pids.length, 2);
  await until('the processes have ended', () => !pids.map(Number).some(isRunning));
}

describe('a tree of processes', () => {
  it('gives all lines, the status and the end of standard error', async () => {
    const { tree, heard } = started(`
      process.stdout.write('.#.\\r\\n\\n生命\\nlast');
      console.error('x'.repeat(5000) + ' went wrong');
      process.exitCode = 3;`);
    const { status, errors } = await tree.exited;
    assert.deepEqual(heard.lines, ['.#.', '', '生命', 'last']);
    assert.equal(status, '3');
    assert.match(errors, /^x{1,1000} went wrong$/);
  });

  it('says why a command cannot be started', async () => {
    const tree = new ProcessTree({ program: path.join(scratch, 'missing'), args: [], folder: scratch });
    const { status, errors } = await tree.exited;
    assert.equal(status, undefined);
    assert.match(errors, /ENOENT/);
  });

  it('ends along with what it started', async () => {
    const { tree, heard } = started(`${START_ANOTHER} ${STAY}`);
    await until('both have started', () => heard.lines.length === 2);
    tree.end();
    await tree.exited;
    await assertEnded(heard.lines);
  });

  it('leaves nothing behind when its root exits', async () => {
    const { tree, heard } = started(START_ANOTHER);
    assert.equal((await tree.exited).status, '0');
    await assertEnded(heard.lines);
  });

  it('bounds the length of a line, and not the number of lines', async () => {
    const { tree, heard } = started(
      `process.stdout.write('short\\n'.repeat(50000));
       const more = () => process.stdout.write('x'.repeat(1000), more);
       more();`,
      1000,
    );
    await tree.exited;
    assert.deepEqual(heard, { lines: Array(50000).fill('short'), floods: 1 });
  });
});
