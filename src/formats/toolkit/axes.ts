/** A heading or a comment above pairs may say which number comes first. */
const LEAD = String.raw`^[^\p{L}\d]*(?:\p{L}[\p{L} ]*[:：(（[][^\p{L}\d]*)?`;
const GAP = String.raw`[^\p{L}\d]`;
const ROW = 'y|r|row|行';
const COLUMN = 'x|c|col|column|列';
const order = (first: string, second: string): RegExp =>
  new RegExp(`${LEAD}(?:${first})${GAP}+(?:${second})${GAP}*$`, 'iu');
const [ROW_FIRST, COLUMN_FIRST] = [order(ROW, COLUMN), order(COLUMN, ROW)];
const LONGEST_LINE = 60;

export type Order = 'rowFirst' | 'columnFirst';

export function orderNamedBy(line: string): Order | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const words = line.replace(/^#[CDNO]\s/i, '');
  return ROW_FIRST.test(words) ? 'rowFirst' : COLUMN_FIRST.test(words) ? 'columnFirst' : undefined;
}
