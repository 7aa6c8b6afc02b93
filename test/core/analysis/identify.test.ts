import assert from 'node:assert/strict';
import { identify } from '../../../src/core/analysis/identify';
import { apgcodeOf, describeIdentity } from '../../../src/core/analysis/identity';
import { nameOf } from '../../../src/core/analysis/census/census';
import { library } from '../../../src/core/formats/library';
import { combined } from '../../../src/core/life/cells/cellOps';
import { universeOf } from '../../../src/core/life/pattern';
import { finish } from '../../../src/core/life/task';
import { step } from '../../../src/core/operations/step';
import { cellsFrom, engineOptions, GLIDER_BOARD, keysOf, rows, universeFrom } from '../../support/boards';
import { oracleRun } from '../../support/oracle';

const identityOf = (text, most?) => finish(identify(universeFrom(text), engineOptions(), most && { steps: most }));

describe('identify', () => {
  const VERDICTS = {
    '2o$2o!': { kind: 'still life', apgcode: 'xs4_33' },
    '2bo4bo$2ob4ob2o$2bo4bo!': { kind: 'oscillator', period: 15n, apgcode: 'xp15_4r4z4r4' },
    'bo2bo$o$o3bo$4o!': {
      kind: 'spaceship',
      period: 4n,
      dx: -2n,
      dy: 0n,
      speed: 'c/2 orthogonal',
      apgcode: 'xq4_6frc',
    },
    [GLIDER_BOARD]: { kind: 'spaceship', period: 4n, dx: 1n, dy: 1n, speed: 'c/4 diagonal', apgcode: 'xq4_153' },
    [rows('#.....## ........ ........ ........ ........ ........ .......# #.......')]: {
      kind: 'spaceship',
      period: 4n,
      dx: 1n,
      dy: 1n,
      speed: 'c/4 diagonal',
      apgcode: 'xq4_153',
    },
    '#CXRLE Gen=10\n2o!': { kind: 'dies', generation: 11n },
    '2o$o!': {
      kind: 'settles',
      generation: 1n,
      population: 4n,
      period: 1n,
      census: [{ apgcode: 'xs4_33', count: 1n, name: 'Block' }],
    },
  };
  for (const [text, verdict] of Object.entries(VERDICTS))
    it(`knows ${JSON.stringify(text)}`, () => assert.deepEqual(identityOf(text), verdict));

  it('is not fooled by a steady population while a glider is on its way to a block', () => {
    const text = 'bo$2bo$3o403$405b2o$405b2o!';
    const { kind, generation } = identityOf(text);
    assert.ok(kind !== 'unknown' && generation > 1600n, `${kind} at ${generation}`);
    assert.deepEqual(identityOf(text, 1000n), { kind: 'unknown', generation: 1000n });
  });

  it('gives up on a pattern that fills the plane once its budget of work is spent', () => {
    const seed = universeFrom('x = 6, y = 4, rule = B2/S\n2obo2b$bo2b2o$o2bo$2b2obo!');
    const [little, more] = [1e5, 1e6].map((cellSteps) =>
      finish(identify(seed, engineOptions(), { steps: 20_000n, cellSteps })),
    );
    assert.deepEqual([little.kind, more.kind], ['unknown', 'unknown']);
    assert.ok(little.generation < more.generation && more.generation < 1000n);
  });

  it('waits for the common period of oscillators that stand apart', () => {
    const [, period] = /xp(\d+)/.exec(identityOf('2bo4bo40b3o$2ob4ob2o38b3o$2bo4bo40b3o$51b3o$51b3o$51b3o!').apgcode);
    assert.equal(period, '120');
  });
});

describe('a gun', () => {
  const GUN = library().find(({ name }) => name === 'Gosper glider gun').pattern;
  const withGun = (drawing, left, top) => {
    const cells = combined(GUN.cells, 'plus', cellsFrom(drawing, left, top));
    return finish(identify({ ...universeOf(GUN), cells }, engineOptions(), { steps: 700n }));
  };
  const FAR = 10n ** 12n;

  it('is one beside something that it will never touch', () => {
    const emits = [{ apgcode: 'xq4_153', count: 1n, name: 'Glider' }];
    assert.deepEqual(withGun('## ##', FAR + 60n, FAR), { kind: 'gun', period: 30n, emits });
    assert.deepEqual(withGun('### #.. .#.', -20, -20), { kind: 'gun', period: 30n, emits });
  });

  it('is not called one if its stream will hit something', () =>
    assert.equal(withGun('## ##', FAR + 14n, FAR).kind, 'unknown'));

  it('is not called one if a glider will hit it, or cross its stream', () => {
    assert.equal(withGun('.#. ..# ###', -FAR, -FAR).kind, 'unknown');
    assert.equal(withGun('.#. #.. ###', 3n * FAR, -FAR).kind, 'unknown');
  });
});

describe('a puffer', () => {
  const ENGINE = '6bo$4bob2o$4bobo$4bo$2bo$obo!';

  it('says what it leaves in a period', () => {
    const { leaves, emits, dx, dy } = identityOf(ENGINE);
    assert.deepEqual([leaves, emits], [[{ apgcode: 'xs4_33', count: 8n, name: 'Block' }], undefined]);
    assert.deepEqual([dx * dx, dy * dy], [576n, 576n]);
  });

  it('is not called one if something lies in its way', () => {
    const seed = universeFrom(ENGINE);
    const { dx, dy } = identityOf(ENGINE);
    const cells = combined(seed.cells, 'plus', cellsFrom('## ##', dx * 10n ** 9n, dy * 10n ** 9n));
    assert.equal(finish(identify({ ...seed, cells }, engineOptions(), { steps: 4000n })).kind, 'unknown');
  });
});

describe('the library', () => {
  it('has about thirty classics', () => assert.ok(library().length >= 30));

  for (const { name, behaviour, pattern } of library()) {
    it(`${name}: ${behaviour}`, () => {
      const [, kind, period] = /^(Gun|Puffer) of period (\d+)/.exec(behaviour) ?? [];
      if (behaviour === 'Grows for ever.') {
        const { cells } = finish(step(pattern, 200n, engineOptions()));
        assert.deepEqual([cells.bounds.width, cells.bounds.height], [401n, 201n]);
        return;
      }
      if (!kind) {
        const identity = finish(identify(universeOf(pattern), engineOptions()));
        const code = apgcodeOf(identity);
        assert.equal(
          describeIdentity(identity).replace(': the population repeats from then on', ''),
          behaviour.replace(/\.$/, code ? ` (${code})` : ''),
        );
        assert.equal(nameOf(code, pattern.rule), pattern.rule.text === 'B3/S23' ? code && name : undefined);
        return;
      }
      assert.ok(
        describeIdentity(finish(identify(universeOf(pattern), engineOptions()))).startsWith(behaviour.slice(0, -1)),
      );
      if (kind === 'Gun') {
        const once = oracleRun(keysOf(pattern.cells), Number(period));
        const twice = oracleRun(once, Number(period));
        assert.ok([...keysOf(pattern.cells)].every((key) => once.has(key) && twice.has(key)));
        assert.equal(twice.size - once.size, 5);
      } else {
        // The head comes back further on, half as many cells as generations, and there is more behind it.
        const head = (cells) => {
          const places = [...cells].map((key) => key.split(',').map(Number));
          const front = Math.min(...places.map(([, y]) => y));
          return {
            front,
            shape: places
              .filter(([, y]) => y < front + 40)
              .map(([x, y]) => `${x},${y - front}`)
              .sort(),
          };
        };
        const before = oracleRun(keysOf(pattern.cells), 300);
        const after = oracleRun(before, Number(period));
        assert.deepEqual(head(after), { ...head(before), front: head(before).front - period / 2 });
        assert.ok(after.size > before.size);
      }
    });
  }
});
