import assert from 'node:assert/strict';
import fc from 'fast-check';
import { editCells } from '../../../src/core/formats/edit';
import { locateProblems, readPattern } from '../../../src/core/formats/read';
import { applyEdits } from '../../../src/core/formats/text/lines';
import { assertCells, cellsFrom, check, GLIDER, keysOf, patternFrom, point, rows } from '../../support/boards';

const BOARD = rows('..#..... ...#.... .###.... ........ .....##. .....##.');
const placesOf = (reading) => locateProblems(reading).map(({ line, code }) => `${line} ${code}`);
const fixed = ({ text, problems }) =>
  applyEdits(
    text,
    problems.flatMap(({ fix }) => fix.edits),
  );

describe('a cell that is typed without deleting one', () => {
  it('is one problem, on its row, and one of the fixes puts the other cells back', () =>
    check(200, fc.nat(5), fc.nat(6), fc.constantFrom('', ' '), (y, x, gap) => {
      const cells = BOARD.split('\n').map((row) => [...row]);
      fc.pre(cells[y][x] === '.');
      const spelled = (board) => board.map((row) => row.join(gap)).join('\n');
      const reading = readPattern(spelled(cells.with(y, cells[y].toSpliced(x, 0, '#'))));
      assert.deepEqual([placesOf(reading), reading.pattern.grid.width], [[`${y + 1} rows.long`], 8]);
      const results = reading.problems[0].fix.alternatives.map((edits) => applyEdits(reading.text, edits));
      assert.ok(results.includes(spelled(cells.with(y, cells[y].with(x, '#')))), results.join('\n\n'));
    }));

  it('is mended, without a cursor, so that a block stays whole', () =>
    assert.equal(
      fixed(readPattern(rows('........ ..#...##. .....##. ........'))),
      rows('........ ..#..##. .....##. ........'),
    ));

  it('widens the board only to keep a live cell', () => {
    const reading = readPattern(rows('.... .#..# .... ....'));
    assert.deepEqual([placesOf(reading), reading.pattern.grid.width], [['2 rows.long'], 5]);
    assertCells(reading.pattern.cells, '..... .#..#');
  });

  it('is the odd row of a matrix and of a recording too', () => {
    const matrix = readPattern('[[0,0,0],\n[0,1,0,0],\n[0,0,0]]');
    assert.deepEqual([placesOf(matrix), matrix.pattern.grid.width], [['2 rows.long'], 3]);
    assert.deepEqual(placesOf(readPattern('....\n.##..\n....\n\n....\n....\n....\n')), ['2 recording.otherLength']);
  });

  it('is not assumed where most rows are cut short', () =>
    assert.deepEqual(placesOf(readPattern(rows('. ..### .'))), ['1 rows.short', '3 rows.short']));
});

describe('slips in rows of "." and "O"', () => {
  const cells = (text) => readPattern(text, { fileName: 'a.cells' });

  it('blanks before live cells are dead cells', () => {
    for (const reading of [cells('.O\n  O\nOOO\n'), readPattern('#Life 1.05\n#P 0 0\n.*\n  *\n***\n')]) {
      assertCells(reading.pattern.cells, GLIDER);
      assert.match(fixed(reading), /\.[O*]\n\.\.[O*]\n/);
      const { edits } = editCells(reading, [{ ...point(0, 1), state: 1 }]);
      assertCells(patternFrom(applyEdits(reading.text, edits), reading.options).cells, '.#. #.# ###');
    }
  });

  it('indentation is no cell, where all rows have it or all are complete', () => {
    for (const text of ['!a\n  .O\n  ..O\n  OOO\n', '.O.\n ..O\n  OOO\n']) {
      assertCells(cells(text).pattern.cells, GLIDER);
      assert.deepEqual(cells(text).problems, []);
    }
  });

  it('blanks before a dot could be either, and are an error', () =>
    assert.deepEqual(placesOf(cells('.O\n .O\nOOO\n')), ['2 rows.unclearBlanks']));

  it('a row of "#" is an error with a fix, and a ruler among comments is not', () => {
    for (const text of ['.O\n..O\n###\n', '!a\n###\n..O\n.O\n']) {
      assert.deepEqual(
        cells(text).problems.map(({ code }) => code),
        ['rows.hashRow'],
      );
      assert.equal(fixed(cells(text)), text.replace('###', 'OOO'));
    }
    assert.deepEqual(placesOf(readPattern('#Life 1.05\n#P 0 0\n.*\n..*\n###\n')), ['5 rows.hashRow']);
    assert.deepEqual(cells('#####\n# A glider\n#####\n.O\n..O\nOOO\n').problems, []);
  });
});

describe('RLE', () => {
  for (const text of ['bo$2b0$3o!', 'b0$2bo$3o!', 'bo$2bo$30!', `${'b$'.repeat(900)}bo$2b0$3o${'$b'.repeat(900)}!`])
    it(`takes a 0 for a mistyped "o": ${text.slice(-10)}`, () => {
      const reading = readPattern(text, { fileName: 'a.rle' });
      assert.deepEqual([reading.pattern, placesOf(reading)], [undefined, ['1 rle.zero']]);
      assert.equal(fixed(reading), text.replace('0', 'o'));
    });

  it('keeps every cell in its place when the size is corrected', () => {
    for (const grid of ['', ':P12,8', ':T20,20']) {
      const reading = readPattern(`x = 3, y = 3, rule = B3/S23${grid}\nbo$2bo$3o2b2o!`);
      const after = readPattern(fixed(reading));
      assertCells(after.pattern.cells, keysOf(reading.pattern.cells));
      assert.deepEqual(after.problems, []);
    }
  });

  it('gets a header when it is begun by drawing', () => {
    for (const [text, corner, expected] of [
      ['', 0, 'x = 2, y = 1, rule = B3/S23\n2o!\n'],
      ['#C mine\n', -1, '#CXRLE Pos=-1,0\n#C mine\nx = 2, y = 1, rule = B3/S23\n2o!\n'],
    ]) {
      const { edits } = editCells(readPattern(text, { fileName: 'a.rle' }), cellsFrom('##', corner));
      assert.equal(applyEdits(text, edits), expected);
    }
  });
});
