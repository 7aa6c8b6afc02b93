// The entry of the kernel for tiles of bytes. ../engine.ts explains the idea.
export { COUNT_TABLE, HISTORY_TABLE, SQUARE_TABLE } from '../../wasm/kernel/baseRules';
export { stepBlock, useGenerations, useHistory } from '../../wasm/kernel/byteRule';
export { heapStart, reach } from '../../wasm/kernel/memory';
export { packSquare, PLANES, unpackSquare } from '../../wasm/kernel/planes';
export { INPUT_MASKS } from '../../wasm/kernel/tables';
export { BOX, copyBlock, countCells, storeChanges } from './blocks';
export { accumulate, markAlive, stepBySums, useSums } from './sums';
