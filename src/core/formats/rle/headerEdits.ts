/** Keeps the size, the position and the generation above RLE's data true. */
import { max, type Point, type Rect } from '../../life/geometry';
import { insertion, linesInsertion, removeLine } from '../text/lines';
import type { TextEdit } from '../types';
import type { Header, StatedNumber } from './header';
import type { RleSource } from './source';

// The parts of `#CXRLE Pos=-1,-1 Gen=1,000`, each with the blanks before it.
const EXTENSION_TAG = /^#CXRLE/i;
const POSITION = /\s*\bPos\s*=\s*\S+\s*,\s*[+-]?\d+/gi;
const GENERATION = /\s*\bGen\s*=\s*-?[\d,]+/gi;

const NOT_BLANK = /\S/;
const BYTE_ORDER_MARK = '\uFEFF';

export type Size = Pick<Rect, 'width' | 'height'>;

export function numberEdit({ start, end }: StatedNumber, value: bigint): TextEdit {
  return { start, end, text: String(value) };
}

export function sizeEdits({ size }: Header, { width, height }: Size): TextEdit[] {
  const edits: TextEdit[] = [];
  if (size && size.width.value !== width) edits.push(numberEdit(size.width, width));
  if (size && size.height.value !== height) edits.push(numberEdit(size.height, height));
  return edits;
}

/** For data that took `oldSize` from its old corner, and now takes `newSize` from `newCorner`. */
export function headerEdits(source: RleSource, oldSize: Size, newCorner: Point, newSize: Size): TextEdit[] {
  const { header, corner, isPlacedBySize } = source;
  const edits = sizeEdits(header, sizeToState(source, oldSize, newCorner, newSize));
  const hasMoved = newCorner.x !== corner.x || newCorner.y !== corner.y;
  const wouldMoveWithSize = isPlacedBySize && edits.length > 0;
  return hasMoved || wouldMoveWithSize ? [...cornerEdits(source, newCorner), ...edits] : edits;
}

/** A size that fitted the cells exactly goes on doing so. One with margins of its own only grows. */
function sizeToState({ header, corner }: RleSource, oldSize: Size, newCorner: Point, newSize: Size): Size {
  const statedWidth = header.size?.width.value ?? 0n;
  const statedHeight = header.size?.height.value ?? 0n;
  const hasMargins = statedWidth > oldSize.width || statedHeight > oldSize.height;
  if (!hasMargins) return newSize;
  return {
    width: max(newSize.width, statedWidth + corner.x - newCorner.x),
    height: max(newSize.height, statedHeight + corner.y - newCorner.y),
  };
}

/** A file that is placed by `#P`, or by the keys `h` and `v`, stays so. Any other gets a `#CXRLE` line. */
function cornerEdits({ text, header, isPlacedBySize }: RleSource, corner: Point): TextEdit[] {
  const { x, y } = header.corner ?? {};
  if (x && y && !header.position && !isPlacedBySize) return [numberEdit(x, corner.x), numberEdit(y, corner.y)];
  return extensionEdits(text, header, corner);
}

/** Writes the `#CXRLE` line with that corner and, if one is given, that generation. The rest of the line stays. */
export function extensionEdits(text: string, header: Header, corner: Point, generation?: bigint): TextEdit[] {
  const old = header.extensionLine;
  let rest = old?.text.replace(EXTENSION_TAG, '').replace(POSITION, '') ?? '';
  if (generation !== undefined) rest = generationKey(generation) + rest.replace(GENERATION, '');
  const line = `#CXRLE Pos=${corner.x},${corner.y}${rest}`;

  // Golly looks for this line only at the top.
  if (old?.start === text.search(NOT_BLANK)) return [{ start: old.start, end: old.end, text: line }];
  const added = linesInsertion(text, text.startsWith(BYTE_ORDER_MARK) ? 1 : 0, [line]);
  return old ? [added, removeLine(text, old)] : [added];
}

/** Generation 0 goes without saying. */
export function generationKey(generation: bigint): string {
  return generation === 0n ? '' : ` Gen=${generation}`;
}

export function ruleEdits({ size }: Header, rule: string): TextEdit[] {
  return size ? [insertion(size.height.end, `, rule = ${rule}`)] : [];
}
