/** Where one board ends and the next begins. */
import { BLANK, byFrequency, lineOfPlaces, type SignLine } from './signs';

/** The rows of one board. */
export type RowBlock = readonly SignLine[];

/** For each line, its cells, or undefined if it is no row. */
export type FoundRows = readonly (SignLine | undefined)[];

export interface Cut {
  /** Set if nothing in the text parts the boards: the number of rows from one to the next. */
  readonly period?: number;
  /** Whether rows stop after their last live cell, so that an empty line is a row too. */
  readonly isRagged: boolean;
}

const isBlank = ({ signs }: SignLine): boolean => signs.trim() === '';

/** A row that was not printed, beside one that was. */
export const blankRowAt = (offset: number): SignLine => lineOfPlaces('', [], { start: offset, end: offset });

/** Rows of one length. The usual gap between rows is their spacing, and only a larger one parts two boards. */
function evenBlocks(rows: FoundRows): RowBlock[] {
  const numbers = [...rows.keys()].filter((number) => rows[number]?.signs);
  const [spacing] = byFrequency(numbers.slice(1).map((number, index) => number - numbers[index]));
  const blocks: SignLine[][] = [];
  for (const [index, number] of numbers.entries()) {
    const row = rows[number]!;
    const block = blocks.at(-1);
    const isNext = number - numbers[index - 1] <= spacing && !row.startsScreen;
    if (block && isNext && block[0].signs.length === row.signs.length) block.push(row);
    else blocks.push([row]);
  }
  // A single row is a ruled line or a number.
  return blocks.filter((block) => block.length > 1);
}

/** All that lies between two lines of text, made equally high. */
function raggedBlocks(rows: FoundRows): RowBlock[] {
  const all: SignLine[][] = [[]];
  for (const row of rows) {
    if (!row || row.startsScreen) all.push([]);
    if (row) all[all.length - 1].push(row);
  }
  const [usualHeight = 0] = byFrequency(all.filter((block) => !block.every(isBlank)).map(({ length }) => length));
  const blocks = all.filter((block) => block.length > 1 && (block.length === usualHeight || !block.every(isBlank)));
  const height = blocks.reduce(
    (most, block) => Math.max(most, block.findLastIndex((row) => !isBlank(row)) + 1),
    usualHeight,
  );
  return blocks.map((block, index) => {
    // A last board that is much lower than the others was cut short, and stays so.
    const isCutShort =
      index === blocks.length - 1 && block.length < usualHeight - 1 && block.length === all.at(-1)?.length;
    if (isCutShort) return block;
    return Array.from({ length: height }, (_, row) => block[row] ?? blankRowAt(block[block.length - 1].end));
  });
}

/** The rows that could belong to boards with nothing between them. */
export function streamOf(rows: FoundRows, isRagged: boolean): SignLine[] {
  const found = rows.filter((row) => row !== undefined);
  if (isRagged)
    return found.slice(
      Math.max(
        0,
        found.findIndex((row) => !isBlank(row)),
      ),
    );
  const [width] = byFrequency(found.map(({ signs }) => signs.length).filter((length) => length > 0));
  return found.filter(({ signs }) => signs.length === width);
}

/** A ragged stream starts at its first live cell. Its board may start higher: in the rows that no board ever uses. */
function rowsAboveFirstCell(stream: readonly SignLine[], period: number): number {
  const isUsed = Array<boolean>(period).fill(false);
  for (const [index, row] of stream.entries()) isUsed[index % period] ||= !isBlank(row);
  const lastUnused = isUsed.lastIndexOf(false);
  return lastUnused < 0 ? 0 : period - 1 - lastUnused;
}

function periodicBlocks(rows: FoundRows, period: number, isRagged: boolean): RowBlock[] {
  const printed = streamOf(rows, isRagged);
  if (printed.length === 0) return [];
  const above = isRagged ? rowsAboveFirstCell(printed, period) : 0;
  const stream = [...Array.from({ length: above }, () => blankRowAt(printed[0].start)), ...printed];
  const blocks: RowBlock[] = [];
  for (let start = 0; start < stream.length; start += period) blocks.push(stream.slice(start, start + period));
  if (!isRagged) return blocks;
  // The last board has no gap after it. It is whole if it reaches as far down as the others' cells do.
  const last = blocks.pop()!;
  const usedHeight = blocks.reduce((most, block) => Math.max(most, block.findLastIndex((row) => !isBlank(row)) + 1), 0);
  if (last.length < usedHeight) return last.every(isBlank) ? blocks : [...blocks, last];
  return [...blocks, Array.from({ length: period }, (_, row) => last[row] ?? blankRowAt(last[last.length - 1].end))];
}

export function blocksOf(rows: FoundRows, { period, isRagged }: Cut): RowBlock[] {
  if (period !== undefined) return periodicBlocks(rows, period, isRagged);
  return isRagged ? raggedBlocks(rows) : evenBlocks(rows);
}

/** Whether it is worth trying rows of any length. */
export function mayBeRagged(rows: FoundRows, alphabet: readonly string[]): boolean {
  const lengths = new Set(rows.flatMap((row) => (row && !isBlank(row) ? row.signs.length : [])));
  const hasTrimmedRow = rows.some((row) => row !== undefined && !row.signs.endsWith(BLANK));
  return alphabet.includes(BLANK) && hasTrimmedRow && (lengths.size > 1 || rows.some((row) => row?.signs === ''));
}
