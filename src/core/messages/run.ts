// RESHAPE-SHIM
export { RUN } from './topics/run';
