// RESHAPE-SHIM
export { COUNT_PROBLEMS } from './topics/operations';
