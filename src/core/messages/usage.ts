// RESHAPE-SHIM
export { USAGE_HELP, USAGE_ERRORS } from './topics/command';
