import assert from 'node:assert/strict';
import fc from 'fast-check';
import { liveCellsOf, placedAt, rowsOf } from '../../../src/core/judging/steps/placed';
import { seededRandom } from '../../../src/core/life/random';
import { LIFE } from '../../../src/core/life/rules/rule';
import { settleReading } from '../../../src/core/printouts/answers/settle';
import { randomStates, trialBoardsFor } from '../../../src/programs/checks/steps/trialBoards';
import { check } from '../../support/boards';
import { FAULTY_STEPS, RIGHT_STEPS } from '../../support/faultyPrograms';
import { oracleRun } from '../../support/oracle';
import { anyStyle, printedIn } from '../../support/printing';

const { first, oblong } = trialBoardsFor('any', true);
const random = seededRandom(3);
const TINY = [3, 4, 5].flatMap((side) =>
  [0, 0.15, 0.3, 0.5, 1].map((density) => randomStates({ width: side, height: side }, density, random)),
);
const STEPS = [
  ...Object.values(RIGHT_STEPS),
  ...['in-place', 'counts-itself', 'dead-border', 'frozen-border'].map((cause) => FAULTY_STEPS[cause][0].step),
];

const drawn = (board, [dead, alive] = '01', gap = '') =>
  board.map((row) => `${row.map((state) => (state ? alive : dead)).join(gap)}\n`).join('');
const trimmed = (board, gap = '') => drawn(board, ' *', gap).replace(/ +$/gm, '');
const pairsOf = (board) =>
  board.flatMap((cells, row) => cells.flatMap((state, column) => (state ? [[row, column]] : [])));
const sizeOf = (board) => `${board.length} ${board[0].length}\n`;
const rleOf = (board) =>
  `x = ${board[0].length}, y = ${board.length}, rule = B3/S23\n${drawn(board, 'bo').trim().replaceAll('\n', '$')}!\n`;

/** `print` is given the next board, the one before, and the step. */
function readingOf(print, step, hints = {}) {
  const answerTo = (before) => ({ before, text: print(step(rowsOf(before)), rowsOf(before), step) });
  const reading = settleReading(first.slice(0, 4).map(answerTo), LIFE, hints);
  return reading && { ...reading, readFor: (before) => reading.read(answerTo(before)) };
}

/** A tiny board may be left unread, which only ends the shrinking. It must never be misread. */
function assertReads(print, step, { readsTiny = true, hints = {} } = {}) {
  const reading = readingOf(print, step, hints);
  assert.ok(reading);
  for (const before of [...first, ...oblong, ...TINY]) {
    const board = reading.readFor(before);
    if (!board && !readsTiny && TINY.includes(before)) continue;
    assert.deepEqual(board && drawn(rowsOf(board.got)), drawn(step(rowsOf(before))));
  }
}

const PRINTERS = {
  'the size first': (next) => sizeOf(next) + drawn(next, '01', ' '),
  'its whole input first': (next, before) => sizeOf(before) + drawn(before, '01', ' ') + drawn(next, '01', ' '),
  'the board before in other symbols': (next, before) => `${drawn(before, '01', ' ')}\n${drawn(next, '.#')}`,
  'prompts that run into the first row': (next) => `Rows: Columns: Cells: ${drawn(next, '01', ' ')}`,
  'a prompt for each row': (next) => next.map((_, row) => `Enter row ${row}:\n`).join('') + trimmed(next),
  'a prompt that runs into a trimmed row': (next) => `Enter the board: ${trimmed(next, ' ')}`,
  'a prompt without a blank before a trimmed row': (next) => `Enter the board:${trimmed(next)}`,
  'trimmed rows, and no empty ones at the end': (next) => trimmed(next).trimEnd(),
  'two trimmed boards': (next, before) => `Before:\n${trimmed(before)}After:\n${trimmed(next)}`,
  'several generations': (next, before, step) =>
    [before, next, step(next), step(step(next))].map((board, at) => `Generation ${at}\n${drawn(board, '.#')}`).join(''),
  'generations with nothing between them': (next, _, step) => drawn(next) + drawn(step(next)),
  'a frame of the live symbol': (next) => {
    const edge = Array(next[0].length + 2).fill(1);
    return drawn([edge, ...next.map((row) => [1, ...row, 1]), edge], '.#');
  },
  words: (next) => drawn(next, ['dead', 'alive'], ' '),
  'a nested list': (next) => JSON.stringify(next),
  'a flat list': (next) => `[${next.flat().join(', ')}]`,
  'one line': (next) => next.flat().join(' '),
  'JSON with booleans': (next) =>
    JSON.stringify({ rows: next.length, cells: next.map((row) => row.map(Boolean)) }, null, 2),
  'a list of strings': (next) => JSON.stringify(drawn(next, '.#').trim().split('\n')),
  'pairs in a list': (next) => JSON.stringify(pairsOf(next)),
  'a pair a line, after the size': (next) =>
    sizeOf(next) +
    pairsOf(next)
      .map((pair) => `${pair.join(' ')}\n`)
      .join(''),
  'x and y from 1': (next) =>
    pairsOf(next)
      .map(([row, column]) => `(${column + 1}, ${row + 1})\n`)
      .join(''),
  'Life 1.06': (next) =>
    `#Life 1.06\n${pairsOf(next)
      .map(([row, column]) => `${column} ${row}\n`)
      .join('')}`,
  RLE: rleOf,
  'RLE before and after': (next, before) => rleOf(before) + rleOf(next),
};

describe('reading the answers of a command', () => {
  for (const [name, print] of Object.entries(PRINTERS))
    it(`reads ${name}, of right and wrong steps, down to tiny and empty boards`, () => {
      for (const step of STEPS) assertReads(print, step);
    });

  it('reads any style of printing, with the board before or without it', () => {
    check(20, anyStyle, fc.constantFrom(...STEPS), fc.boolean(), (style, step, echoes) =>
      assertReads((next, before) => printedIn(style, echoes ? [before, next] : [next]), step, { readsTiny: false }),
    );
  });

  it('reads coordinates beyond the board as the plane', () => {
    const onPlane = (board) => [...oracleRun(new Set(pairsOf(board).map(String)), 1)];
    const reading = readingOf((cells) => cells.map((pair) => `${pair}\n`).join(''), onPlane);
    for (const before of oblong) {
      const { got, corner } = reading.readFor(before);
      assert.deepEqual(liveCellsOf(placedAt(got, corner)).map(String).sort(), onPlane(rowsOf(before)).sort());
    }
  });

  it('takes 1 for alive unless it is told otherwise', () => {
    const turnedRound = (next) => drawn(next, '10');
    assert.equal(readingOf(turnedRound, RIGHT_STEPS.walls).layout.cellTexts.alive, '1');
    assertReads(turnedRound, RIGHT_STEPS.walls, { hints: { alive: '0' } });
    assertReads(turnedRound, RIGHT_STEPS.walls, { hints: { dead: '1' } });
  });

  it('takes a third digit for a state only when it is told', () => {
    const withAges = (next, before) =>
      next
        .map((cells, row) => `${cells.map((state, column) => state * (1 + before[row][column])).join('')}\n`)
        .join('');
    assert.ok(!readingOf(withAges, RIGHT_STEPS.walls)?.isSure);
    assertReads(withAges, RIGHT_STEPS.walls, { hints: { alive: '12' } });
  });

  it('is not sure of a board whose first row it could not read', () => {
    assert.ok(!readingOf((next) => `Result${trimmed(next, ' ')}`, RIGHT_STEPS.walls)?.isSure);
    assert.ok(!readingOf((next) => `a=${drawn(next, '01', ' ')}`, RIGHT_STEPS.walls)?.isSure);
  });

  it('reads no list that Node.js has cut short', () => {
    const cutShort = (next) => `${JSON.stringify(pairsOf(next).slice(0, -5))} ... 5 more items`;
    assert.ok(!readingOf(cutShort, RIGHT_STEPS.walls)?.isSure);
  });
});
