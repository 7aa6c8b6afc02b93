// Programs as a debugger sees them: the ways in which they write their board, and the ways in which people stop them.
// A moment is a line that is about to run, with the board as it is then. They share no code with the product.

const copyOf = (board) => board.map((row) => [...row]);
const emptyLike = (board) => board.map((row) => row.map(() => 0));
const placesOf = (board) => board.flatMap((cells, row) => cells.map((_, column) => [row, column]));

/** The line at the top of the main loop, where the board is always whole. */
export const BETWEEN_STEPS = 'top';

function* writing(board, next, places) {
  for (const [turn, [row, column]] of places.entries()) {
    if (turn % board[0].length === 0) yield { line: 'row', board, row };
    yield { line: 'cell', board };
    if (next[row][column] > board[row][column]) yield { line: 'born', board };
    board[row][column] = next[row][column];
  }
}

/** Each is given a copy of the board to write into, and the next board. */
export const WRITINGS = {
  *'makes a new board'(board) {
    for (const [row] of board.entries()) yield { line: 'row', board, row };
  },
  'copies back by rows': (board, next) => writing(board, next, placesOf(board)),
  'copies back by columns': (board, next) =>
    writing(
      board,
      next,
      placesOf(board).sort((a, b) => a[1] - b[1]),
    ),
  'copies back from the end': (board, next) => writing(board, next, placesOf(board).reverse()),
  *'fills a cleared board'(board, next) {
    const cleared = emptyLike(board);
    yield { line: 'phase', board: cleared };
    yield* writing(cleared, next, placesOf(board));
  },
  *'kills, and then gives birth'(board, next) {
    const places = placesOf(board);
    yield* writing(
      board,
      next,
      places.filter(([row, column]) => next[row][column] === 0),
    );
    yield { line: 'phase', board };
    yield* writing(
      board,
      next,
      places.filter(([row, column]) => next[row][column] === 1),
    );
  },
  *'marks cells, which all count as alive'(board, next) {
    const places = placesOf(board);
    yield* writing(
      board,
      next,
      places.filter(([row, column]) => next[row][column] === 1),
    );
    yield { line: 'phase', board };
    yield* writing(
      board,
      next,
      places.filter(([row, column]) => next[row][column] === 0),
    );
  },
};

/** `boards` are the generations. With `isSeededByCell`, the first is filled in under the debugger's eyes. */
export function* momentsOf(boards, write, { isSeededByCell = false } = {}) {
  if (isSeededByCell) yield* writing(emptyLike(boards[0]), boards[0], placesOf(boards[0]));
  for (const [generation, board] of boards.entries()) {
    yield { line: BETWEEN_STEPS, board, generation };
    if (generation + 1 < boards.length) yield* write(copyOf(board), boards[generation + 1]);
  }
}

const at = (wanted) => () => (moment) => moment.line === wanted;

/** Given a source of randomness, each says whether the program stops at a moment, or `missed` if nobody sees that. */
export const STOPPINGS = {
  'between steps': at(BETWEEN_STEPS),
  'at every row': at('row'),
  'at every cell': at('cell'),
  'at every birth': at('born'),
  'between two phases': at('phase'),
  'at every line': () => () => true,
  'at one row': (random) => {
    const wanted = Math.floor(random() * 8);
    return ({ line, row }) => line === 'row' && row === wanted;
  },
  'at some cells': (random) => {
    const share = 1 / (10 + random() * 150);
    return ({ line }) => line === 'cell' && random() < share;
  },
  anywhere: (random) => () => random() < 0.01,
  'between steps, and at every row':
    () =>
    ({ line }) =>
      line === BETWEEN_STEPS || line === 'row',
  'at some generations':
    (random) =>
    ({ line }) =>
      line === BETWEEN_STEPS && random() < 0.6,
  'at every second generation':
    () =>
    ({ generation }) =>
      generation % 2 === 0,
  'too quickly':
    (random) =>
    ({ line }) =>
      line === BETWEEN_STEPS && (random() < 0.3 ? 'missed' : true),
};

/** The watched boards for those moments: one for each change, with the places where it was seen. */
export function watchedBoardsOf(moments, stopsAt) {
  const boards = [];
  let followsGap = false;
  for (const moment of moments) {
    const stop = stopsAt(moment);
    followsGap ||= stop === 'missed';
    if (stop !== true) continue;
    const states = Uint8Array.from(moment.board.flat());
    if (boards.at(-1)?.states.join('') !== states.join('')) {
      const size = { width: moment.board[0].length, height: moment.board.length };
      boards.push({ ...size, states, run: 1, visits: [], followsGap });
    }
    followsGap = false;
    const { visits } = boards.at(-1);
    const place = `life.py:${moment.line}`;
    if (!visits.some((each) => each.place === place)) visits.push({ place, stops: 0 });
    visits.find((each) => each.place === place).stops++;
  }
  return boards;
}
