// RESHAPE-SHIM
export { printable } from './values';
