/**
 * Tells the format from the content. The file's name only settles what the content leaves open. The guesses are in
 * `guesses/`, and test/core/formats/guesses.test.ts has an example for each.
 */
import { APG_PREFIX } from './apgcode';
import { isJson } from './guesses/json';
import { hasBlockPosition, hasLifeHeader, isLife105, isLife106, isXlife, lifeVersion } from './guesses/life';
import { isPairs } from './guesses/pairs';
import { isPlaintext } from './guesses/plaintext';
import { isEmptyRle, isRle } from './guesses/rle';
import { dataStartsWith, sampleOf } from './guesses/sample';
import type { FormatName } from './types';

/** `#MCell 4.20`, as the first words of the text. */
const MCELL_HEADER = /^\s*#MCell\b/i;
const SEARCHED_FOR_MCELL_HEADER = 100;
/** `[M2] (golly 4.2)` */
const MACROCELL_HEADER = /^\[M2\]/i;

/** The first guess that fits wins, so the surest come first. */
export function detectFormat(text: string, fileName = ''): FormatName {
  // These formats announce themselves.
  if (MCELL_HEADER.test(text.slice(0, SEARCHED_FOR_MCELL_HEADER))) return 'mcell';
  const sample = sampleOf(text, fileName);
  if (dataStartsWith(sample, MACROCELL_HEADER)) return 'macrocell';
  if (dataStartsWith(sample, APG_PREFIX)) return 'apgcode';

  // These have a syntax that the others lack.
  if (isRle(sample)) return 'rle';
  if (!hasLifeHeader(sample) && isJson(text)) return 'json';
  if (isXlife(sample)) return 'life105';

  // Pairs are pairs whatever version the header claims, because files often claim the wrong one.
  if (isPairs(sample)) return lifeVersion(sample) ? 'life106' : 'coordinates';
  if (hasBlockPosition(sample)) return 'life105';
  if (isLife106(sample)) return 'life106';
  if (isLife105(sample)) return 'life105';

  if (isPlaintext(sample)) return 'plaintext';
  if (isEmptyRle(sample)) return 'rle';
  // The grid's reader makes guesses of its own, and says so if the text is no pattern at all.
  return 'grid';
}
