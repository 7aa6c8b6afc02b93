// RESHAPE-SHIM
export { CHECK, RECORDINGS, COMPARE_WITH } from './topics/recordings';
