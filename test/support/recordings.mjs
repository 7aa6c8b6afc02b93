// A programmer's own Life on a torus, right or with a mistake, and what it prints.

function step(board, isInPlace) {
  const height = board.length;
  const width = board[0].length;
  const next = board.map((row) => [...row]);
  const read = isInPlace ? next : board;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      let count = -Number(read[row][column] === '#');
      for (const down of [-1, 0, 1])
        for (const right of [-1, 0, 1])
          count += Number(read[(row + down + height) % height][(column + right + width) % width] === '#');
      next[row][column] = count === 3 || (count === 2 && read[row][column] === '#') ? '#' : '.';
    }
  }
  return next;
}

export function printout(drawing, count, { isInPlace = false } = {}) {
  const boards = [
    drawing
      .trim()
      .split(/\s+/)
      .map((row) => [...row]),
  ];
  while (boards.length < count) boards.push(step(boards.at(-1), isInPlace));
  return boards
    .map((board, index) => `Generation ${index}:\n${board.map((row) => row.join('')).join('\n')}\n`)
    .join('\n');
}
