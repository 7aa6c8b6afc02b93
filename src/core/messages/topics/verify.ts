/** What is said of a recording. Boards, rows and columns count from 0. */
import { labels, messages } from '../catalogue';

export const VERIFY_VERDICTS = messages('verify', {
  right: 'All {count} boards are right under {rule}.',
  provesLittle:
    'The {count} boards follow {rule}, but they prove little: a program with a usual mistake would show the same.',
  printMore: 'Print five generations of a random board of 12×12 or more, about half full.',
  undecided: 'These boards do not tell whether the program is right.',
  resized:
    'Board {board} is the first wrong one: it is {width}×{height}, and the one before it is {widthBefore}×{heightBefore}.',
  fittingEdges: 'Edges that fit: {edges}.',
  anyEdges: [
    'Board {board} is the first wrong one: {count} cell differs from {rule}.',
    'Board {board} is the first wrong one: {count} cells differ from {rule}.',
  ],
  torus: [
    'Board {board} is the first wrong one: {count} cell differs from {rule} on a torus.',
    'Board {board} is the first wrong one: {count} cells differ from {rule} on a torus.',
  ],
  walls: [
    'Board {board} is the first wrong one: {count} cell differs from {rule} between walls.',
    'Board {board} is the first wrong one: {count} cells differ from {rule} between walls.',
  ],
  plane: [
    'Board {board} is the first wrong one: {count} cell differs from {rule} on the plane.',
    'Board {board} is the first wrong one: {count} cells differ from {rule} on the plane.',
  ],
});

/** What was not judged as one step. */
export const VERIFY_REMARKS = messages('verifyRemark', {
  beforeSeed: [
    'Board {boards} comes before the seed, and was passed over.',
    'Boards {boards} come before the seed, and were passed over.',
  ],
  repeats: [
    'Board {boards} repeats the one before it, and was passed over.',
    'Boards {boards} each repeat the one before, and were passed over.',
  ],
  restarts: ['A new run begins at board {boards}.', 'New runs begin at boards {boards}.'],
  loose: [
    'Board {boards} belongs to no run, and was not checked.',
    'Boards {boards} belong to no run, and were not checked.',
  ],
  announcedLeaps: 'The headings skip generations, so each board was checked against the generation that it names.',
  leap: 'The second board is the first after {count} generations.',
});

/** Why the judge cannot tell, and what to do next. */
export const VERIFY_DOUBTS = messages('verifyDoubt', {
  noStep:
    'No board is the next generation of the one before it at the same size, so there is no step to check. Print the whole board at every generation.',
  looseBoards: [
    'The runs are right, but board {boards} has their size and belongs to none of them. Print only the generations of a run.',
    'The runs are right, but boards {boards} have their size and belong to none of them. Print only the generations of a run.',
  ],
  damagedBoard:
    'Board {board} has another size than the boards around it, and they do not follow from each other. Look at how it was printed.',
  leapsDoNotFit:
    'The headings skip generations, and the rule does not lead from one board to the next. Print every generation to find out why.',
  unannouncedLeap:
    'Each board is the one before it after {count} generations. If that is meant, number the boards with their generations, or print every one.',
  window:
    'Only the outermost cells differ, as they would if the boards were a part of a larger one. If they are the whole board, name the edges that it should have.',
  padding:
    'The outermost cells are never alive. If they are padding, the program is right between walls; if they belong to the board, it does not step them. Name the edges that the whole board should have, or print it without the padding.',
  leapsShowNoChange:
    'The headings skip generations, and the boards are all the same. Print every generation, to show whether they change.',
  onPlane: 'The boards follow their live cells over the plane, so they cannot be checked on a torus or between walls.',
});

/** As `--edges` spells them. */
export const EDGE_NAMES = labels({ torus: 'torus', walls: 'walls', plane: 'plane' });

export const VERIFY_CELLS = messages('wrongCell', {
  survives: [
    'A live cell with {count} live neighbour survives, but this one died.',
    'A live cell with {count} live neighbours survives, but this one died.',
  ],
  dies: [
    'A live cell with {count} live neighbour dies, but this one survived.',
    'A live cell with {count} live neighbours dies, but this one survived.',
  ],
  isBorn: [
    'A dead cell with {count} live neighbour is born, but this one stayed dead.',
    'A dead cell with {count} live neighbours is born, but this one stayed dead.',
  ],
  staysDead: [
    'A dead cell with {count} live neighbour stays dead, but this one was born.',
    'A dead cell with {count} live neighbours stays dead, but this one was born.',
  ],
});

export const VERIFY_PROBLEMS = messages('verifyInput', {
  noRecording:
    'This is not a recording. Print the boards one after another, as rows of cells or as JSON matrices, with a blank line between them.',
  oneBoard:
    'There is only one whole board here. Print at least two, or give the board before it as the start. If there are several with nothing between them, name their size.',
  noReadingFitsHints: 'No way of reading the text gives two boards with the size or the live symbols that were named.',
  startOfOtherSize: 'The start is a board of {startWidth}×{startHeight}, but the recorded boards are {width}×{height}.',
  startTooLarge: 'The start has live cells outside the recorded board of {width}×{height}.',
  otherGrid:
    'The grid {grid} cannot be checked: boards of {width}×{height} are judged on a plain torus of that size, between walls or on the plane.',
  otherFamily: 'Only rules of two states on the eight nearest cells can be verified, and {rule} is not one.',
  birthOnZero: 'The rule {rule} would fill the plane at once, so it can only be verified on a torus or between walls.',
});
