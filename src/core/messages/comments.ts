// RESHAPE-SHIM
export { withTranslatedComments } from './language';
