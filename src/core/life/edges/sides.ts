// The sides of a grid, clockwise. The simd kernel reads this file too, as AssemblyScript.
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
