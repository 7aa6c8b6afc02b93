// RESHAPE-SHIM
export { CENSUS_PROBLEMS, CENSUS, CENSUS_COMMAND, CENSUS_PANEL, OBJECT_SORTS } from './topics/census';
// RESHAPE-SHIM
export { COLLISION_PROBLEMS } from './topics/operations';
// RESHAPE-SHIM
export { SOUP, SOUP_PROBLEMS, GALLERY } from './topics/editorCommands';
