// Life programs as people write them, each with one mistake. They share no code with the product.
// A program takes the first board, as rows of 0 and 1, and yields every board that it would print.

const OFFSETS = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => [row, column])).filter(([r, c]) => r || c);
const conway = (alive, count) => Number(count === 3 || (alive === 1 && count === 2));
const copy = (board) => board.map((row) => [...row]);
const eachCell = (board, act) => board.map((cells, row) => cells.map((alive, column) => act(alive, row, column)));

export const LOOKS = {
  walls: (board, row, column) => board[row]?.[column] ?? 0,
  torus: (board, row, column) => board.at(row % board.length).at(column % board[0].length),
};

const count = (board, row, column, look, offsets = OFFSETS) =>
  offsets.reduce((sum, [down, across]) => sum + look(board, row + down, column + across), 0);

const stepWith =
  (look, { offsets = OFFSETS, decide = conway } = {}) =>
  (board) =>
    eachCell(board, (alive, row, column) => decide(alive, count(board, row, column, look, offsets)));

const repeating = (step) =>
  function* (board) {
    for (; ; board = step(board)) yield board;
  };

/** Runs in a field too wide to be crossed in the time, and prints a window on it. */
const onPlane = (program, margin = 14) =>
  function* (first) {
    const height = first.length;
    const width = first[0].length;
    const field = Array.from({ length: height + 2 * margin }, (_, row) =>
      Array.from({ length: width + 2 * margin }, (_, column) => LOOKS.walls(first, row - margin, column - margin)),
    );
    for (const board of program(field)) yield board.slice(margin, -margin).map((row) => row.slice(margin, -margin));
  };

const under = (edges, makeStep) =>
  edges === 'plane' ? onPlane(repeating(makeStep(LOOKS.walls))) : repeating(makeStep(LOOKS[edges]));

const isOnBorder = (board, row, column) => row % (board.length - 1) === 0 || column % (board[0].length - 1) === 0;

export const right = (edges) => under(edges, stepWith);

export const withRule = (edges, birth, survival) =>
  under(edges, (look) => stepWith(look, { decide: (alive, sum) => Number((alive ? survival : birth).includes(sum)) }));

/** By cause. Each takes the edges, and a number that picks among its variants. */
export const MISTAKES = {
  'in-place': (edges) =>
    under(edges, (look) => (before) => {
      const board = copy(before);
      eachCell(
        before,
        (_, row, column) => (board[row][column] = conway(board[row][column], count(board, row, column, look))),
      );
      return board;
    }),
  'counts-itself': (edges) => under(edges, (look) => stepWith(look, { offsets: [...OFFSETS, [0, 0]] })),
  // One of the offsets is left out and another is added. The ninth stands for none.
  neighbour: (edges, variant) => {
    const offsets = [...OFFSETS.toSpliced(variant % 9, 1), ...OFFSETS.slice(Math.floor(variant / 9) % 9).slice(0, 1)];
    return under(edges, (look) => stepWith(look, { offsets }));
  },
  'half-wrap': () => repeating(stepWith((board, row, column) => board.at(row)?.at(column) ?? 0)),
  'row-spill': (_, variant) =>
    repeating(
      stepWith((board, row, column) => {
        const cells = board.flat();
        const index = row * board[0].length + column;
        const ways = [
          cells[index], // Past either end of the array is dead.
          cells.at(index), // A negative index wraps.
          cells.at(index % cells.length), // Both ends wrap.
          board[row] && cells[index], // The row is checked, and the column is not.
        ];
        return ways[variant % ways.length] ?? 0;
      }),
    ),
  'frozen-border': () =>
    repeating((board) =>
      eachCell(stepWith(LOOKS.walls)(board), (next, row, column) =>
        isOnBorder(board, row, column) ? board[row][column] : next,
      ),
    ),
  'dead-border': () =>
    repeating((board) =>
      eachCell(stepWith(LOOKS.walls)(board), (next, row, column) => (isOnBorder(board, row, column) ? 0 : next)),
    ),
  'stale-buffer': (edges) =>
    function* (first) {
      let front = copy(first);
      let back = eachCell(first, () => 0);
      for (;;) {
        yield copy(front);
        eachCell(front, (alive, row, column) => {
          const next = conway(alive, count(front, row, column, LOOKS[edges]));
          if (next !== alive) back[row][column] = next;
        });
        [front, back] = [back, front];
      }
    },
  skipped: (edges) => under(edges, (look) => (board) => stepWith(look)(stepWith(look)(board))),
};

export function record(program, first, boards) {
  const printed = program(first);
  return Array.from({ length: boards }, () => printed.next().value);
}

export const printed = (boards) =>
  boards.map((board) => `${board.map((row) => row.map((alive) => '.#'[alive]).join('')).join('\n')}\n`).join('\n');
