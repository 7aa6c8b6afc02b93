// Steps of Life as people get them wrong. They share no code with the product, and each really makes its mistake.
// A step takes a board, as rows of 0 and 1, and returns the next.

const AROUND = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => [row, column])).filter(([r, c]) => r || c);
const ALL_SIDES = ['top', 'bottom', 'left', 'right'];
const clamp = (index, length) => Math.max(0, Math.min(length - 1, index));

const walls = (board, r, c) => board[r]?.[c] ?? 0;
const torus = (board, r, c) => board.at(r % board.length).at(c % board[0].length);
const flat = (board, r, c) =>
  walls(board, r + Math.floor(c / board[0].length), (c + board[0].length) % board[0].length);

/** Every option is one thing that a program can do in its own way. The defaults make a right program between walls. */
export function stepWith({
  look = walls,
  offsets = AROUND,
  birth = [3],
  survival = [2, 3],
  byColumns = false,
  sumsNineAndSubtracts = false,
  /** Whether a new state is written into the board that is being read. */
  showsEarly = () => false,
  isStepped = () => true,
  unstepped = () => 0,
} = {}) {
  return (before) => {
    const read = before.map((cells) => [...cells]);
    const next = before.map((cells) => cells.map(unstepped));
    const places = before.flatMap((cells, row) => cells.map((_, column) => [row, column]));
    if (byColumns) places.sort((a, b) => a[1] - b[1]);
    for (const [row, column] of places.filter((place) => isStepped(before, ...place))) {
      let count = sumsNineAndSubtracts ? look(read, row, column, row, column) - read[row][column] : 0;
      for (const [down, across] of offsets) count += look(read, row + down, column + across, row, column);
      const state = Number((read[row][column] ? survival : birth).includes(count));
      next[row][column] = state;
      if (showsEarly(state)) read[row][column] = state;
    }
    return next;
  };
}

export const RIGHT_STEPS = { walls: stepWith(), torus: stepWith({ look: torus }) };

const always = () => true;
const keeps = (alive) => alive;
const notLast = (board, r, c) => r < board.length - 1 && c < board[0].length - 1;
const notFirst = (_, r, c) => r > 0 && c > 0;
const inner = (...place) => notFirst(...place) && notLast(...place);
const clamped = (board, r, c) => board[clamp(r, board.length)][clamp(c, board[0].length)];
const offsetsOf = (pairs) => pairs.map(([row, column]) => ({ row, column }));
const DIAGONALS = AROUND.filter(([r, c]) => r && c);
const UP_AND_LEFT = AROUND.filter(([r, c]) => r < 1 && c < 1);

/** For each cause: what the program does, the keys that the verdict should have beside `cause`, and the options. */
const OPTIONS = {
  unchanged: [['drops the result', {}, { isStepped: () => false, unstepped: keeps }]],
  'in-place': [
    ['goes by rows', {}, { showsEarly: always }],
    ['goes by rows on a torus', {}, { showsEarly: always, look: torus }],
    ['goes by columns', { order: 'columns' }, { showsEarly: always, byColumns: true, look: torus }],
    ['does not count the dying', { early: 'deaths' }, { showsEarly: (state) => state === 0 }],
    ['counts the newborn', { early: 'births' }, { showsEarly: (state) => state === 1, look: torus }],
    [
      'does not count the dying, by columns',
      { order: 'columns', early: 'deaths' },
      { showsEarly: (state) => state === 0, byColumns: true },
    ],
  ],
  'counts-itself': [['sums nine cells', {}, { offsets: [...AROUND, [0, 0]] }]],
  neighbour: [
    ['forgets one', { leftOut: { row: -1, column: -1 } }, { offsets: AROUND.slice(1), look: torus }],
    ['repeats one', { twice: { row: 0, column: 1 } }, { offsets: [...AROUND, [0, 1]] }],
    [
      'mistypes one',
      { leftOut: { row: 1, column: 1 }, twice: { row: 1, column: -1 } },
      { offsets: AROUND.with(7, [1, -1]) },
    ],
    ['counts the diagonals', { counted: offsetsOf(DIAGONALS) }, { offsets: DIAGONALS, look: torus }],
    ['loops over range(-1, 1)', { counted: offsetsOf(UP_AND_LEFT) }, { offsets: UP_AND_LEFT }],
  ],
  'half-wrap': [['lets -1 through', {}, { look: (board, r, c) => board.at(r)?.at(c) ?? 0 }]],
  'row-spill': [
    ['checks no column', {}, { look: flat }],
    ['checks only 0 <= column', { sides: ['right'] }, { look: (board, r, c) => (c < 0 ? 0 : flat(board, r, c)) }],
    [
      'checks only column < width',
      { sides: ['left'] },
      { look: (board, r, c) => (c < board[0].length ? flat(board, r, c) : 0) },
    ],
  ],
  'frozen-border': [
    ['steps the inside', { sides: ALL_SIDES }, { isStepped: inner, unstepped: keeps }],
    ['loops over range(n - 1)', { sides: ['bottom', 'right'] }, { isStepped: notLast, unstepped: keeps, look: torus }],
  ],
  'dead-border': [
    ['fills in the inside', { sides: ALL_SIDES }, { isStepped: inner }],
    [
      'takes a slice from -1',
      { sides: ['top', 'left'] },
      { look: (board, r, c, row, column) => (row > 0 && column > 0 ? walls(board, r, c) : 0) },
    ],
  ],
  bounds: [
    ['checks 0 < row', { sides: ['top'] }, { look: (board, r, c) => (r > 0 ? walls(board, r, c) : 0) }],
    ['checks 0 < both', { sides: ['top', 'left'] }, { look: (...place) => (notFirst(...place) ? walls(...place) : 0) }],
    [
      'checks 0 < both, and subtracts the cell from the sum of nine',
      { sides: ['top', 'left'] },
      { look: (...place) => (notFirst(...place) ? walls(...place) : 0), sumsNineAndSubtracts: true },
    ],
    [
      'checks < n - 1, and lets -1 through',
      { sides: ['bottom', 'right'] },
      { look: (...place) => (notLast(...place) ? torus(...place) : 0) },
    ],
  ],
  clamped: [
    ['uses min and max', { sides: ALL_SIDES }, { look: clamped }],
    [
      'uses min and max, and skips the cell',
      { sides: ALL_SIDES },
      {
        look: (board, r, c, row, column) =>
          clamp(r, board.length) === row && clamp(c, board[0].length) === column ? 0 : clamped(board, r, c),
      },
    ],
    ['uses max', { sides: ['top', 'left'] }, { look: (board, r, c) => walls(board, Math.max(r, 0), Math.max(c, 0)) }],
  ],
  'mixed-edges': [
    ['makes a cylinder', { sides: ['left', 'right'] }, { look: (board, r, c) => (board[r] ? torus(board, r, c) : 0) }],
    [
      'takes the remainder of -1',
      { sides: ['bottom', 'right'] },
      { look: (board, r, c) => walls(board, r % board.length, c % board[0].length) },
    ],
    [
      'wraps only straight neighbours',
      { sides: ALL_SIDES, except: 'diagonals' },
      { look: (board, r, c, row, column) => (r === row || c === column ? torus : walls)(board, r, c) },
    ],
  ],
  rule: [
    ['lets four survive', { rule: 'B3/S234' }, { survival: [2, 3, 4] }],
    ['gives birth at two', { rule: 'B23/S23' }, { birth: [2, 3], look: torus }],
  ],
};

/**
 * By cause, a list of `{ name, keys, step }`. `stale-buffer` needs more than the last board, and is in programs.ts.
 */
export const FAULTY_STEPS = {
  ...Object.fromEntries(
    Object.entries(OPTIONS).map(([cause, programs]) => [
      cause,
      programs.map(([name, keys, options]) => ({ name, keys, step: stepWith(options) })),
    ]),
  ),
  skipped: [{ name: 'steps twice', keys: {}, step: (board) => RIGHT_STEPS.torus(RIGHT_STEPS.torus(board)) }],
};

function both(...mistakes) {
  const [first, second] = mistakes.map(([cause, index]) => {
    const [name, keys, options] = OPTIONS[cause][index];
    return { cause, name, keys, options };
  });
  return {
    name: `${first.name} and ${second.name}`,
    cause: first.cause,
    keys: { ...first.keys, also: second.cause, ...second.keys },
    step: stepWith({ ...first.options, ...second.options }),
  };
}

/** A list of `{ name, cause, keys, step }`, with `also` among the keys. */
export const DOUBLY_FAULTY_STEPS = [
  both(['in-place', 0], ['neighbour', 0]),
  both(['in-place', 2], ['counts-itself', 0]),
  both(['in-place', 0], ['rule', 0]),
  both(['in-place', 0], ['bounds', 1]),
  both(['in-place', 0], ['half-wrap', 0]),
  both(['half-wrap', 0], ['counts-itself', 0]),
  both(['clamped', 0], ['rule', 0]),
  both(['frozen-border', 0], ['neighbour', 1]),
];

const isOff = (sides, board, r, c, depth = 0) =>
  sides.some(
    (side) => ({ top: r, bottom: board.length - 1 - r, left: c, right: board[0].length - 1 - c })[side] < depth,
  );
const otherThan = (sides) => ALL_SIDES.filter((side) => !sides.includes(side));
const deadOff = (sides, look, depth) => (board, r, c) => (isOff(sides, board, r, c, depth) ? 0 : look(board, r, c));
const wrapped = (index, length) => (index + length) % length;
const pairOf = ({ row, column }) => [row, column];

const SPILLS = [
  (cells, index) => cells[index],
  (cells, index) => cells.at(index),
  (cells, index) => cells.at(index % cells.length),
  (cells, index, board, r) => board[r] && cells[index],
  (cells, index, board, r) => cells[index + (wrapped(r, board.length) - r) * board[0].length],
].map((read) => (board, r, c) => read(board.flat(), r * board[0].length + c, board, r) ?? 0);

function clampingAt(sides, look, skipsItself) {
  return (board, r, c, row, column) => {
    const y = isOff(sides, board, r, column) ? clamp(r, board.length) : r;
    const x = isOff(sides, board, row, c) ? clamp(c, board[0].length) : c;
    return skipsItself && wrapped(y, board.length) === row && wrapped(x, board[0].length) === column
      ? 0
      : look(board, y, x);
  };
}

const withUnstepped = (sides, unstepped) => [{ isStepped: (...place) => !isOff(sides, ...place, 1), unstepped }];
const looking = (looks) => looks.map((look) => ({ look }));

/** For each cause, the options of all the programs that its keys describe. */
const ACCUSED_OPTIONS = {
  unchanged: () => [{ isStepped: () => false, unstepped: keeps }],
  'in-place': ({ order, early }) => [
    { byColumns: order === 'columns', showsEarly: (state) => !early || state === Number(early === 'births') },
  ],
  'counts-itself': () => [{ offsets: [...AROUND, [0, 0]] }],
  neighbour: ({ leftOut, twice, counted }) => {
    const kept = AROUND.filter(([r, c]) => r !== leftOut?.row || c !== leftOut?.column);
    return [{ offsets: counted?.map(pairOf) ?? [...kept, ...(twice ? [pairOf(twice)] : [])] }];
  },
  rule: ({ rule }) => {
    const [birth, survival] = rule.split('/').map((half) => [...half.slice(1)].map(Number));
    return [{ birth, survival }];
  },
  'half-wrap': () => looking([deadOff(['bottom', 'right'], torus)]),
  'row-spill': ({ sides }) =>
    looking(SPILLS.map((spill) => deadOff(sides ? otherThan([...sides, 'top', 'bottom']) : [], spill))),
  'frozen-border': ({ sides }) => withUnstepped(sides, keeps),
  'dead-border': ({ sides }) => withUnstepped(sides, () => 0),
  bounds: ({ sides }) => [
    { look: deadOff(sides, walls, 1), sumsNineAndSubtracts: true },
    ...looking([
      deadOff(sides, walls, 1),
      deadOff(sides, torus, 1),
      (board, r, c) => deadOff(sides, walls, 1)(board, wrapped(r, board.length), wrapped(c, board[0].length)),
    ]),
  ],
  clamped: ({ sides }) =>
    looking([walls, torus].flatMap((look) => [clampingAt(sides, look, false), clampingAt(sides, look, true)])),
  'mixed-edges': ({ sides, except }) =>
    looking([
      (board, r, c, row, column) => {
        if (except === 'diagonals' && r !== row && c !== column) return walls(board, r, c);
        if (except === 'corners' && !board[r] && board[0][c] === undefined) return 0;
        return deadOff(otherThan(sides), torus)(board, r, c);
      },
    ]),
};

/** All the steps on a bounded board that have a verdict's cause, or its two. One of them must give the boards. */
export function stepsAccusedBy(verdict) {
  const optionsOf = (cause) => ACCUSED_OPTIONS[cause]?.(verdict) ?? [];
  const seconds = verdict.also ? optionsOf(verdict.also) : [{}];
  return optionsOf(verdict.cause).flatMap((first) =>
    seconds.flatMap((second) => [walls, torus].map((look) => stepWith({ look, ...first, ...second }))),
  );
}

export function boardsFrom(step, first, count) {
  const boards = [first];
  while (boards.length < count) boards.push(step(boards.at(-1)));
  return boards;
}
