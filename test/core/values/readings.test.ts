// The right way to read a value must be among those proposed, and the usual ways must come first.
import assert from 'node:assert/strict';
import { holdingOf, isSameHolding } from '../../../src/core/values/holding';
import { readingsOf, shownBoardsOf } from '../../../src/core/values/readings';
import { BOARD, drawingOf, firstDrawingOf, isRefusal, ROWS } from '../../support/heldBoards';

const NEXT_ROWS = ['......', '#.#...', '.###..', '.#....'];
const NEXT = NEXT_ROWS.join('\n');

const each = (rows, make) => rows.map((row, y) => [...row].map((sign, x) => make(sign === '#', y, x)));
const liveIn = (rows) => each(rows, (isAlive, y, x) => (isAlive ? [[y, x]] : [])).flat(2);
const holdingsOf = (...values) => values.map((value) => holdingOf(value, 'grid'));
const drawingsBy = (reading, holdings) => holdings.map((holding) => drawingOf(reading.boardOf(holding)));
const wordsOf = ({ description }) => description.map(({ text }) => text).join(' ');

/** The first reading that gives the two boards, if the program keeps them as `keep` does. */
function rightReading(keep, size = undefined) {
  const holdings = holdingsOf(keep(ROWS), keep(NEXT_ROWS));
  const reading = readingsOf(holdings, size).find(
    (each) => String(drawingsBy(each, holdings)) === String([BOARD, NEXT]),
  );
  assert.ok(reading, 'No reading gives the boards.');
  return reading;
}

describe('the readings of a value', () => {
  for (const [alive, dead] of [
    [1, 0],
    [true, false],
    [255, 0],
    [1, -1],
    ['#', '.'],
    ['O', '.'],
    ['.', ' '],
    ['1', '0'],
    ['live', 'dead'],
    ['ON', 'OFF'],
  ])
    it(`begin with ${JSON.stringify(alive)} alive and ${JSON.stringify(dead)} dead, and hold the inverse`, () => {
      const grid = each(ROWS, (isAlive) => (isAlive ? alive : dead));
      assert.equal(firstDrawingOf(grid), BOARD);
      assert.equal(firstDrawingOf(grid.flat()), BOARD);
      assert.equal(rightReading((rows) => each(rows, (isAlive) => (isAlive ? dead : alive))).isObvious, false);
    });

  it('are not obvious where the values say nothing', () => {
    const isObvious = (alive, dead) => readingsOf(holdingsOf(each(ROWS, (is) => (is ? alive : dead))))[0].isObvious;
    assert.deepEqual(
      [isObvious(1, 0), isObvious('#', '.'), isObvious('red', 'white'), isObvious(1, 2)],
      [true, true, false, false],
    );
  });

  const KEPT = {
    ages: [(rows) => each(rows, (is, y, x) => (is ? 1 + y + x : 0)), /Dead: 0\. All other/],
    'the time since death': [(rows) => each(rows, (is, y, x) => (is ? 1 + x : -y - x)), /above 0/],
    'a fading trail': [(rows) => each(rows, (is, y, x) => (is ? 1 : (x % 2) * 0.1 * (y + x))), /Alive: 1\. All other/],
    'a field with any name': [
      (rows) => each(rows, (is, y, x) => ({ fields: { shade: (x + y) % 2, q: is } })),
      /its q\./,
    ],
    'a field that says dead': [(rows) => each(rows, (is) => ({ fields: { isDead: !is } })), /Alive: false/],
    'objects for live cells only': [
      (rows) => each(rows, (is) => (is ? { fields: { size: 10 } } : null)),
      /Alive: true/,
    ],
    'rows with separators': [(rows) => each(rows, Number).map((row) => row.join(' ')), /Alive: "1"/],
    'ghost cells': [
      (rows) => each(['#'.repeat(8), ...rows.map((row) => `.${row}#`), '.'.repeat(8)], Number),
      /outermost/,
    ],
    'a corner of the array': [
      (rows) =>
        each(
          [...rows, '', '', '', ''].map((row) => row.padEnd(20, '.')),
          Number,
        ),
      /first 4 rows and 6 columns/,
    ],
    'pairs on a board': [(rows) => ({ members: liveIn(rows) }), /board of 4 rows and 6 columns/],
    pixels: [(rows) => liveIn(rows).map(([y, x]) => [20 * y + 5, 20 * x + 5]), /20 apart/],
    'a set of columns for each row': [
      (rows) => ({ entries: rows.map((_, y) => [y, { members: liveIn([rows[y]]).map(([, x]) => x) }]) }),
      /board of 4 rows/,
    ],
  };
  for (const [name, [keep, words]] of Object.entries(KEPT))
    it(`hold the right one for ${name}`, () => assert.match(wordsOf(rightReading(keep)), words));

  it('have every width for a flat array, and first that of the object that holds it', () => {
    const cells = each(ROWS, Number).flat();
    const widthsOf = (value) => {
      const [holding] = holdingsOf(value);
      const readings = readingsOf([holding]);
      assert.ok(readings.every(({ guessesSize, isObvious }) => guessesSize && !isObvious));
      return [...new Set(readings.map((reading) => reading.boardOf(holding).width))];
    };
    assert.deepEqual(widthsOf(cells), [6, 4, 8, 3]);
    assert.deepEqual(widthsOf({ fields: { width: 3, cells } }), [3, 6, 4, 8]);
  });

  it('take a size for pairs from the user', () => {
    const holdings = holdingsOf(liveIn(ROWS));
    const sizes = readingsOf(holdings, { width: 30, height: 20 }).map((reading) => reading.boardOf(holdings[0]));
    assert.ok(sizes.some(({ width, height }) => width === 30 && height === 20));
  });

  it('place pairs on the plane, where they may die out', () => {
    const holdings = holdingsOf({ members: liveIn(ROWS).map(([y, x]) => [y - 7, x + 1e9]) }, { members: [] });
    const [reading] = readingsOf(holdings);
    const shown = shownBoardsOf(holdings.map(reading.boardOf));
    assert.deepEqual(drawingsBy(reading, holdings), [BOARD, '.']);
    assert.deepEqual([shown.count, shown.cornerOf(0), shown.sizeOf(0)], [2, [-7, 1e9], { width: 6, height: 4 }]);
  });

  it('take 1 and true for one value, on a board and from one stop to the next', () => {
    const mixed = each(NEXT_ROWS, (is, y) => (y % 2 ? is : Number(is)));
    const holdings = holdingsOf(each(ROWS, Number), mixed, each(ROWS, Boolean));
    const [reading] = readingsOf(holdings);
    assert.deepEqual([reading.isObvious, ...drawingsBy(reading, holdings)], [true, BOARD, NEXT, BOARD]);
  });

  it('do not take the age of a listed cell for its state', () =>
    assert.equal(firstDrawingOf(liveIn(ROWS).map(([y, x]) => ({ fields: { x, y, age: x % 2 } }))), BOARD));

  it('give no board while markers are on it, in the middle of a step', () => {
    const marked = each(ROWS, (is, y) => (is && y === 0 ? 2 : Number(is)));
    const holdings = holdingsOf(each(ROWS, Number), marked, each(NEXT_ROWS, Number));
    assert.deepEqual(drawingsBy(readingsOf(holdings)[0], holdings), [BOARD, 'no board', NEXT]);
  });

  it('keep their ids from an empty board to a seeded one', () => {
    const holdings = holdingsOf(
      each(ROWS, () => 0),
      each(ROWS, Number),
    );
    assert.equal(readingsOf(holdings.slice(0, 1))[0].id, readingsOf(holdings)[0].id);
  });
});

describe('the cells in a value', () => {
  const grid = each(ROWS, Number);

  it('are the same only if every cell is', () => {
    const [a, b, inverse, flat] = holdingsOf(
      grid,
      each(ROWS, Number),
      each(ROWS, (is) => Number(!is)),
      grid.flat(),
    );
    assert.deepEqual(
      [b, inverse, flat].map((other) => isSameHolding(a, other)),
      [true, false, false],
    );
  });

  it('may be a board two cells wide', () =>
    assert.equal(
      firstDrawingOf([
        [1, 1],
        [0, 1],
        [1, 1],
      ]),
      '##\n.#\n##',
    ));

  it('are not taken from another field while the board is half built', () => {
    assert.throws(() => holdingsOf({ fields: { grid: [...grid, [0]], seed: grid } }), isRefusal('severalBoards'));
    assert.throws(() => holdingsOf({ fields: { grid: [...grid, [0]] } }), isRefusal('ragged', /grid\.grid/));
  });

  const REFUSED = {
    'a sentence': ['The Game of Life', 'noStates'],
    'a list of a prime length': [Array(23).fill(0), 'noBoard'],
    'one row': [grid.slice(0, 1), 'halfBuilt'],
    'empty rows': [[[], [], []], 'halfBuilt'],
    'unfilled cells': [each(ROWS, (is, y) => (y < 2 ? Number(is) : null)), 'halfBuilt'],
    'unmade objects': [each(ROWS, (alive, y) => (y < 2 ? { fields: { alive } } : null)), 'halfBuilt'],
    'memory that was never set': [each(ROWS, (is, y, x) => (is ? 4_198_400 + y + x : 0)), 'noStates'],
    'texts of two lengths': [[...ROWS, '..'], 'ragged'],
    'a history of boards': [Array(9).fill(grid), 'severalBoards'],
    'a set of numbers': [{ members: [1, 2, 3] }, 'noBoard'],
  };
  for (const [name, [value, code]] of Object.entries(REFUSED))
    it(`are refused for ${name}`, () => assert.throws(() => holdingsOf(value), isRefusal(code)));
});
