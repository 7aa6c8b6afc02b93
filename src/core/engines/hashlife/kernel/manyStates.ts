// The hashlife kernel's entry for rules of many states.
export { COUNT_TABLE, HISTORY_TABLE, SQUARE_TABLE } from '../../wasm/kernel/baseRules';
export { useGenerations, useHistory } from '../../wasm/kernel/byteRule';
export { PLANES } from '../../wasm/kernel/planes';
export { INPUT_MASKS } from '../../wasm/kernel/tables';
export { loadSquare, showSquare } from './byteLeaves';
export { advance, fractionDone, roomNeeded } from './future';
export { branch, capacity, countCells, resize, room } from './nodes';
export { beginMarking, clearSome, enterSome, markSome, moveSomeKinds, sweepSome } from './upkeep';
