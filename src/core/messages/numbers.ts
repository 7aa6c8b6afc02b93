// RESHAPE-SHIM
export { formatCount } from './values';
