import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { GLIDER_BOARD } from '../support/boards';
import { CLI, life, save, scratch } from '../support/command';

const at = (name) => path.join(scratch, name);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const copyTo = (name) => life(['run', '-', '--steps', '0', '-o', name], GLIDER_BOARD);

describe('the output file', () => {
  it('is not replaced if it is read-only', () => {
    fs.chmodSync(at(save('locked.life', 'precious')), 0o444);
    const { status, err } = copyTo('locked.life');
    assert.deepEqual(
      [status, err, read('locked.life')],
      [1, '-: error: Cannot write locked.life: it is read-only.\n', 'precious'],
    );
  });

  it('is in the format that its name says, unless --to names one', () => {
    const formatOf = (name) => JSON.parse(life(`info ${name} --json`).out).format;
    const FORMATS = { 'a.rle': 'rle', 'a.MC.gz': 'macrocell', 'a.json': 'json', 'a.lif': 'grid', 'a.txt': 'grid' };
    for (const [name, format] of Object.entries(FORMATS))
      assert.deepEqual([copyTo(name).status, formatOf(name)], [0, format]);
    life('run a.txt --to life105 -o b.rle');
    assert.equal(formatOf('b.rle'), 'life105');
  });

  it('is no picture', () => {
    const { status, err } = copyTo('a.png');
    assert.deepEqual([status, err.includes('life render'), fs.existsSync(at('a.png'))], [2, true, false]);
  });

  it('keeps the comments of a file in another encoding', () => {
    for (const [encoding, bytes, comment] of [
      ['gbk', [0xbb, 0xac, 0xcf, 0xe8, 0xbb, 0xfa], '滑翔机'],
      ['latin1', [0x63, 0x61, 0x66, 0xe9], 'café'],
    ]) {
      save('foreign.rle', Buffer.concat([Buffer.from('#N x\n#C '), Buffer.from(bytes), Buffer.from('\n3o!')]));
      assert.match(life('run foreign.rle').err, /^foreign.rle:2:\d: warning: .*--encoding/);
      assert.equal(life(`run foreign.rle --encoding ${encoding} -o decoded.rle`).err, '');
      assert.ok(read('decoded.rle').includes(`#C ${comment}\n`));
    }
    assert.equal(life('run foreign.rle --encoding runes').status, 2);
  });

  if (process.platform === 'win32') return;
  const shell = (line) =>
    spawnSync('sh', ['-c', line.replace('life', '"$0" "$1"'), process.execPath, CLI], {
      cwd: scratch,
      input: GLIDER_BOARD,
      encoding: 'utf8',
    });

  it('is an error if standard output is a file that cannot take it all', () => {
    save('large.life', life('play --width 300 --height 300 --seed 1 --steps 0').out);
    const { status, stderr } = shell("trap '' XFSZ; ulimit -f 8; life run large.life > cut.life");
    assert.deepEqual([status, /error: /.test(stderr)], [1, true]);
  });

  it("leaves a verdict's status as it is when the pipe is closed", () => {
    save('wrong.txt', '.....\n.###.\n.....\n.....\n\n.....\n.###.\n.....\n.....\n');
    // The reader closes its end and says so, and only then does the command start.
    shell(
      'mkfifo closed; { read word < closed; life verify wrong.txt; echo $? > status; } | { exec <&-; echo > closed; }',
    );
    assert.equal(read('status'), '1\n');
  });

  it('keeps its mode and owner', () => {
    fs.chmodSync(at(save('shared.life', 'old')), 0o666);
    if (process.getuid() === 0) fs.chownSync(at('shared.life'), 1234, 5678);
    const { mode, uid, gid } = fs.statSync(at('shared.life'));
    assert.equal(copyTo('shared.life').status, 0);
    const after = fs.statSync(at('shared.life'));
    assert.deepEqual([read('shared.life'), after.mode, after.uid, after.gid], [GLIDER_BOARD, mode, uid, gid]);
  });

  it('stays a link', () => {
    fs.symlinkSync('target.life', at('link.life'));
    for (const turn of ['to be made', 'existing']) {
      copyTo('link.life');
      assert.deepEqual(
        [fs.lstatSync(at('link.life')).isSymbolicLink(), read('target.life')],
        [true, GLIDER_BOARD],
        turn,
      );
    }
  });

  it('adds to a log that the shell opened for appending', () => {
    for (const redirection of ['/dev/stdout >> log', '/dev/stderr 2>> log', '/dev/fd/3 3>> log']) {
      save('log', 'earlier\n');
      shell(`life run - --steps 0 -o ${redirection}`);
      assert.equal(read('log'), `earlier\n${GLIDER_BOARD}`, redirection);
    }
    assert.equal(copyTo('/dev/stdout').out, GLIDER_BOARD);
  });

  it('is left whole when only part of the new one fits', () => {
    save('full.txt', 'precious');
    const { status } = shell('ulimit -f 1; life run - --rule Life:T200,200 -o full.txt');
    assert.deepEqual([status, read('full.txt')], [1, 'precious']);
    assert.deepEqual(
      fs.readdirSync(scratch).filter((name) => name.startsWith('full.txt')),
      ['full.txt'],
    );
  });
});
