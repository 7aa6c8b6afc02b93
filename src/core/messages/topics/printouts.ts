/** How a program's output was read. */
import { labels, messages } from '../catalogue';

export const SIGN_NAMES = labels({
  blank: 'a blank',
  quoted: '"{text}"',
  coloured: '{shape} in colour {colour}',
});

export const PRINTOUT_READINGS = messages('printout', {
  boards: [
    'The text was read as {count} board of {width}×{height}.',
    'The text was read as {count} boards, the first of {width}×{height}.',
  ],
  signs: 'Alive: {alive}. Dead: {dead}.',
  pitch: 'Each cell takes {count} characters.',
  packed: 'Each line holds {count} rows.',
  folded: 'Each line holds a whole board.',
  rowLabels: 'The labels before the rows are no cells.',
  period: 'A new board starts every {count} rows.',
  margins: 'The margin or frame around the cells was left out.',
  cropped: 'The boards follow their live cells over the plane. Rows and columns count from the first board.',
  pairsOnPlane: 'Each pair is the row and column of a live cell on the plane.',
  pairsOnBoard: 'Each pair is the row and column of a live cell on a board that starts at 0.',
  unread: [
    'The block at line {line} is no board of the run, and was not checked.',
    '{count} blocks are no boards of the run, and were not checked. The first is at line {line}.',
  ],
});

export const PRINTOUT_DOUBTS = messages('printoutDoubt', {
  notLikeLife: 'In no way of reading the text do the boards look like Life.',
  unsureReading: 'The boards look like Life and some cells differ, but the text may have been read wrongly.',
  printPlainly: 'Print each board as rows of "#" and ".", with an empty line after it.',
  giveHints:
    'Name the size of a board and the live symbols, or print each board as rows of "#" and "." with an empty line after it.',
  unreadBoard:
    'The boards that could be read are right, but the block at line {line} is as large as a board and could not be read as one. Look at what the program printed there.',
  unreadBeforeWrong:
    'The block at line {line} could not be read as a board, and the board after it does not follow from the one before it. Look at what the program printed there.',
});
