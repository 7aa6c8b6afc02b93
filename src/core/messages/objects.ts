// RESHAPE-SHIM
export { OBJECT_NAMES } from './topics/objects';
