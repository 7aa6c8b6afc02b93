// RESHAPE-SHIM
export { SHARING } from './topics/editorCommands';
