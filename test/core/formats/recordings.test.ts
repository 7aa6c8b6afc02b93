import assert from 'node:assert/strict';
import fc from 'fast-check';
import { editCells } from '../../../src/core/formats/edit';
import { locateProblems, readPattern } from '../../../src/core/formats/read';
import { applyEdits } from '../../../src/core/formats/text/lines';
import { assertCells, check, point } from '../../support/boards';

const draw = (board, alive, dead, between = '') =>
  board.map((row) => row.map((on) => (on ? alive : dead)).join(between));
const lines = (...parts) => `${parts.flat().join('\n')}\n`;
const framed = (rows, [corner, top, side] = '+-|') => {
  const edge = corner + top.repeat(rows[0].length) + corner;
  return [edge, ...rows.map((row) => side + row + side), edge];
};

/** How programs print a board, given its number. */
const LOOKS = {
  'empty lines': (board) => lines(draw(board, '#', '.'), ''),
  'Windows line ends': (board, n) => lines(`Gen ${n}`, draw(board, '*', '.'), '').replaceAll('\n', '\r\n'),
  'headings over ones and zeros': (board, n) => lines(`Generation ${n + 9}:`, draw(board, '1', '0', ' '), ''),
  'short headings': (board, n) => lines(`t=${n + 9}`, draw(board, '1', '0')),
  'bare numbers': (board, n) => lines(String(n + 99), draw(board, '1', '0')),
  'Chinese headings': (board, n) => lines(`第${n}代：`, draw(board, '■', '□')),
  'comments as headings': (board, n) => lines(`# step ${n}`, draw(board, '#', '.')),
  'headings in ruled lines': (board, n) => lines(`--- Step ${n} ---`, draw(board, 'X', '-')),
  'a size with each board': (board, n) =>
    lines(`Generation ${n}:`, `${board.length} ${board[0].length}`, draw(board, '*', '.')),
  'ruled lines as wide as a row': (board) => lines(draw(board, 'O', '.'), '='.repeat(board[0].length)),
  'ruled lines of the dead symbol': (board) => lines(draw(board, '*', '-'), '-'.repeat(30)),
  'double-spaced rows': (board) =>
    lines(
      draw(board, '#', '.').flatMap((row) => [row, '']),
      '',
    ),
  'a cleared screen': (board) => `\x1b[2J\x1b[H${lines(draw(board, 'O', '.'))}`,
  'colours and a cursor sent up': (board) => `${lines(draw(board, '\x1b[32m#\x1b[0m', '.'))}\x1b[${board.length}A`,
  emoji: (board) => lines(draw(board, '🟩', '⬛'), ''),
  frames: (board) => lines(framed(draw(board, '#', ' ')), ''),
  'frames that touch': (board) => lines(framed(draw(board, '█', ' '), '┼─│')),
  'frames around dots': (board) => lines(framed(draw(board, 'o', '.'))),
  tables: (board) =>
    lines(
      draw(board, 'X', ' ', '|').flatMap((row) => [`+${'-+'.repeat(board[0].length)}`, `|${row}|`]),
      `+${'-+'.repeat(board[0].length)}`,
      '',
    ),
  'blanks under headings': (board, n) => lines(`Generation ${n}`, draw(board, '*', ' '), ''),
  'trimmed blanks': (board, n) =>
    lines(
      `Generation ${n}`,
      draw(board, '*', ' ').map((row) => row.trimEnd()),
    ),
  'blanks with a blank after each cell': (board, n) => lines(`Step ${n}`, draw(board, '* ', '  ')),
  'JSON lines': (board) => lines(JSON.stringify(board)),
  'JSON lines with keys': (board, n) =>
    lines(
      JSON.stringify({
        generation: n,
        size: [board[0].length, board.length],
        grid: board.map((row) => row.map(Boolean)),
      }),
    ),
  'indented JSON': (board) => lines(JSON.stringify(board, null, 2)),
  'rows in quotes': (board) => lines(JSON.stringify(draw(board, '#', '.'))),
  'Python lists': (board, n) => lines(`Step ${n}: [[${draw(board, 'True', 'False', ', ').join('], [')}]]`),
  'NumPy arrays': (board) => lines(`[[${draw(board, '1.', '0.', ' ').join(']\n [')}]]`),
  'a list on each line': (board) =>
    lines(
      draw(board, '1', '0', ', ').map((row) => `[${row}]`),
      '',
    ),
  'a list of strings on each line': (board) =>
    lines(
      draw(board, "'#'", "' '", ', ').map((row) => `[${row}]`),
      '',
    ),
  'rows of words': (board, n) => lines(`Step ${n}`, draw(board, 'true', 'false', ';')),
  'doubled blocks': (board) => `\x1bc${lines(draw(board, '██', '  '))}`,
};

/** The first rows are fixed, so that every look shows its width and both its symbols. */
const recordings = fc
  .tuple(fc.integer({ min: 5, max: 12 }), fc.integer({ min: 1, max: 5 }))
  .chain(([width, height]) => {
    const row = fc.array(fc.nat(1), { minLength: width, maxLength: width });
    return fc.array(fc.array(row, { minLength: height, maxLength: height }), { minLength: 2, maxLength: 4 });
  })
  .map((boards) =>
    boards.map((board, n) => [
      board[0].map((_, x, { length }) => Number((x !== n % 2 && x !== 2) || x === length - 1)),
      ...board,
    ]),
  );

function boardsOf(text) {
  const { recording, problems } = readPattern(text);
  assert.ok(recording, `${problems[0]?.message}\n${text}`);
  const { count, width, height } = recording;
  return Array.from({ length: count }, (_, board) =>
    Array.from({ length: height }, (_, y) => [...recording.statesOf(board).subarray(y * width, (y + 1) * width)]),
  );
}

describe('recordings', () => {
  for (const [name, print] of Object.entries(LOOKS)) {
    it(`with ${name} are read board by board, and drawing changes only the first`, () =>
      check(25, recordings, (boards) => {
        const text = boards.map(print).join('');
        assert.deepEqual(boardsOf(text), boards, text);
        const reading = readPattern(text);
        assert.deepEqual(
          reading.problems.filter(({ code }) => code !== 'rows.unusualSymbols'),
          [],
          text,
        );
        const last = boards.length - 1;
        assertCells(reading.pattern.cells, draw(boards[0], '#', '.').join(' '));
        assertCells(reading.recording.cellsOf(last), draw(boards[last], '#', '.').join(' '));

        const { start, end } = reading.recording.rangeOfCell(last, 0, 3);
        assert.match(text.slice(start, end), /^(?:[#*1OXo■█]+|🟩|'#'|true|True|1\.)$/u);
        assert.ok(start >= reading.recording.rangeOf(last).start && end <= reading.recording.rangeOf(last).end);

        boards[0][1][4] ^= 1;
        const { edits } = editCells(reading, [{ ...point(4, 1), state: boards[0][1][4] }]);
        assert.deepEqual(boardsOf(applyEdits(text, edits)), boards);
      }));
  }

  const FAULTS = {
    'a last board with fewer rows': ['.#.\n.#.\n.#.\n\n...\n###\n...\n\n.#.\n.#.\n', 2, 'cutShort', 10],
    'a last row that stops early': ['.#.\n.#.\n\n...\n###\n\n.#.\n.#', 2, 'cutShort', 8],
    'one row under the last heading': ['Gen 0\n.#.\n.#.\nGen 1\n...\n', 1, 'cutShort', 5],
    'a line of JSON that stops early': ['[[0,1,0],[0,1,0]]\n[[0,0,0],[1,1,1]]\n[[0,1,0],[0,', 2, 'cutShort', 3],
    'a lost row': ['.#.\n.#.\n.#.\n\n...\n###\n\n.#.\n.#.\n.#.\n', 1, 'otherSize', 5],
    'a lost cell': ['.#.\n.#.\n\n...\n##\n\n.#.\n.#.\n', 1, 'otherSize', 5],
    'a wider board': ['.#.\n.#.\n\n....\n###.\n', 1, 'otherSize', 4],
  };
  for (const [name, [text, count, kind, line]] of Object.entries(FAULTS)) {
    it(`warn of ${name}, at its line`, () => {
      const reading = readPattern(text);
      assert.deepEqual(
        [reading.recording.count, reading.recording.fault.kind, locateProblems(reading).map((problem) => problem.line)],
        [count, kind, [line]],
      );
    });
  }

  it('may stand side by side under their numbers', () => {
    assert.deepEqual(boardsOf(' 0  |  1\n--- | -*-\n*** | -*-\n'), [
      [
        [0, 0, 0],
        [1, 1, 1],
      ],
      [
        [0, 1, 0],
        [0, 1, 0],
      ],
    ]);
  });

  it('give an error at a stray character in a later board', () => {
    const [{ severity, line, column }] = locateProblems(readPattern('.#..\n.#..\n\n....\n#?#.\n'));
    assert.deepEqual([severity, line, column], ['error', 5, 2]);
  });

  it('give an error at a damaged line of JSON', () => {
    const whole = '[[0,1,0],[0,1,0]]';
    for (const damaged of ['[[0,1,0],[0,7,0]]', '[0,1,0],[0,1,0]]', '[[0,1,0],[0,1,0]', '[[a,b,c],[d,e,f]]']) {
      const [{ severity, line }] = locateProblems(readPattern(lines(whole, damaged, whole)));
      assert.deepEqual([severity, line], ['error', 2], damaged);
    }
  });

  it('say when only colours tell the cells apart', () => {
    const cell = (colour) => `\x1b[${colour}m█`;
    const [{ code }] = readPattern(lines(cell(31) + cell(37), cell(37) + cell(31))).problems;
    assert.equal(code, 'file.colours');
  });

  it('are not found in what is one pattern', () => {
    for (const text of [
      '.#.\n\n..#\n\n###\n',
      '.#..\n..#.\n# a comment\n###.\n....\n',
      '**\n**\n\n**\n**\n',
      '!Name: two\nOO\nOO\n\nOO\nOO\n',
      '#Life 1.05\n#P 0 0\n.*\n.*\n\n#P 5 5\n.*\n.*\n',
      '1 2\n3 4\n\n5 6\n7 8\n',
    ])
      assert.deepEqual([readPattern(text).recording, readPattern(text).problems], [undefined, []], text);
  });
});
