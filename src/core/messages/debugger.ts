// RESHAPE-SHIM
export { DEBUGGER, BREAKPOINT_BOXES, DEBUG_VIEW } from './topics/debugger';
