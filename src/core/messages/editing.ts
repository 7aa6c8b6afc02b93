// RESHAPE-SHIM
export { EDITING, EDITING_LABELS } from './topics/editing';
