// RESHAPE-SHIM
export { placeIn, SQUARE, type TurnTrial as Trial } from './checks/trials';
