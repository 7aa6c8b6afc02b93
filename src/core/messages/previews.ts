// RESHAPE-SHIM
export { TAB, SOURCE, OPENING, COMPARING, CHOICES, LOG } from './topics/previews';
