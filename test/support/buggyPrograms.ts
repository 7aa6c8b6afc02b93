// Life programs that print nothing, each with one mistake. The line with STOP runs once a generation.

export const IN_PLACE_IN_PYTHON = `import numpy as np

class Life:
    def __init__(self):
        self.grid = np.random.default_rng(7).integers(0, 2, (16, 20))

    def step(self):
        old = self.grid[:]  # STOP
        for y, x in np.ndindex(old.shape):
            count = old[max(y - 1, 0):y + 2, max(x - 1, 0):x + 2].sum() - old[y, x]
            self.grid[y, x] = count == 3 or (count == 2 and old[y, x])

life = Life()
for _ in range(100):
    life.step()
`;

export const COUNTS_ITSELF_IN_JAVASCRIPT = `const WIDTH = 18;
const HEIGHT = 12;
let seed = 7;
let cells = Uint8Array.from({ length: WIDTH * HEIGHT }, () => (seed = (seed * 48271) % 2147483647) % 5 < 2);

function nextState(alive, index) {
  let count = 0;
  for (const dy of [-1, 0, 1])
    for (const dx of [-1, 0, 1])
      count += cells[((Math.floor(index / WIDTH) + dy + HEIGHT) % HEIGHT) * WIDTH + ((index + dx + WIDTH) % WIDTH)];
  return count === 3 || (count === 2 && alive);
}

setInterval(() => {
  cells = cells.map(nextState); // STOP
}, 10);
`;

export const BOUNDS_IN_C = `#include <string.h>
enum { HEIGHT = 12, WIDTH = 16 };

int main(void) {
  int grid[HEIGHT][WIDTH], next[HEIGHT][WIDTH];
  long seed = 7;
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++) grid[y][x] = (seed = seed * 48271 % 2147483647) % 5 < 2;
  for (int generation = 0; generation < 100; generation++) {
    for (int y = 0; y < HEIGHT; y++)
      for (int x = 0; x < WIDTH; x++) {
        int count = 0;
        for (int r = y - 1; r <= y + 1; r++)
          for (int c = x - 1; c <= x + 1; c++)
            if (r > 0 && r < HEIGHT && c > 0 && c < WIDTH && (r != y || c != x)) count += grid[r][c];
        next[y][x] = count == 3 || (count == 2 && grid[y][x]);
      }
    memcpy(grid, next, sizeof grid); // STOP
  }
}
`;
