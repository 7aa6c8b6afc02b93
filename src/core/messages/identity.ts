// RESHAPE-SHIM
export { IDENTITY_VERDICTS, IDENTITY_LABELS } from './topics/identity';
