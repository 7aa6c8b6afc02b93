/** Fenced blocks in Markdown. */
import { labels } from './catalogue';

export const MARKDOWN = labels({
  run: 'Run in Life Preview',
  tooLong: 'This block is too long to draw here. Keep the pattern in a file of its own.',
  problemAt: 'Line {line}, column {column}: {problem}',
  picture: ['Life pattern, {count} live cell', 'Life pattern, {count} live cells'],
  namedPicture: ['{name}, {count} live cell', '{name}, {count} live cells'],
});
