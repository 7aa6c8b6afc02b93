// An example for each guess that reading makes, in the order of the source. Where a guess has a limit, the next example
// lies just beyond it.
import assert from 'node:assert/strict';
import { detectFormat } from '../../../src/core/formats/detect';
import { readPattern } from '../../../src/core/formats/read';
import { fullRuleText } from '../../../src/core/life/pattern';
import { assertCells } from '../../support/boards';

const GLIDER = '.#. ..# ###';
const BLINKER = '... ###';

/** For each format: the name of the guess, the text, and the file's name if that matters. */
const FORMAT_GUESSES = {
  mcell: [['its header', '#MCell 4.20\n#L .A$..A$3A']],
  macrocell: [['its header, after comments', '# a note\n[M2] (golly 4.2)\n.*$..*$***$']],
  apgcode: [['its prefix', 'xq4_153']],
  rle: [
    ['a header above items', 'x = 3, y = 3\nbo$2bo$3o!'],
    ['a header alone', 'x = 0, y = 0'],
    ['a header with the items on its line', 'x = 3, y = 1 3o!\nsee you'],
    ['a header with a rule above one line', 'x = 3, y = 1, rule = B3/S23\nooo'],
    ['a header in a file named for RLE', 'x = 3, y = 1\nooo', 'p.rle'],
    ['a damaged header in a file named for RLE', 'x = three', 'p.rle'],
    ['the letters of two states', '.A$2.A$3A'],
    ['the letters of many states, under a rule', '#R B2/S/C4\n2C$B!'],
    ['an end mark', 'ooo!'],
    ['the end of a row', 'oo$oo'],
    ['a count', '2ob3o'],
    ['an extended header', '#CXRLE Pos=0,0\nooo'],
    ['one stray character in eight', 'bo$2bo$?!'],
    ['only comments in a file named for RLE', '#N Nothing yet', 'p.rle'],
  ],
  json: [
    ['a list with a key', 'cells = [(1, 0), (2, 1)]'],
    ['an object without a list', '{"name": "glider"}'],
    ['a first row that does not end', `[[${'0, '.repeat(400)}`],
    ['several matrices', '[\n[0,1,0],\n[0,1,0]\n]\n[\n[0,0,0],\n[1,1,1]\n]'],
    ['an empty list', '[]'],
    ['rows of words without a list', 'TRUE,FALSE,TRUE\nFALSE,TRUE,FALSE'],
    ['a matrix on one line', '[[0, 1, 0], [0, 1, 0]]'],
    ['rows that share their lines', 'array([[0, 1, 0],\n       [0, 1, 0]])'],
    ['rows of words', '[\n[true, false, true],\n[true, false, true]\n]'],
    ['pairs with other keys', '[{"row": 1, "col": 2}]'],
    ['pairs with a block comment', '[[1, 2], /* tail */ [3, 4]]'],
  ],
  life105: [
    ['an included file', '#I :glider 10 0'],
    ['a named block', '#B block\n**\n**\n#E'],
    ['the position of a block', '#P -1 -1\n.*.'],
    ['its header above rows', '#Life 1.05\n.O.'],
    ['a header without a version', '#Life\n.*.'],
    ['rows under the wrong version', '#Life 1.06\n.*.'],
  ],
  life106: [
    ['its header above pairs', '#Life 1.06\n1 0\n2 1'],
    ['its header alone', '#Life 1.06'],
    ['pairs under the wrong version', '#Life 1.05\n1 0\n2 1'],
  ],
  coordinates: [
    ['a pair on each line', '1 0\n2 1'],
    ['several pairs of 0 and 1 on a line', '(0, 1) (0, 0)'],
    ['a bare list of plain pairs', '[[1, 0], [2, 1]]'],
    ['an object on each line', '{"x": 1, "y": 0}\n{"x": 2, "y": 1}'],
    ['one pair among four lines of words', 'Glider\nby Guy\nfound in\nthe year\n3 4'],
  ],
  plaintext: [
    ['a "!" above the rows', '!Name: Blinker\nOOO'],
    ['the name of the file', '.X.\n.X.', 'p.cells'],
    ['counts in a file of dblife', 'OO20.OO', 'p.l'],
    ['a "!" alone', '!Name: Nothing yet'],
    ['rows beside a list that is only a remark', '!Name: Blinker\nOOO\n[[0, 1, 0], [0, 1, 0]]'],
  ],
  grid: [
    ['rows under what looks like the header of RLE', 'x = 3, y = 2\n.#.\n.#.'],
    ['rows of "o" without a sign of RLE', 'ooo\nooo'],
    ['two stray characters in eight', 'bo$2bo??!'],
    ['a bare list with a row on each line', '[\n[0, 1, 0],\n[0, 1, 0]\n]'],
    ['a comment that starts like an include', '#I wonder\n.*.'],
    ['a comment that looks like a header', '# life\n.*.'],
    ['rows of "#" under a header', '#Life 1.05\n#.#\n...'],
    ['evenly spaced digits', '0 1 0 0\n0 1 0 0'],
    ['zeros and crosses', '0 X 0\n0 X 0'],
    ['a spreadsheet with empty cells', '1,,1\n,1,1'],
    ['dots and ones', '1.1 .1.\n.1. 1.1'],
    ['dashes and ones', '1-1\n1-1'],
    ['groups of digits', '01 10\n01 10'],
    ['one pair among five lines of words', 'Glider\nby Guy\nfound in\nthe year\nlong ago\n3 4'],
    ['a "!" above "o" beside "*"', '! note\no*o\no*o'],
    ['a "!" above rows with blanks', '! note\nO  O\nOOOO'],
    ['a "!" above another live symbol', '! note\n...\n.@.'],
    ['a "!" above a full row of "#"', '! note\n...\n###'],
  ],
};

describe('guessing the format', () => {
  for (const [format, guesses] of Object.entries(FORMAT_GUESSES))
    for (const [name, text, fileName] of guesses)
      it(`takes ${name} for ${format}`, () => assert.equal(detectFormat(text, fileName), format));
});

interface Outcome {
  /** The cells, drawn from the origin. Missing if the text must be refused. */
  readonly cells?: string;
  /** The codes of all the problems. */
  readonly problems?: readonly string[];
  readonly boards?: number;
  /** With its grid. */
  readonly rule?: string;
}

function examples(subject: string, table: Record<string, [text: string, outcome: Outcome]>) {
  describe(`guessing ${subject}`, () => {
    for (const [name, [text, { cells, problems = [], boards = 1, rule }]] of Object.entries(table))
      it(name, () => {
        const reading = readPattern(text);
        assert.deepEqual(
          reading.problems.map(({ code }) => code.split('.').at(-1)),
          problems,
        );
        if (cells === undefined) return assert.equal(reading.pattern, undefined);
        assertCells(reading.pattern.cells, cells);
        assert.equal(reading.recording?.count ?? 1, boards);
        if (rule) assert.equal(fullRuleText(reading.pattern), rule);
      });
  });
}

examples('the symbols of a grid', {
  '"o" is alive beside dots': ['.o.\n..o\nooo', { cells: GLIDER }],
  '"o" is dead beside stars': ['o*o\noo*\n***', { cells: GLIDER }],
  'emoji are symbols': ['⬜️🟩⬜️\n⬜️⬜️🟩\n🟩🟩🟩', { cells: GLIDER }],
  'a lone symbol that looks alive is alive': [' *\n  *\n***', { cells: GLIDER }],
  'a lone symbol that draws a figure is alive': [' q\n  q\nqqq', { cells: GLIDER, problems: ['unusualSymbols'] }],
  'a lone symbol that looks dead is an empty board': ['...\n...', { cells: '.', rule: 'B3/S23:T3,2' }],
  'a lone symbol that says nothing is no pattern': ['qqq\nqqq', { problems: ['noPattern'] }],
  'symbols on lines of their own are a pair': ['...\n***\n...', { cells: BLINKER }],
  'a ruler is no symbol': ['-------\n *\n  *\n***', { cells: GLIDER, problems: ['strayLine'] }],
  'initials tell alive from dead': ['dad\ndda\naaa', { cells: GLIDER, problems: ['unusualSymbols'] }],
  'the commoner of unknown symbols is dead': [
    'qqq\nppp\nqpq\nqqq',
    { cells: '... ### .#.', problems: ['unusualSymbols'] },
  ],
  'two rows of unknown symbols are no pattern': ['qpq\nqpq', { problems: ['noPattern'] }],
  'more "x" than "o" is doubted': ['oxo\noox\nxxx', { cells: GLIDER, problems: ['unusualSymbols'] }],
  'letters mark the parts of a pattern': ['AA   BBB\nAA', { cells: '##...### ##' }],
  'a word is no lettered row': ['GUN\nAA   BBB\nAA', { cells: '##...### ##', problems: ['strayLine'] }],
  'a "$" at the end of each row is no cell': ['.*.$\n..*$\n***$', { cells: GLIDER }],
  'several symbols are alive on dots': ['.O*.\n.*O.', { cells: '.## .##' }],
  'a symbol that stands once is a slip': ['.OO.\n.*O.\n.OO.', { problems: ['stray'] }],
});

examples('the layout of a row', {
  'separators are no cells': ['0, 1, 0\n0, 0, 1\n1, 1, 1', { cells: GLIDER }],
  'empty fields are dead': [',x,\n,,x\nx,x,x', { cells: GLIDER }],
  'an empty field among zeros is an error': ['0,1,0,0\n0,,1,0\n1,1,1,0', { problems: ['emptyValue'] }],
  'quotes and comments are no cells': ['".#.", // head\n"..#",\n"###",', { cells: GLIDER }],
  'a frame is no cells': ['+---+\n| * |\n|  *|\n|***|\n+---+', { cells: GLIDER }],
  'a blank after each cell is spacing': ['  *\n    *\n* * *', { cells: GLIDER }],
  'two cells apart are not enough for spacing': ['  *\n    *\n* *', { cells: '..# ....# #.#' }],
  'doubled blocks are one cell': ['  ██\n    ██\n██████', { cells: GLIDER }],
  'a solid rectangle is a full board': [
    '#####\n#####\n#####\n#####\n#####',
    { cells: '##### '.repeat(5), rule: 'B3/S23:T5,5' },
  ],
  'a ring of live cells may be a frame': [
    '#####\n#...#\n#...#\n#...#\n#####',
    { cells: '##### #...# #...# #...# #####', problems: ['maybeFrame'] },
  ],
  'a row a little longer than most is the odd one': ['.*..\n..*...\n***.', { cells: GLIDER, problems: ['long'] }],
  'rows far shorter than one were cut short': ['.*..\n..*....\n***.', { cells: GLIDER, problems: ['short', 'short'] }],
});

examples('the other lines of a grid', {
  'a size is no row': ['rows: 3, cols: 4\n.*..\n..*.\n***.', { cells: GLIDER }],
  'a size may be made of the symbols': ['10 10\n0100\n0010\n1110', { cells: GLIDER, problems: ['wrongSize'] }],
  'a size leaves room for blank rows': ['3 3\n\n *\n***', { cells: '... .#. ###' }],
  'a line may name the edges': ['edges: walls\n.*..\n..*.\n***.', { cells: GLIDER, rule: 'B3/S23:P4,3' }],
  'numbers in brackets keep their board': ['[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]', { cells: GLIDER, rule: 'B3/S23:T3,3' }],
  'a row may be commented out': ['.#..\n# #..#\n..#.\n###.', { cells: GLIDER }],
  'a title is skipped': ['My glider\n.*..\n..*.\n***.', { cells: GLIDER, problems: ['strayLine'] }],
  'a row with a stray character is an error': ['.*..\n..?.\n***.', { problems: ['stray'] }],
  'a row with a stray gap is an error': ['.*..\n.. *\n***.', { problems: ['stray'] }],
  'a row in another symbol is an error': ['.*..\n????\n***.', { problems: Array(4).fill('stray') }],
  'a row with one bad value is an error': ['0,NaN,0\n0,0,1\n1,1,1', { problems: Array(3).fill('stray') }],
  'a row after a label is an error': ['b: .*..\n..*.\n***.', { problems: Array(3).fill('stray') }],
  'a row with "#" for its live symbol is an error': ['.*..\n#...\n***.', { problems: ['hashRow'] }],
  'a mistake in every row still shows the symbols': ['.#.?#\n.!#.#', { problems: ['stray', 'stray'] }],
  'a few stars in a letter are no pattern': ['Dear Ada,\n***\nYours,\nCharles', { problems: ['noPattern'] }],
});

const FLAT = '...\n***\n...';
const UPRIGHT = '.*.\n.*.\n.*.';
const twoBoards = (first, second) => `${first}\n${FLAT}\n${second}\n${UPRIGHT}`;

examples('where a board ends', {
  'at an empty line': [twoBoards('', ''), { cells: BLINKER, boards: 2 }],
  'at a ruler': [twoBoards('=====', '====='), { cells: BLINKER, boards: 2 }],
  'at a heading': [twoBoards('Generation 0', 'Generation 1'), { cells: BLINKER, boards: 2 }],
  'at a number in a ruler': [twoBoards('**** 0 ****', '**** 1 ****'), { cells: BLINKER, boards: 2 }],
  'at a comment that is a heading': [twoBoards('# step 0', '# step 1'), { cells: BLINKER, boards: 2 }],
  'not at another comment': [twoBoards('# flat', '# upright'), { cells: '... ### ... .#. .#. .#.' }],
  'at the size stated again': [twoBoards('3 3', '3 3'), { cells: BLINKER, boards: 2 }],
  'at a cleared screen': [twoBoards('\x1b[2J', '\x1b[2J'), { cells: BLINKER, boards: 2 }],
  'at a number made of the symbols': ['0\n000\n111\n000\n1\n010\n010\n010', { cells: BLINKER, boards: 2 }],
  'not between double-spaced rows': ['.*.\n\n..*\n\n***', { cells: GLIDER }],
  'at bars under numbers': ['0 | 1\n... | .*.\n*** | .*.\n... | .*.', { cells: BLINKER, boards: 2 }],
  'early, if the program was stopped': [
    `${twoBoards('', '')}\n\n...\n**`,
    { cells: BLINKER, boards: 2, problems: ['cutShort'] },
  ],
});

examples('what lists mean', {
  'two numbers are a pair, even 0 and 1': ['{"cells": [[0, 1], [1, 1]]}', { cells: '.. ##' }],
  'strings of symbols are rows': ['{"rows": ["...", "###"]}', { cells: BLINKER }],
  'NumPy has its own spelling': [
    '[[np.False_, np.False_, np.False_], [np.True_, np.True_, np.True_]]',
    { cells: BLINKER },
  ],
  'two live spellings are an error': ['[["o", "*", "o"], ["o", "*", "o"]]', { problems: ['twoAlive'] }],
  'an object may say that its cell is dead': [
    '[{"x": 0, "y": 0, "alive": false}, {"x": 1, "y": 0, "alive": true}, {"x": 2, "y": 0, "isDead": true}]',
    { cells: '.#' },
  ],
  'a comment may put the row first': ['# (row, col)\ncells = [(0, 2)]', { cells: '..#' }],
  'a list named for cells is preferred': ['a = [(5, 5)]\nlive = [(1, 0)]', { cells: '.#', problems: ['secondList'] }],
  'a list named for neighbours is passed over': ['OFFSETS = [(0, 1)]\na = [(1, 0)]', { cells: '.#' }],
  'the eight steps are passed over': [
    'd = [(-1,-1), (-1,0), (-1,1), (0,-1), (0,1), (1,-1), (1,0), (1,1)]\na = [(1, 0)]',
    { cells: '.#' },
  ],
  'an empty list under a key for cells is empty': ['{"tags": [], "cells": []}', { cells: '.' }],
  'a row outside its list is an error': ['{"grid": [[0,1,0], [0,1,0]], [0,1,0]}', { problems: ['brackets'] }],
  'an abbreviated array is an error': ['[[0 0 0 ... 0 0 0]\n [0 1 0 ... 0 0 0]]', { problems: ['abbreviated'] }],
});

const withKeys = (keys) => `{${keys}, "cells": [[1, 0]]}`;

examples('what keys mean', {
  'a rule as a string': [withKeys('"rule": "B36/S23"'), { cells: '.#', rule: 'B36/S23' }],
  'a rule as counts': [withKeys('"rule": {"birth": [3, 6], "survive": [2, 3]}'), { cells: '.#', rule: 'B36/S23' }],
  'a rule as an object with a name': [withKeys('"rule": {"name": "HighLife"}'), { cells: '.#', rule: 'B36/S23' }],
  'a rule called usual': [withKeys('"rule": "standard"'), { cells: '.#', rule: 'B3/S23' }],
  'a rule in YAML': ['rule: B36/S23\ncells: [[1, 0]]', { cells: '.#', rule: 'B36/S23' }],
  'a rule in a program': ['RULE = "B36/S23"\ncells = [(1, 0)]', { cells: '.#', rule: 'B36/S23' }],
  'a size in one value': [withKeys('"size": "5x4"'), { cells: '.#', rule: 'B3/S23:T5,4' }],
  'a size among settings': [withKeys('"config": {"width": 5, "height": 4}'), { cells: '.#', rule: 'B3/S23:T5,4' }],
  'the size of something else': [withKeys('"canvas": {"width": 5, "height": 4}'), { cells: '.#', rule: 'B3/S23' }],
  'a size in pixels': [
    '{"width": 30, "height": 20, "cellSize": 10, "grid": [[0,0,0], [1,1,1]]}',
    { cells: BLINKER, rule: 'B3/S23:T3,2' },
  ],
  'a damaged side': [withKeys('"width": 5, "height": "tall"'), { problems: ['notASide'] }],
  'no wrapping on a board': [withKeys('"size": 5, "wrap": false'), { cells: '.#', rule: 'B3/S23:P5,5' }],
  'no wrapping without a board': [withKeys('"wrap": false'), { cells: '.#', rule: 'B3/S23' }],
});

examples('what pairs mean', {
  'a heading may put the row first': ['row,col\n0,2\n1,2', { cells: '..# ..#' }],
  'labels outweigh the order': ['y=0, x=2\ny=1, x=2', { cells: '..# ..#' }],
  'a count above them is no cell': ['2\n2 0\n2 1', { cells: '..# ..#', problems: ['strayLine'] }],
  'a bare pair above punctuated ones is no cell': [
    '9 9\n(2, 0)\n(2, 1)',
    { cells: '..# ..#', problems: ['strayLine'] },
  ],
  'a first pair beyond all others may be a size': ['9 9\n2 0\n2 1\n2 2', { problems: ['maybeSize'] }],
  'a missing number is an error': ['NaN,3\n2,0\n2,1', { problems: ['command'] }],
  'a table with more columns is refused as such': ['id,x,y\n1,2,0\n2,2,1', { problems: ['otherColumns'] }],
  'numbered rows are refused as such': [',0,1,2,3\n0,0,1,0,0\n1,0,1,0,0\n2,0,1,0,0', { problems: ['numbered'] }],
});

const ITEMS = 'bo$2bo$3o!';
const IN_BLOCK = { cells: GLIDER, problems: ['outsideBlock'] };

examples('what a pattern is wrapped in', {
  'a fence': [`See this:\n\`\`\`\n${ITEMS}\n\`\`\``, IN_BLOCK],
  'a fence with our label, after another': [`\`\`\`js\n3o!\n\`\`\`\n~~~life\n${ITEMS}\n~~~`, IN_BLOCK],
  'backticks that are dead cells': ['```\n`*`\n***', { cells: '... .#. ###' }],
  "a forum's tag": [`See this: [code]${ITEMS}[/code]`, IN_BLOCK],
  'an element of HTML': [`See this: <pre><code>${ITEMS}</code></pre>`, IN_BLOCK],
  'a string': [`glider = parse("${ITEMS}")`, IN_BLOCK],
  'a string of several lines': [`glider = """\nx = 3, y = 3\n${ITEMS}\n"""`, IN_BLOCK],
  'a quotation': ['Ada wrote:\n> .*.\n> ..*\n> ***', IN_BLOCK],
  'full-width signs': ['．＊．\n．．＊\n＊＊＊', { cells: GLIDER }],
  'curly quotes': ['{“cells”: [[1, 0]]}', { cells: '.#' }],
  'colours beside symbols': ['.\x1b[32m*\x1b[0m.\n..*\n***', { cells: GLIDER }],
  'colours in place of symbols': ['\x1b[47m  \x1b[0m  \n  \x1b[47m  \x1b[0m', { problems: ['colours'] }],
  'a cursor moved to each row': ['.*.\x1b[2;1H..*\x1b[3;1H***', { cells: GLIDER }],
  'bytes that did not decode': ['.\uFFFD.\n..\uFFFD\n\uFFFD\uFFFD\uFFFD', { problems: ['undecodableCells'] }],
});
