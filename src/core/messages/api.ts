// RESHAPE-SHIM
export { API_PROBLEMS } from './topics/operations';
