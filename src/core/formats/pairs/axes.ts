/** A heading or a comment above pairs may say which number comes first, as in `# Cells (row, col)`. */

/** Punctuation, and perhaps words that end in a colon or a bracket: the `# Cells (` above. */
const LEAD = String.raw`^[^\p{L}\d]*(?:\p{L}[\p{L} ]*[:：(（[][^\p{L}\d]*)?`;
const PUNCTUATION = String.raw`[^\p{L}\d]`;
/** The name may be part of a longer one, as in `pos_y` and `row_index`. */
const axis = (names: string): string =>
  `(?:(?:pos|cell|grid)[_ -]?)?(?:${names})(?:[_ -]?(?:index|idx|number|no|pos|position|coord|coordinate))?`;
const ROW = axis('y|r|row|line|行');
const COLUMN = axis('x|c|col|column|列');
const inOrder = (first: string, second: string): RegExp =>
  new RegExp(`${LEAD}${first}${PUNCTUATION}+${second}${PUNCTUATION}*$`, 'iu');
const ROW_FIRST = inOrder(ROW, COLUMN);
const COLUMN_FIRST = inOrder(COLUMN, ROW);
/** The letter of `#C ` is no column. */
const MARK_WITH_LETTER = /^#[CDNO]\s/i;
const COLUMN_SEPARATOR = /[,;\t]/;
const LONGEST_LINE = 60;

export type Order = 'rowFirst' | 'columnFirst';

export function orderNamedBy(line: string): Order | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const words = line.replace(MARK_WITH_LETTER, '');
  if (ROW_FIRST.test(words)) return 'rowFirst';
  return COLUMN_FIRST.test(words) ? 'columnFirst' : undefined;
}

/** Whether the heading of a table names both coordinates, and other columns besides, as `id,x,y` does. */
export function namesMoreThanAxes(heading: string): boolean {
  const columns = heading.split(COLUMN_SEPARATOR).map((name) => name.trim().replaceAll('"', ''));
  const has = (names: string): boolean => columns.some((name) => new RegExp(`^${names}$`, 'i').test(name));
  return columns.length > 2 && has(ROW) && has(COLUMN);
}
