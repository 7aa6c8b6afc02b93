// RESHAPE-SHIM
export { CREATING, SHELF_TITLES } from './topics/editorCommands';
