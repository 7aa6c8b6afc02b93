// RESHAPE-SHIM
export { OPENING_PROBLEMS } from './topics/operations';
