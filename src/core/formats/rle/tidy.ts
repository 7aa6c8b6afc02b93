import { lineEndOf, startOfLine } from '../text/lines';
import type { TextEdit } from '../types';
import type { Header } from './header';
import { COMMENT_LINE, END, Items, wrapped } from './items';

/** Spaces the header in the usual way, and fills the data's lines up to 70 characters. */
export function tidyRle(text: string, header: Header): TextEdit[] {
  const edits: TextEdit[] = [];
  const { line, size } = header;
  if (line && size) {
    const keys = text
      .slice(size[1].end, header.dataStart)
      .replace(/^[\s,;]+/, '')
      .replace(/^rule\s*=\s*/i, 'rule = ')
      .trim();
    const spaced = `x = ${size[0].value}, y = ${size[1].value}${keys && `, ${keys}`}`;
    edits.push({
      start: startOfLine(text, line.start),
      end: header.dataStart,
      text: spaced + (header.dataStart < line.end ? lineEndOf(text) : ''),
    });
  }
  let stretch: { start: number; end: number; items: string[] } | undefined;
  const finish = (): void => {
    if (stretch)
      edits.push({ start: stretch.start, end: stretch.end, text: [...wrapped(stretch.items)].join(lineEndOf(text)) });
    stretch = undefined;
  };
  for (const items = new Items(text, header.dataStart); items.next();) {
    if (items.meaning === COMMENT_LINE) {
      finish();
      continue;
    }
    stretch ??= { start: Math.max(line ? header.dataStart : 0, startOfLine(text, items.start)), end: 0, items: [] };
    stretch.items.push(text.slice(items.start, items.end).replace(/\s/g, ''));
    stretch.end = items.end;
    if (items.meaning === END) break;
  }
  finish();
  return edits;
}
