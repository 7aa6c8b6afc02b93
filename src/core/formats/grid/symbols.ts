/** From the symbols that a grid uses to how its cells are laid out on a line. */
import { SEPARATORS } from '../rows/rows';
import type { Symbols } from '../types';
import type { Alphabet, Sketch } from './alphabet';

/** `rows` are made of the alphabet alone. */
export function symbolsOf(text: string, alphabet: Alphabet, rows: readonly Sketch[]): Symbols {
  const { alive = alphabet.dead === '0' ? '1' : '#', dead, otherAlive } = alphabet;
  const content = ({ start, end }: Sketch): string => text.slice(start, Math.min(end, start + 1000));
  if (dead === undefined) {
    // A row whose only live cell is its first has all its tabs after its content.
    const isDelimiter = (mark: string): boolean =>
      rows.some((row) => content(row).includes(mark)) &&
      rows.filter((row) => content(row).includes(mark) || (mark === '\t' && text[row.end] === mark)).length * 2 >
        rows.length;
    const delimiter = [',', ';', '\t', '|'].find(isDelimiter);
    const isIndentedWithTabs = delimiter === '\t' && rows.some((row) => content(row).includes(' '));
    return delimiter && !isIndentedWithTabs
      ? { alive, dead: '', separator: delimiter, otherAlive }
      : { alive, dead: ' ', separator: '', otherAlive };
  }
  const apart = rows.filter((row) => row.hasGaps);
  if (apart.length * 2 <= rows.filter((row) => row.count > 1).length) return { alive, dead, separator: '' };
  const separator = new RegExp(`[${SEPARATORS}]+`).exec(content(apart[apart.length - 1]).trim())?.[0] ?? ' ';
  return { alive, dead, separator };
}

/** One board is too little to be sure that its cells are wide, unless three of them stand in a row. */
export function asWideBoard(rows: () => Iterable<string>, narrow: Symbols): ReturnType<typeof asWideCells> {
  const wide = asWideCells(rows(), narrow);
  if (!wide) return undefined;
  const run = Array<string>(3).fill(wide.symbols.alive).join(wide.symbols.separator);
  const all = [...rows()];
  return all.length > 2 && all.some((row) => row.includes(run)) ? wide : undefined;
}

/**
 * Characters are about half as wide as high, so programs print a blank after each cell, or each cell twice. Returns the
 * symbols under which all the rows read in that way, and the characters before the first cell.
 */
export function asWideCells(
  rows: Iterable<string>,
  { alive, dead, separator }: Symbols,
): { symbols: Symbols; margin: number } | undefined {
  if (separator !== '' || alive.length > 1 || dead.length > 1) return undefined;
  let isDoubled = '█▓▒'.includes(alive);
  // Whether the even columns, and the odd ones, are still all blank.
  const isBlank = [dead === ' ', dead === ' '];
  for (const row of rows) {
    for (let at = 0; at < row.length; at++) {
      if (row[at] !== ' ') isBlank[at & 1] = false;
      if ((row[at] === alive) !== (row[at ^ 1] === alive)) isDoubled = false;
    }
    if (!isDoubled && !isBlank[0] && !isBlank[1]) return undefined;
  }
  return isDoubled
    ? { symbols: { alive: alive + alive, dead: dead + dead, separator, isWide: true }, margin: 0 }
    : { symbols: { alive, dead, separator: ' ', isWide: true }, margin: isBlank[1] ? 0 : 1 };
}
