/**
 * Lines around a board that are no cells: indentation and gaps where dead cells are blank, or a frame that is drawn
 * with the live sign. A ring of visible dead cells is never taken off, since that would hide a border that the
 * program forgets to step.
 */
import type { Cut, RowBlock } from './cuts';
import { BLANK, byFrequency, partOfLine } from './signs';

export interface Margins {
  readonly rows: 'kept' | 'off';
  /** Ragged rows do not show how wide the board is, so it may be `wider` than the longest of them. */
  readonly columns: 'kept' | 'off' | 'wider';
}

export const AS_PRINTED: Margins = { rows: 'kept', columns: 'kept' };

/** How many lines in a row, from 0, hold nothing but one sign that may be a margin. */
function countMarginLines(
  most: number,
  signsAt: (line: number) => Iterable<string>,
  mayBeMargin: (sign: string) => boolean,
): number {
  const isMargin = (line: number): boolean => {
    let only: string | undefined;
    for (const sign of signsAt(line)) {
      only ??= sign;
      if (sign !== only || !mayBeMargin(sign)) return false;
    }
    return true;
  };
  let count = 0;
  while (count < most && isMargin(count)) count++;
  return count;
}

function withoutMarginRows(blocks: readonly RowBlock[], mayBeMargin: (sign: string) => boolean): RowBlock[] {
  const [height] = byFrequency(blocks.map(({ length }) => length));
  const isLast = (block: RowBlock): boolean => block === blocks.at(-1);
  const usual = blocks.filter((block) => block.length === height);
  function* signsOfRow(row: number): Generator<string> {
    for (const block of usual) yield* block[row].signs;
  }
  const top = countMarginLines(height, signsOfRow, mayBeMargin);
  const bottom = countMarginLines(height - top, (line) => signsOfRow(height - 1 - line), mayBeMargin);
  // The last board may lack the margin below it.
  const hasMargins = (block: RowBlock): boolean => block.length === height || (isLast(block) && block.length < height);
  return blocks.map((block) => (hasMargins(block) ? block.slice(top, height - bottom) : block));
}

function withoutMarginColumns(blocks: readonly RowBlock[], mayBeMargin: (sign: string) => boolean): RowBlock[] {
  const [width] = byFrequency(blocks.map((block) => block[0].signs.length));
  const isUsual = (block: RowBlock): boolean => block[0].signs.length === width;
  function* signsOfColumn(column: number): Generator<string> {
    for (const block of blocks.filter(isUsual)) for (const { signs } of block) yield signs[column];
  }
  const left = countMarginLines(width, signsOfColumn, mayBeMargin);
  const right = countMarginLines(width - left, (line) => signsOfColumn(width - 1 - line), mayBeMargin);
  return blocks.map((block) => (isUsual(block) ? block.map((row) => partOfLine(row, left, width - right)) : block));
}

/** Ragged rows get the blanks that were trimmed from them, and `extra` more. */
function madeEven(blocks: readonly RowBlock[], extra: number): RowBlock[] {
  const longest = blocks.flat().reduce((most, { signs }) => Math.max(most, signs.length), 0);
  return blocks.map((block) => block.map((row) => ({ ...row, signs: row.signs.padEnd(longest + extra) })));
}

export function withMargins(
  printed: readonly RowBlock[],
  { rows, columns }: Margins,
  { isRagged, period }: Cut,
  alive: readonly string[],
): readonly RowBlock[] {
  const mayBeMargin = (sign: string): boolean => sign === BLANK || alive.includes(sign);
  // A ruled line of the dead sign, as long as a row, may be all that parts the boards.
  const mayBeMarginRow = (sign: string): boolean => period !== undefined || mayBeMargin(sign);
  const hasCells = (block: RowBlock): boolean => block.length > 0 && block[0].signs !== '';
  let blocks = isRagged ? madeEven(printed, columns === 'wider' ? 1 : 0) : printed;
  if (rows === 'off' && blocks.length > 0) blocks = withoutMarginRows(blocks, mayBeMarginRow).filter(hasCells);
  if (columns === 'off' && blocks.length > 0) blocks = withoutMarginColumns(blocks, mayBeMargin);
  return blocks.filter(hasCells);
}
