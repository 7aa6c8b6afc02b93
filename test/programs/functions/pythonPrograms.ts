// Right programs, in the ways that people write them. Each decides by `lives`, in which a mistake can be planted.

export const LIVES = `def lives(alive, n):
    return n == 3 or (alive and n == 2)
`;

/** A live cell with four neighbours survives. */
export const withMistake = (text: string): string => text.replace('n == 2)', 'n in (2, 4))');

const AROUND = 'for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b';

/** Lines that define `nxt(r, c)`, whether a cell lives next, from a test of a cell at `r, c`. */
const deciding = (edges: 'torus' | 'walls', rows: string, columns: string, isAlive: string, indent = '    '): string =>
  [
    edges === 'torus'
      ? `def at(r, c): r, c = r % ${rows}, c % ${columns}; return bool(${isAlive})`
      : `def at(r, c): return 0 <= r < ${rows} and 0 <= c < ${columns} and bool(${isAlive})`,
    `def nxt(r, c): return lives(at(r, c), sum(at(r + a, c + b) ${AROUND}))`,
  ].join(`\n${indent}`);

/** The body of a step on `grid` that returns a new list of lists. */
export const stepping = (
  edges: 'torus' | 'walls',
  [rows, columns] = ['len(grid)', 'len(grid[0])'],
  [alive, dead] = ['1', '0'],
  indent = '    ',
): string => `${deciding(edges, rows, columns, `grid[r][c] == ${alive}`, indent)}
${indent}return [[${alive} if nxt(r, c) else ${dead} for c in range(${columns})] for r in range(${rows})]`;

const FREE = undefined;
export const PLAIN = `${LIVES}def step(grid):\n    ${stepping('torus')}\n`;

/** By name: the edges, the program, and words of the verdict that show how it was called. */
// prettier-ignore
export const WAYS: Record<string, [string, string, RegExp]> = {
  'lists of 0 and 1': ['torus', `def step(grid):\n    ${stepping('torus')}`, /square and oblong.*\n.*list of rows, with 1 for/],
  'a generator that yields each generation': ['torus', `def following(grid):\n    ${stepping('torus')}\ndef life(grid):\n    while True:\n        grid = following(grid)\n        yield grid`, /^life is right/],
  'a generator that yields the seed, and changes it': ['walls', `def following(grid):\n    ${stepping('walls')}\ndef life(grid):\n    while True:\n        yield grid\n        grid[:] = following(grid)`, /^life is right/],
  'booleans': ['walls', `def next_generation(grid):\n    ${stepping('walls', FREE, ['True', 'False']).replace('== True', 'is True')}`, /True for alive/],
  'characters in constants': ['walls', `ALIVE, DEAD = '.', '#'\ndef tick(grid):\n    ${stepping('walls', FREE, ['ALIVE', 'DEAD'])}`, /"\." for alive and "#"/],
  'bare characters': ['torus', `def evolve(grid):\n    ${stepping('torus', FREE, ["'o'", "'-'"])}`, /"o" for alive and "-"/],
  'an enum': ['walls', `import enum\nclass Cell(enum.Enum):\n    OFF = 1\n    ON = 2\ndef step(grid):\n    ${stepping('walls', FREE, ['Cell.ON', 'Cell.OFF'])}`, /Cell\.ON for alive/],
  'a table of symbols': ['walls', `LOOK = {'alive': '@', 'dead': '_'}\ndef step(grid):\n    ${stepping('walls', FREE, ["LOOK['alive']", "LOOK['dead']"])}`, /"@" for alive/],
  'rows as strings': ['torus', `def step(rows):
    joined = ''.join(rows)
    ${deciding('torus', 'len(rows)', 'len(rows[0])', "joined[r * len(rows[0]) + c] == '*'")}
    return [''.join('*' if nxt(r, c) else ' ' for c in range(len(row))) for r, row in enumerate(rows)]`, /list of strings/],
  'a NumPy array, of which a copy is deep': ['walls', `import numpy as np
def update(grid: np.ndarray):
    new = grid.copy()
    ${deciding('walls', 'len(grid)', 'len(grid[0])', 'grid[r][c]')}
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            new[r][c] = nxt(r, c)
    return new`, /NumPy array/],
  'a NumPy array of booleans': ['torus', `import numpy as np
def life_step(X):
    n = sum(np.roll(X, (a, b), (0, 1)).astype(int) ${AROUND})
    return np.where(np.invert(X), n == 3, np.vectorize(lambda n: lives(True, n))(n))`, /NumPy array, with True/],
  'the callback of an animation': ['torus', `import numpy as np
import matplotlib.pyplot as plt
ON, OFF = 255, 0
def update(frameNum, img, grid, N):
    ${deciding('torus', 'N', 'N', 'grid[r, c] == ON')}
    grid[:] = [[ON if nxt(r, c) else OFF for c in range(N)] for r in range(N)]
    img.set_data(grid)
    return img,`, /Only square.*\n.*255 for alive.*\n.*img = a stand-in/],
  'a step that also draws, prints and pauses': ['walls', `import os, time, pygame
screen = pygame.display.set_mode((80, 60))
def update(cells, size):
    pygame.draw.rect(screen, (9, 9, 9), (0, 0, size, size))
    print(cells)
    time.sleep(0.001)
    grid = cells
    ${stepping('walls')}`, /square and oblong/],
  'a flat list with its sizes': ['torus', `def step(cells, width, height):
    ${deciding('torus', 'height', 'width', 'cells[r * width + c]')}
    return [int(nxt(*divmod(i, width))) for i in range(width * height)]`, /oblong.*\n.*one list of all cells/],
  'a width that counts the rows': ['walls', `def step(grid, width, height):\n    ${stepping('walls', ['width', 'height'])}`, /square and oblong/],
  'a count of generations with a default': ['torus', `def once(grid):\n    ${stepping('torus')}
def evolve(grid, generations=10):
    for _ in range(generations):
        grid = once(grid)
    return grid`, /generations = 1/],
  'a set of pairs': ['plane', `from collections import Counter
def advance(alive):
    counts = Counter((x + a, y + b) for x, y in alive ${AROUND})
    return {cell for cell, n in counts.items() if lives(cell in alive, n)}`, /set of the places/],
  'named tuples, under a name that only speaks of the board': ['plane', `from collections import Counter, namedtuple
Cell = namedtuple('Cell', 'x y')
def adjust_board(board):
    counts = Counter(Cell(cell.x + a, cell.y + b) for cell in board ${AROUND})
    return {cell for cell, n in counts.items() if lives(cell in board, n)}`, /set of the places/],
  'a counter that the main program starts': ['torus', `def step(grid):\n    global generation\n    generation += 1\n    ${stepping('torus')}\ndef main():\n    global generation\n    generation = 0`, /oblong/],
  'a size in a table of settings': ['torus', `CONFIG = {'rows': 12, 'cols': 17, 'fps': 30, 'title': 'Life', 'seed': None}\ndef step(grid):\n    ${stepping('torus', ["CONFIG['rows']", "CONFIG['cols']"])}`, /12 rows and 17 columns/],
  'a generator of pairs within constant bounds': ['walls', `WIDTH, HEIGHT = 30, 24
def next_cells(cells):
    ${deciding('walls', 'WIDTH', 'HEIGHT', '(r, c) in cells')}
    yield from ((x, y) for x in range(WIDTH) for y in range(HEIGHT) if nxt(x, y))`, /30 rows and 24 columns/],
  'a dictionary of all cells': ['walls', `def step(world):
    return {(x, y): int(lives(state, sum(world.get((x + a, y + b), 0) ${AROUND}))) for (x, y), state in world.items()}`, /dictionary of all cells/],
  'a board within a tuple': ['torus', `def make(grid):\n    ${stepping('torus')}\ndef step(grid):\n    return sum(map(sum, grid)), make(grid)`, /list of rows/],
  'a second board, of which only the changes are written': ['walls', `def next_gen(new, old):
    ${deciding('walls', 'len(old)', 'len(old[0])', 'old[r][c]')}
    for r, row in enumerate(old):
        for c, cell in enumerate(row):
            if nxt(r, c) != bool(cell):
                new[r][c] = 1 - cell`, /read from its argument new/],
  'a method that changes the board': ['walls', `class Solution:
    def make(self, grid):
        ${stepping('walls', FREE, FREE, '        ')}
    def gameOfLife(self, board):
        board[:] = self.make(board)`, /read from its argument board/],
  'a size in the instance': ['torus', `class Life:
    def __init__(self, rows=11, columns=26):
        self.rows, self.columns = rows, columns
    def step(self, grid):
        ${stepping('torus', ['self.rows', 'self.columns'], FREE, '        ')}`, /11 rows and 26 columns/],
  'a method that needs nothing of its instance': ['torus', `class Life:
    def __init__(self, file):
        self.grid = open(file).read()
    def step(self, grid):
        ${stepping('torus', FREE, FREE, '        ')}`, /square and oblong/],
  'a size in pixels': ['torus', `WIDTH, HEIGHT, CELL = 640, 480, 20\ndef step(grid):\n    ${stepping('torus', ['(WIDTH // CELL)', '(HEIGHT // CELL)'])}`, /32 rows and 24 columns/],
  'a size in bare numbers': ['torus', `def step(grid):\n    ${stepping('torus', ['9', '14'])}`, /9 rows and 14 columns/],
  'a size that only the wrapping uses': ['torus', `N = 10\ndef step(grid):
    ${deciding('torus', 'N', 'N', 'grid[r][c]')}
    return [[int(nxt(r, c)) for c in range(len(grid[0]))] for r in range(len(grid))]`, /10 rows and 10 columns/],
  'a size without its border': ['border', `ROWS, COLS = 12, 15
def step(grid):
    new = [row[:] for row in grid]
    for r in range(1, ROWS + 1):
        for c in range(1, COLS + 1):
            new[r][c] = int(lives(grid[r][c], sum(grid[r + a][c + b] ${AROUND})))
    return new`, /14 rows and 17 columns/],
  'a size that is asked for': ['walls', `def step(grid):\n    ${stepping('walls', ['rows', 'cols'])}
if __name__ == '__main__':
    rows, cols = int(input()), int(input())`, /oblong.*\n.*\n.*cols = 20, rows = 20/],
  'a size in the main program': ['walls', `def step(grid):\n    ${stepping('walls', ['SIZE', 'SIZE'])}
if __name__ == '__main__':
    SIZE = 25
    print(step([[0] * SIZE] * SIZE))`, /25 rows and 25 columns/],
  'one measure for both sides': ['torus', `def step(grid):\n    ${stepping('torus', ['len(grid)', 'len(grid)'])}`, /Only square/],
  'a table that a loop fills': ['torus', `OFFSETS = []
for a in (-1, 0, 1):
    for b in (-1, 0, 1):
        if a or b:
            OFFSETS.append((a, b))
def step(grid):
    ${stepping('torus').replace(AROUND, 'for a, b in OFFSETS')}`, /square and oblong/],
};
