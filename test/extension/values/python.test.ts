// Values from the real debugpy.
import assert from 'node:assert/strict';
import { debug } from '../../support/debuggee.mjs';
import { BOARD, fetchDrawing, isRefusal, itReads, largeBoard, ROWS } from '../../support/heldBoards';

const PROGRAM = `
import array, collections, dataclasses, enum, threading
import numpy as np

ROWS = ${JSON.stringify(ROWS)}
grid = [[int(sign == "#") for sign in row] for row in ROWS]
flat = sum(grid, [])
places = [(y, x) for y in range(4) for x in range(6)]
live = [(y, x) for y, x in places if grid[y][x]]
each = lambda make: [[make(cell) for cell in row] for row in grid]
large = [[int((x * x + y * y * y + x * y) % 211 % 3 == 0) for x in range(200)] for y in range(200)]
reads = []

class State(enum.Enum):
    ALIVE = 1
    DEAD = 2

class Cell:
    def __init__(self, y, x):
        self.x, self.y, self.next_state, self._alive = x, y, False, bool(grid[y][x])
        self.handle, self.lock = 6 * y + x, threading.Lock()
    @property
    def alive(self):
        reads.append(self)
        return self._alive
    def __getattr__(self, name):
        reads.append(name)
        raise AttributeError(name)

class Slotted:
    __slots__ = ("__state", "unset")
    def __init__(self, state):
        self.__state = state

@dataclasses.dataclass(frozen=True)
class Point:
    x: int
    y: int

class Alive: pass
class Dead: pass

class Holder:
    def __init__(self, **fields):
        vars(self).update(fields, me=self)

Named = collections.namedtuple("Named", "alive colour")
cells = [[Cell(y, x) for x in range(6)] for y in range(4)]
for row in cells:
    for cell in row:
        cell.neighbours, cell.board = sum(cells, []), cells
game = Holder(board=np.array(grid), title="Game of Life", thread=threading.current_thread(), steps=iter(range(9)),
              offsets=[(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y])
sparse = collections.defaultdict(int, {place: 1 for place in live})
rows_to_come = (row for row in grid)
circle = [[0, 1, 0]]
circle.append(circle)

def with_own_names(board):
    json = list = dict = set = len = type = isinstance = exec = vars = value = scope = describe = None
    return board  # STOP

with_own_names(grid)
`;

describe('a value in debugpy', () => {
  let program;
  before(async () => (program = await debug('life.py', PROGRAM)));
  after(() => program.close());
  const evaluate = async (expression) =>
    (await program.session.customRequest('evaluate', { expression, frameId: program.frameId, context: 'watch' }))
      .result;

  itReads(
    () => program,
    [
      'board  # with a comment',
      'tuple(map(tuple, grid))',
      'collections.deque(grid)',
      'each(bool)',
      'each(lambda cell: " █"[cell])',
      'each(lambda cell: "\\\\" if cell else "\'")',
      'each(lambda cell: "X" if cell else None)',
      'each(lambda cell: State.ALIVE if cell else State.DEAD)',
      'each(lambda cell: {"alive": cell, "board": grid})',
      'each(lambda cell: Alive() if cell else Dead())',
      'each(lambda cell: Named(cell, "red"))',
      'each(lambda cell: (255 * cell,) * 3)',
      'each(lambda cell: Alive() if cell else 0)',
      'each(np.int8)',
      'each(Slotted)',
      'cells',
      'sum(cells, [])',
      'np.array(grid)',
      'np.array(grid, dtype=bool)',
      'np.array(grid, dtype=float)',
      'np.array(grid, dtype=np.uint8) * 255',
      'np.array(grid) * np.arange(1, 25).reshape(4, 6)',
      'np.array(cells, dtype=object)',
      'np.asfortranarray(grid)',
      'np.argwhere(grid)',
      '[np.array(row) for row in grid]',
      'ROWS',
      '"\\n".join(ROWS)',
      '"".join(ROWS)',
      'flat',
      'bytearray(flat)',
      'array.array("b", flat)',
      'live',
      'frozenset(live)',
      '{Point(x, y) for y, x in live}',
      '{complex(x, y) for y, x in live}',
      '{f"{y},{x}" for y, x in live}',
      '{(y, x): grid[y][x] for y, x in places}',
      '{y: {x: grid[y][x] for x in range(6)} for y in range(4)}',
      'sparse',
      'sparse.keys()',
      'game',
      'Holder(game=game)',
      '{"generation": 3, "cells": grid}',
    ],
    [
      ['nowhere', 'notEvaluated', /NameError.*nowhere/],
      ['grid[', 'notEvaluated', /SyntaxError/],
      ['grid[9]', 'notEvaluated', /IndexError/],
      ['42', 'noBoard'],
      ['None', 'noBoard'],
      ['np', 'noBoard'],
      ['cells[0][0].lock', 'noBoard'],
      ['[]', 'empty'],
      ['grid + [[0, 1]]', 'ragged', /row 0 has 6 cells, and row 4 has 2/],
      ['grid + [None]', 'halfBuilt'],
      ['np.full((4, 6), np.nan)', 'halfBuilt'],
      ['np.arange(24).reshape(4, 6)', 'noStates'],
      ['circle', 'circular'],
      ['rows_to_come', 'iterator'],
      ['[map(int, row) for row in grid]', 'iterator'],
      ['np.array([grid, grid])', 'severalBoards'],
      ['Holder(old=grid, new=each(int))', 'severalBoards', /\.old, .*\.new/],
      ['[[0] * 1001] * 1000', 'tooLarge', /1,000,000/],
      ['np.broadcast_to(0, (10**6, 10**6))', 'tooLarge'],
      ['range(10**12)', 'tooLarge'],
      ['{(0, 0), (1, 10**9)}', 'tooWide'],
    ],
  );

  it('gets 200×200 cells in one request', async () => {
    for (const expression of ['large', 'np.array(large)']) {
      const requestsBefore = program.session.requests.length;
      assert.equal(await fetchDrawing(program, expression), largeBoard(200, 200));
      assert.deepEqual(program.session.requests.slice(requestsBefore), ['evaluate']);
    }
  });

  it('changes nothing in the program', async () => {
    const state =
      'hash((*globals(), *locals(), *sparse, *reads, rows_to_come.gi_frame.f_lasti, game.steps.__length_hint__()))';
    const stateBefore = await evaluate(state);
    for (const expression of ['sparse', 'cells', 'game']) await fetchDrawing(program, expression);
    await assert.rejects(fetchDrawing(program, 'rows_to_come'));
    assert.match(stateBefore, /^-?\d+$/);
    assert.equal(await evaluate(state), stateBefore);
  });

  it('refuses a text that something on the way has cut short', async () => {
    const customRequest = async (...request) => {
      const body = await program.session.customRequest(...request);
      return { ...body, result: `${body.result.slice(0, 40)}...${body.result.slice(-12)}` };
    };
    const stopped = { ...program, session: { type: 'python', customRequest } };
    await assert.rejects(fetchDrawing(stopped, 'grid'), isRefusal('cutShort'));
  });

  it('is walked, past `more`, `len()` and `special variables`, under a type that we do not know', async () => {
    const customRequest = (...request) => program.session.customRequest(...request);
    const stopped = { ...program, session: { type: 'other', customRequest } };
    for (const expression of ['grid', 'each(bool)', 'ROWS'])
      assert.equal(await fetchDrawing(stopped, expression), BOARD);
    assert.equal(await fetchDrawing(stopped, 'large[:3]'), largeBoard(200, 3));
  });
});
