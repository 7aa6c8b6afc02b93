/** Writes Life 1.05, whole or as edits of a text. */
import type { Cell } from '../../life/cells/cells';
import { ascending, max, min } from '../../life/geometry';
import { fullRuleText, type Pattern } from '../../life/pattern';
import { LIFE } from '../../life/rules/rule';
import { byRow, checkRowCount, editRow, type Row } from '../rows/rows';
import { linesInsertion } from '../text/lines';
import { onCentredGrid, type Output } from '../text/output';
import type { Symbols, TextEdit } from '../types';

export const SYMBOLS: Symbols = { alive: '*', dead: '.', separator: '', otherAlive: 'OoXx', hasLeadingBlanks: true };

/** The format's own limit on a line is 80 characters. */
const BLOCK_WIDTH = 80n;
/** After more empty rows than this, a new block starts. */
const LONGEST_GAP = 8n;
/** Blocks are gathered in memory before they are written, which takes about this much. */
const BYTES_PER_CELL = 20n;
/** `B36/S23`. Programs of this format's time know it only as `23/36`. */
const BIRTH_AND_SURVIVAL = /^B(\d*)\/S(\d*)$/;

interface RowOfBlock {
  readonly y: bigint;
  text: string;
}

export function writeLife105(pattern: Pattern, out: Output): void {
  const cells = onCentredGrid(pattern);
  out.expect(cells.population * BYTES_PER_CELL);
  out.line('#Life 1.05');
  out.labelledNotes(pattern, (text) => `#D ${text}`);
  const rule = fullRuleText(pattern);
  out.line(rule === LIFE.text ? '#N' : `#R ${rule.replace(BIRTH_AND_SURVIVAL, '$2/$1')}`);
  let count = 0;
  for (const line of blockLines(cells, cells.bounds?.left ?? 0n)) {
    checkRowCount(++count);
    out.line(line);
  }
}

/** Blocks may overlap. So a cell dies in every row that has it, and is born in one: an old one if it is near. */
export function editBlocks(text: string, rows: readonly Row[], changes: readonly Cell[]): TextEdit[] {
  const changesAt = byRow(changes);
  const unplacedBirths = new Set(changes.filter((cell) => cell.state !== 0));
  const changesOfRows = new Map<Row, Cell[]>();
  const giveToRow = (row: Row, width: bigint, takes: (cell: Cell) => boolean): void => {
    const taken = (changesAt.get(row.y) ?? []).filter(
      (cell) => cell.x >= row.x && cell.x < row.x + width && takes(cell),
    );
    if (taken.length === 0) return;
    for (const cell of taken) unplacedBirths.delete(cell);
    changesOfRows.set(row, [...(changesOfRows.get(row) ?? []), ...taken]);
  };
  const lengthOf = (row: Row): bigint => BigInt(row.end - row.start);
  const isUnplaced = (cell: Cell): boolean => unplacedBirths.has(cell);
  // First the cells that a row has a symbol for, and then the births that it can be made longer for.
  for (const row of rows) giveToRow(row, lengthOf(row), (cell) => cell.state === 0 || isUnplaced(cell));
  for (const row of rows) giveToRow(row, max(lengthOf(row), BLOCK_WIDTH), isUnplaced);

  const edits = [...changesOfRows].flatMap(([row, cells]) => editRow(text, row, SYMBOLS, cells));
  if (unplacedBirths.size === 0) return edits;
  const left = Array.from(unplacedBirths, ({ x }) => x).reduce(min);
  return [...edits, linesInsertion(text, text.length, [...blockLines(unplacedBirths, left)])];
}

/** Spells the cells as blocks, one strip after another. They come in reading order, and none lies before `left`. */
function* blockLines(cells: Iterable<Cell>, left: bigint): Generator<string, void> {
  const strips = [...stripsOf(cells, left)].sort(([a], [b]) => ascending(a, b));
  for (const [stripLeft, rows] of strips) {
    let nextY: bigint | undefined;
    for (const { y, text } of rows) {
      if (nextY === undefined || y - nextY > LONGEST_GAP) yield `#P ${stripLeft} ${y}`;
      else for (; nextY < y; nextY++) yield SYMBOLS.dead;
      yield text;
      nextY = y + 1n;
    }
  }
}

/** Cuts the cells into upright strips as wide as a block. Gives the occupied rows of each, by its left edge. */
function stripsOf(cells: Iterable<Cell>, left: bigint): Map<bigint, RowOfBlock[]> {
  const strips = new Map<bigint, RowOfBlock[]>();
  for (const { x, y } of cells) {
    const column = (x - left) % BLOCK_WIDTH;
    const stripLeft = x - column;
    const rows = strips.get(stripLeft) ?? [];
    if (rows.length === 0) strips.set(stripLeft, rows);
    if (rows.at(-1)?.y !== y) rows.push({ y, text: '' });
    const row = rows[rows.length - 1];
    row.text = row.text.padEnd(Number(column), SYMBOLS.dead) + SYMBOLS.alive;
  }
  return strips;
}
