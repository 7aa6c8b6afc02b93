import { messages } from './catalogue';

export const CELL_PROBLEMS = messages('cells', {
  tooManyClusters: 'The pattern is past the limit of {count} far-apart clusters.',
  runsTooLong: 'Runs of over a million cells are past the limit of {count} cells in all. Only macrocell holds more.',
  tooManySquares: 'The cells are past the limit of {count} occupied 16×16 squares. Only macrocell holds more.',
  tooManyNodes: 'The pattern is past the limit of {count} distinct quadtree nodes.',
  tooLargeForApgcode: 'The pattern is too large for an apgcode. Use RLE or macrocell.',
  boardTooSmall: 'A board is at least 1 cell wide and high.',
  boardTooLarge: 'A random board has at most {count} cells.',
  boardTooFull: 'A {width}×{height} board has room for {count} live cells.',
});
