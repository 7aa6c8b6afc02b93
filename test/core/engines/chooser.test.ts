import assert from 'node:assert/strict';
import { growthSince, guessedMsPerGeneration, rankEngines, trialAllowance } from '../../../src/core/engines/chooser';
import { parseGrid } from '../../../src/core/life/edges/topologyText';
import { parseRule } from '../../../src/core/life/rules/ruleText';

const ranking = ({ rule = 'Life', grid = 'T0,0', cells, generations = 1n, running = undefined, credit = false }) =>
  rankEngines(
    { rule: parseRule(rule), grid: parseGrid(grid) },
    { occupiedCells: () => cells, running, hashLifeHasCredit: credit },
    generations,
  ).join(' ');

describe('the chooser', () => {
  for (const [what, situation, expected] of [
    ['a glider, a step at a time', { cells: 5n }, 'generator simd hashlife'],
    ['a glider on a long jump', { cells: 5n, generations: 10_000n }, 'simd hashlife generator'],
    ['a soup', { cells: 100_000n }, 'simd hashlife generator'],
    ['a soup, while hashlife has credit', { cells: 100_000n, credit: true }, 'hashlife simd generator'],
    ['a torus, whatever the credit', { grid: 'T999', cells: 100_000n, credit: true }, 'simd hashlife generator'],
    ['a glider on a board whose every cell is stepped', { grid: 'T200', cells: 5n }, 'simd hashlife generator'],
    ['2,000 cells on their way up', { cells: 2000n, running: 'generator' }, 'generator simd hashlife'],
    ['2,000 cells on their way down', { cells: 2000n, running: 'simd' }, 'simd hashlife generator'],
  ])
    it(`ranks ${expected} for ${what}`, () => assert.equal(ranking(situation), expected));

  it('gives hashlife a twentieth of the time that simd would need, and at first at most 300 ms', () => {
    const pace = { msPerGeneration: 1, spentMs: 6, growth: 0 };
    assert.deepEqual(
      [100n, 2000n, 2n ** 80n, 2n ** 2000n].map((generations) => trialAllowance(pace, 1000, generations)),
      [0, 100, 306, 306],
    );
  });

  for (const [what, grid, occupiedCells, generations, isGuessed] of [
    ['a machine on a very long jump', 'T0,0', 30_000n, 2n ** 24n, true],
    ['a machine on a short jump', 'T0,0', 30_000n, 2n ** 12n, false],
    ['a soup on a very long jump', 'T0,0', 2_000_000n, 2n ** 24n, false],
    ['a torus', 'T2000', 30_000n, 2n ** 24n, false],
  ])
    it(`${isGuessed ? 'guesses' : 'measures'} simd's pace for ${what}`, () => {
      const setting = { rule: parseRule('Life'), grid: parseGrid(grid) };
      assert.equal(guessedMsPerGeneration(setting, { tiles: 1000n, occupiedCells }, generations) > 0, isGuessed);
    });

  it('expects a growing pattern to cost simd more and more', () =>
    assert.deepEqual(
      [0, 1 / 200].map((growth) => trialAllowance({ msPerGeneration: 1 / 8, spentMs: 6, growth }, 1000, 1400n)),
      [0, 70],
    ));

  it('sees growth in a breeder, but not in a soup or in what shrinks', () =>
    assert.deepEqual(
      [
        growthSince({ tiles: 10n, occupiedCells: 1000n }, 2000, 100n),
        growthSince({ tiles: 1n, occupiedCells: 1000n }, 2000, 100n),
        growthSince({ tiles: 10n, occupiedCells: 1000n }, 500, 100n),
      ],
      [1 / 200, 0, 0],
    ));

  it('gives no trial when moving the cells would cost more', () =>
    assert.equal(trialAllowance({ msPerGeneration: 1, spentMs: 6, growth: 0 }, 1_000_000, 20_000n), 0));

  it('counts the time already spent, since playing asks for one step at a time', () =>
    assert.equal(trialAllowance({ msPerGeneration: 1, spentMs: 4000, growth: 0 }, 1000, 1n), 200));
});
