import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { CLI, life, save, scratch } from '../support/command';
import { printout } from '../support/recordings.mjs';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
const chinese = (line, input?) => life(`${line} --language zh-cn`, input);

describe('life --language', () => {
  it('is taken before or after the command, in either case', () => {
    for (const line of ['--language zh-cn identify -', 'identify --language=zh-CN -', 'identify - --language zh-cn'])
      assert.equal(life(line, GLIDER).out, '滑翔机：周期为 4 的飞船，以 c/4 沿对角线移动（xq4_153）\n');
  });

  it('is the only way to another language', () => {
    const env = { ...process.env, LANG: 'zh_CN.UTF-8', LC_ALL: 'zh_CN.UTF-8', LANGUAGE: 'zh_CN' };
    const out = execFileSync(process.execPath, [CLI, 'identify', '-'], { input: GLIDER, env, encoding: 'utf8' });
    assert.equal(out, 'Glider: spaceship of period 4, c/4 diagonal (xq4_153)\n');
    assert.equal(life('identify - --language en', GLIDER).out, out);
  });

  it('refuses a language that we do not speak', () => {
    const { status, err } = life('identify - --language fr', GLIDER);
    assert.deepEqual([status, /Allowed choices are en, zh-cn/.test(err)], [2, true]);
  });

  it('translates the help', () => {
    for (const line of ['--help', 'run --help', 'help render']) {
      const { out } = chinese(line);
      assert.match(out, /^用法：/);
      assert.doesNotMatch(out, /\b(the|for|default|choices|Options|Commands)\b/);
    }
  });

  it('translates wrong usage', () => {
    const ERRORS = {
      rnu: '错误：未知命令“rnu”\n（是不是想输入 run？）',
      'run a --nothing': '错误：未知选项“--nothing”',
      'run a --rulez': '错误：未知选项“--rulez”\n（是不是想输入 --rule, --rules？）',
      "run a --it's": "错误：未知选项“--it's”",
      "run a --edges it's": "错误：选项“--edges <edges>”的值“it's”无效。可选的值有 torus, walls, plane。",
      run: '错误：缺少必需的参数“file”',
      'run a b': '错误：“run”的参数太多。应为 1 个，却有 2 个。',
      'run a --steps': '错误：选项“--steps <n>”缺少值',
      'run a --steps x': '错误：选项“--steps <n>”的值“x”无效。应为整数，如 1000、1e6 或 2^40。',
      'run a --program p.py --engine simd': '错误：选项“--program <file>”不能与“--engine <name>”同时使用',
      'run a --edges x': '错误：选项“--edges <edges>”的值“x”无效。可选的值有 torus, walls, plane。',
    };
    for (const [line, error] of Object.entries(ERRORS))
      assert.deepEqual(chinese(line), { status: 2, out: '', err: `${error}\n` });
  });

  it('translates problems and causes', () => {
    assert.equal(chinese('check nothing.rle').err, 'nothing.rle: 错误: 无法读取文件：没有这个文件或文件夹。\n');
    const { out } = chinese('verify -', printout('..... ..#.. ..#.. ..#.. .....', 3, { isInPlace: true }));
    assert.match(out, /程序把结果写进了它还在读取的棋盘/);
    assert.doesNotMatch(out, /[a-z]{2} [a-z]{2}/);
  });

  it('lines up columns of wide characters', () => {
    assert.equal(chinese('census -', '2o5b3o$2o!').out, '1  闪光灯  xp2_7\n1  方块    xs4_33\n');
  });

  it('measures English without the segmenter, which is slow to build', () => {
    const preload = save('noSegmenter.cjs', 'delete Intl.Segmenter;');
    for (const line of ['info -', 'census -', '--help']) {
      const args = ['--require', `./${preload}`, CLI, ...line.split(' ')];
      const out = execFileSync(process.execPath, args, { cwd: scratch, input: GLIDER, encoding: 'utf8' });
      assert.equal(out, life(line, GLIDER).out);
    }
  });

  it('leaves JSON as it is, apart from the sentences', () => {
    save('glider.rle', GLIDER);
    save('pi.rle', '3o$obo$obo!');
    save('open.rle', 'x = 3, y = 1\n3o');
    save('boards.txt', printout('..... ..#.. ..#.. ..#.. .....', 3, { isInPlace: true }));
    const dataOf = ({ out }) => JSON.parse(out, (key, value) => (/^messages?$/.test(key) ? undefined : value));
    for (const line of [
      'identify glider.rle',
      'identify pi.rle',
      'census glider.rle',
      'info glider.rle',
      'check open.rle',
      'verify boards.txt',
    ])
      assert.deepEqual(dataOf(chinese(`${line} --json`)), dataOf(life(`${line} --json`)), line);
  });
});
