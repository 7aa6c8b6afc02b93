import assert from 'node:assert/strict';
import fc from 'fast-check';
import { editCells } from '../../../src/core/formats/edit';
import { library } from '../../../src/core/formats/library';
import { locateProblems, readPattern } from '../../../src/core/formats/read';
import { applyEdits } from '../../../src/core/formats/text/lines';
import { writePattern } from '../../../src/core/formats/write';
import { board } from '../../../src/core/life/edges/topology';
import { fullRuleText, patternOf } from '../../../src/core/life/pattern';
import { randomBoard, seededRandom } from '../../../src/core/life/random';
import { open } from '../../../src/core/operations/open';
import { assertCells, cellsFrom, check, GLIDER, keysOf, patternFrom, picture, point, rows } from '../../support/boards';

const ruleOf = (text, options?) => fullRuleText(patternFrom(text, options));
const drawing = ({ cells }) =>
  writePattern(
    { ...patternOf(cells.moved({ x: -cells.bounds.left, y: -cells.bounds.top })) },
    'plaintext',
  ).text.replace(/^!.*\n/gm, '');

describe('a drawing that names no edges', () => {
  const DRAWINGS = {
    'is on the plane if it is tiny, whatever it does': ['#..#..## ..##...# #......# .#.##.#.', 'B3/S23'],
    'is on the plane if it is tiny and upright': ['#..# .... .... ..#. .... .#.. .... #..#', 'B3/S23'],
    'is a torus if it is one row taller': ['#..#..## ..##...# #......# .#.##.#. #..#...#', 'B3/S23:T8,5'],
    'is a torus if it is one column wider': ['#..#..##. ..##...#. #......## .#.##.#..', 'B3/S23:T9,4'],
    'is a torus if one side is free': ['.#. ..# ### ...', 'B3/S23:T3,4'],
    'is on the plane if it is a larger oscillator': ['..#....#.. ##.####.## ..#....#..', 'B3/S23'],
    'is on the plane if its rows stop early': ['.# ..# ###', 'B3/S23'],
  };
  for (const [name, [board, rule]] of Object.entries(DRAWINGS))
    it(name, () => assert.deepEqual([ruleOf(rows(board)), readPattern(rows(board)).problems], [rule, []]));

  for (const { name, behaviour, pattern } of library().filter(
    ({ behaviour, pattern }) => pattern.rule.states === 2 && /^(?:Still|Osc|Space|Gun|Puffer)/.test(behaviour),
  ))
    it(`is on the plane if it is ${name}: ${behaviour}`, () =>
      assert.equal(ruleOf(drawing(pattern), { rule: pattern.rule.text, format: 'grid' }), pattern.rule.text));

  it('is a torus if it is a soup', () => {
    for (const side of [12, 16, 40, 200]) {
      const soup = randomBoard(side, side, Math.round(side ** 2 / 3), seededRandom(side));
      const { text } = writePattern(soup, 'grid');
      assert.deepEqual([text.includes('R'), ruleOf(text)], [false, `B3/S23:T${side},${side}`]);
    }
  });

  it('keeps its board under a size, in a matrix and in a recording', () => {
    const texts = [
      `3 3\n${GLIDER}`,
      '[[0,1,0],[0,0,1],[1,1,1]]',
      '[[0 1 0]\n [0 0 1]\n [1 1 1]]',
      `${GLIDER}\n\n${GLIDER}`,
    ];
    for (const text of texts) assert.equal(ruleOf(text), 'B3/S23:T3,3', text);
  });

  const smallBoards = fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }))
    .chain(([width, height]) =>
      fc.array(fc.array(fc.constantFrom('.', '#'), { minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
    );

  it('is written so that it reads back with the same edges', () =>
    check(300, smallBoards, fc.boolean(), (cells, isTorus) => {
      const pattern = patternOf(
        cellsFrom(cells.map((row) => row.join('')).join(' ')),
        isTorus ? board(cells[0].length, cells.length) : undefined,
      );
      const { text } = writePattern(pattern, 'grid');
      assert.equal(ruleOf(text), fullRuleText(pattern), text);
    }));

  it('keeps its edges when it is drawn in', () =>
    check(300, smallBoards, fc.nat(), fc.nat(), (cells, x, y) => {
      const reading = readPattern(cells.map((row) => row.join('')).join('\n'), { format: 'grid' });
      const cell = point(x % cells[0].length, y % cells.length);
      fc.pre(reading.body?.drawnSize.height === cells.length);
      const { edits } = editCells(reading, [{ ...cell, state: 1 - reading.pattern.cells.stateAt(cell) }]);
      assert.equal(ruleOf(applyEdits(reading.text, edits)), fullRuleText(reading.pattern));
    }));

  it('keeps the torus that the user chose for it when it is drawn in', () => {
    const { edits } = editCells(readPattern(GLIDER), [{ ...point(1, 1), state: 1 }], { chosenGrid: board(3, 3) });
    assert.equal(applyEdits(GLIDER, edits), '#R B3/S23:T3,3\n.#.\n.##\n###');
  });
});

describe('what a file plainly says', () => {
  const HOOK = '1,0 2,0 2,1';
  const ROW = '[[0,1,1,1,0],[0,0,0,0,0]]';
  const SAID = {
    'a heading of row and column': ['"Row";"Column"\n0;1\n0;2\n1;2', HOOK],
    'a comment with more words': ['# live cells (row, col)\n0 1\n0 2\n1 2', HOOK],
    'a heading of x and y': ['x,y\n1,0\n2,0\n2,1', HOOK],
    'a comment above a list': ['# y, x\ncells = [(0, 1), (0, 2), (1, 2)]', HOOK],
    'a rule above pairs': ['// rule = HighLife\n1 0\n2 0\n2 1', HOOK, 'B36/S23'],
    'a rule with a remark': ['# Rule: B36/S23 (HighLife)\n.##.\n..#.', HOOK, 'B36/S23:T4,2'],
    'a rule line before a comment': ['# Rule: Seeds\n#R B36/S23\n.##.\n..#.', HOOK, 'B36/S23:T4,2'],
    'the usual rule in a word': ['# Rule: standard\n.##.\n..#.', HOOK, 'B3/S23:T4,2'],
    'a rule under a header without one': ['x = 3, y = 2\n#r 23/36\nb2o$2bo!', HOOK, 'B36/S23'],
    'a position that outweighs #P': ['#CXRLE Pos=1,0\n#P 9 9\nx = 2, y = 2\n2o$bo!', HOOK],
    '#P on a torus, where it has no say': ['#P 9 9\nx = 2, y = 1, rule = B3/S23:T8,8\n2o!', '-1,0 0,0', 'B3/S23:T8,8'],
    'an escaped rule': ['{"rules": "B36\\/S23", "cells": [[1,0],[2,0],[2,1]]}', HOOK, 'B36/S23'],
    'a rule in two lists': [
      '{"cells": [[1,0],[2,0],[2,1]], "rules": {"birth": [3, 6], "survival": [2, 3]}}',
      HOOK,
      'B36/S23',
    ],
    'a rule in a dictionary': ["{'rule': 'Day & Night', 'cells': [(1, 0), (2, 0), (2, 1)]}", HOOK, 'B3678/S34678'],
    'rows and columns in the settings': [
      '{"config": {"rows": 4, "cols": 6, "wrap": false}, "cells": [[1,0],[2,0],[2,1]]}',
      HOOK,
      'B3/S23:P6,4',
    ],
    "a canvas's size, which is not the board's": [
      '{"canvas": {"width": 800, "height": 600}, "cells": [[1,0],[2,0],[2,1]]}',
      HOOK,
    ],
    'a size with decimal points': ['{"width": 8.0, "height": 6.0, "cells": [[1,0],[2,0],[2,1]]}', HOOK, 'B3/S23:T8,6'],
    'a rule line without a comment mark': ['Rule: B36/S23\n.##.\n..#.', HOOK, 'B36/S23:T4,2'],
    'a rule line above a recording': ['rule = HighLife\n.##.\n..#.\n\n.##.\n.##.', HOOK, 'B36/S23:T4,2'],
    'a rule that a program assigns': ['RULE = "B36/S23"\ncells = [(1, 0), (2, 0), (2, 1)]', HOOK, 'B36/S23'],
    'a comment after a list': ['cells = [(0, 1), (0, 2), (1, 2)]  # (row, col)', HOOK],
    'a heading of longer names': ['row_index,col_index\n0,1\n0,2\n1,2', HOOK],
    'labels with y first': ['y=0, x=1\ny=0, x=2\ny=1, x=2', HOOK],
    'labels of row and column': ['row=0 col=1\nrow=0 col=2\nrow=1 col=2', HOOK],
    'labels that outweigh a heading': ['# row col\nx=1, y=0\nx=2, y=0\nx=2, y=1', HOOK],
    'named tuples': ['[Cell(row=0, col=1), Cell(row=0, col=2), Cell(row=1, col=2)]', HOOK],
    "NumPy's numbers in a set": [
      '{(np.int64(1), np.int64(0)), (np.int64(2), np.int64(0)), (np.int64(2), np.int64(1))}',
      HOOK,
    ],
    "NumPy's array": ['array([[0, 1, 1, 0],\n       [0, 0, 1, 0]])', HOOK, 'B3/S23:T4,2'],
    "NumPy's array with its type": ['array([[0, 1, 1, 0],\n       [0, 0, 1, 0]], dtype=uint8)', HOOK, 'B3/S23:T4,2'],
    'a matrix between other words': ['0 [[0 1 1 0]\n [0 0 1 0]]  # done', HOOK, 'B3/S23:T4,2'],
    'a list beside the offsets of neighbours': [
      'D = [(-1,-1),(-1,0),(-1,1),(0,-1),(0,1),(1,-1),(1,0),(1,1)]\nhook = [(1,0),(2,0),(2,1)]',
      HOOK,
    ],
    'a board beside a kernel': ['KERNEL = [[1,1,1],[1,0,1],[1,1,1]]\nb = [[0,1,1,0],[0,0,1,0]]', HOOK, 'B3/S23:T4,2'],
    'a size in pixels': [`{"width": 250, "height": 100, "cellSize": 50, "grid": ${ROW}}`, '1,0 2,0 3,0', 'B3/S23:T5,2'],
    'cells that are not filled': ['[{"x":1,"y":0,"filled":true},{"x":2,"y":0,"filled":false}]', '1,0'],
    'the empty top rows of a spreadsheet with tabs': ['\t\t\t\n\t\t\t\n\t1\t1\t1\n\t\t\t\n', '1,2 2,2 3,2'],
    'a block comment after a row': ['b = [\n  [0,1,1,0], /* top */\n  [0,0,1,0],\n];', HOOK, 'B3/S23:T4,2'],
    'a block comment in a bare list': ['{\n  {1,0}, /* head */\n  {2,0},\n  {2,1}\n}', HOOK],
    'a rule in Java': [
      'class A {\n  static final String RULE = "B2/S";\n  int[][] c = {{1,0},{2,0},{2,1}};\n}',
      HOOK,
      'B2/S',
    ],
    'a rule in C': ['#define RULE "B2/S"\nint c[][2] = {{1,0},{2,0},{2,1}};', HOOK, 'B2/S'],
    'keys in YAML': ['rule: B2/S\nwidth: 6\nheight: 5\nwrap: false\ncells: [[1,0],[2,0],[2,1]]', HOOK, 'B2/S:P6,5'],
    'edges above a drawing': ['edges: walls\n.##.\n..#.', HOOK, 'B3/S23:P4,2'],
    'RLE in a string of several lines': ['const rle = `x = 3, y = 2\nb2o$2bo!`;\nplay(rle);', HOOK],
    "the pattern's own size": ['{"width": 2, "height": 2, "cells": [[0,0],[1,0],[1,1]]}', '0,0 1,0 1,1'],
    'a matrix in the corner of its board': [`{"size": [9, 7], "grid": ${ROW}}`, '1,0 2,0 3,0', 'B3/S23:T9,7'],
    'a matrix on the plane': [`{"edges": "plane", "grid": ${ROW}}`, '1,0 2,0 3,0'],
    'a rule after the boards': [`{"boards": [${ROW}, ${ROW}], "rule": "Seeds"}`, '1,0 2,0 3,0', 'B2/S:T5,2'],
    'cells that are not active': [
      '[{"x":0,"y":0,"active":false},{"x":1,"y":0,"active":true},{"x":2,"y":0,"state":"dead"}]',
      '1,0',
    ],
    'rows that end as in RLE': ['.OO.$\n..O.$\n....!', HOOK, 'B3/S23:T4,3'],
    'a "$" that is a live cell': ['..$\n..$\n...', '2,0 2,1', 'B3/S23:T3,3'],
    'a fence after many others': [
      '```python\nprint([(1, 2), (3, 4)])\n```\n\nSome words.\n\n'.repeat(40) + '```life\n.##.\n..#.\n```\n',
      HOOK,
      'B3/S23:T4,2',
    ],
    'a bare fence after settings': [
      '```json\n{"a": 1}\n```\n'.repeat(13) + '```\n.##.\n..#.\n```\n',
      HOOK,
      'B3/S23:T4,2',
    ],
    'MCell with a colour': ['#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .AC$..B', HOOK],
    HistoricalLife: ['#MCell 4.20\n#GOLLY HistoricalLife\n#L .AA$..B', HOOK, 'LifeHistory'],
  };
  for (const [name, [text, cells, rule = 'B3/S23']] of Object.entries(SAID)) {
    it(`is obeyed: ${name}`, () => {
      const { pattern, problems } = readPattern(text);
      assert.deepEqual(
        problems.filter(({ code }) => code !== 'file.outsideBlock'),
        [],
      );
      assertCells(pattern.cells, new Set(cells.split(' ')));
      assert.equal(fullRuleText(pattern), rule);
    });

    it(`still holds after a cell is drawn: ${name}`, () => {
      const reading = readPattern(text);
      const { edits } = editCells(reading, [{ ...point(0, 1), state: 1 }]);
      const edited = patternFrom(applyEdits(text, edits));
      assertCells(edited.cells, new Set([...cells.split(' '), '0,1']));
      assert.equal(fullRuleText(edited), rule);
    });
  }

  it('includes a rule that we wrote ourselves', () => {
    for (const rule of ['B2-a/S12', 'MAP' + 'A'.repeat(20) + 'g' + 'A'.repeat(65), '/2/3', 'R2,C0,M1,S2..3,B3..3,NM']) {
      const pattern = patternFrom(`x = 3, y = 1, rule = ${rule}\n3o!`);
      assert.equal(ruleOf(writePattern(pattern, 'json').text), pattern.rule.text);
    }
  });

  it('does not include a comment that came from RLE', () => {
    const pattern = patternFrom('#C Rule: B36/S23\n#C row col\nx = 3, y = 1, rule = B3/S23\nb2o!');
    for (const format of ['grid', 'coordinates', 'plaintext', 'life105', 'life106', 'json']) {
      const back = patternFrom(writePattern(pattern, format).text);
      assert.deepEqual(
        [back.rule.text, picture(keysOf(back.cells))],
        ['B3/S23', picture(keysOf(pattern.cells))],
        format,
      );
    }
  });

  it('includes a negative generation, which is written back', () => {
    const pattern = patternFrom('#CXRLE Pos=0,0 Gen=-3\nx = 3, y = 1\n3o!');
    for (const format of ['rle', 'macrocell', 'json'])
      assert.equal(patternFrom(writePattern(pattern, format).text).generation, -3n);
  });
});

describe('a text whose cells would be wrong', () => {
  const REFUSED = {
    'an unknown rule in a comment': ['# Rule: Mazy\n.##.\n..#.', 1, /Mazy/],
    'a rule in words of its own': ['{"rules": {"lonely": 2},\n"cells": [[1,0],[2,0]]}', 1, /not understood/],
    'unknown edges': ['{"cells": [[1,0],[2,0]],\n"edges": "mirror"}', 2, /"mirror"/],
    'wrapping without a size': ['{"wrap": true, "cells": [[1,0],[2,0]]}', 1, /"width"/],
    'a cell outside the size': ['{"width": 4, "height": 4, "cells": [[1,0],[7,0]]}', 1, /1 live cell lies outside/],
    'a list that is cut short': ['{"cells": [[1,0],[2,0],\n[3,', 1, /not closed/],
    "NumPy's omitted rows": ['[[0 1 0]\n [1 1 1]\n ...\n [0 0 1]]', 3, /threshold/],
    "NumPy's omitted columns": [
      'array([[False,  True, False, ..., False],\n [ True, True, False, ..., False]])',
      1,
      /threshold/,
    ],
    'a command between pairs': ['0 0\n1 0\n2 0\nmove 5 5\n0 0\n1 0', 4, /no pair/],
    'a block between pairs': ['#Life 1.06\n0 0\n1 0\n#P 5 5\n0 0', 4, /#P/],
    'a first pair that may be a size': ['20 20\n1 0\n2 1\n0 2', 1, /size/],
    'an error in a spreadsheet': ['0,1,0,0\n#N/A,0,1,0\n1,1,1,0\n0,0,0,0', 2, /#N\/A/],
    'NaN in the first row of a spreadsheet': ['NaN,1,0,0\n0,0,1,0\n1,1,1,0\n0,0,0,0', 1, /"N"/],
    'an empty value among zeros': ['0,1,0,0\n0,,1,0\n1,1,1,0\n0,0,0,0', 2, /missing/],
    'an empty value before a tab': ['0\t1\t0\n\t0\t1\n1\t1\t1', 2, /missing/],
    'a hole in a matrix': ['[[false,true,false],\n[false,,true],\n[true,true,true]]', 2, /missing/],
    'a first pair without its x': ['NaN,1\n1,2\n2,0\n2,1\n2,2', 1, /no pair/],
    'a damaged first pair under a heading': ['row,col\nabout 0,1\n1,2\n2,0\n2,1', 2, /no pair/],
    'a width that is no number': ['{"height": 6,\n"width": NaN, "cells": [[1,0],[2,0]]}', 2, /NaN/],
    'an error in a German spreadsheet': ['0;0;0;0\n#NV;1;1;0\n0;1;1;0\n0;0;0;0', 2, /#NV/],
    'a label before the first row': ['board: ..#..\n..#..\n..#..\n.....', 1, /"b"/],
    'a table with a third column': ['x,y,alive\n1,5,1\n1,6,0\n1,7,1', 1, /more columns/],
    "pandas' header and index": [',0,1,2,3\n0,0,1,0,0\n1,0,0,1,0\n2,1,1,1,0', 1, /header=False/],
    'numbered rows': ['0 ..#..\n1 ..#..\n2 ..#..\n3 .....\n4 .....', 1, /numbered/],
    'a row of hashes among O': ['.O.\n#.#\nOOO', 2, /starts a comment/],
    'replaced characters among RLE': ['x = 3, y = 1\no\uFFFDo!', 2, /encoding/],
  };
  for (const [name, [text, line, cause]] of Object.entries(REFUSED))
    it(`is refused: ${name}`, () => {
      const reading = readPattern(text);
      const error = locateProblems(reading).find(({ severity }) => severity === 'error');
      assert.equal(error?.line, line);
      assert.match(error.message, cause);
    });

  it('is refused if bytes among the cells do not decode, but not those of a comment', () => {
    const inGbk = (text) => Buffer.from(text.replaceAll('.', '\xa1\xf5').replaceAll('#', '\xa1\xf6'), 'latin1');
    const { pattern, problems } = open(inGbk(GLIDER));
    assert.deepEqual([pattern, problems.map(({ code }) => code)], [undefined, ['file.undecodableCells']]);
    assertCells(open(inGbk(GLIDER), { encoding: 'gbk' }).pattern.cells, GLIDER);
    const commented = open(Buffer.from(`# caf\xe9 au lait\n${GLIDER}`, 'latin1'));
    assertCells(commented.pattern.cells, GLIDER);
    assert.deepEqual(
      commented.problems.map(({ severity }) => severity),
      ['warning'],
    );
  });
});
