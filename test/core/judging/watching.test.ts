import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readPattern } from '../../../src/core/formats/read';
import { readWatchLog, writeWatchLog } from '../../../src/core/judging/watching/logText';
import { verifyWatched } from '../../../src/core/judging/watching/verifyWatched';
import { seededRandom } from '../../../src/core/life/random';
import { LIFE } from '../../../src/core/life/rules/rule';
import { finish } from '../../../src/core/life/task';
import { verifyRecording } from '../../../src/core/operations/verify';
import { check, engineOptions, rows } from '../../support/boards';
import { boardsFrom, FAULTY_STEPS, RIGHT_STEPS, stepsAccusedBy, stepWith } from '../../support/faultyPrograms';
import { momentsOf, STOPPINGS, watchedBoardsOf, WRITINGS } from '../../support/stoppedPrograms';

const boardFrom = (drawing) =>
  rows(drawing)
    .split('\n')
    .map((row) => [...row].map((symbol) => Number(symbol === '#')));

function soup(seed, width = 14, height = 12, density = 0.4) {
  const random = seededRandom(seed);
  return Array.from({ length: height }, () => Array.from({ length: width }, () => Number(random() < density)));
}

const GLIDER = boardFrom('........ ..#..... ...#.... .###.... ........ ........ ........ ........');
const BLINKER = boardFrom('..... ..#.. ..#.. ..#.. .....');
const FAULTS = Object.entries(FAULTY_STEPS).flatMap(([cause, all]) => all.map((each) => ({ ...each, cause })));
const IN_PLACE = FAULTY_STEPS['in-place'][0].step;

const logOf = (boards) => ({ expression: 'grid', isReadingGuessed: false, boards });

function judged(boards, edges?) {
  const verification = finish(verifyWatched(logOf(boards), { rule: LIFE, edges, engine: engineOptions() }));
  const text = verification.messages.map((message) => message.text).join('\n');
  assert.doesNotMatch(text, /print/i);
  return { ...verification.verdict, text, witnessAt: (board) => finish(verification.witnessAt(board)) };
}

const watched = (boards, writing = 'makes a new board', stopping = 'between steps') =>
  watchedBoardsOf(momentsOf(boards, WRITINGS[writing]), STOPPINGS[stopping](seededRandom(1)));

const someSeed = fc.noShrink(fc.integer());
const someBoard = fc.oneof(
  fc.constantFrom(GLIDER, BLINKER),
  fc
    .tuple(someSeed, fc.integer({ min: 5, max: 12 }), fc.integer({ min: 5, max: 12 }), fc.constantFrom(0.15, 0.3, 0.5))
    .map((shape) => soup(...shape)),
);

/** A session, with the boards after each of its first few changes and at its end, since each gets a verdict. */
const someSession = (programs) =>
  fc
    .record({
      program: fc.constantFrom(...programs),
      first: someBoard,
      writing: fc.constantFrom(...Object.keys(WRITINGS)),
      stopping: fc.constantFrom(...Object.keys(STOPPINGS)),
      isSeededByCell: fc.boolean(),
      skipped: fc.nat(12),
      seed: someSeed,
    })
    .map((session) => {
      const { program, first, writing, stopping, isSeededByCell, skipped, seed } = session;
      const generations = boardsFrom(program.step, first, 7);
      const moments = momentsOf(generations, WRITINGS[writing], { isSeededByCell });
      const all = watchedBoardsOf(moments, STOPPINGS[stopping](seededRandom(seed)));
      const seen = all.slice(skipped % Math.max(1, all.length - 2));
      const lengths = [...new Set([2, 3, 4, 6, seen.length])].filter((length) => length > 0 && length <= seen.length);
      return {
        ...session,
        generations,
        logs: lengths.map((length) => seen.slice(0, length)),
        [fc.toStringMethod]: () => `${program.name}, ${writing}, ${stopping}`,
      };
    });

const explained = (boards, { text }) => `${text}\n${writeWatchLog(logOf(boards))}`;

describe('boards from a debugger', () => {
  it('never accuse a right program, wherever it stops', () => {
    const programs = Object.entries(RIGHT_STEPS).map(([name, step]) => ({ name, step }));
    check(200, someSession(programs), ({ logs }) => {
      for (const boards of logs) {
        const verdict = judged(boards);
        assert.notEqual(verdict.answer, 'wrong', explained(boards, verdict));
      }
    });
  });

  it('never pass a wrong step, and accuse a faulty program only of a step that it took', () => {
    check(100, someSession(FAULTS), ({ logs, generations }) => {
      const indexOf = ({ states }) => generations.findIndex((board) => board.flat().join('') === states.join(''));
      for (const boards of logs) {
        const verdict = judged(boards);
        if (verdict.answer === 'wrong')
          assert.ok(indexOf(boards[Number(verdict.generation)]) >= 0, explained(boards, verdict));
        if (verdict.answer !== 'right' || verdict.proves === 'little') continue;
        const seen = boards.map(indexOf).filter((index) => index >= 0);
        const steps = generations.slice(Math.min(...seen), Math.max(...seen) + 1);
        const isRight = (board, index) =>
          Object.values(RIGHT_STEPS).some((step) => String(step(steps[index])) === String(board));
        const areAllChecked = !/new seed|passed over|several generations/.test(verdict.text);
        assert.ok(
          areAllChecked ? steps.slice(1).every(isRight) : steps.slice(1).some(isRight),
          explained(boards, verdict),
        );
      }
    });
  });

  it('name each mistake within three stops between steps, however the board is written', () => {
    // These two look like a breakpoint inside a loop and like swapped buffers, and have tests of their own.
    for (const { name, cause, step } of FAULTS.filter((each) => !['unchanged', 'skipped'].includes(each.cause))) {
      check(2, someSeed, fc.constantFrom(...Object.keys(WRITINGS)), (seed, writing) => {
        const generations = boardsFrom(step, soup(seed, 24, 20), 3);
        const boards = watched(generations, writing, 'between steps, and at every row');
        const verdict = judged(boards);
        assert.equal(verdict.answer, 'wrong', `${name}: ${explained(watched(generations), verdict)}`);
        const givesBoards = (accused) => String(boardsFrom(accused, generations[0], 3)) === String(generations);
        assert.ok(verdict.cause === cause || stepsAccusedBy(verdict).some(givesBoards), `${name}: ${verdict.text}`);
      });
    }
  });

  it('pass a right program that stops between steps, whatever else is seen', () => {
    for (const writing of Object.keys(WRITINGS)) {
      for (const stopping of ['between steps', 'between steps, and at every row', 'at every line']) {
        const verdict = judged(watched(boardsFrom(RIGHT_STEPS.torus, soup(1), 4), writing, stopping));
        assert.match(verdict.text, /^All 4 boards are right/, `${writing}, ${stopping}`);
      }
    }
  });

  it('find the mistake on a glider', () => {
    const verdict = judged(watched(boardsFrom(IN_PLACE, GLIDER, 3)));
    assert.deepEqual([verdict.cause, verdict.generation], ['in-place', 1n]);
    assert.match(verdict.text, /only if you changed none yourself/);
  });

  it('name the half-written boards, and count the boards as the timeline does', () => {
    const right = judged(watched(boardsFrom(RIGHT_STEPS.walls, BLINKER, 2), 'copies back by rows', 'at every line'));
    assert.match(right.text, /Boards 1, 2, 3 were passed over/);
    const boards = watched(boardsFrom(IN_PLACE, soup(2), 3), 'copies back by rows', 'between steps, and at every row');
    const wrong = judged(boards);
    assert.deepEqual([...boards[Number(wrong.generation)].states], IN_PLACE(soup(2)).flat());
    assert.match(wrong.text, new RegExp(`^Board ${wrong.generation} is the first wrong one`));
    assert.equal(wrong.witnessAt(Number(wrong.generation)).cells.length, wrong.cells.length);
    assert.equal(wrong.witnessAt(Number(wrong.generation) + 1), undefined);
  });

  it('say what to do next', () => {
    const generations = boardsFrom(RIGHT_STEPS.torus, soup(3), 5);
    const inLoop = watched(generations, 'copies back by rows', 'at every row');
    assert.match(judged(inLoop.slice(0, 1)).text, /one board so far[^]*once a generation/);
    assert.match(judged(inLoop.slice(0, 2)).text, /may be half written[^]*same place again/);
    assert.match(judged(inLoop.slice(0, 5)).text, /Only one row or column changes/);
    assert.match(judged(watched(Array(4).fill(GLIDER))).text, /same for 4 stops[^]*result is not kept/);
    const swapped = watched(generations, 'makes a new board', 'at every second generation');
    assert.match(judged(swapped).text, /2 generations after[^]*swaps two boards[^]*steps too often/);
  });

  it('follow a breakpoint that was off, and a new seed', () => {
    const generations = boardsFrom(RIGHT_STEPS.torus, soup(4), 30);
    const leaping = judged(watched([...generations.slice(0, 3), ...generations.slice(27)]));
    assert.match(leaping.text, /^All 6 boards are right[^]*Board 3 is right, several generations after/);
    assert.match(judged(watched([generations[0], ...generations.slice(5, 9)])).text, /^All 5 boards are right/);
    const reseeded = judged(watched([...generations.slice(0, 3), ...boardsFrom(RIGHT_STEPS.torus, soup(5), 3)]));
    assert.match(reseeded.text, /^All 6 boards are right[^]*Board 3 was taken as a new seed/);
  });

  it('hold no edit and no new seed against the program', () => {
    check(25, someBoard, someSeed, fc.integer({ min: 1, max: 6 }), fc.boolean(), (first, seed, most, reseeds) => {
      const random = seededRandom(seed);
      const below = (limit) => Math.floor(random() * limit);
      const meddling = (board) => {
        if (reseeds && random() < 0.7) return soup(below(1e9), board[0].length, board.length);
        const next = RIGHT_STEPS.walls(board);
        for (let edits = below(most + 1); edits > 0; edits--) next[below(next.length)][below(next[0].length)] ^= 1;
        return next;
      };
      const all = watched(boardsFrom(meddling, first, 6));
      for (const boards of all.map((_, index) => all.slice(0, index + 1))) {
        const verdict = judged(boards);
        assert.notEqual(verdict.answer, 'wrong', explained(boards, verdict));
      }
    });
  });

  it('find a mistake that comes after a new seed', () => {
    const verdict = judged(watched([soup(6), ...boardsFrom(IN_PLACE, soup(7), 3)]));
    assert.deepEqual([verdict.cause, verdict.generation], ['in-place', 2n]);
  });

  it('accuse of a mistake without a name, if it is regular', () => {
    const transposing = (board) => RIGHT_STEPS.torus(board).map((row, r, next) => row.map((_, c) => next[c][r]));
    assert.match(judged(watched(boardsFrom(transposing, soup(8, 12, 12), 3)), 'torus').text, /first wrong[^]*swapped/);
    const farSighted = stepWith({
      offsets: [
        [-1, -1],
        [-1, 0],
        [-1, 0],
        [0, -1],
        [0, 1],
        [1, -1],
        [1, 1],
        [1, 1],
      ],
    });
    assert.equal(judged(watched(boardsFrom(farSighted, soup(9, 24, 24), 3))).answer, 'wrong');
  });

  it('do not take cells that have yet to be written for a rule of their own', () => {
    const [first, second] = boardsFrom(RIGHT_STEPS.walls, soup(306, 8, 12, 0.5), 2);
    const withLastRows = (count) => first.map((row, y) => (y < first.length - count ? row : second[y]));
    assert.equal(judged(watched([0, 2, 4].map(withLastRows))).answer, 'undecided');
  });

  it('do not take a few half-written boards for a usual mistake', () => {
    const halves = [
      '.##...... ..##..### .......## #.......# .##....#. .#..#.##. .........',
      '..#...... ..#....## .......## .......## .#.....#. ......... .........',
    ];
    const thinning = [
      '.......... ....##.... .....#.... ...#.#.... .......... ...###.... ...#.#.... ...##..... ..........',
      '.......... .......... .....#.... .......... .......... ....#..... ...#.#.... ....#..... ..........',
      '.......... .......... .......... .......... .......... ....#..... ...#.#.... ....#..... ..........',
    ];
    const betweenPhases = [
      '.###.....#.. .#####.#.... ....###.#### #######..### ....##..#### #####.##.### ####.#.##.##',
      '.#.......... .#.....#.... .##.....#..# .##......... .#.......... #........... #....#.##..#',
      '............ ............ .##......... .##......... .#.......... ............ ............',
      '............ ............ ............ .##......... ............ ............ ............',
    ];
    const withOldFirstRow = [
      '.#..##.#. .#.##.##. .#....... ..##.#... ##....... .###.#... ...##.... ...##....',
      '......... ..#...... .#...##.. #.#...... #........ ##.#..... .....#... ...##....',
    ];
    const tiny = [
      '.#.#.# .#...# #..... ...... #.....',
      '..#.#. ..#.#. ...... ...... ......',
      '.#...# .#...# ...... ...... ......',
    ];
    // The first of these is seen at two stops.
    const small = [
      '........ ...#.... ..##.... .#..#... ..##.... ........ ........ ........',
      '........ ..##.... .#.##... .#..#... ..##.... ........ ........ ........',
    ];
    for (const boards of [halves, thinning, betweenPhases, withOldFirstRow, tiny, [small[0], ...small]])
      assert.notEqual(judged(watched(boards.map(boardFrom))).answer, 'wrong');
  });

  describe('within padding', () => {
    const within = (size, top, left) => (board) =>
      Array.from({ length: size }, (_, r) => Array.from({ length: size }, (_, c) => board[r - top]?.[c - left] ?? 0));
    const withCopies = (board) => [board.at(-1), ...board, board[0]].map((row) => [row.at(-1), ...row, row[0]]);
    const PADDINGS = [within(14, 1, 1), within(13, 1, 1), within(40, 0, 0)];
    const run = (step) => boardsFrom(step, soup(10, 12, 12), 5);

    it('are right on a torus, and right if that is padding between walls', () => {
      for (const pad of [...PADDINGS, withCopies])
        assert.match(judged(watched(run(RIGHT_STEPS.torus).map(pad))).text, /right[^]*the rest to be padding/);
      for (const pad of PADDINGS) {
        for (const edges of [undefined, 'walls'])
          assert.match(judged(watched(run(RIGHT_STEPS.walls).map(pad)), edges).text, /If the rest is padding, the/);
      }
    });

    it('have their mistake named, at the rows and columns of the whole array', () => {
      const bare = judged(watched(run(IN_PLACE)));
      const padded = judged(watched(run(IN_PLACE).map(PADDINGS[0])));
      assert.deepEqual([padded.cause, padded.also], ['in-place', undefined]);
      assert.deepEqual(
        padded.cells,
        bare.cells.map((cell) => ({ ...cell, row: cell.row + 1, column: cell.column + 1 })),
      );
    });
  });

  it('are judged on the plane, wherever they lie', () => {
    const onPlane = (step) => watched(boardsFrom(step, GLIDER, 4)).map((board) => ({ ...board, corner: [-50, 7] }));
    assert.deepEqual(judged(onPlane(RIGHT_STEPS.walls)).edges, ['plane']);
    const wrong = judged(onPlane(FAULTY_STEPS['counts-itself'][0].step));
    assert.equal(wrong.cause, 'counts-itself');
    assert.ok(wrong.cells.every(({ row, column }) => row < -42 && column >= 7));
  });

  it('are judged under the edges that were asked for', () => {
    const boards = watched(boardsFrom(RIGHT_STEPS.walls, soup(11), 3));
    assert.equal(judged(boards, 'walls').answer, 'right');
    assert.equal(judged(boards, 'torus').cause, 'edges');
  });

  it('count only the latest run, since the code may have been mended', () => {
    const mended = watched(boardsFrom(RIGHT_STEPS.walls, soup(12), 4)).map((board) => ({ ...board, run: 2 }));
    const verdict = judged([...watched(boardsFrom(IN_PLACE, soup(12), 3)), ...mended]);
    assert.match(verdict.text, /^All 4 boards are right[^]*started again or changed before board 3/);
  });

  it('do not take a board that is built row by row for one that grows', () => {
    const [first, second] = boardsFrom(RIGHT_STEPS.walls, soup(13), 2);
    const growing = second.map((_, row) => second.slice(0, row + 1));
    assert.match(judged(watched([first, ...growing.slice(0, 4)])).text, /still being built/);
    assert.match(judged(watched([first, ...growing])).text, /2 boards[^]*Boards 1, 2, 3, 4, 5, … were passed over/);
  });

  describe('in a file', () => {
    const verified = (text) => finish(verifyRecording(readPattern(text), engineOptions()));
    const boards = watched(boardsFrom(IN_PLACE, soup(14), 3), 'copies back by rows', 'between steps, and at every row');

    it('open as a recording, and get the same verdict, whatever the expression is', () => {
      for (const expression of ['grid', 'rule = B36/S23, torus', 'a["\n#.#\n"]; reading guessed', '\u001b[2J']) {
        const text = writeWatchLog({ ...logOf(boards), expression });
        for (const saved of [text, text.replaceAll('\n', '\r\n')]) {
          assert.equal(readPattern(saved).recording.count, boards.length);
          assert.equal(
            verified(saved)
              .messages.map((message) => message.text)
              .join('\n'),
            judged(boards).text,
          );
        }
      }
    });

    it('keep all that the judge goes by', () => {
      const board = { ...boards[0], corner: [-3, 4], run: 2, followsGap: true };
      const log = { expression: 'cells', isReadingGuessed: true, boards: [board] };
      const { rowStarts, ...read } = readWatchLog(writeWatchLog(log));
      assert.deepEqual([read, rowStarts[0].length], [log, board.height]);
    });

    it('are refused at the line that is damaged', () => {
      const lines = writeWatchLog(logOf(boards)).split('\n');
      assert.throws(() => verified(lines.with(5, '#.').join('\n')), /line 6 is neither/);
      assert.throws(() => verified(lines.slice(0, 3).join('\n')), /line 3 is neither/);
      assert.throws(() => verified(lines[0]), /no watched boards/);
    });
  });
});

describe('a watched program that is started again with no sign but its boards', () => {
  const twoRuns = (laterStep) => watched([...boardsFrom(IN_PLACE, soup(1), 5), ...boardsFrom(laterStep, soup(2), 6)]);

  it('is right once the new boards rule the mistake out', () => {
    const { answer, text } = judged(twoRuns(RIGHT_STEPS.walls));
    assert.equal(answer, 'right', text);
    assert.match(text, /started again or changed before board 5/);
  });

  it('stays wrong if it was not mended', () => assert.equal(judged(twoRuns(IN_PLACE)).cause, 'in-place'));
});
