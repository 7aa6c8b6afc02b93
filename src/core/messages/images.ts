// RESHAPE-SHIM
export { IMAGE_PROBLEMS } from './topics/operations';
