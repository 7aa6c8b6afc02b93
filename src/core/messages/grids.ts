// RESHAPE-SHIM
export { GRID_PROBLEMS, GRID_NAMES } from './topics/patterns';
