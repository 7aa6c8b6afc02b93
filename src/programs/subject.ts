// RESHAPE-SHIM
export { TestedProgram as Subject } from './checks/testedProgram';
