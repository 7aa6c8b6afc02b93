import assert from 'node:assert/strict';
import { findClues } from '../../../src/core/judging/causes/clues';
import { findCause } from '../../../src/core/judging/causes/findCause';
import { provesEnough, squaresProveEnough } from '../../../src/core/judging/causes/proof';
import { Judge } from '../../../src/core/judging/judge';
import { seededRandom } from '../../../src/core/life/random';
import { parseRule } from '../../../src/core/life/rules/ruleText';
import { finish } from '../../../src/core/life/task';
import { engineOptions } from '../../support/boards';
import {
  boardsFrom,
  DOUBLY_FAULTY_STEPS,
  FAULTY_STEPS,
  RIGHT_STEPS,
  stepsAccusedBy,
  stepWith,
} from '../../support/faultyPrograms';
import { MISTAKES, printed, record, right } from '../../support/programs';

const EDGES = ['torus', 'walls', 'plane'];
const BOUNDED = ['torus', 'walls'];
const LIFE = parseRule('B3/S23');
const SINGLY_FAULTY_STEPS = Object.entries(FAULTY_STEPS).flatMap(([cause, programs]) =>
  programs.map((program) => ({ cause, ...program })),
);

const drawn = (drawing) => drawing.split(' ').map((row) => [...row].map((symbol) => Number(symbol === '#')));
const GLIDER = drawn('........ ...#.... ....#... ..###... ........ ........ ........ ........');
const BLINKER = drawn('..... ..... .###. ..... .....');

function soup(seed, width, height = width, density = 0.4) {
  const random = seededRandom(seed);
  return Array.from({ length: height }, () => Array.from({ length: width }, () => Number(random() < density)));
}

function runOf(boards, rule = LIFE) {
  const size = { width: boards[0][0].length, height: boards[0].length, count: boards.length };
  const statesOf = (board) => Uint8Array.from(boards[board].flat());
  return { boards: { ...size, statesOf }, rule, engine: engineOptions() };
}

/** The board at which the last of the edges stops fitting, or 0 if the boards are right. */
function firstWrongOf(boards, permitted = EDGES) {
  const firsts = permitted.map((edges) => {
    const judge = new Judge(runOf(boards), edges);
    return boards.findIndex((_, board) => board > 0 && finish(judge.countWrongCells(board)) > 0);
  });
  return firsts.includes(-1) ? 0 : Math.max(...firsts);
}

function causeOf(runs, permitted = EDGES) {
  const evidence = runs.map((boards) => runOf(boards));
  return finish(findCause(evidence, permitted, firstWrongOf(runs[0], permitted)));
}

const textsOf = ({ messages }) => messages.map(({ text }) => text);

describe('finding the cause', () => {
  for (const { cause, name, keys, step } of [...SINGLY_FAULTY_STEPS, ...DOUBLY_FAULTY_STEPS]) {
    it(`names ${cause}, and nothing else, for a program that ${name}`, () => {
      for (const seed of [1, 2, 3]) {
        const found = causeOf([boardsFrom(step, soup(seed, 20, 17), 5)]);
        assert.deepEqual([found?.cause, found?.rival], [{ cause, ...keys }, undefined], `seed ${seed}`);
      }
    });
  }

  it('tells of a rival, or names nothing, wherever a small or sparse board would mislead', () => {
    let rivals = 0;
    for (const [index, { cause, step }] of SINGLY_FAULTY_STEPS.entries()) {
      for (let size = 3; size <= 8; size++) {
        const boards = boardsFrom(step, soup(index * 10 + size, size, size + 1, size < 6 ? 0.4 : 0.2), 3);
        const found = firstWrongOf(boards) > 0 ? causeOf([boards]) : undefined;
        if (found?.rival) rivals++;
        else if (found) assert.ok([cause, 'unchanged'].includes(found.cause.cause), `${cause}:\n${printed(boards)}`);
      }
    }
    assert.ok(rivals > 0);
  });

  it('names only what gives the same boards, also on the narrowest', () => {
    for (const [index, { step }] of [...SINGLY_FAULTY_STEPS, ...DOUBLY_FAULTY_STEPS].entries()) {
      for (const width of [1, 2, 3, 5, 9]) {
        const boards = boardsFrom(step, soup(index * 10 + width, width, 1 + (index % 9), 0.5), 3);
        const found = firstWrongOf(boards, BOUNDED) > 0 ? causeOf([boards], BOUNDED) : undefined;
        const gives = (accused) => printed(boardsFrom(accused, boards[0], 3)) === printed(boards);
        for (const cause of [found?.cause, found?.rival]) {
          if (!cause || ['edges', 'stale-buffer', 'skipped'].includes(cause.cause)) continue;
          assert.ok(stepsAccusedBy(cause).some(gives), `${JSON.stringify(cause)}:\n${printed(boards)}`);
        }
      }
    }
  });

  it('says what the rival is, and what to print', () => {
    const first = soup(1, 12).map((cells, row) => cells.map((alive, column) => (row % 11 && column % 11 ? alive : 0)));
    first[10].fill(1, 4, 7);
    assert.deepEqual(textsOf(causeOf([boardsFrom(FAULTY_STEPS['dead-border'][0].step, first, 5)])), [
      'The program never steps the outermost cells, so they keep their first state.',
      'Loop over every row and column, and check the bounds where the neighbours are read.',
      'Another explanation fits these boards too. The program leaves the outermost cells dead. ' +
        'To tell the two apart, print five generations of a random board of 12×12 or more, filled up to its edges.',
    ]);
  });

  it('gives each of two mistakes its cure, and counts other edges as one', () => {
    const found = causeOf([boardsFrom(stepWith({ survival: [3] }), soup(1, 14), 4)], ['torus']);
    assert.deepEqual(found.cause, { cause: 'edges', edges: ['walls'], also: 'rule', rule: 'B3/S3' });
    assert.deepEqual(
      found.messages.map(({ code }) => code),
      ['cause.twoMistakes', 'cause.otherEdges', 'cure.edges', 'cause.rule', 'cure.rule'],
    );
  });

  it('names no rule on a few cells, on one stray cell, or under which nothing lives', () => {
    assert.equal(causeOf([boardsFrom(stepWith({ birth: [2, 3] }), BLINKER, 2)]), undefined);
    assert.equal(causeOf([boardsFrom(stepWith({ birth: [], survival: [] }), soup(1, 14), 3)]), undefined);
    const first = soup(1, 14, 14, 0.25);
    for (const row of [5, 6, 7]) first[row].fill(1, 5, 8);
    const next = RIGHT_STEPS.walls(first);
    next[6][6] = 1;
    assert.equal(causeOf([[first, next]]), undefined);
  });

  it('asks a cause to reproduce every run, whatever its size', () => {
    for (const { cause, step } of SINGLY_FAULTY_STEPS) {
      const runs = [boardsFrom(step, soup(1, 14), 4), [soup(2, 3)], boardsFrom(step, soup(3, 9, 12), 3)];
      assert.equal(causeOf(runs).cause.cause, cause);
      assert.equal(causeOf([...runs, boardsFrom(RIGHT_STEPS.walls, soup(4, 15), 4)]), undefined, cause);
    }
  });

  it('gathers the evidence for a rule from many small runs on the plane', () => {
    const framed = (board) => [0, 1, 2, 3, 4].map((row) => [0, ...(board[row - 1] ?? [0, 0, 0]), 0]);
    const runs = Array.from({ length: 60 }, (_, seed) =>
      boardsFrom(stepWith({ survival: [2, 3, 4] }), framed(soup(seed, 3, 3, 0.5)), 2),
    );
    const wrong = runs.find((boards) => firstWrongOf(boards, ['plane']) > 0);
    const { cause, edges } = causeOf([wrong, ...runs], ['plane']);
    assert.deepEqual([cause, edges], [{ cause: 'rule', rule: 'B3/S234' }, 'plane']);
  });

  it('runs the plane around a window for a miscount', () => {
    const { cause, edges } = causeOf([record(MISTAKES['counts-itself']('plane'), soup(1, 12), 6)]);
    assert.deepEqual([cause, edges], [{ cause: 'counts-itself' }, 'plane']);
  });

  it('reads a long recording twice at most, even if hundreds of suspects fit all but its end', () => {
    const first = soup(0, 12, 12, 0);
    first[5].fill(1, 4, 7);
    for (const step of [FAULTY_STEPS['in-place'][0].step, RIGHT_STEPS.walls]) {
      const boards = boardsFrom(step, first, 300);
      boards[299][0][5] ^= 1;
      const run = runOf(boards);
      const { statesOf } = run.boards;
      let readings = 0;
      let last = -1;
      run.boards.statesOf = (board) => {
        if (board === 150 && last !== board) readings++;
        last = board;
        return statesOf(board);
      };
      assert.equal(finish(findCause([run], BOUNDED, firstWrongOf(boards))), undefined);
      assert.ok(readings <= 2, `${readings} readings`);
    }
  });
});

describe('how much right boards prove', () => {
  const proves = (runs, edges, rule) =>
    finish(
      provesEnough(
        runs.map((boards) => runOf(boards, rule)),
        edges,
      ),
    );

  it('is nearly always enough for five generations of a random board of 12×12', () => {
    for (const edges of EDGES) {
      const seeds = [...Array(20).keys()];
      const enough = seeds.filter((seed) => proves([record(right(edges), soup(seed, 12), 5)], edges));
      assert.ok(enough.length >= 19, `${edges}: ${enough.length}`);
    }
  });

  it('is little for a glider, a blinker, empty boards or a single board', () => {
    for (const edges of EDGES) {
      for (const first of [GLIDER, BLINKER, soup(0, 12, 12, 0)])
        assert.equal(proves([record(right(edges), first, 9)], edges), false);
      assert.equal(proves([[soup(1, 20)]], edges), false);
    }
  });

  it('is little whenever a faulty program prints the same', () => {
    const awayFromEdges = ['unchanged', 'in-place', 'counts-itself', 'neighbour', 'rule', 'skipped'];
    const faulty = awayFromEdges.flatMap((cause) => FAULTY_STEPS[cause]);
    let alike = 0;
    for (let seed = 0; seed < 60; seed++) {
      const boards = boardsFrom(RIGHT_STEPS.walls, soup(seed, 3 + (seed % 4), 4, 0.55), 2);
      if (!faulty.some(({ step }) => printed([step(boards[0])]) === printed([boards[1]]))) continue;
      alike++;
      assert.equal(proves([boards], 'walls'), false, printed(boards));
    }
    assert.ok(alike > 0);
  });

  it('can be told from the squares alone', () => {
    const squares = [...Array(512).keys()];
    const topLeft = 256;
    assert.equal(squaresProveEnough(LIFE, new Set(squares)), true);
    assert.equal(squaresProveEnough(LIFE, new Set(squares.filter((square) => square < topLeft))), false);
    const isSparse = (square) => square.toString(2).replaceAll('0', '').length < 6;
    assert.equal(squaresProveEnough(LIFE, new Set(squares.filter(isSparse))), false);
  });

  it('adds up over runs', () => {
    const runs = Array.from({ length: 40 }, (_, seed) => boardsFrom(RIGHT_STEPS.walls, soup(seed, 4, 4, 0.5), 2));
    assert.deepEqual([proves(runs.slice(0, 1), 'walls'), proves(runs, 'walls')], [false, true]);
  });

  it('does not ask for what the rule can never show', () => {
    const rules = { 'B2/S': [[2], []], 'B3/S012345678': [[3], [0, 1, 2, 3, 4, 5, 6, 7, 8]] };
    for (const [text, [birth, survival]] of Object.entries(rules)) {
      const boards = boardsFrom(stepWith({ birth, survival }), soup(1, 24), 5);
      assert.equal(proves([boards], 'walls', parseRule(text)), true, text);
    }
  });
});

describe('clues', () => {
  function cluesFor(step, first = soup(1, 14)) {
    const boards = boardsFrom(step, first, 4);
    const run = runOf(boards);
    return finish(findClues(run.boards, new Judge(run, 'walls'), firstWrongOf(boards, ['walls']))).clues;
  }
  const codesFor = (...program) => cluesFor(...program).map(({ code }) => code.replace('clue.', ''));
  const afterRightStep = (change) => (before) => {
    const next = RIGHT_STEPS.walls(before);
    return next.map((cells, row) => cells.map((_, column) => change(next, row, column)));
  };

  it('never clear the edges of a mistake at the edges', () => {
    const atEdges = ['half-wrap', 'row-spill', 'frozen-border', 'dead-border', 'bounds', 'clamped', 'mixed-edges'];
    for (const { name, step } of atEdges.flatMap((cause) => FAULTY_STEPS[cause]))
      assert.ok(!codesFor(step).includes('inside'), name);
    assert.ok(codesFor(FAULTY_STEPS.bounds[1].step).includes('nearBorder'));
    assert.ok(codesFor(FAULTY_STEPS['in-place'][0].step).includes('inside'));
  });

  it('do not blame the edges of a board that has nothing else', () => {
    const codes = codesFor(FAULTY_STEPS['in-place'][0].step, drawn('.#.. ..#. ###. ...#'));
    assert.ok(codes.length > 0 && !codes.some((code) => /border|inside/i.test(code)), codes.join());
  });

  it('tell a board that dies out, fills up, is transposed or is shifted', () => {
    assert.deepEqual(codesFor(afterRightStep(() => 0)), ['diesOut']);
    assert.equal(codesFor(afterRightStep(() => 1)).at(-1), 'fillsUp');
    assert.equal(codesFor(afterRightStep((next, row, column) => next[column][row])).at(-1), 'transposed');
    const shifted = cluesFor(afterRightStep((next, row, column) => next[row - 1]?.[column + 1] ?? 0));
    assert.match(shifted.at(-1).text, /moved by \(\+1, -1\) in rows and columns/);
  });
});
