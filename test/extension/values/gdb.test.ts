// Values from the real gdb, which has to be asked for each row.
import assert from 'node:assert/strict';
import { debug } from '../../support/debuggee.mjs';
import { fetchDrawing, isRefusal, itReads, largeBoard, ROWS } from '../../support/heldBoards';

const IN_C = `
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum state { CELL_ALIVE, CELL_DEAD };
typedef char Line[6];
struct cell { int x, y; bool alive; struct cell *left; char *name; };
struct game { int width, height; void *window; struct game *self; int cells[24]; };
struct on_heap { int width; int *cells; };

char texts[4][7] = {${ROWS.map((row) => `"${row}"`)}};
const char *literals[4] = {${ROWS.map((row) => `"${row}"`)}};
int grid[4][6], too_large[2000][2000], long_rows[3][1200];
bool truths[4][6];
double reals[4][6];
char signs[4][6], small[4][6], stars[4][6], roomy[10][40], long_signs[3][450];
unsigned char ages[4][6];
uint8_t bytes[24], long_bytes[900];
Line lines[4];
enum state states[4][6];
struct cell cells[4][6], *pointers[4][6];
struct game game = {6, 4, &game, &game};

int step(int parameter[4][6], int *flat, int **rows, char *text, struct game *world, struct on_heap *heap, struct cell *first) {
  return 0; // STOP
}

int main(void) {
  int *flat = malloc(24 * sizeof(int)), **rows = malloc(4 * sizeof(int *));
  for (int y = 0; y < 4; y++) {
    rows[y] = malloc(6 * sizeof(int));
    for (int x = 0; x < 6; x++) {
      int alive = texts[y][x] == '#', at = 6 * y + x;
      grid[y][x] = flat[at] = rows[y][x] = game.cells[at] = alive;
      reals[y][x] = truths[y][x] = small[y][x] = bytes[at] = lines[y][x] = alive;
      signs[y][x] = roomy[y][x] = texts[y][x];
      stars[y][x] = alive ? '*' : 0;
      ages[y][x] = alive * (20 + 10 * at);
      states[y][x] = alive ? CELL_ALIVE : CELL_DEAD;
      cells[y][x] = (struct cell){x, y, alive, cells[y], "cell"};
      pointers[y][x] = &cells[y][x];
    }
  }
  ages[0][1] = 0xc3, ages[2][0] = 0xc3, ages[2][1] = 0xa9; // The last two are a letter in UTF-8.
  for (int y = 0; y < 30; y++)
    for (int x = 0; x < 1200; x++) {
      int alive = (x * x + y * y * y + x * y) % 211 % 3 == 0;
      if (y < 3) long_rows[y][x] = alive;
      if (y < 3 && x < 450) long_signs[y][x] = alive ? '#' : '.';
      if (x < 30) long_bytes[30 * y + x] = alive;
    }
  return step(grid, flat, rows, (char *)bytes + 1, &game, &(struct on_heap){6, flat}, cells[0]);
}
`;

const IN_CPP = `
#include <array>
#include <bitset>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>
using namespace std;

enum class State { Alive, Dead };
struct Point { int x, y; };
struct Base { protected: vector<vector<int>> board; };
class Game : public Base {
  string title = "Life";
 public:
  Game(vector<vector<int>> cells) { board = cells; }
};

int main() {
  vector<string> texts = {${ROWS.map((row) => `"${row}"`)}}, long_texts(3, string(300, '#'));
  vector<vector<int>> grid(4, vector<int>(6)), ragged = {{0, 1, 0}, {1}}, none;
  vector<vector<bool>> truths(4, vector<bool>(6));
  vector<vector<char>> signs(4, vector<char>(6));
  array<array<State, 6>, 4> states;
  array<array<char, 6>, 4> small;
  vector<bitset<6>> bits(4);
  set<pair<int, int>> live;
  map<pair<int, int>, bool> by_place;
  vector<Point> points;
  for (int y = 0; y < 4; y++)
    for (int x = 0; x < 6; x++) {
      bool alive = texts[y][x] == '#';
      grid[y][x] = small[y][x] = truths[y][x] = bits[y][x] = by_place[{y, x}] = alive;
      signs[y][x] = texts[y][x];
      states[y][x] = alive ? State::Alive : State::Dead;
      if (alive) live.insert({y, x}), points.push_back({x, y});
    }
  Game game(grid), &reference = game;
  auto owned = make_unique<Game>(grid);
  return 0; // STOP
}
`;

describe('a value of C in gdb', () => {
  let program;
  before(async () => (program = await debug('life.c', IN_C)));
  after(() => program.close());

  itReads(
    () => program,
    [
      ...['grid', 'truths', 'reals', 'states', 'cells', 'pointers', 'game', 'world'],
      ...['texts', 'literals', 'signs', 'small', 'stars', 'roomy', 'ages', 'bytes', 'lines'],
      ...['*parameter@4', '*flat@24', '*rows[0..3]@6', '*heap->cells@24'],
      ...['*(int (*)[4][6])flat', '*(int (*)[6])rows[0..3]'],
    ],
    [
      ['nowhere', 'notEvaluated', /No symbol "nowhere"/],
      ['*(int *)0@24', 'notEvaluated'],
      ['grid[0][0]', 'noBoard'],
      ['flat', 'pointer', /\*flat@100/],
      ['parameter', 'pointer', /\*parameter@100/],
      ['text', 'pointer', /\*text@100/],
      ['heap', 'pointer', /\*heap\.cells@100/],
      ['first', 'pointer', /\*first@100/],
      ['rows', 'pointerRows', /\*rows\[0\.\.9\]@20/],
      ['*rows@4', 'pointerRows', /\*rows\[0\.\.9\]@20/],
    ],
  );

  it('gets rows that are longer than a page, or than the strings that gdb shows', async () => {
    assert.equal(await fetchDrawing(program, 'long_rows'), largeBoard(1200, 3));
    assert.equal(await fetchDrawing(program, 'long_signs'), largeBoard(450, 3));
    assert.equal(await fetchDrawing(program, 'long_bytes'), largeBoard(30, 30));
  });

  it('refuses a board that is too large after its first row', async () => {
    const requestsBefore = program.session.requests.length;
    await assert.rejects(fetchDrawing(program, 'too_large'), isRefusal('tooLarge', /100,000/));
    assert.ok(program.session.requests.length - requestsBefore <= 5);
  });

  it('reports its progress, and asks no more once it is cancelled', async () => {
    const token = { isCancellationRequested: false };
    const counts = [];
    const onProgress = (count) => (token.isCancellationRequested = counts.push(count) === 2);
    await assert.rejects(fetchDrawing(program, 'grid', { token, onProgress }), isRefusal('cancelled'));
    assert.deepEqual(counts, [6, 12]);
  });

  it('refuses rows that an adapter gives only the start of', async () => {
    async function customRequest(command, args) {
      const body = await program.session.customRequest(command, { ...args, start: 0, count: 0 });
      return command === 'variables' ? { variables: body.variables.slice(0, 5) } : body;
    }
    const stopped = { ...program, session: { type: 'gdb', customRequest } };
    await assert.rejects(fetchDrawing(stopped, 'grid'), isRefusal('cutShort'));
  });
});

describe('a value of C++ in gdb', () => {
  let program;
  before(async () => (program = await debug('life.cpp', IN_CPP)));
  after(() => program.close());

  itReads(
    () => program,
    [
      ...['texts', 'grid', 'truths', 'signs', 'states', 'small', 'bits'],
      ...['live', 'by_place', 'points', 'game', 'reference', 'owned', '&grid'],
    ],
    [
      ['ragged', 'ragged'],
      ['none', 'empty'],
      ['long_texts', 'cutShort'],
    ],
  );

  it('asks for pretty printers where there are none', async () => {
    const run = (expression) => program.session.customRequest('evaluate', { expression, context: 'repl' });
    await run('disable pretty-printer');
    await assert.rejects(fetchDrawing(program, 'grid'), isRefusal('rawContainer'));
    await run('enable pretty-printer');
  });
});
