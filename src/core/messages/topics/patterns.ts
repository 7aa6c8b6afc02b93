/** The limits on a pattern's cells, and the grids that it can lie on. */
import { labels, messages } from '../catalogue';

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

export const GRID_PROBLEMS = messages('edges', {
  spelling: '":{suffix}" is not a grid: write P, T, K, C or S and a size, such as :T64,48.',
  tooLarge: '":{suffix}" is not a grid: a side is at most {count} cells.',
  unbounded: '":{suffix}" is not a grid: only P and T can leave an axis unbounded.',
  oblongSphere: '":{suffix}" is not a grid: a sphere is as high as it is wide.',
  starWithoutKlein: '":{suffix}" is not a grid: only a Klein bottle has a mirrored pair to mark with *.',
  twoStars: '":{suffix}" is not a grid: a Klein bottle has one mirrored pair; :C has two.',
  cannotShift: '":{suffix}" is not a grid: only a torus or a Klein bottle can shift.',
  unboundedShift: '":{suffix}" is not a grid: a shift needs both axes bounded.',
  twoShifts: '":{suffix}" is not a grid: only one pair of edges can shift.',
  straightPairShifts: '":{suffix}" is not a grid: a Klein bottle shifts only its mirrored pair.',
  patternTooLarge: 'The pattern is too large or too far out for a bounded grid.',
});

export const GRID_NAMES = labels({
  plane: 'Plane',
  walls: 'Walls {size}',
  torus: 'Torus {size}',
  tube: 'Tube {size}',
  klein: 'Klein bottle {size}',
  cross: 'Cross-surface {size}',
  sphere: 'Sphere {size}',
  shiftedTorus: 'Torus {size}, shifted by {shift}',
  shiftedKlein: 'Klein bottle {size}, shifted by {shift}',
});
