// The names that the docs have promised to programs that import the library. test/api checks what they do.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { root } from '../../scripts/project.mjs';
import { GLIDER_BOARD } from '../support/boards';
import { decodeGif, decodePng } from '../support/images';

const library = createRequire(import.meta.url)(`${root}/dist/api.js`);
const { census, identify, parse, render, trace, verify } = library;

describe('the built library keeps', () => {
  it('its functions', () => {
    for (const name of ['parse', 'write', 'identify', 'census', 'verify', 'render', 'trace', 'LifeError'])
      assert.equal(typeof library[name], 'function', name);
  });

  it("a pattern's members", () => {
    const { population, generation, bounds, rule, name, author, comments, format, problems } =
      parse('#N Row\n#O Me\n#C Three\n3o');
    assert.deepEqual(
      { population, generation, bounds, rule, name, author, comments, format },
      {
        population: 3n,
        generation: 0n,
        bounds: { left: 0n, top: 0n, width: 3n, height: 1n },
        rule: 'B3/S23',
        name: 'Row',
        author: 'Me',
        comments: ['Three'],
        format: 'rle',
      },
    );
    const [{ severity, code, message, line }] = problems;
    assert.deepEqual([severity, typeof code, typeof message, line], ['warning', 'string', 'string', 4]);
    assert.deepEqual([...parse('bo!').cells()], [{ x: 1n, y: 0n, state: 1 }]);
  });

  it('the options of parse, step, identify, census, verify and trace', () => {
    assert.equal(parse(Buffer.from('#N Café\no!', 'latin1'), { encoding: 'latin1', format: 'rle' }).name, 'Café');
    assert.equal(parse('3o!').step('2^40', { engine: 'hashlife', memory: 64 }).generation, 2n ** 40n);
    assert.equal(identify('b2o$2o$bo!', { maxSteps: 50 }).generation, '50');
    assert.equal(census('2o$o!', { steps: 1 }).census[0].name, 'Block');
    assert.equal(verify('.....\n..#..\n..#..\n..#..\n.....', { start: '.....\n.....\n.###.\n.....\n.....' }).ok, true);
    assert.equal([...trace(GLIDER_BOARD, 2)].filter(({ event }) => event === 'tick').length, 2);
  });

  it('the options of render', () => {
    const { width } = decodePng(render(GLIDER_BOARD, { type: 'png', cellSize: 10 }));
    assert.equal(Math.floor(width / 10), 7);
    assert.match(new TextDecoder().decode(render(GLIDER_BOARD, { type: 'svg' })), /^<svg /);
    assert.deepEqual(decodeGif(render(GLIDER_BOARD, { type: 'gif', frames: 2, delay: 0.5 })).delays, [0.5, 0.5]);
  });
});
