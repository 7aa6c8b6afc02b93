// RESHAPE-SHIM
export { HOVER, LENS } from './topics/textEditor';
