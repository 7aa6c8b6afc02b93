// RESHAPE-SHIM
export { decisionOf } from './checks/generators/turnChecks';
