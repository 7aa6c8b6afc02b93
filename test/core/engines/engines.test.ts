import assert from 'node:assert/strict';
import fc from 'fast-check';
import { AutoEngine } from '../../../src/core/engines/auto';
import { GeneratorEngine } from '../../../src/core/engines/generator/engine';
import { HashLifeEngine } from '../../../src/core/engines/hashlife/engine';
import { SimdEngine } from '../../../src/core/engines/simd/engine';
import { sameCells } from '../../../src/core/life/cells/cellOps';
import { cellsOf } from '../../../src/core/life/cells/cellsBuilder';
import { parseGrid } from '../../../src/core/life/edges/topologyText';
import { universeOf } from '../../../src/core/life/pattern';
import { randomBoard, seededRandom } from '../../../src/core/life/random';
import { parseRule } from '../../../src/core/life/rules/ruleText';
import { finish } from '../../../src/core/life/task';
import {
  assertCells,
  cellsFrom,
  check,
  engineOptions,
  GLIDER,
  GLIDER_BOARD,
  keysOf,
  point,
  rect,
  universeFrom,
} from '../../support/boards';
import { countingTable, oracleRun } from '../../support/oracle';

const ENGINES = {
  generator: () => new GeneratorEngine(),
  simd: () => new SimdEngine(2 ** 28),
  // Tiny slices interrupt it inside every step.
  hashlife: () => new HashLifeEngine(2 ** 28, 3),
  auto: () => new AutoEngine(engineOptions('auto', 20)),
};

const counts = fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8]);
const anyRule = fc.oneof(
  fc.constant({ text: 'B3/S23', table: countingTable([3], [2, 3]) }),
  fc.tuple(counts, counts).map(([birth, survival]) => ({
    text: `B${birth.join('')}/S${survival.join('')}`,
    table: countingTable(birth, survival),
  })),
  fc.uint8Array({ minLength: 64, maxLength: 64 }).map((bytes) => ({
    text: `MAP${Buffer.from(bytes).toString('base64')}`,
    table: Array.from({ length: 512 }, (_, bit) => (bytes[bit >> 3] >> (7 - (bit & 7))) & 1),
  })),
  fc
    .constantFrom('B3/S2-i34q', 'B2-a/S12', 'B2/S34H', 'B13/S012V')
    .map((text) => ({ text, table: [...parseRule(text).table] })),
);

const side = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.constantFrom(63, 64, 65, 127, 128, 130, 1_999_999_999));
const anyGrid = fc.tuple(side, side, fc.integer({ min: -9, max: 9 }), fc.nat(11)).map(([w, h, shift, kind]) => {
  const signed = `${shift < 0 ? '' : '+'}${shift}`;
  const grid = [
    { text: `T${w},${h}`, w, h },
    { text: `P${w},${h}`, w, h },
    { text: `T${w}${signed},${h}`, w, h, shiftX: shift },
    { text: `T${w},${h}${signed}`, w, h, shiftY: shift },
    { text: `T0,${h}`, w: 0, h },
    { text: `T${w},0`, w, h: 0 },
    { text: `P${w},0`, w, h: 0 },
    { text: `K${w}*,${h}`, w, h, mirrorX: true },
    { text: `K${w}*+1,${h}`, w, h, mirrorX: true, shiftX: 1 - (w % 2) },
    { text: `K${w},${h}*+1`, w, h, mirrorY: true, shiftY: 1 - (h % 2) },
    { text: `C${w},${h}`, w, h, mirrorX: true, mirrorY: true },
    { text: `S${w}`, w, h: w },
  ][kind];
  return { ...grid, kind: grid.text[0], left: -Math.floor(grid.w / 2), top: -Math.floor(grid.h / 2) };
});

/** Patches of soup on the grid's corners and on the tiles' edges. */
function soup(seed, grid) {
  const random = seededRandom(seed);
  const along = (value, size, start = 0) => (size ? (((value % size) + size) % size) + start : value);
  const places = [];
  for (let patch = 0; patch < 2; patch++) {
    const [left, top] = [0, 0].map(() => [-5, -5, 59, 20][Math.floor(random() * 4)]);
    for (let cell = 0; cell < 45; cell++)
      places.push(
        point(
          along(left + Math.floor(random() * 10), grid?.w, grid?.left),
          along(top + Math.floor(random() * 10), grid?.h, grid?.top),
        ),
      );
  }
  return cellsOf(places);
}

for (const [name, create] of Object.entries(ENGINES)) {
  describe(`the ${name} engine`, () => {
    const engine = create();

    it('equals the oracle under any rule and edges, in any steps, however interrupted', () =>
      check(
        70,
        anyRule,
        fc.option(anyGrid, { freq: 3, nil: undefined }),
        fc.integer(),
        fc.nat(3),
        fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(6)), { minLength: 1, maxLength: 3 }),
        (rule, grid, seed, start, moves) => {
          const cells = soup(seed, grid);
          engine.load({
            cells,
            rule: parseRule(rule.text),
            grid: grid && parseGrid(grid.text),
            generation: BigInt(start),
          });
          let expected = keysOf(cells);
          let generation = start;
          for (const [steps, patience] of moves) {
            const work = engine.advance(BigInt(steps));
            if (patience > 2) finish(work);
            else for (let yields = 0; yields <= patience; yields++) work.next();
            const reached = Number(engine.generation);
            if (patience > 2) assert.equal(reached, generation + steps);
            expected = oracleRun(expected, reached - generation, { table: rule.table, generation, grid });
            generation = reached;
            assertCells(engine.cells(), expected);
            assert.equal(engine.population(), BigInt(expected.size));
            assert.deepEqual(engine.bounds(), engine.cells().bounds);
            const drawn = engine.draw({ left: -13n, top: -7n, width: 90, height: 80, shift: 0 });
            assert.ok(
              drawn.every(
                (sample, at) => sample === (expected.has(`${(at % 90) - 13},${Math.floor(at / 90) - 7}`) ? 255 : 0),
              ),
            );
          }
        },
      ));

    it('equals the oracle while a soup burns out, sleeps and is woken by gliders', () => {
      const grid = { kind: 'T', w: 70, h: 67, left: -35, top: -33 };
      const cells = soup(5, grid);
      engine.load({ cells, rule: parseRule('Life'), grid: parseGrid('T70,67'), generation: 0n });
      finish(engine.advance(300n));
      assertCells(engine.cells(), oracleRun(keysOf(cells), 300, { grid }));
    });

    for (const [w, h] of [
      [64, 64],
      [128, 64],
      [192, 128],
      [0, 64],
      [128, 0],
    ]) {
      it(`equals the oracle on a torus of whole tiles, ${w} by ${h}`, () => {
        const grid = { kind: 'T', w, h, left: -w / 2, top: -h / 2 };
        const cells = soup(w + h, grid);
        engine.load({ cells, rule: parseRule('B34/S34'), grid: parseGrid(`T${w},${h}`), generation: 0n });
        finish(engine.advance(40n));
        assertCells(engine.cells(), oracleRun(keysOf(cells), 40, { grid, table: countingTable([3, 4], [3, 4]) }));
      });
    }

    it('sees a cell across the corner of a tile whose other neighbours are empty', () => {
      // A cell is born where its north-west and north-east neighbours differ, and lives for ever.
      const table = Array.from({ length: 512 }, (_, square) => (((square >> 8) ^ (square >> 6)) | (square >> 4)) & 1);
      const bytes = Array.from({ length: 64 }, (_, at) => parseInt(table.slice(at * 8, at * 8 + 8).join(''), 2));
      const rule = parseRule(`MAP${Buffer.from(bytes).toString('base64')}`);
      for (const x of [63, 64]) {
        const cells = cellsOf([point(0, 0), point(x, 63)]);
        engine.load({ cells, rule, generation: 0n });
        finish(engine.advance(3n));
        assertCells(engine.cells(), oracleRun(keysOf(cells), 3, { table }));
      }
    });

    it('keeps coordinates exact far from the origin', () => {
      engine.load({ ...universeFrom('o!'), cells: cellsFrom(GLIDER, 10n ** 30n, -(2n ** 63n)) });
      finish(engine.advance(40n));
      assertCells(engine.cells(), cellsFrom(GLIDER, 10n ** 30n + 10n, 10n - 2n ** 63n));
    });
  });
}

describe('long runs', () => {
  const bigSoup = { ...universeOf(randomBoard(150, 150, 9000, seededRandom(3))), grid: undefined };
  const after = (engine, universe, steps) => {
    engine.load(universe);
    finish(engine.advance(steps));
    return engine;
  };

  for (const [survival, suffix, shape] of [
    [[2, 3], 'T128,128', { kind: 'T', w: 128, h: 128 }],
    [[2, 3], 'K132*,130', { kind: 'K', w: 132, h: 130, mirrorX: true }],
    [[1, 2, 3, 4, 5], 'P130,132', { kind: 'P', w: 130, h: 132 }],
  ]) {
    it(`simd equals the oracle while it sweeps a crowded ${suffix}, and after`, () => {
      const grid = { ...shape, left: -shape.w / 2, top: -shape.h / 2 };
      const cells = randomBoard(grid.w, grid.h, 6000, seededRandom(4)).cells.moved(point(grid.left, grid.top));
      const engine = ENGINES.simd();
      engine.load({ cells, rule: parseRule(`B3/S${survival.join('')}`), grid: parseGrid(suffix), generation: 0n });
      let expected = keysOf(cells);
      for (const steps of [7, 36, 7]) {
        finish(engine.advance(BigInt(steps)));
        expected = oracleRun(expected, steps, { grid, table: countingTable([3], survival) });
        assertCells(engine.cells(), expected);
        assert.equal(engine.population(), BigInt(expected.size));
      }
    });
  }

  it('simd sweeps into the tiles of a crowded grid that were empty', () => {
    const grid = { kind: 'T', w: 256, h: 64, left: -128, top: -32 };
    const cells = randomBoard(172, 64, 3000, seededRandom(4)).cells.moved(point(-118, -32));
    const universe = { cells, rule: parseRule('Seeds'), grid: parseGrid('T256,64'), generation: 0n };
    assertCells(
      after(ENGINES.simd(), universe, 20n).cells(),
      oracleRun(keysOf(cells), 20, { grid, table: countingTable([2], []) }),
    );
  });

  it('hashlife goes on through forced collections', () => {
    const cramped = after(new HashLifeEngine(200_000), bigSoup, 700n);
    assert.ok(cramped.collections > 3, `${cramped.collections} collections`);
    assert.ok(sameCells(cramped.cells(), after(ENGINES.simd(), bigSoup, 700n).cells()));
    const small = { ...bigSoup, cells: soup(8) };
    const tiny = after(new HashLifeEngine(20_000), small, 200n);
    assert.ok(tiny.collections > 0);
    assertCells(tiny.cells(), oracleRun(keysOf(small.cells), 200));
  });

  it('hashlife can be dropped at any yield, also in the middle of a collection', () => {
    const engine = new HashLifeEngine(200_000, 50);
    engine.load(bigSoup);
    const random = seededRandom(9);
    while (engine.generation < 128n) {
      const work = engine.advance(128n - engine.generation);
      for (let yields = 1 + random() * 20; yields > 0; yields--) work.next();
      assert.equal(engine.population(), engine.cells().population);
    }
    assert.ok(engine.collections > 0);
    assert.ok(sameCells(engine.cells(), after(ENGINES.simd(), bigSoup, 128n).cells()));
  });

  it('hashlife trusts nothing that a dropped step left unsolved', () => {
    const engine = new HashLifeEngine(2 ** 28, 50);
    const expected = after(ENGINES.simd(), bigSoup, 64n).cells();
    // Each longer step wants many of the results that the one before was waiting for.
    for (const [steps, yields] of [
      [256n, 9],
      [512n, 30],
      [1024n, 70],
    ]) {
      engine.load(bigSoup);
      const work = engine.advance(steps);
      for (let turn = 0; turn < yields; turn++) assert.equal(work.next().value.kind, 'working');
    }
    assert.ok(sameCells(after(engine, bigSoup, 64n).cells(), expected));
  });

  it('hashlife reports its way through a step in order', () => {
    const engine = new HashLifeEngine(2 ** 28, 500);
    engine.load(bigSoup);
    const aheads = [...engine.advance(1024n)].flatMap(({ ahead }) => (ahead === undefined ? [] : [Number(ahead)]));
    assert.deepEqual(
      aheads,
      aheads.toSorted((a, b) => a - b),
    );
    assert.ok(aheads[0] < 64 && aheads.at(-1) > 900 && aheads.at(-1) <= 1024, `${aheads[0]} to ${aheads.at(-1)}`);
  });

  it('hashlife counts exactly beyond any machine integer', () => {
    assertCells(
      after(new HashLifeEngine(2 ** 28), universeFrom('bo$2bo$3o!'), 2n ** 200n).cells(),
      cellsFrom(GLIDER, 2n ** 198n, 2n ** 198n),
    );
    // Under this rule one cell becomes (5·4^k - 2·(-2)^k) / 3 cells in 2^k - 1 generations.
    assert.equal(
      after(new HashLifeEngine(2 ** 28), universeFrom('#R Replicator\no!'), 2n ** 30n - 1n).population(),
      (5n * 4n ** 30n - 2n * 2n ** 30n) / 3n,
    );
  });

  it('auto moves between the fast engines in mid-run without losing a cell', () => {
    const engine = new AutoEngine(engineOptions('auto', 40));
    engine.load(bigSoup);
    const names = new Set();
    for (const progress of engine.advance(30_000n)) names.add(progress && engine.name);
    assert.deepEqual([...names].sort(), ['hashlife', 'simd']);
    assert.ok(sameCells(engine.cells(), after(ENGINES.simd(), bigSoup, 30_000n).cells()));
  });

  it('auto gives a very long jump to hashlife from the start', () => {
    const engine = ENGINES.auto();
    engine.load(universeFrom('bo$2bo$3o!'));
    assert.deepEqual([...new Set(Array.from(engine.advance(2n ** 40n), () => engine.name))], ['hashlife']);
    assertCells(engine.cells(), cellsFrom(GLIDER, 2n ** 38n, 2n ** 38n));
  });

  it('auto walks a small board with generators, and skips whole laps of a torus', () => {
    const board = universeFrom(GLIDER_BOARD);
    assert.equal(after(ENGINES.auto(), board, 4n).name, 'generator');
    const grid = { kind: 'T', w: 7, h: 6, left: 0, top: 0 };
    assertCells(
      after(ENGINES.auto(), board, 2n ** 90n).cells(),
      oracleRun(keysOf(board.cells), Number(2n ** 90n % 168n), { grid }),
    );
  });

  it('auto leaves the generator engine when a small pattern explodes', () => {
    assert.notEqual(after(ENGINES.auto(), universeFrom('#R Seeds\n2o$o!'), 300n).name, 'generator');
  });

  it('auto hands a pattern that outgrows simd to hashlife', () => {
    const engine = after(
      new AutoEngine({ ...engineOptions('auto', 0), memoryBytes: 60_000 }),
      universeFrom('#R Replicator\no!'),
      1023n,
    );
    assert.deepEqual(
      [engine.name, engine.population(), engine.bounds()],
      ['hashlife', (5n * 4n ** 10n - 2n * 2n ** 10n) / 3n, rect(-1023, -1023, 2047, 2047)],
    );
  });
});
