/** What is said of a value that a debugger gave. `expression` is the user's own text. */
import { messages } from '../catalogue';

/** Why a value is no board, and what to do next. */
export const VALUE_REFUSALS = messages('value', {
  notEvaluated: 'The debugger could not evaluate {expression} here: {reason}',
  cancelled: 'Reading {expression} was cancelled.',
  cutShort: 'The debugger gave only a part of {expression}. Watch a smaller board, or raise the debugger’s own limit.',
  pointer:
    '{expression} is a pointer, so its length is unknown. Say how many cells or rows it points at, as in {example} for 100 in gdb.',
  pointerRows:
    'The rows of {expression} are pointers, so their length is unknown. Name the size, as in {example} for 10 rows of 20 cells in gdb.',
  rawContainer:
    'The debugger shows the inner workings of {expression}, and not its items. Turn on its pretty printers for the standard library.',
  tooLarge: '{expression} holds more than {count} cells or other values. Watch a smaller board, or a part of this one.',
  tooWide: 'The cells of {expression} are spread over more than {count} places. Watch a smaller pattern.',
  circular: '{expression} contains itself, so it is no board.',
  iterator: '{expression} is or holds an iterator, which reading would use up. Watch a variable that holds the cells.',
  empty: '{expression} is empty. Go on until the program has filled it.',
  noBoard:
    '{expression} is no board. Watch rows of cells, a flat array of them, or a collection of the live cells’ coordinates.',
  noStates:
    'The cells of {expression} do not look alive or dead. Go on until the program has filled them, or write an expression that gives 0 or 1 for each.',
  ragged:
    'The rows of {expression} differ in length: row 0 has {first} cells, and row {row} has {length}. If the board is being built, go on until it is whole.',
  halfBuilt:
    'Some rows or cells of {expression} are missing. Go on until the board is whole. If a missing cell is dead, write an expression that gives 0 or 1 for each.',
  severalBoards: '{expression} holds several boards. Watch one of them: {boards}.',
});

/** How a value was read. */
export const VALUE_READINGS = messages('valueReading', {
  part: 'The board is {expression}.',
  field: 'A cell’s state is its {field}.',
  twoValues: 'Alive: {alive}. Dead: {dead}.',
  onlyAlive: 'Alive: {alive}. All other values are dead.',
  onlyDead: 'Dead: {dead}. All other values are alive.',
  positive: 'Numbers above 0 are alive.',
  listed: 'Each cell that is listed is alive.',
  rows: 'The cells are read as {height} rows of {width}.',
  withoutRing: 'The outermost cells are a border, and were left out.',
  corner: 'Only the first {height} rows and {width} columns are in use.',
  plane: 'The coordinates are on the plane.',
  bounded: 'The coordinates are on a board of {height} rows and {width} columns.',
  pitch: 'Neighbours’ coordinates are {count} apart.',
});
