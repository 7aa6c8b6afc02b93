// RESHAPE-SHIM
export { ENGINE_PROBLEMS } from './topics/run';
