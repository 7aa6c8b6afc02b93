// RESHAPE-SHIM
export { RULE_FILE_PROBLEMS } from './topics/ruleFiles';
