// RESHAPE-SHIM
export { checkProgram } from './checks/generators/check';
// RESHAPE-SHIM
export { diagnose } from './checks/generators/diagnosis';
