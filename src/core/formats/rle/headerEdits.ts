/** Keeps the size, the position and the generation above RLE's data true. */
import { max, type Point } from '../../life/geometry';
import { insertion, linesInsertion, removeLine } from '../text/lines';
import type { TextEdit } from '../types';
import type { RleSource } from './edit';
import type { Header, Stated } from './header';

export interface Size {
  readonly width: bigint;
  readonly height: bigint;
}

export function sizeEdits({ size = [] }: { size?: readonly Stated[] }, { width, height }: Size): TextEdit[] {
  return size.flatMap(({ start, end, value }, axis) => {
    const wanted = [width, height][axis];
    return wanted === value ? [] : [{ start, end, text: String(wanted) }];
  });
}

/**
 * A size that fitted the cells exactly goes on doing so. One with margins of its own only grows. `used` and `needed`
 * are what the cells take from the corner on, before and after.
 */
export function headerEdits(
  { text, header, corner, isPlacedBySize }: RleSource,
  used: Size,
  newCorner: Point,
  needed: Size,
): TextEdit[] {
  const [width = 0n, height = 0n] = header.size?.map(({ value }) => value) ?? [];
  const hasMargins = width > used.width || height > used.height;
  const grown = {
    width: max(needed.width, width + corner.x - newCorner.x),
    height: max(needed.height, height + corner.y - newCorner.y),
  };
  const edits = sizeEdits(header, hasMargins ? grown : needed);
  if (newCorner.x === corner.x && newCorner.y === corner.y && !(isPlacedBySize && edits.length > 0)) return edits;
  const { x, y } = header.corner ?? {};
  if (!x || !y || header.position || isPlacedBySize) return [...placeEdits(text, header, newCorner), ...edits];
  return [{ ...x, text: String(newCorner.x) }, { ...y, text: String(newCorner.y) }, ...edits];
}

/** Golly looks for the `#CXRLE` line only at the top. */
function extensionEdits(text: string, { extension }: Header, line: string): TextEdit[] {
  if (extension?.start === text.search(/\S/)) return [{ start: extension.start, end: extension.end, text: line }];
  const added = linesInsertion(text, text.startsWith('\uFEFF') ? 1 : 0, [line]);
  return [added, ...(extension ? [removeLine(text, extension)] : [])];
}

const POSITION = /\s*\bPos\s*=\s*\S+\s*,\s*[+-]?\d+/gi;
const GENERATION = /\s*\bGen\s*=\s*-?[\d,]+/gi;

/** Writes where the corner lies and, if one is given, the generation. */
export function placeEdits(text: string, header: Header, corner: Point, generation?: bigint): TextEdit[] {
  const kept = header.extension?.text.replace(/^#CXRLE/i, '').replace(POSITION, '') ?? '';
  const others =
    generation === undefined ? kept : (generation === 0n ? '' : ` Gen=${generation}`) + kept.replace(GENERATION, '');
  return extensionEdits(text, header, `#CXRLE Pos=${corner.x},${corner.y}${others}`);
}

export function ruleEdits({ size }: Header, rule: string): TextEdit[] {
  return size ? [insertion(size[1].end, `, rule = ${rule}`)] : [];
}
