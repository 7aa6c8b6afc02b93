// RESHAPE-SHIM
export { RULE_PROBLEMS, RULE_WORDS, STATE_NAMES } from './topics/rules';
