// RESHAPE-SHIM
export { FATES, EVENT_NOTES, INSPECTOR_PANEL } from './topics/inspector';
