// RESHAPE-SHIM
export { listed, paragraph } from './joining';
// RESHAPE-SHIM
export { columnsOf, padded } from './columns';
