/** A heading or a comment above pairs may say which number comes first. */
const LEAD = String.raw`^[^\p{L}\d]*(?:\p{L}[\p{L} ]*[:：(（[][^\p{L}\d]*)?`;
const GAP = String.raw`[^\p{L}\d]`;
/** The name may be part of a longer one, as in `pos_y` and `row_index`. */
const axis = (names: string): string =>
  `(?:(?:pos|cell|grid)[_ -]?)?(?:${names})(?:[_ -]?(?:index|idx|number|no|pos|position|coord|coordinate))?`;
const ROW = axis('y|r|row|line|行');
const COLUMN = axis('x|c|col|column|列');
const order = (first: string, second: string): RegExp => new RegExp(`${LEAD}${first}${GAP}+${second}${GAP}*$`, 'iu');
const [ROW_FIRST, COLUMN_FIRST] = [order(ROW, COLUMN), order(COLUMN, ROW)];
const LONGEST_LINE = 60;

export type Order = 'rowFirst' | 'columnFirst';

export function orderNamedBy(line: string): Order | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const words = line.replace(/^#[CDNO]\s/i, '');
  return ROW_FIRST.test(words) ? 'rowFirst' : COLUMN_FIRST.test(words) ? 'columnFirst' : undefined;
}

/** Whether the heading of a table names both coordinates, and other columns besides. */
export function namesMoreThanAxes(heading: string): boolean {
  const columns = heading.split(/[,;\t]/).map((name) => name.trim().replaceAll('"', ''));
  const has = (names: string): boolean => columns.some((name) => new RegExp(`^${names}$`, 'i').test(name));
  return columns.length > 2 && has(ROW) && has(COLUMN);
}
