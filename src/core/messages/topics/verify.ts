/** What is said of a recording. Boards, rows and columns count from 0. */
import { labels, messages } from '../catalogue';

export const VERIFY_VERDICTS = messages('verify', {
  right: 'All {count} boards are right under {rule}.',
  fittingEdges: 'Edges that fit: {edges}.',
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
  oneBoard: 'There is only one whole board here. Print at least two, or give the board before it as the start.',
  startOfOtherSize: 'The start is a board of {startWidth}×{startHeight}, but the recorded boards are {width}×{height}.',
  startTooLarge: 'The start has live cells outside the recorded board of {width}×{height}.',
  otherGrid:
    'The grid {grid} is not the recorded board: boards of {width}×{height} are checked on a plain torus of that size, between walls or on the plane.',
  otherFamily: 'Only rules of two states on the eight nearest cells can be verified, and {rule} is not one.',
  birthOnZero: 'The rule {rule} would fill the plane at once, so it can only be verified on a torus or between walls.',
});
