import assert from 'node:assert/strict';
import fc from 'fast-check';
import { editCells, replaceCells, resizeBoard } from '../../../src/core/formats/edit';
import { readPattern } from '../../../src/core/formats/read';
import { applyEdits } from '../../../src/core/formats/text/lines';
import { tidied } from '../../../src/core/formats/tidy';
import { writePattern } from '../../../src/core/formats/write';
import { areaOf } from '../../../src/core/life/edges/topology';
import { contains } from '../../../src/core/life/geometry';
import { fullRuleText } from '../../../src/core/life/pattern';
import { FIX_TITLES } from '../../../src/core/messages/topics/reading';
import { assertCells, cellsFrom, check, keysOf, patternFrom, point, rect } from '../../support/boards';
import { SAMPLES } from '../../support/samples';

const coordinate = fc.oneof(fc.integer({ min: 0, max: 3 }), fc.integer({ min: -7, max: 9 }));
const strokes = fc.array(fc.array(fc.tuple(coordinate, coordinate, fc.nat(1)), { minLength: 1, maxLength: 25 }), {
  minLength: 1,
  maxLength: 5,
});
const commentsIn = (text) =>
  text.match(/^.*keep me.*$/gm).map((line) => /(#\w?|!(Name:)?|\/\/) (and )?keep me.*/.exec(line)[0]);
const set = (text, changes, fileName?) =>
  applyEdits(
    text,
    editCells(
      readPattern(text, { fileName }),
      changes.map(([x, y, state]) => ({ ...point(x, y), state })),
    ).edits,
  );

describe('drawing', () => {
  for (const [fileName, original] of Object.entries(SAMPLES)) {
    it(`on ${fileName} gives text that reads back as exactly the edited cells, with every comment`, () =>
      check(60, strokes, (all) => {
        let reading = readPattern(original, { fileName });
        const rule = fullRuleText(reading.pattern);
        for (const stroke of all) {
          const board = areaOf(reading.pattern.grid);
          const changes = stroke
            .map(([x, y, state]) => ({ ...point(x, y), state }))
            .filter((cell) => !board || contains(board, cell));
          const expected = keysOf(reading.pattern.cells);
          for (const { x, y, state } of changes) expected[state ? 'add' : 'delete'](`${x},${y}`);
          const { edits, shift } = editCells(reading, changes);
          const { format } = reading;
          reading = readPattern(applyEdits(reading.text, edits), { fileName });
          assertCells(reading.pattern.cells.moved(point(-shift.x, -shift.y)), expected);
          assert.deepEqual(
            [
              reading.problems.filter(({ message }) => !message.includes('may be the size')),
              fullRuleText(reading.pattern),
              commentsIn(reading.text),
            ],
            [[], rule, commentsIn(original)],
            reading.text,
          );
          assert.equal(/(?<!\r)\n/.test(reading.text), !original.includes('\r'));
          if (expected.size === 0) return;
          assert.equal(reading.format, format, reading.text);
        }
      }));

    it(`maps each live cell of ${fileName} to its text, and back`, () => {
      const { pattern, body } = readPattern(original, { fileName });
      for (const cell of pattern.cells)
        assert.ok(body.map.regionsIn(body.map.rangeOf(cell)).some((region) => contains(region, cell)));
      const comment = original.indexOf('keep me');
      assert.deepEqual(body.map.regionsIn({ start: comment, end: comment + 4 }), []);
    });

    it(`tidies ${fileName} without changing a cell or a comment`, () => {
      const messy = original.replace(/\r?\n/g, '  $&');
      const neat = tidied(readPattern(messy, { fileName }));
      assertCells(patternFrom(neat, { fileName }).cells, patternFrom(original, { fileName }).cells);
      assert.deepEqual([commentsIn(neat), / $/m.test(neat)], [commentsIn(original), false]);
      assert.equal(tidied(readPattern(neat, { fileName })), neat);
    });
  }

  it('changes one character for one cell of a grid', () => {
    assert.deepEqual(editCells(readPattern('.#.\n...\n'), [{ ...point(2, 1), state: 1 }]).edits, [
      { start: 6, end: 7, text: '#' },
    ]);
  });

  it('spells the changed rows of RLE cleanly, and leaves the others as they are', () => {
    assert.equal(
      set('x = 9, y = 5\n9o$oo3$\no!', [
        [4, 0, 0],
        [1, 2, 1],
      ]),
      'x = 9, y = 5\n4ob4o$oo$bo2$\no!',
    );
    assert.equal(set('x = 3, y = 1, rule = LifeHistory\nABD!', [[1, 0, 1]]), 'x = 3, y = 1, rule = LifeHistory\n2AD!');
    assert.equal(set('x = 1, y = 1\no!', [[-2, -1, 1]]), '#CXRLE Pos=-2,-1\nx = 3, y = 2\no$2bo!');
  });

  it('keeps a board a board when its last dead cell is drawn over, or its last live one erased', () => {
    assert.equal(set('*********\n********.\n', [[8, 1, 1]]), '#R B3/S23:T9,2\n*********\n*********\n');
    assertCells(patternFrom(set('o*o\nooo\n', [[1, 0, 0]])).cells, '.');
  });

  it('starts a pattern in an empty file of any kind', () => {
    for (const fileName of ['a.life', 'a.rle', 'a.cells'])
      assertCells(
        patternFrom(
          set(
            '',
            [
              [0, 0, 1],
              [2, 1, 1],
            ],
            fileName,
          ),
          { fileName },
        ).cells,
        '#.. ..#',
      );
  });

  it('refuses a cell outside the board, and an invalid text', () => {
    assert.throws(() => set('.#.\n...\n', [[5, 0, 1]]), /outside the board/);
    assert.throws(() => set('.#.\n.?.\n...\n', [[0, 0, 1]]), /has an error/);
  });

  it('resizes a board, with its size line', () => {
    const resized = (text, width, height) => applyEdits(text, resizeBoard(readPattern(text), width, height).edits);
    assert.equal(resized('# a\n2 3\n.#.\n#.#\n', 2, 4), '# a\n4 2\n.#\n#.\n..\n..\n');
    assert.equal(resized('#R Life:P3,2\n.#.\n#.#\n', 4, 1), '#R B3/S23:P4,1\n.#..\n');
    assert.equal(resized('x = 1, y = 1, rule = Life:T5,5\no!', 9, 7), 'x = 1, y = 1, rule = Life:T9,7\no!');
  });

  it('gives new rows the punctuation of the last row, but not its comment', () => {
    const text = '"....",\n".##.", // tail\n';
    const { edits } = resizeBoard(readPattern(text), 4, 3);
    assert.equal(applyEdits(text, edits), `${text}"....",\n`);
  });

  it('makes another generation the seed', () => {
    const text = '# a\n.#.\n.#.\n.#.\n';
    assert.equal(
      applyEdits(text, replaceCells(readPattern(text), cellsFrom('... ### ...')).edits),
      '# a\n...\n###\n...\n',
    );
  });

  it('lights a whole run for a cursor in it', () => {
    assert.deepEqual(readPattern('x = 9, y = 2\no$2b7o!').body.map.regionsIn({ start: 17, end: 18 }), [
      rect(2, 1, 7, 1),
    ]);
  });
});

describe('edits of RLE', () => {
  it('leave what the writer would write, with a true size, however many there are', () =>
    check(300, strokes, (all) => {
      let text = 'x = 3, y = 3\nbo$2bo$3o!\n';
      for (const stroke of all) text = set(text, stroke, 'a.rle');
      const [, left = 0, top = 0, width, height, data] =
        /^(?:#CXRLE Pos=(.+),(.+)\n)?x = (\d+), y = (\d+)\n(.*)$/s.exec(text);
      const cells = [...patternFrom(text).cells].map(({ x, y }) => [Number(x) - Number(left), Number(y) - Number(top)]);
      const extent = (axis) => Math.max(0, ...cells.map((cell) => cell[axis] + 1));
      const rows = Array.from({ length: extent(1) }, (_, y) =>
        Array.from({ length: extent(0) }, (_, x) => (cells.some((cell) => String(cell) === `${x},${y}`) ? 'o' : 'b'))
          .join('')
          .replace(/b+$/, ''),
      );
      const clean = rows.join('$').replace(/(.)\1+/g, (run, symbol) => run.length + symbol);
      assert.deepEqual([data.replaceAll('\n', ''), Number(width), Number(height)], [`${clean}!`, extent(0), extent(1)]);
      assert.ok(text.split('\n').every((line) => line !== '' || text.endsWith('!\n')) && !/.{72}/.test(text), text);
    }));

  it('keep the margins of a size that has some', () =>
    assert.equal(set('x = 9, y = 9\n2o7b$9b!', [[1, 0, 0]]), 'x = 9, y = 9\no!'));

  it('put the position at the very top, where Golly reads it', () => {
    const moved = '#CXRLE Pos=-1,0 Gen=7\n#N a\nx = 2, y = 1\n2o!';
    assert.equal(set('#N a\n#CXRLE Gen=7\nx = 1, y = 1\no!', [[-1, 0, 1]]), moved);
    assert.equal(set('#CXRLE Pos=0,0 Gen=7\n#N a\nx = 1, y = 1\no!', [[-1, 0, 1]]), moved);
    assert.equal(set('#N a\nx = 1, y = 1\no!', [[-1, 0, 1]]), moved.replace(' Gen=7', ''));
  });

  it('keep the comments and line ends of data that is indented deeply', () => {
    const indented = (lines) => lines.map((line) => `${' '.repeat(100)}${line}\n`).join('');
    const before = indented(['x = 3, y = 4', 'bo$', '#C the middle', '2bo$', 'o$', '3o!']);
    assert.deepEqual(readPattern(before).problems, []);
    assert.equal(set(before, [[1, 2, 1]]), indented(['x = 3, y = 4', 'bo$', '#C the middle', '2bo$', '2o$', '3o!']));
  });

  it('leave prose under data that has no end mark', () =>
    assert.equal(set('bo$2bo$3o\nfound by me on Monday', [[0, 3, 1]]), 'bo$2bo$3o$o\nfound by me on Monday'));
});

describe('edits', () => {
  it('keep states above 1, and write new ones, in RLE and in macrocell', () => {
    for (const rle of [
      'x = 3, y = 2, rule = Unknown\nABC$pA!',
      'x = 1, y = 1, rule = Unknown\no!',
      'x = 3, y = 1, rule = LifeHistory\nBCD!',
    ])
      for (const text of [rle, writePattern(patternFrom(rle), 'macrocell').text]) {
        const before = [...patternFrom(text).cells];
        const state = rle.includes('Unknown') ? 4 : 1;
        assert.deepEqual(
          [...patternFrom(set(text, [[-1, -1, state]])).cells],
          [{ ...point(-1, -1), state }, ...before],
        );
      }
  });

  for (const [fileName, original] of Object.entries(SAMPLES)) {
    // Where dead cells are blank, indentation is cells.
    if (readPattern(original, { fileName }).body.symbols?.dead === ' ') continue;
    it(`indent the lines that they add to ${fileName}`, () => {
      const indented = original.replace(/^(?=.)/gm, '    ');
      const far = Array.from({ length: 40 }, (_, index) => ({ ...point(index * 2 - 2, (index % 9) - 2), state: 1 }));
      const { edits } = editCells(readPattern(indented, { fileName }), far, { mayGrowBoard: true });
      assert.doesNotMatch(applyEdits(indented, edits), /^(?! {4})./m);
    });
  }
});

describe('quick fixes', () => {
  const FIXES = [
    ['Pad the row with dead cells', '.#..\n.#\n....\n', '.#..\n.#..\n....\n'],
    ['Correct the size', 'rows 2, columns 9\n.#..\n....\n', 'rows 2, columns 4\n.#..\n....\n'],
    ['Correct the size', 'x = 1, y = 1\n3o$o!', 'x = 3, y = 2\n3o$o!'],
    ['Add the missing "!"', 'x = 3, y = 1\n3o\n', 'x = 3, y = 1\n3o!\n'],
    ['Add the missing "!"', 'bo$2bo$3o\nfound by me on Monday\n', 'bo$2bo$3o!\nfound by me on Monday\n'],
    ['Add the missing "!"', 'x = 3, y = 1\n3o\n\nby Bob\nNice one!', 'x = 3, y = 1\n3o!\n\nby Bob\nNice one!'],
    ['Turn the line into a comment', 'My glider\n.#..\n....\n', '// My glider\n.#..\n....\n'],
  ];
  for (const [title, before, after] of FIXES) {
    it(title, () => {
      const [{ fix }] = readPattern(before).problems;
      assert.deepEqual(
        [FIX_TITLES[fix.kind](), applyEdits(before, fix.edits), readPattern(after).problems],
        [title, after, []],
      );
    });
  }
});
