/** What is said of a function or a command that was handed boards. Rows and columns count from 0. */
import { labels, messages } from '../catalogue';

export const STEP_VERDICTS = messages('step', {
  right: '{name} is right: each of the {count} boards that it was handed got its next generation under {rule}.',
  torus: '{name} makes a board that differs from {rule} on a torus.',
  walls: '{name} makes a board that differs from {rule} between walls.',
  plane: '{name} makes a board that differs from {rule} on the plane.',
  border: '{name} makes a board that differs from {rule} inside a border that is never stepped.',
  resized:
    '{name} is handed a board of {rowsBefore} rows and {columnsBefore} columns, and makes one of {rows} and {columns}.',
});

export const STEP_NOTES = labels({
  torus: 'It wraps around at the edges, as a torus does.',
  walls: 'It counts the cells beyond the edges as dead, as between walls.',
  plane: 'It lets the cells spread over the plane.',
  border: 'It never steps the outermost cells, which were taken for a border around the board.',
  ownSize: 'The boards had its own size: {rows} rows and {columns} columns.',
  onlySquares: 'Only square boards were tried, since it takes no others.',
  anySize: 'The boards were square and oblong, with sides from {shortest} to {longest}.',
  rightOnSquares: 'It is right on square boards. Look for a place where the rows and the columns are mixed up.',
  sharedRows:
    'All the rows that it makes are the same, as they are when one list is repeated by * or by fill. Make a new list for each row.',
  allDead: 'Every cell that it made was dead. If it was called rightly, check that the next board is filled in.',
  allAlive:
    'Every cell that it made was alive. If it was called rightly, look for a condition that is always true, such as "n == 2 or 3", or for rows that are all one list.',
  smallestBoard: 'This is the smallest board on which it was seen to fail, where # is alive:',
  test: 'This test fails until that is mended:',
});

/** Why the test cannot tell, and what to do next. */
export const STEP_DOUBTS = messages('stepDoubt', {
  declinesAll: '{name} refused every board that it was handed. Use Life: Watch Board in Debugger… on its own boards.',
  provesLittle:
    '{name} is right on every board that it was handed, but boards of its size prove little. Give it a board of 12×12 or more.',
  noNegativeCells:
    '{name} is right, except that no cell is ever born at a negative row or column. If it is meant for the whole plane, that is a mistake. If it has walls, let it take the size as parameters or constants.',
  wrongOnOwnResult:
    '{name} is right on a new board, but wrong on the very board that it made last. It probably writes into that board again, or leaves markers in it. That is a mistake unless the caller copies the result: use Life: Watch Board in Debugger… to see the whole program.',
});

export const WITNESS_PICTURE = labels({
  before: 'Before',
  printed: 'Printed',
  made: 'Result',
  wanted: 'Right',
  legend: 'O is alive and should be dead. x is dead and should be alive.',
  excerpt: 'Only rows {top} to {bottom} and columns {left} to {right} are shown.',
  wrongCell: 'Row {row}, column {column}: {sentence}',
});
