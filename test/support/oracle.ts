// A plain simulation on a set of "x,y" strings. It shares no code with the product.

/**
 * The cell that stands at a place next to the grid, or none beyond a wall. A grid's `kind` is its letter in a rule's
 * suffix: P for walls, T for a torus, K for a Klein bottle, C for a cross-surface and S for a sphere. A side of 0 has no end.
 */
export function across(placeX, placeY, { kind, w, h, left, top, shiftX = 0, shiftY = 0, mirrorX, mirrorY }) {
  let x = placeX - left;
  let y = placeY - top;
  const isOut = (value, size) => size > 0 && (value < 0 || value >= size);
  const wrap = (value, size) => (size > 0 ? ((value % size) + size) % size : value);
  const nearestEnd = (value, size) => (value < 0 ? 0 : size - 1);
  const onGrid = (column, row) => [wrap(column, w) + left, wrap(row, h) + top];
  // -1 before the grid, 1 after it, and 0 on it.
  const outX = isOut(x, w) ? Math.sign(x) : 0;
  const outY = isOut(y, h) ? Math.sign(y) : 0;

  if (!outX && !outY) return onGrid(x, y);
  if (kind === 'P') return undefined;
  // On these two, a corner is its own diagonal neighbour.
  if (outX && outY && (kind === 'C' || kind === 'S')) return onGrid(nearestEnd(x, w), nearestEnd(y, h));
  // A sphere joins its left edge to its top, and its right edge to its bottom.
  if (kind === 'S') return outX ? onGrid(y, nearestEnd(x, h)) : onGrid(nearestEnd(y, w), x);
  if (outY) x = mirrorX ? w - 1 - x - shiftX : x + outY * shiftX;
  if (outX) y = mirrorY ? h - 1 - y - shiftY : y + outX * shiftY;
  return onGrid(x, y);
}

/** `table` has the next state for each 3×3 square. With B0, the cells are the difference from the background. */
export function oracleStep(cells, table, generation, grid) {
  // Under B0 the background is alive in odd generations. With S8 as well, it is taken to be alive in all.
  const isLit = (time) => table[0] === 1 && (table[511] === 1 || time % 2 === 1);
  const at = (x, y) => (grid ? across(x, y, grid) : [x, y]);
  const square = (x, y) => [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => at(x + dx, y + dy)));
  const candidates = new Set(
    [...cells]
      .flatMap((key) => square(...key.split(',').map(Number)))
      .filter(Boolean)
      .map(String),
  );
  return new Set(
    [...candidates].filter((key) => {
      const index = square(...key.split(',').map(Number)).reduce(
        (bits, place) => bits * 2 + Number(cells.has(String(place)) !== isLit(generation)),
        0,
      );
      return (table[index] === 1) !== isLit(generation + 1);
    }),
  );
}

/** A square's index has a bit for each of its nine cells, and this one for the middle. */
const MIDDLE = 16;

export function countingTable(birth, survival) {
  return Array.from({ length: 512 }, (_, index) => {
    const liveNeighbours = (index & ~MIDDLE).toString(2).replaceAll('0', '').length;
    const counts = index & MIDDLE ? survival : birth;
    return Number(counts.includes(liveNeighbours));
  });
}

export function oracleRun(cells, steps, { table = countingTable([3], [2, 3]), generation = 0, grid } = {}) {
  for (let step = 0; step < steps; step++) cells = oracleStep(cells, table, generation + step, grid);
  return cells;
}
