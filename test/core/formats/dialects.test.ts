import assert from 'node:assert/strict';
import { locateProblems, readPattern } from '../../../src/core/formats/read';
import { fullRuleText } from '../../../src/core/life/pattern';
import { assertCells, GLIDER } from '../../support/boards';

/** Each is a glider at the origin: its text, its rule, and the lines that get a warning. */
const GLIDERS = {
  'a size and settings around * on o': ['4\no*oo\noo*o\n***o\noooo\n170 0 0\n41\n', 'B3/S23:T4,4', [6, 7]],
  'a size made of the symbols of its board': [
    '10 4\n0100000000\n0010000000\n1110000000\n0000000000\n',
    'B3/S23:T10,4',
    [],
  ],
  'a labelled size': ['width: 4\nheight: 3\n.#..\n..#.\n###.\n', 'B3/S23:T4,3', []],
  'a size that looks like an RLE header': ['x = 4, y = 3\n.o..\n..o.\nooo.\n', 'B3/S23:T4,3', []],
  'nested lists': ['[\n  [0, 1, 0],\n  [0, 0, 1],\n  [1, 1, 1]\n]\n', 'B3/S23:T3,3', []],
  'a frame': ['+---+\n| * |\n|  *|\n|***|\n+---+\n', 'B3/S23', []],
  'a banner of hashes': ['########\n# glider\n########\n.*.\n..*\n***\n', 'B3/S23', []],
  emoji: ['⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛\n', 'B3/S23', []],
  'letters of its own': ['QKQQ\nQQKQ\nKKKQ\n', 'B3/S23:T4,3', [1]],
  'initials, with more alive than dead': ['DAD\nDDA\nAAA\n', 'B3/S23', [1]],
  'comments of slashes and hashes': ['// #\n// #\n// #\n// #\n.#.\n..#\n###\n', 'B3/S23', []],
  'the end mark of DOS': ['#Life 1.05\r\n#P 0 0\r\n.*\r\n..*\r\n***\r\n\x1a', 'B3/S23', []],
  'tabs between cells': ['0\t1\t0\n0\t0\t1\n1\t1\t1\n', 'B3/S23', []],
  'a row commented out': ['.#.\n#C ###\n..#\n###\n', 'B3/S23', []],
  'old Mac line ends': ['.#.\r..#\r###\r', 'B3/S23', []],
  'a rule in a comment': ['#B36/S23\n.#.\n..#\n###\n', 'B36/S23', []],
  'cells with a blank after each': ['  *\n    *\n* * *\n', 'B3/S23', []],
  'cells drawn twice': ['  ██\n    ██\n██████\n', 'B3/S23', []],
  'a geometry above pairs': ['16x16+0+5\r\n1,0 2,1\r\n0,2 1,2 2,2\r\n', 'B3/S23', [1]],
  'a bare size above pairs with commas': ['9 9\n1,0\n2,1\n0,2\n1,2\n2,2\n', 'B3/S23', [1]],
  'a count above pairs': ['5\n1 0\n2 1\n0 2\n1 2\n2 2\n', 'B3/S23', [1]],
  'pairs with only blanks between them': ['1 0 2 1 0 2\n1 2 2 2\n', 'B3/S23', []],
  'pairs as JSON': ['[{"x":1,"y":0},{"x":2,"y":1},\n{"x":0,"y":2},{"x":1,"y":2},{"x":2,"y":2}]', 'B3/S23', []],
  'RLE that starts with an empty row': ['#CXRLE Pos=0,-2\n2$bo$2bo$3o!', 'B3/S23', []],
  'RLE on one line': ['x = 3, y = 3, rule = B3/S23 bo$2bo$3o!', 'B3/S23', []],
  'RLE under a line of a forum': ['Code: Select all\nx = 3, y = 3\nbo$2bo$3o!', 'B3/S23', [1]],
  'a Python list': [
    'glider = [\n    [False, True, False],  # top\n    [False, False, True],\n    [True, True, True],\n]\n',
    'B3/S23:T3,3',
    [],
  ],
  'a spreadsheet in quotes': ['"0","1","0"\n"0","0","1"\n"1","1","1"\n', 'B3/S23:T3,3', []],
  'a spreadsheet of tabs and empty cells': ['\t1\t\n\t\t1\n1\t1\t1\n', 'B3/S23', []],
  'decimal numbers': ['0.0 1.0 0.0\n0.0 0.0 1.0\n1.0 1.0 1.0\n', 'B3/S23:T3,3', []],
  'a C array': ['int board[3][3] = {{0,1,0},{0,0,1},{1,1,1}};', 'B3/S23:T3,3', []],
  'a Python set': ['cells = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}', 'B3/S23', []],
  'objects with y first': ['[{"y":0,"x":1},{"y":1,"x":2},{"y":2,"x":0},{"y":2,"x":1},{"y":2,"x":2}]', 'B3/S23', []],
  'objects that may be dead': [
    '{"origin":{"x":9,"y":9},"rule":"B36/S23","cells":[{"x":0,"y":0,"alive":false},{"x":1,"y":0,"alive":true},{"x":2,"y":1},{"x":0,"y":2},{"x":1,"y":2},{"x":2,"y":2}]}',
    'B36/S23',
    [],
  ],
  'the first of several JSON patterns': [
    '{"glider":[[1,0],[2,1],[0,2],[1,2],[2,2]],\n"block":[[0,0],[0,1],[1,0],[1,1]]}',
    'B3/S23',
    [2],
  ],
  'RLE in a JSON string': ['{"name": "a",\n"rle": "bo$2bo$3o!"}', 'B3/S23', [1]],
  'RLE between prose in a mail': ['Ann wrote:\n>> bo$2bo$\n>> 3o!\nThanks!', 'B3/S23', [1]],
  'RLE under a quoted question': ['> what is this?\nx = 3, y = 3\nbo$2bo$3o!', 'B3/S23', [1]],
  'RLE whose notes quote another': ['bo$2bo$3o!\nsee [code]2o$2o![/code]\n> 3o!', 'B3/S23', []],
  'the second fence, after a command': ['```sh\nnpm start\n```\n```\n.#.\n..#\n###\n```\n', 'B3/S23', [1]],
  'a key before the rule': ['x = 3, y = 3, color = 4, rule = B36/S23\nbo$2bo$3o!', 'B36/S23', [1]],
  'full-width RLE': ['ｘ＝３，ｙ＝３\nｂｏ＄２ｂｏ＄３ｏ！', 'B3/S23', []],
  'no-break spaces': ['\u00A0*\n\u00A0\u00A0*\n***\n', 'B3/S23', []],
  'a title in capitals': ['GLIDER\n *\n  *\n***\n', 'B3/S23', [1]],
  'turned and nested Xlife blocks': [
    '#B top\n#R\n0 -1\n1 -2\n#E\n#B all\n#I :top 0 0 1\n#I :row 0 2 0 -1\n#E\n#B row\n#P\n***\n#E\n#I :all\n',
    'B3/S23',
    [],
  ],
  'a script that changes cells': ['#C [[ THEME 2\n#C PASTE 2o! ]]\nx = 3, y = 3\nbo$2bo$3o!', 'B3/S23', [2]],
};

describe('dialects', () => {
  for (const [name, [text, rule, warnings]] of Object.entries(GLIDERS)) {
    it(`reads ${name}`, () => {
      const reading = readPattern(text, { fileName: 'a.life' });
      assert.deepEqual(
        locateProblems(reading).map(({ line }) => line),
        warnings,
        reading.problems[0]?.message,
      );
      assertCells(reading.pattern.cells, GLIDER);
      assert.equal(fullRuleText(reading.pattern), rule);
    });
  }

  it('says when a border may be a frame, and when "x" may be dead', () => {
    assert.equal(readPattern('#####\n# * #\n#  *#\n#***#\n#####\n').problems[0].code, 'rows.maybeFrame');
    assert.equal(readPattern('xox\nxox\nxox\n').problems[0].code, 'rows.unusualSymbols');
  });

  it('does not take the rows of a spreadsheet for pairs', () =>
    assertCells(readPattern('1,1,,\n1,1,,\n').pattern.cells, '## ##'));

  it('says when a first pair may be a size', () =>
    assert.match(readPattern('20 20\n1 0\n2 1\n0 2\n').problems[0].message, /may be the size/));

  it('refuses what is no two-state, flat pattern', () => {
    for (const text of [
      '1 2 3\n4 5 6\n7 8 19\n',
      '0 1 2 0\n0 0 1 1\n1 1 0 0\n',
      'HELLO WORLD\n  TO BE OR NOT\nGO  ON\n',
      '{"size": 3, "cells": [0, 1, 0, 0, 0, 1, 1, 1, 1]}',
      '{"tags": [], "picture": "OOO ..O"}',
      '[[0, 1, 0], [0, 2, 0]]',
      ',1.0,,1.0\n1.0,,1.0,\n',
      '{"x": [1, 2, 3], "y": [4, 5, 6]}',
      '[["x", "o", "x"], ["o", "o", "x"]]',
      '#I :a\n#B a\n#I :a\n#E\n',
      '#I :a 0 0 0 1 4\n#B a\n***\n#E\n',
      '0.5 1.5\n2.5 3.5\n',
      '% program\nmain :- run(X).\n.\n',
    ]) {
      assert.equal(readPattern(text).pattern, undefined, text);
    }
  });

  it('shows the seed of a rule that it cannot run', () => {
    const { pattern, problems } = readPattern('x = 3, y = 3, rule = JvN29\n.A$2.B$3C!');
    assertCells(pattern.cells, GLIDER);
    assert.match(problems[0].message, /^Von Neumann's machines/);
  });
});
