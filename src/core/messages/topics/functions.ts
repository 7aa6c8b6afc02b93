/** What is said of finding, loading and calling a function that takes the board. */
import { labels, messages } from '../catalogue';

export const FUNCTION_OPTIONS = labels({
  name: 'test this function, or Class.method, which takes the board',
});

/** Why the test cannot tell, and what to do next. */
export const FUNCTION_DOUBTS = messages('function', {
  otherLanguage:
    'A program must be a Python file (.py) or a JavaScript file (.mjs or .js). In any other language, let it read a board and print the next, and run: life test -- COMMAND',
  none: 'The file has no function that takes a board.',
  noneOf: 'No function says by its name that it steps a board. If one of these does, name it with --function: {names}.',
  several: 'Several functions may be the step. Name one with --function: {names}.',
  notDefined: 'The file defines no function named {name}. It has these: {names}.',
  takesNoBoard: '{name} has no parameter that could be the board.',
  missingModule: '{name} needs the module {module}, which is not installed. Install it, and test again.',
  notLoaded: '{name} was not called, because a statement that it needs failed.',
  interrupted: '{name} did not come back from a trial call, which may not have been the way to call it.',
  sameStates: '--alive and --dead must differ.',
  noWay:
    'No way was found to call {name} so that it makes anything like the next board. If its cells have values of their own, give them with --alive and --dead.',
  noChange:
    '{name} neither returned a new board nor changed the one that it was handed. If its cells have values of their own, give them with --alive and --dead.',
  keepsResult:
    '{name} neither returned a new board nor changed the one that it was handed. It may keep its result in a global or a field. Let it return the board.',
  noBoard: '{name} made something that cannot be read as a board: {value}',
  strayCell:
    '{name} made a board with a cell that is neither alive nor dead: {value}. If that is a marker, test the function that also clears it. If it is a state, give the two with --alive and --dead.',
  missingName: '{name} uses a name that the imports, definitions and constants of the file do not give it: {detail}',
  unknownSize:
    '{name} fails, but the boards may not have had the size or the bounds that it expects. Let it take the size from the board.',
  onlyOnArrays:
    '{name} is right on a NumPy array and wrong on a list of rows, and the file does not show which it is given. A copy of a list shares its rows with the original. If the board is an array, annotate the parameter with np.ndarray.',
  tooLarge:
    '{name} seems to need a board of {rows} rows and {columns} columns, and at most {count} cells are tried. Make its constants smaller for the test.',
  guessed: '{name} fails, but that may be because we do not know what the program gives it for these: {names}.',
});

export const FUNCTION_OBSTACLES = messages('functionObstacle', {
  endless:
    '{name} was not called, because it leads to a loop that never ends. Test the function that makes one generation.',
  asks: '{name} was not called, because it reads the keyboard. Test the function that makes one generation.',
  window: '{name} was not called, because it opens a window. Test the function that makes one generation.',
  needsArguments: '{name} was not called, because its class cannot be made without arguments.',
  nested: '{name} was not called, because it is defined within another function.',
});

export const FUNCTION_NOTES = messages('functionNote', {
  handed: 'It was handed {form}, with {alive} for alive and {dead} for dead.',
  handedCells: 'It was handed {form}.',
  others: 'With {rows} rows and {columns} columns, it was also given these: {values}.',
  readFrom: 'The next board was read from its argument {name}.',
  supplied: 'The file lacks imports that a judge site makes for it. To run it yourself, put this at its top: {lines}',
  paste: 'The test belongs in the same file, below line {line} and above the main program.',
  otherPython: 'If another Python has it, choose that with --python or the setting lifePreview.python.',
  useDebugger: 'Life: Watch Board in Debugger… judges any program as it runs, however it is written.',
});

export const BOARD_FORMS = labels({
  lists: 'a list of rows',
  strings: 'a list of strings',
  numPy: 'a NumPy array',
  flat: 'one list of all cells',
  typed: 'one typed array of all cells',
  setOfPairs: 'a set of the places of the live cells',
  listOfPairs: 'a list of the places of the live cells',
  liveKeys: 'a dictionary of the live cells',
  allKeys: 'a dictionary of all cells',
  emptyBoard: 'an empty board',
  copy: 'a copy of the board',
  sameBoard: 'the same board',
  standIn: 'a stand-in that does nothing',
});
