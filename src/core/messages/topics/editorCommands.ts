/** The editor's commands that make a new pattern, and those that copy, save or export a generation. */
import { labels, messages } from '../catalogue';

export const CREATING = labels({
  gliderComment: 'A glider',
  startFromLibrary: 'Start from a classic pattern',
  insertFromLibrary: 'Insert a classic pattern',
  credited: '{description} — {author}',
  randomTitle: 'New Random Board ({step} of 3)',
  width: 'Width in cells',
  height: 'Height in cells',
  alive: 'Number of live cells',
});

export const SHELF_TITLES = labels({
  spaceships: 'Spaceships',
  oscillators: 'Oscillators',
  guns: 'Guns and puffers',
  methuselahs: 'Long-lived seeds',
  stillLifes: 'Still lifes',
  wireWorld: 'WireWorld',
  otherRules: 'Other rules',
});

export const SHARING = labels({
  copied: 'Copied as RLE',
  saveAs: 'Save this generation as',
  writing: 'Writing the pattern',
  exporting: 'Exporting {type}',
  saved: 'Saved {name}.',
  imageFiles: '{type} image',
  gzippedFiles: 'Gzipped pattern',
  allFiles: 'All files',
});

export const SOUP = labels({
  comment: 'A random board, the same as: {command}',
});

export const SOUP_PROBLEMS = messages('soup', {
  noSeed:
    'This pattern has no seed in a comment, so there is no next one. "Life: New Random Board" makes a board that has.',
});

export const GALLERY = labels({ title: 'Life Library' });
