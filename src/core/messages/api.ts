/** The library for programs. */
import { messages } from './catalogue';

export const API_PROBLEMS = messages('api', {
  unknownChoice: 'Expected one of {choices}, but got "{value}".',
  notASource: "Expected a pattern, a file's text or bytes, or an array of rows.",
  notARectangle: 'Expected rows of one length, with at least one cell.',
  tooSmall: 'Expected at least {least} for {option}.',
  matrixTooLarge: 'A matrix has at most {count} cells. List the cells instead.',
  noCell: 'Found {found} where a cell should be: 1, true or "#" is alive, and 0, false or "." is dead.',
  lossy: '{reason} Use the format "{format}", or set the option lossy to write it anyway.',
});
