import assert from 'node:assert/strict';
import { takeCensus } from '../../../src/core/analysis/census/census';
import { survey } from '../../../src/core/analysis/census/survey';
import { remarksOn } from '../../../src/core/analysis/census/wording';
import { combined } from '../../../src/core/life/cells/cellOps';
import { cellsOf } from '../../../src/core/life/cells/cellsBuilder';
import { locate } from '../../../src/core/life/edges/topology';
import { universeOf } from '../../../src/core/life/pattern';
import { randomBoard, seededRandom } from '../../../src/core/life/random';
import { LIFE } from '../../../src/core/life/rules/rule';
import { finish } from '../../../src/core/life/task';
import { OBJECT_NAMES } from '../../../src/core/messages/topics/objects';
import { census } from '../../../src/core/operations/census';
import { step } from '../../../src/core/operations/step';
import { cellsFrom, engineOptions, keysOf, patternFrom, picture, point, runs, SEED } from '../../support/boards';
import { life, save } from '../../support/command';
import { countingTable, oracleRun } from '../../support/oracle';
import cases from '../../cases/census.json';

const summary = ({ census: rows, unsettled }) =>
  [
    ...rows.map(({ count, name, apgcode }) => `${count} ${name ?? apgcode}`),
    ...(unsettled > 0n ? [`${unsettled} unsettled`] : []),
  ].join(', ');
const censusOf = (text, steps = 0) => finish(census(patternFrom(text), BigInt(steps), engineOptions()));
const onPlane = (cells) => ({ cells, rule: LIFE, generation: 0n });
const drawn = (drawing) => summary(finish(takeCensus(onPlane(cellsFrom(drawing)))).counts);
const isFinal = (cells) => finish(survey(cells, LIFE.table, undefined, { followsShips: false })).isFinal;
const together = (...parts) => parts.reduce((all, part) => combined(all, 'plus', part));

describe('a census', () => {
  it('counts a field of blocks that all lean on each other', () => {
    const row = '2ob'.repeat(112);
    assert.equal(summary(censusOf(`${`${row}$${row}2$`.repeat(112)}!`)), '12544 Block');
  });

  it('names the limit if such a field is too large to follow', () => {
    const { cells } = randomBoard(400, 400, 80_000, seededRandom(SEED));
    const { counts } = finish(takeCensus(onPlane(cells)));
    assert.ok(counts.inLargeGroups > 50_000n);
    assert.match(remarksOn(counts).join(), /past the limit of 50,000 cells/);
  });

  it('finds a blinker across any seam', () => {
    for (const edges of ['C12,12', 'K12*,12', 'K12,12*', 'T12,12', 'T12+3,12']) {
      const { grid } = patternFrom(`x = 0, y = 0, rule = B3/S23:${edges}\n!`);
      for (let along = -4; along < 4; along++) {
        for (const line of [(step) => point(along, -6 + step), (step) => point(-6 + step, along)]) {
          const cells = cellsOf([-1, 0, 1].map((step) => locate(grid, line(step))));
          assert.equal(
            summary(finish(takeCensus({ ...onPlane(cells), grid })).counts),
            '1 Blinker',
            `${edges} at ${along}`,
          );
        }
      }
    }
  });

  for (const { name, file, text, command, expect } of cases) {
    it(`from the command: ${name}`, () => {
      save(file, text);
      const result = JSON.parse(life(`${command.join(' ')} ${file} --json`).out, (key, value) =>
        key === 'name' ? undefined : value,
      );
      for (const [key, value] of Object.entries(expect.json)) assert.deepEqual(result[key], value);
    });
  }

  it('is printed as a table, with what it leaves unsaid', () => {
    save('mixed.rle', '2o3b2o3b3o40b2o$2o3b2o45b2o$53bo!');
    assert.match(
      life('census mixed.rle').out,
      /^2 {2}Block {4}xs4_33\n1 {2}Blinker {2}xp2_7\n5 live cells are in no object\.\n/,
    );
  });

  it('names at least 50 objects, each in every phase', () => {
    assert.ok(Object.keys(OBJECT_NAMES).length >= 50);
    for (const [apgcode, name] of Object.entries(OBJECT_NAMES)) {
      const period = apgcode.startsWith('xs') ? 1 : parseInt(apgcode.slice(2));
      for (let phase = 0; phase < period; phase++)
        assert.deepEqual(
          censusOf(apgcode, phase),
          { census: [{ apgcode, count: 1n, name }], unsettled: 0n },
          `${apgcode} in phase ${phase}`,
        );
    }
  });

  it('keeps together what only stands together', () => {
    assert.equal(drawn('##.. ##.. .... #### #..#'), '1 Block on table');
    // The block crowds a place that the two halves of the carrier have already made full.
    assert.equal(drawn('##..... #..#.## ..##.##'), '1 Block, 1 Aircraft carrier');
  });

  it('counts a glider and the block that it will hit', () =>
    assert.equal(
      drawn('.#........ ..#....... ###....... .......... .......... .......... .......##. .......##.'),
      '1 Glider, 1 Block',
    ));

  it('counts a glider between two pentadecathlons as one oscillator', () => {
    const relay = 'x = 35, y = 7\n2bo4bo$2ob4ob2o$2bo4bo$16bo$17b2o8bo4bo$16b2o7b2ob4ob2o$27bo4bo!';
    const start = keysOf(patternFrom(relay).cells);
    assert.equal(picture(oracleRun(start, 60)), picture(start));
    assert.match(summary(censusOf(relay)), /^1 xp60_\w+$/);
  });

  for (const edges of ['T20,16', 'T20+3,16', 'K20*,16', 'K20,16*', 'C20,16']) {
    it(`follows a glider and a lightweight spaceship over the seams of ${edges}`, () => {
      for (let steps = 0; steps < 40; steps += 3) {
        const glider = `#CXRLE Pos=-3,2\nx = 3, y = 3, rule = B3/S23:${edges}\nbo$2bo$3o!`;
        assert.equal(summary(censusOf(glider, steps)), '1 Glider', `after ${steps}`);
        const ship = `x = 5, y = 4, rule = B3/S23:${edges}\nbo2bo$o$o3bo$4o!`;
        assert.equal(summary(censusOf(ship, steps)), '1 Lightweight spaceship', `after ${steps}`);
      }
    });
  }

  it('does not count what a wall or its own other end will stop', () => {
    assert.equal(summary(censusOf('#CXRLE Pos=-2,-5\nx = 3, y = 1, rule = B3/S23:P10,10\n3o!')), '3 unsettled');
    assert.equal(summary(censusOf('x = 3, y = 1, rule = B3/S23:T3,9\n3o!')), '3 unsettled');
  });

  it('gives no names outside Life, looks past marks, and refuses B0 and many states', () => {
    assert.equal(summary(censusOf('x = 2, y = 2, rule = B36/S23\n2o$2o!')), '1 xs4_33');
    assert.equal(summary(censusOf('x = 3, y = 2, rule = LifeHistory\nACB$2AD!')), '1 Block');
    for (const rule of ['B03/S23', '345/2/4'])
      assert.throws(
        () => censusOf(`x = 2, y = 2, rule = ${rule}\n2o$2o!`),
        ({ reason }) => reason.code === 'census.rule',
      );
  });

  for (const [rule, birth, survival] of [
    ['B3/S23', [3], [2, 3]],
    ['B36/S125', [3, 6], [1, 2, 5]],
    ['B3678/S34678', [3, 6, 7, 8], [3, 4, 6, 7, 8]],
  ]) {
    it(`finds in ${rule} objects that evolve alone as they do on the board`, () => {
      const table = countingTable(birth, survival);
      let count = 0;
      for (let seed = 0; seed < runs(3); seed++) {
        const soup = {
          ...randomBoard(20, 20, 200, seededRandom(SEED + seed)),
          grid: undefined,
          rule: patternFrom(`x = 0, y = 0, rule = ${rule}\n!`).rule,
        };
        const ash = universeOf(finish(step(soup, 6000n, engineOptions('simd'))));
        const { objects, counts } = finish(takeCensus(ash));
        assert.equal(counts.unsettled, 0n);
        const alone = objects.flatMap(({ shape, origin }) => [
          ...oracleRun(keysOf(shape.cells.moved(origin)), 12, { table }),
        ]);
        assert.deepEqual(new Set(alone), oracleRun(keysOf(ash.cells), 12, { table }));
        for (const { shape } of objects) {
          const later = oracleRun(keysOf(shape.cells), shape.period, { table });
          assert.equal(picture(later), picture(keysOf(shape.cells.moved(point(shape.dx, shape.dy)))));
        }
        count += objects.length;
      }
      assert.ok(count > 0);
    });
  }

  it('says what it left out of a board past the limit', () => {
    const lines = [
      '[M2]',
      '$$$..**$..**$',
      ...Array.from({ length: 30 }, (_, at) => `${at + 4} ${`${at + 1} `.repeat(4).trim()}`),
    ];
    const { cells } = patternFrom(lines.join('\n'));
    const { census: rows, unsettled, leftOut } = finish(takeCensus(onPlane(cells), { mostCells: 4000n })).counts;
    assert.deepEqual([rows.length, rows[0].name, unsettled], [1, 'Block', 0n]);
    assert.equal(4n * rows[0].count + leftOut, cells.population);
  });
});

describe('a board is final', () => {
  const FAR = 10n ** 17n;
  const glider = '.#. ..# ###';
  const block = '## ##';

  it('unless a glider will meet something, however far away', () => {
    assert.equal(isFinal(together(cellsFrom(glider), cellsFrom(block, FAR, FAR))), false);
    assert.equal(isFinal(together(cellsFrom(glider), cellsFrom('### #.. .#.', FAR, FAR))), false);
    assert.equal(isFinal(together(cellsFrom(glider), cellsFrom('.#. #.. ###', FAR, 0))), false);
  });

  it('if the glider will pass, however far away', () => {
    assert.equal(isFinal(together(cellsFrom(glider), cellsFrom(block, FAR, FAR + 12n))), true);
    assert.equal(isFinal(together(cellsFrom(glider), cellsFrom('.#. #.. ###', FAR, 30))), true);
  });

  it('only if the oracle sees no meeting', () => {
    let finals = 0;
    for (let lane = -12; lane <= 12; lane++) {
      const parts = [cellsFrom(glider), cellsFrom('###', 14 + lane, 14)];
      if (!isFinal(together(...parts))) continue;
      finals++;
      const apart = parts.flatMap((part) => [...oracleRun(keysOf(part), 120)]);
      assert.deepEqual(oracleRun(keysOf(together(...parts)), 120), new Set(apart));
    }
    assert.ok(finals > 0);
  });

  it('with thousands of pieces', () => {
    const corners = Array.from({ length: 3000 }, (_, at) => [(at % 60) * 20, Math.floor(at / 60) * 20]);
    const blinkers = cellsOf(corners.flatMap(([x, y]) => [0, 1, 2].map((dx) => point(x + dx, y))));
    assert.equal(isFinal(together(blinkers, cellsFrom(glider, 1300, 0))), true);
    assert.equal(isFinal(together(blinkers, cellsFrom(glider, -300, -300))), false);
  });
});

describe('a census with a wall on the board', () => {
  it('counts the objects that are clear of it', () => {
    const { counts } = finish(
      takeCensus(universeOf(patternFrom('x = 1, y = 1, rule = LifeHistory\n2A6.2AF$2A6.2A4$3A10.F!'))),
    );
    assert.deepEqual(
      [counts.census.map(({ name, count }) => `${count} ${name}`).sort(), counts.unsettled],
      [['1 Blinker', '1 Block'], 4n],
    );
  });
});
