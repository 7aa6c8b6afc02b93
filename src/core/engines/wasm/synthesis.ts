// RESHAPE-SHIM
export { synthesise } from '../../life/rules/circuits/synthesis';
