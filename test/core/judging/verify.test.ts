import assert from 'node:assert/strict';
import fc from 'fast-check';
import { verify } from '../../../src/core/judging/verify';
import { describeMisstep } from '../../../src/core/judging/misstep';
import { seededRandom } from '../../../src/core/life/random';
import { parseRule } from '../../../src/core/life/rules/ruleText';
import { finish, neverGoingBack } from '../../../src/core/life/task';
import { check, engineOptions, rows } from '../../support/boards';
import { boardsFrom, stepsAccusedBy } from '../../support/faultyPrograms';
import { MISTAKES, printed, record, right, withRule } from '../../support/programs';

const EDGES = ['torus', 'walls', 'plane'];
const boardFrom = (drawing) =>
  rows(drawing)
    .split('\n')
    .map((row) => [...row].map((symbol) => Number(symbol === '#')));

function verifying(boards, { edges, rule = 'B3/S23' } = {}) {
  const shown = {
    count: boards.length,
    sizeOf: (board) => ({ width: boards[board][0].length, height: boards[board].length }),
    statesOf: (board) => Uint8Array.from(boards[board].flat()),
  };
  return verify(shown, { rule: parseRule(rule), edges, engine: engineOptions() });
}

const verified = (boards, options) => finish(verifying(boards, options));
const judgesEveryStep = ({ verdict, messages }) =>
  verdict.answer !== 'undecided' && !messages.some(({ code }) => code.startsWith('verifyRemark.'));
const cluesOf = ({ messages }) =>
  messages.filter(({ code }) => code.startsWith('clue.')).map(({ code }) => code.slice(5));

const someBoard = (least, most) =>
  fc
    .tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }), fc.noShrink(fc.integer()))
    .map(([width, height, seed]) => {
      const random = seededRandom(seed);
      const density = 0.25 + random() / 4;
      return Array.from({ length: height }, () => Array.from({ length: width }, () => Number(random() < density)));
    });
const someLength = fc.integer({ min: 2, max: 7 });
const edgesFor = (cause) => (cause === 'in-place' || cause === 'stale-buffer' ? EDGES.slice(0, 2) : EDGES);

/** The programs that a verdict accuses. One of them must print the same boards. */
function accused(verdict) {
  const { ok, cause, edges, rule } = verdict;
  if (ok || cause === 'edges') return edges.map(right);
  if (cause === 'rule') {
    const [birth, survival] = rule.split('/').map((half) => [...half.slice(1)].map(Number));
    return EDGES.map((edges) => withRule(edges, birth, survival));
  }
  if (cause === 'neighbour' && !verdict.counted) {
    const [leftOut, twice] = [verdict.leftOut, verdict.twice].map((offset) => {
      const place = offset ? offset.row * 3 + offset.column + 4 : 9;
      return place - Number(place > 4);
    });
    return EDGES.map((edges) => MISTAKES.neighbour(edges, twice * 9 + leftOut));
  }
  return cause in MISTAKES ? edgesFor(cause).map((edges) => MISTAKES[cause](edges, 0)) : [];
}

function assertReproduces(verdict, boards) {
  const reproduces = (program) => printed(record(program, boards[0], boards.length)) === printed(boards);
  if (stepsAccusedBy(verdict).some((step) => printed(boardsFrom(step, boards[0], boards.length)) === printed(boards)))
    return;
  const programs = accused(verdict);
  assert.ok(
    verdict.edges ? programs.every(reproduces) : programs.some(reproduces),
    `${verdict.cause}:\n${printed(boards)}`,
  );
}

describe('verifying a recording', () => {
  it('passes a right program, and lists all the edges that fit', () =>
    check(60, someBoard(2, 12), someLength, fc.constantFrom(...EDGES), (first, length, edges) => {
      const boards = record(right(edges), first, length);
      const fitting = EDGES.filter((other) => printed(record(right(other), first, length)) === printed(boards));
      const { answer, boards: count, edges: found } = verified(boards).verdict;
      assert.deepEqual([answer, count, found], ['right', length, fitting]);
    }));

  for (const [cause, mistaken] of Object.entries(MISTAKES)) {
    const someProgram = fc
      .tuple(
        fc.constantFrom(...edgesFor(cause)),
        fc.nat(79).filter((variant) => variant % 10 !== 0),
      )
      .map((choice) => mistaken(...choice));

    it(`names ${cause} on a roomy board`, () =>
      check(15, someBoard(12, 20), someProgram, (first, program) => {
        assert.equal(verified(record(program, first, 6)).verdict.cause, cause);
      }));

    // On a tiny board a mistake may not show, or may look like an earlier one.
    it(`explains ${cause} on any board by a program that prints the same`, () =>
      check(40, someBoard(2, 7), someLength, someProgram, (first, length, program) => {
        const boards = record(program, first, length);
        const result = verified(boards);
        fc.pre(judgesEveryStep(result));
        assert.notEqual(result.verdict.cause, 'unknown');
        assertReproduces(result.verdict, boards);
      }));
  }

  it('finds another rule', () => {
    const counts = (least) => fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8].slice(least));
    check(
      40,
      someBoard(12, 16),
      fc.constantFrom('torus', 'walls'),
      counts(0),
      counts(0),
      (first, edges, birth, survival) => {
        // Far enough from Life, and from a rule under which nothing lives, to be named.
        fc.pre(birth.includes(2) && !birth.includes(1));
        const boards = record(withRule(edges, birth, survival), first, 5);
        const { verdict } = verified(boards);
        assert.notEqual(verdict.cause, 'unknown');
        assertReproduces(verdict, boards);
      },
    );
    check(10, someBoard(14, 20), (first) => {
      assert.equal(verified(record(withRule('plane', [3], [2, 3, 4]), first, 6)).verdict.rule, 'B3/S234');
    });
  });

  it('keeps the expected outcome of a count that never occurs', () => {
    const boards = record(
      withRule('walls', [2, 3], [2, 3]),
      boardFrom('.#..#..#. #...#.... ..#...##. .##..#... ....#...# #.#....#. ...##.#.. .#.....#.'),
      2,
    );
    assert.equal(verified(boards, { rule: 'B38/S237' }).verdict.rule, 'B238/S237');
  });

  it('names other edges', () =>
    check(20, someBoard(10, 14), fc.shuffledSubarray(EDGES, { minLength: 2 }), (first, [used, asked]) => {
      const boards = record(right(used), first, 7);
      const { verdict } = verified(boards, { edges: asked });
      assert.ok(verdict.ok || verdict.cause === 'edges');
      assert.ok(verdict.edges.includes(verdict.ok ? asked : used));
      assertReproduces(verdict, boards);
    }));

  it('names no cause that fails on a later board', () =>
    check(80, someBoard(3, 12), fc.constantFrom(...Object.keys(MISTAKES)), fc.nat(), (first, cause, place) => {
      const boards = record(MISTAKES[cause]('torus', place), first, 5);
      boards[4][place % first.length][place % first[0].length] ^= 1;
      const result = verified(boards);
      if (judgesEveryStep(result) && result.verdict.cause !== 'unknown') assertReproduces(result.verdict, boards);
    }));

  describe('with an unknown mistake', () => {
    const SOUP = Array.from({ length: 14 }, (_, row) =>
      Array.from({ length: 16 }, seededRandom(row * 999)).map((value) => Number(value < 0.4)),
    );
    /** A right program, but for `slip`, which changes each board that it has stepped. */
    const slipping = (edges, slip) => {
      const boards = [SOUP];
      while (boards.length < 8) {
        const next = record(right(edges), boards.at(-1), 2)[1];
        boards.push(next.map((cells, row) => cells.map((alive, column) => slip(alive, row, column, boards.length))));
      }
      return boards;
    };

    it('blames one flipped cell, and nothing after it', () => {
      for (const edges of ['torus', 'walls']) {
        const result = verified(
          slipping(edges, (alive, row, column, board) => alive ^ (board === 1 && row === 6 && column === 7)),
        );
        const { generation, cause, judgedUnder, cells, sides } = result.verdict;
        assert.deepEqual([generation, cause, judgedUnder, sides], [1n, 'unknown', edges, []]);
        assert.deepEqual(
          cells.map(({ row, column }) => [row, column]),
          [[6, 7]],
        );
        assert.deepEqual(cluesOf(result), ['oneBoard', 'oneCell']);
      }
    });

    it('lets cells go on living outside a window after a wrong one', () => {
      const flipping = (board, number) =>
        board.map((cells, row) => cells.map((alive, column) => alive ^ (number === 2 && row === 14 && column === 15)));
      const field = Array.from({ length: 30 }, (_, row) =>
        Array.from({ length: 32 }, (_, column) => SOUP[row - 8]?.[column - 8] ?? 0),
      );
      const fields = [field];
      while (fields.length < 8) fields.push(flipping(record(right('walls'), fields.at(-1), 2)[1], fields.length));
      const result = verified(fields.map((board) => board.slice(8, -8).map((row) => row.slice(8, -8))));
      assert.deepEqual([result.verdict.judgedUnder, cluesOf(result)], ['plane', ['oneBoard', 'oneCell']]);
    });

    for (const [side, isOn] of Object.entries({
      top: (row) => row === 0,
      bottom: (row) => row === 13,
      left: (_, column) => column === 0,
      right: (_, column) => column === 15,
    })) {
      it(`points to the ${side}`, () => {
        const result = verified(slipping('torus', (alive, row, column) => (isOn(row, column) ? 1 : alive)));
        assert.deepEqual(result.verdict.sides, [side]);
        assert.ok(cluesOf(result).includes(side));
      });
    }

    it('tells what else the wrong cells share', () => {
      const result = verified(slipping('torus', (alive, row) => (row === 5 ? 1 : alive)));
      assert.deepEqual(cluesOf(result), ['severalBoards', 'sameRow', 'allAlive']);
      const boards = record(right('torus'), SOUP, 5);
      assert.deepEqual(cluesOf(verified([...boards, boards[4], boards[4]])), ['severalBoards', 'repeats']);
    });
  });

  it('judges any board, and says which part of the rule applies', () => {
    const boards = [
      '..... ..... .###. ..... .....',
      '..... ..#.. ..#.. ..#.. .....',
      '..... ..#.. .##.. ..... .....',
    ].map(boardFrom);
    const { wanted, cells } = finish(verified(boards).witnessAt(2));
    assert.deepEqual([...wanted.states], boards[0].flat());
    assert.deepEqual(
      cells.map(({ square }) => square),
      [0b000_010_010, 0b100_100_100],
    );
    assert.deepEqual(
      cells.map((cell) => [cell.row, cell.column, describeMisstep(cell).text]),
      [
        [1, 2, 'A live cell with 1 live neighbour dies, but this one survived.'],
        [2, 3, 'A dead cell with 3 live neighbours is born, but this one stayed dead.'],
      ],
    );
  });

  it('yields progress that never goes back', () => {
    const fractions = [
      ...neverGoingBack(verifying(record(MISTAKES.skipped('torus'), boardFrom('.#... ..#.. ###.. ..... .....'), 9))),
    ];
    assert.ok(fractions.length >= 8 && fractions.at(-1) <= 1);
    assert.deepEqual(
      fractions,
      fractions.toSorted((a, b) => a - b),
    );
  });
});
