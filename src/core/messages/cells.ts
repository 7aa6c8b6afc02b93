// RESHAPE-SHIM
export { CELL_PROBLEMS } from './topics/patterns';
