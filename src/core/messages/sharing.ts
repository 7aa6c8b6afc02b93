/** The commands that identify, copy, save and export a generation. */
import { labels } from './catalogue';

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
