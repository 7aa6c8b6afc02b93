import type { Pattern } from '../../life/pattern';
import { indentationAt, lineEndOf } from '../text/lines';
import type { TextEdit } from '../types';
import type { RleSource } from './edit';
import { placeEdits, sizeEdits } from './headerEdits';
import { wrapped } from './items';
import { itemsOf } from './write';

/** Spells the data anew. Comment lines within it move to its start, and all else stays. */
export function replaceRle({ text, header, dataEnd }: RleSource, { cells, generation }: Pattern): TextEdit[] {
  const { left = 0n, top = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  const old = text.slice(header.dataStart, dataEnd);
  const start = dataEnd - old.trimStart().length;
  const comments = old.includes('#') ? (old.match(/#.*/g) ?? []) : [];
  const lines = [...comments, ...wrapped(itemsOf(cells, left, top))];
  // The old "!" stays.
  const data = lines.join(lineEndOf(text) + indentationAt(text, start)).slice(0, -1);
  return [
    ...placeEdits(text, header, { x: left, y: top }, generation),
    ...sizeEdits(header, { width, height }),
    { start, end: dataEnd, text: data },
  ];
}
