/** Watching a board in the user's own debugger. Nothing here speaks of printing, since the program printed nothing. */
import { labels, messages } from '../catalogue';

/** These take the place of the judge's sentences about printouts. */
export const WATCH_VERDICTS = messages('watch', {
  watchMore: 'Watch five generations of a random board of 12×12 or more, about half full.',
  rival:
    'Another explanation fits these boards too. {explanation} To tell the two apart, watch five generations of a random board of 12×12 or more, filled up to its edges.',
  damaged: 'This file holds watched boards, but line {line} is neither a heading nor a row of its board.',
  noBoards: 'There are no watched boards here.',
});

/** What was not judged as one step. */
export const WATCH_REMARKS = messages('watchRemark', {
  passedOver: [
    'Board {boards} was passed over, as half written or as coming before a seed.',
    'Boards {boards} were passed over, as half written or as coming before a seed.',
  ],
  leaps: [
    'Board {boards} is right, several generations after the one before it.',
    'Boards {boards} are right, each several generations after the one before it.',
  ],
  seeds: [
    'Board {boards} was taken as a new seed, so the way to it was not checked.',
    'Boards {boards} were taken as new seeds, so the way to them was not checked.',
  ],
  unlessEdited: 'Few cells are wrong, so this holds only if you changed none yourself.',
  part: 'The board was taken to be rows {top} to {bottom} and columns {left} to {right}, and the rest to be padding.',
  restarted: 'The program was started again or changed before board {board}, so the earlier boards are not judged.',
});

/** Why the judge cannot tell, and what to do next. */
export const WATCH_DOUBTS = messages('watchDoubt', {
  firstBoard: 'There is one board so far, and no step to check.',
  continueToNext:
    'Continue to the next stop. The best breakpoint is on a line that runs once a generation, between two steps.',
  empty: 'It is empty. Continue to a place where the seed has been filled in.',
  stillLife: 'It is a still life, which never changes. Start the program with a random board.',
  standsStill:
    'The board has stayed the same for {count} stops at one place. If that line runs once a generation, the step is not called or its result is not kept in this variable. If it is inside a loop over the cells, move the breakpoint out of the loop.',
  unexplained: 'Board {board} does not follow from the one before it, but it may be half written.',
  samePlaceAgain: 'Continue to the same place again, to see what comes of it.',
  emptied:
    'The last board is empty. If the program clears the board before it fills it in, put the breakpoint after that. If not, it kills every cell.',
  missedStops: 'Some stops passed before the board could be read. Wait for each board before you continue.',
  insideLoop:
    'Only one row or column changes from stop to stop. Move the breakpoint to a line that runs once a generation, between two steps.',
  irregular:
    'No usual mistake explains the boards. If the breakpoint is between two steps, and only the step changes the board, the program is wrong. If not, move the breakpoint there, and leave the cells alone.',
  rightUntilThen: ['The {count} step until then is right.', 'The {count} steps until then are right.'],
  oddBoard:
    'Board {board} does not follow from the one before it, though later boards do. If you changed its cells, clear the boards and go on. If not, the program has a rare mistake: watch a random board that is filled up to its edges.',
  onlyLeaps:
    'The boards follow the rule, but the last is {count} generations after the one before, and no single step was seen. That is right if the program swaps two boards, or the breakpoint skips generations. If not, it steps too often. If you continued quickly, continue once more and wait for the board.',
  edgesDiffer:
    'Each step is right by itself, but no one kind of edges fits them all. Watch a random board that is filled up to its edges.',
  padding:
    'Rows {top} to {bottom} and columns {left} to {right} follow {rule} between walls, and no cell outside them is ever alive. If the rest is padding, the program is right. If it belongs to the board, the program does not step it.',
  otherSize:
    'The boards differ in size. If the board is still being built, continue. If not, the step makes it grow or shrink.',
  tooFarApart: 'The live cells lie too far apart for the boards to be compared. Watch a smaller pattern.',
});

export const WATCH_REFUSALS = messages('watchRefusal', {
  untrusted: 'Watching a board evaluates an expression in your program, so it needs a trusted workspace.',
  noSession:
    'Start your program in the debugger first, with a breakpoint on a line that runs once a generation. When it stops there, run this command again.',
  notStopped:
    'The program is running. Put a breakpoint on a line that runs once a generation, and run this command again when it stops there.',
  ranOn: 'The program went on before its board could be read. Try again when it has stopped.',
  noExpression: 'Type an expression, such as self.grid.',
  noWatch: 'No board is being watched. Run "Life: Watch Board in Debugger…" first.',
  cannotContinue: 'The watched program is not stopped, so it cannot be continued.',
  noCount: 'Type a number of stops from 1 to {count}.',
  noSize: 'Type the width and the height, such as 20x10.',
  sizeDoesNotFit: 'The cells do not fit a board of that size.',
  cannotDraw: 'These boards are your program’s, so they cannot be drawn on.',
});

/** The line under the verdict, and its buttons. `expression` is the user's own text. */
export const WATCH = labels({
  name: 'Watch',
  tab: 'Watch {name}',
  watching: 'Watching {expression} at {place}.',
  reading: ['Reading {expression}: {count} cell so far…', 'Reading {expression}: {count} cells so far…'],
  readingFirst: 'Reading {expression}…',
  valuesSoFar: ['{count} cell so far', '{count} cells so far'],
  continuing: 'Continuing to stop {number} of {count}…',
  noBoardHere: 'There is no board at {place}, so the earlier ones stay.',
  otherValues: 'Some cells are neither alive nor dead, or the board has another shape.',
  ended: 'The debug session has ended. Start it again to go on watching {expression}.',
  stopped: '{expression} is no longer watched.',
  full: 'A watch holds {boards} boards, or {count} cells in all. Clear the boards to go on. You can save them first.',
  reloaded: 'The watch ended when the window was reloaded. Boards of up to {count} cells in all are kept.',
  unsure: 'The boards do not show how {expression} is to be read. Choose with "Read it another way…".',
  runStops: 'Continue…',
  cancelStops: 'Cancel',
  readAs: 'Read it another way…',
  save: 'Save as a recording…',
  clear: 'Clear the boards',
  stop: 'Stop watching',
});

export const WATCH_PROMPTS = labels({
  expression: 'Which expression holds the board? It is evaluated now, and at each later stop.',
  example: 'self.grid',
  lastExpression: 'The last one was {expression}.',
  complete: 'Complete the expression.',
  stops: 'For how many stops should the program continue?',
  reading: 'How is the value to be read as a board?',
  byLife: 'Let the rule decide',
  otherSize: 'Give the size…',
  size: 'How many cells wide and high is the board? Type a size such as 20x10.',
  recordings: 'Life recordings',
  clearQuestion: 'Clear the watched boards?',
  clear: 'Clear the boards',
  clearDetail: 'Only the latest board stays.',
});
