import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/core/life/random';
import cases from '../../cases/printouts.json';
import { rows } from '../../support/boards';
import { boardsFrom, FAULTY_STEPS, RIGHT_STEPS, stepWith } from '../../support/faultyPrograms';
import { verdictOn } from '../../support/printing';

const { torus, walls } = RIGHT_STEPS;
const inPlace = FAULTY_STEPS['in-place'][0].step;

function soup(width, height, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: height }, () => Array.from({ length: width }, () => Number(random() < 0.45)));
}

const boardFrom = (drawing) =>
  rows(drawing)
    .split('\n')
    .map((row) => [...row].map((symbol) => Number(symbol === '#')));
const drawn = (board, symbols = '.#') =>
  board.map((row) => `${row.map((state) => symbols[state]).join('')}\n`).join('');
const parted = (boards, symbols?) => boards.map((board) => drawn(board, symbols)).join('\n');
const numbered = (boards, stride = 1) =>
  boards.map((board, number) => `Generation ${number * stride}\n${drawn(board)}`).join('');
const livePairs = (board) =>
  board.flatMap((cells, row) => cells.flatMap((state, column) => (state ? [[row, column]] : [])));

/** The R-pentomino, with room enough to be on the plane. */
const ROOMY = Array.from({ length: 40 }, (_, row) =>
  Array.from({ length: 40 }, (_, column) => boardFrom('.## ##. .#.')[row - 18]?.[column - 18] ?? 0),
);

function cropped(board, margin = 0) {
  const pairs = livePairs(board);
  const span = (axis) => [
    Math.min(...pairs.map((pair) => pair[axis])) - margin,
    Math.max(...pairs.map((pair) => pair[axis])) + margin + 1,
  ];
  return board.slice(...span(0)).map((row) => row.slice(...span(1)));
}

const SOUP = soup(16, 12);
const RIGHT = boardsFrom(torus, SOUP, 6);
const WRONG = boardsFrom(inPlace, SOUP, 6);

function assertVerdict(text, expected, sentence?, choices?) {
  const verdict = verdictOn(text, choices);
  const said = verdict.messages.join(' ');
  assert.deepEqual(verdict, { ...verdict, ...expected }, said);
  if (sentence) assert.match(said, sentence);
}

describe('reading a printout', () => {
  const eachBoard = (print) => (boards) => boards.map(print).join('');
  const painted = (boards) =>
    boards
      .map((board, number) =>
        board
          .map((cells, row) =>
            cells
              .map((state, column) =>
                state === boards[number - 1]?.[row][column] ? '' : `\x1b[${row + 1};${column + 1}H${'.#'[state]}`,
              )
              .join(''),
          )
          .join(''),
      )
      .join('');
  const dots = (board, row, column) =>
    [
      [0, 3],
      [1, 4],
      [2, 5],
      [6, 7],
    ].flatMap((bits, down) => bits.map((bit, across) => board[row + down][column + across] << bit));
  const everyNth = (length, step) => Array.from({ length: length / step }, (_, index) => index * step);
  const braille = (board) =>
    everyNth(12, 4).map((row) =>
      everyNth(16, 2)
        .map((column) => String.fromCharCode(dots(board, row, column).reduce((a, b) => a + b, 0x2800)))
        .join(''),
    );
  const STYLES = {
    'lists that Node breaks over lines': eachBoard(
      (board) =>
        `[\n${board.map((row) => `  [\n    ${row.slice(0, 9).join(', ')},\n    ${row.slice(9).join(', ')}\n  ]`).join(',\n')}\n]\n`,
    ),
    'a list of lists after a heading': eachBoard(
      (board, number) => `Gen ${number}: ${JSON.stringify(board).replaceAll('0', 'False').replaceAll('1', 'True')}\n`,
    ),
    'a list of strings': eachBoard((board) => `grid = ['${drawn(board).trim().split('\n').join("', '")}']\n`),
    'a flat list': eachBoard((board) => `[${board.flat().join(', ')}]\n`),
    'only the cells that change, each at its place': painted,
    braille: eachBoard((board) => `${braille(board).join('\n')}\n\n`),
    'a frame of the live sign': eachBoard(
      (board) => `${'#'.repeat(18)}\n${drawn(board, ' #').replace(/.+/g, '#$&#')}${'#'.repeat(18)}\n`,
    ),
    'a ruled line of the dead sign': eachBoard((board) => `${drawn(board, '-*')}${'-'.repeat(16)}\n`),
    'a table with numbered rows and columns': eachBoard((board, number) => {
      const ruled = `  ${'+---'.repeat(16)}+\n`;
      const columns = board[0].map((_, column) => String(column).padStart(4)).join('');
      const row = (cells, index) =>
        `${String(index).padStart(2)}${cells.map((state) => `| ${' X'[state]} `).join('')}|\n`;
      return `Gen ${number}\n  ${columns}\n${ruled}${board.map(row).join(ruled)}${ruled}`;
    }),
    'a heading with no line end after it': eachBoard((board, number) => `Generation #${number}${drawn(board, '01')}\n`),
    'words right after the last row': eachBoard((board) => `${drawn(board).trimEnd()}Press Enter\n`),
    'a remark after the first row': eachBoard(
      (board, number) => `${drawn(board).replace('\n', `   Turn ${number}\n`)}\n`,
    ),
    'a line end that is back to front': (boards) => parted(boards, ' @').replaceAll('\n', '\n\r'),
    'ages as digits': eachBoard(
      (board, number) => `${drawn(board).replace(/#/g, (_, at) => String(1 + ((at + number) % 3)))}\n`,
    ),
    'pairs on a board': eachBoard(
      (board) =>
        `{${livePairs(board)
          .map(([row, column]) => `(${row}, ${column})`)
          .join(', ')}}\n`,
    ),
    'a pair on each line': eachBoard(
      (board, number) =>
        `Step ${number}\n${livePairs(board)
          .map((pair) => `${pair.join(' ')}\n`)
          .join('')}`,
    ),
  };
  for (const [name, print] of Object.entries(STYLES)) {
    it(`takes ${name}`, () => {
      assertVerdict(print(RIGHT), { answer: 'right', boards: 6, edges: ['torus'] });
      assertVerdict(print(WRONG), { answer: 'wrong', cause: 'in-place', generation: 1n });
    });
  }

  it('says which reading it took', () =>
    assertVerdict(
      RIGHT.map((board) => drawn(board, ['@@', '..'])).join(''),
      { ok: true },
      /Alive: "\."\. Dead: "@"\. Each cell takes 2 .* every 12 rows/,
    ));

  it('follows boards over the plane, with or without a margin', () => {
    for (const margin of [0, 1, 3]) {
      const boards = boardsFrom(walls, ROOMY, 14).map((board) => cropped(board, margin));
      assertVerdict(parted(boards), { answer: 'right', edges: ['plane'], boards: 14 });
    }
  });

  it('finds the wrong cells of pairs on the plane, at their own coordinates', () => {
    const boards = boardsFrom(walls, ROOMY, 5).map((board) =>
      livePairs(board).map(([row, column]) => [row - 30, column - 30]),
    );
    boards[3].push([-20, -3]);
    const cells = [{ row: -20, column: -3, got: 1, wanted: 0, neighbours: 0 }];
    assertVerdict(boards.map((pairs) => `live: ${JSON.stringify(pairs)}\n`).join(''), {
      generation: 3n,
      judgedUnder: 'plane',
      cells,
    });
  });

  it('obeys the live symbols and the size that the user names', () => {
    assertVerdict(parted(RIGHT), { ok: false }, undefined, { alive: '.' });
    const stuck = drawn(SOUP).repeat(2);
    assertVerdict(stuck, { cause: 'unchanged' }, undefined, { size: { width: 16, height: 12 } });
    assertVerdict(parted(RIGHT), { answer: 'refused' }, /that were named/, { size: { width: 9, height: 9 } });
  });

  it('leaves one board one board', () => {
    for (const seed of [1, 2, 3, 4, 5])
      assertVerdict(drawn(soup(20, 30, seed)), { answer: 'refused' }, /only one whole board/);
    assertVerdict(rows('.... .##. .##. .... .... .##. .##. ....'), { answer: 'refused' });
  });

  it('leaves out a last board that was cut off, wherever the cut falls', () => {
    const trimmed = (boards) => numbered(boards).replaceAll('.', ' ').replace(/ +$/gm, '');
    const onPlane = parted(boardsFrom(walls, ROOMY, 12).map((board) => cropped(board)));
    for (const text of [trimmed(RIGHT), onPlane]) {
      for (const lineEnd of [...text.matchAll(/\n/g)].slice(-6))
        assertVerdict(text.slice(0, lineEnd.index + 1), { answer: 'right' });
    }
  });

  it('accuses no right program of the shared cases, wherever its output is cut', () => {
    // Two boards alone, of which the second is the first again, are a program that does not advance.
    const right = cases.filter(
      ({ name, command, expect }) => expect.json.ok && command.length === 1 && !/twice/.test(name),
    );
    for (const { name, text } of right) {
      for (const { index } of [...text.matchAll(/\n/g)].slice(0, 30).filter((_, line) => line % 4 === 1)) {
        const { answer, messages } = verdictOn(text.slice(0, index + 1));
        assert.notEqual(answer, 'wrong', `${name}, cut at ${index}: ${messages.join(' ')}`);
      }
    }
  });

  it('takes a rule that the program announces', () => {
    const highLife = FAULTY_STEPS.rule.find(({ keys }) => keys.rule);
    const text = numbered(boardsFrom(highLife.step, soup(20, 20), 5));
    assertVerdict(text, { cause: 'rule' });
    assertVerdict(`Playing with ${highLife.keys.rule} today\n${text}`, { answer: 'right' });
  });
});

describe('the runs of a printout', () => {
  it('pass over a seed that is entered cell by cell', () => {
    const entered = [
      '..... ..... ..... ..... .....',
      '..... ..... .#... ..... .....',
      '..... ..... .##.. ..... .....',
    ].map(boardFrom);
    const blinker = boardsFrom(torus, boardFrom('..... ..... .###. ..... .....'), 3);
    assertVerdict(parted([...entered, ...blinker]), { answer: 'right' }, /Boards 0, 1, 2 come before the seed/);
  });

  it('pass over boards that are shown twice, but not a program that gets stuck', () => {
    assertVerdict(parted(RIGHT.flatMap((board) => [board, board])), { answer: 'right', boards: 12 }, /All 6 boards/);
    assertVerdict(parted([RIGHT[0], RIGHT[1], RIGHT[1], RIGHT[1]]), { answer: 'wrong', generation: 2n });
  });

  it('begin again at a new seed, and keep the numbers of the boards', () => {
    const second = soup(16, 12, 9);
    assertVerdict(
      parted([...RIGHT, ...boardsFrom(torus, second, 3)]),
      { answer: 'right' },
      /A new run begins at board 6/,
    );
    assertVerdict(numbered(RIGHT) + numbered(boardsFrom(inPlace, second, 3)), { answer: 'wrong', generation: 7n });
  });

  it('are not right with a board of their size that belongs to none', () =>
    assertVerdict(parted([soup(16, 12, 5), ...RIGHT]), { answer: 'undecided' }, /board 0 has their size/));

  it('go on across a legend, which is named', () => {
    const text = RIGHT.map((board) => `${drawn(board)}\n.#.\n#.#\n.#.\n\n`).join('');
    assertVerdict(text, { answer: 'right' }, /belong to no run/);
  });

  it('accuse nobody across a board that cannot be read', () => {
    for (const damaged of [2, 5]) {
      const text = RIGHT.map((board, number) =>
        number === damaged ? drawn(soup(16, 12, 7), '23') : drawn(board, '01'),
      ).join('\n');
      assertVerdict(text, { answer: 'undecided' }, /could not be read/);
    }
    const typo = RIGHT.map((board, number) => drawn(board).replace('#', number === 3 ? '?' : '#')).join('\n');
    assert.notEqual(verdictOn(typo).answer, 'wrong');
  });

  it('may skip the generations that their headings skip', () => {
    const everyFifth = (step) => boardsFrom(step, SOUP, 16).filter((_, number) => number % 5 === 0);
    assertVerdict(numbered(everyFifth(torus), 5), { answer: 'right', edges: ['torus'] }, /headings skip/);
    assertVerdict(numbered(everyFifth(inPlace), 5), { answer: 'undecided' }, /Print every generation/);
    const blinker = boardFrom('..... ..... .###. ..... .....');
    assertVerdict(numbered([blinker, blinker, blinker], 10), { answer: 'undecided' }, /all the same/);
    assertVerdict(parted(everyFifth(torus)), { answer: 'undecided' }, /after 5 generations/);
    assertVerdict(parted(everyFifth(torus).slice(0, 2)), { answer: 'right' }, /the first after 5 generations/);
  });

  it('may be a window on a larger board, unless the edges are named', () => {
    const window = boardsFrom(torus, soup(30, 30), 5).map((board) => board.slice(5, 20).map((row) => row.slice(5, 20)));
    assertVerdict(parted(window), { answer: 'undecided' }, /part of a larger one/);
    assertVerdict(parted(window), { answer: 'wrong' }, undefined, { edges: 'torus' });
  });

  it('may be padded with a dead ring, unless the edges are named', () => {
    const ring = Array(18).fill(0);
    const padded = boardsFrom(walls, SOUP, 6).map((board) => [ring, ...board.map((row) => [0, ...row, 0]), ring]);
    assertVerdict(parted(padded), { answer: 'undecided' }, /padding/);
    assertVerdict(parted(padded), { answer: 'wrong' }, undefined, { edges: 'torus' });
  });

  it('accuse nobody who prints each board beside the next', () => {
    const beside = (board, number) =>
      board.map((row, y) => `${drawn([row]).trim()}   ${drawn([RIGHT[number + 1][y]])}`);
    const text = RIGHT.slice(0, -1).map((board, number) => beside(board, number).join(''));
    assertVerdict(text.join('\n'), { answer: 'undecided' });
  });

  it('may not shrink', () => {
    const shrunk = boardsFrom(
      walls,
      walls(SOUP)
        .slice(0, -1)
        .map((row) => row.slice(0, -1)),
      4,
    );
    assertVerdict(parted([SOUP, ...shrunk]), { cause: 'size', generation: 1n });
  });
});

describe('printouts that are hard to see', () => {
  const onLines = (boards) => boards.map((board) => `${drawn([board.flat()], ' █')}`).join('');

  it('finds the width of a faulty board that is printed on one line', () => {
    for (const seed of [1, 2, 3, 4]) {
      const text = onLines(boardsFrom(inPlace, soup(135, 32, seed), 5));
      assertVerdict(text, { cause: 'in-place' });
    }
  });

  it('takes the named size for a board that is printed on one line', () => {
    const text = onLines(boardsFrom(FAULTY_STEPS.neighbour[3].step, SOUP, 5));
    assertVerdict(text, { cause: 'neighbour' }, undefined, { size: { width: 16, height: 12 } });
  });

  it('takes no half of an escape for cells', () => {
    const whole = RIGHT.map((board) => `\x1b[H${drawn(board, ['\x1b[0m ', '\x1b[1;45m '])}`).join('');
    const start = whole.lastIndexOf('\x1b[1;45m');
    for (let length = 1; length < 7; length++)
      assertVerdict(whole.slice(0, start + length), { answer: 'right' }, /Alive: a blank in colour 45\./);
  });

  it('accuses nobody whose empty first row shares its line with a prompt', () => {
    const boards = boardsFrom(walls, boardFrom('....#... ...#..#. ....#... .#.....# .#...... ..#.#... ........'), 3);
    const text = boards.map((board) => drawn(board, ' *').replace(/ +$/gm, '')).join('Press Enter to go on: ');
    assert.notEqual(verdictOn(text).answer, 'wrong');
  });

  it('accuses a program that leaves one cell of a soup', () => {
    const nearlyEmpty = SOUP.map((cells, row) => cells.map((_, column) => Number(row === 0 && column === 1)));
    const empty = SOUP.map((cells) => cells.map(() => 0));
    assertVerdict(parted([SOUP, nearlyEmpty, empty, empty], ' #'), { answer: 'wrong', generation: 1n });
  });

  it('names a second board into which no cell with two neighbours is written', () => {
    const isKept = stepWith({ look: (board, r, c) => board.at(r % 12).at(c % 16), birth: [2], survival: [2] });
    const boards = [SOUP.map((cells) => cells.map(() => 0)), SOUP];
    while (boards.length < 7) {
      const [stale, before] = boards.slice(-2);
      const kept = isKept(before);
      boards.push(torus(before).map((cells, r) => cells.map((state, c) => (kept[r][c] ? stale[r][c] : state))));
    }
    assertVerdict(parted(boards.slice(1)), { cause: 'stale-buffer' });
  });
});
