// The simd kernel's entry. ../engine.ts explains the idea.
export { addCorner, addSeam } from './edges';
export { isSettled, loadSquare, reset, SQUARE_ROWS, start, step } from './step';
export { countTile, EXTREMES, findExtremes, population, visibleRows } from './survey';
export { firstTile, liveTiles, tilesEnd } from './tiles';
