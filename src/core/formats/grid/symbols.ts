/** From the symbols that a grid uses to how its cells are laid out on a line. */
import { SEPARATORS } from '../rows/rows';
import type { Symbols } from '../types';
import type { Alphabet } from './alphabet';
import type { LineShape } from './shape';

const DELIMITERS = [',', ';', '\t', '|'];
const RUN_OF_SEPARATORS = new RegExp(`[${SEPARATORS}]+`);
const SAMPLE_CHARACTERS = 1000;
/** The symbols that programs print twice, to make a square. */
const BLOCKS = '█▓▒';
/** One board shows that its cells are wide only if it has this many rows, and this many live cells side by side. */
const PROOF_OF_WIDE_CELLS = { rows: 3, cellsInARow: 3 } as const;

/** Where the cells stand on a line. */
export interface CellLayout {
  readonly symbols: Symbols;
  /** How many characters stand before the first cell. Only wide cells have any. */
  readonly margin: number;
}

/** `rows` are made of the alphabet alone. */
export function symbolsOf(text: string, alphabet: Alphabet, rows: readonly LineShape[]): Symbols {
  const { dead, otherAlive } = alphabet;
  const alive = alphabet.alive ?? (dead === '0' ? '1' : '#');
  if (dead !== undefined) return { alive, dead, separator: separatorOf(text, rows) };
  const delimiter = delimiterOf(text, rows);
  if (delimiter) return { alive, dead: '', separator: delimiter, otherAlive };
  return { alive, dead: ' ', separator: '', otherAlive };
}

function contentOf(text: string, { start, end }: LineShape): string {
  return text.slice(start, Math.min(end, start + SAMPLE_CHARACTERS));
}

/** The `, ` of `0, 1, 0`, if most rows have gaps. */
function separatorOf(text: string, rows: readonly LineShape[]): string {
  const withGaps = rows.filter(({ hasGaps }) => hasGaps);
  const withRoomForGaps = rows.filter(({ count }) => count > 1);
  if (withGaps.length * 2 <= withRoomForGaps.length) return '';
  return RUN_OF_SEPARATORS.exec(contentOf(text, withGaps[withGaps.length - 1]).trim())?.[0] ?? ' ';
}

/** The `,` of `,x,,x`, in a spreadsheet whose dead cells are empty. Most rows must have it. */
function delimiterOf(text: string, rows: readonly LineShape[]): string | undefined {
  const contains = (row: LineShape, mark: string): boolean => contentOf(text, row).includes(mark);
  // A row whose only live cell is its first has all its tabs after its content.
  const uses = (row: LineShape, mark: string): boolean =>
    contains(row, mark) || (mark === '\t' && text[row.end] === mark);
  const delimiter = DELIMITERS.find(
    (mark) => rows.some((row) => contains(row, mark)) && rows.filter((row) => uses(row, mark)).length * 2 > rows.length,
  );
  const isIndentation = delimiter === '\t' && rows.some((row) => contains(row, ' '));
  return isIndentation ? undefined : delimiter;
}

/** As `asWideCells`, for a single board. A few cells may stand apart by chance, so it takes more proof. */
export function asWideBoard(rows: () => Iterable<string>, narrow: Symbols): CellLayout | undefined {
  const wide = asWideCells(rows(), narrow);
  if (!wide) return undefined;
  const { alive, separator } = wide.symbols;
  const run = Array<string>(PROOF_OF_WIDE_CELLS.cellsInARow).fill(alive).join(separator);
  const all = [...rows()];
  return all.length >= PROOF_OF_WIDE_CELLS.rows && all.some((row) => row.includes(run)) ? wide : undefined;
}

/**
 * Characters are about half as wide as high, so programs print a blank after each cell (`* * *`), or each cell twice
 * (`██████`). Undefined unless all the rows read in one of these ways.
 */
export function asWideCells(rows: Iterable<string>, { alive, dead, separator }: Symbols): CellLayout | undefined {
  if (separator !== '' || alive.length > 1 || dead.length > 1) return undefined;
  let isDoubled = BLOCKS.includes(alive);
  let areEvenColumnsBlank = dead === ' ';
  let areOddColumnsBlank = dead === ' ';
  for (const row of rows) {
    for (let at = 0; at < row.length; at++) {
      const isEven = at % 2 === 0;
      if (row[at] !== ' ') {
        if (isEven) areEvenColumnsBlank = false;
        else areOddColumnsBlank = false;
      }
      const otherHalf = row[isEven ? at + 1 : at - 1];
      if ((row[at] === alive) !== (otherHalf === alive)) isDoubled = false;
    }
    if (!isDoubled && !areEvenColumnsBlank && !areOddColumnsBlank) return undefined;
  }
  if (isDoubled) return { symbols: { alive: alive + alive, dead: dead + dead, separator, isWide: true }, margin: 0 };
  return { symbols: { alive, dead, separator: ' ', isWide: true }, margin: areOddColumnsBlank ? 0 : 1 };
}
