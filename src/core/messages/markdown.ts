// RESHAPE-SHIM
export { MARKDOWN } from './topics/textEditor';
