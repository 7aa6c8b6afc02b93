/** Blocks of `.` and `*`, each placed by a `#P x y` line. An empty line is not a row. */
import { combined } from '../../life/cells/cellOps';
import type { Cell, Cells } from '../../life/cells/cells';
import { cellsOf } from '../../life/cells/cellsBuilder';
import { ascending, min, type Point } from '../../life/geometry';
import { fullRuleText, type Pattern } from '../../life/pattern';
import { LIFE } from '../../life/rules/rule';
import { ROW_PROBLEMS, XLIFE_PROBLEMS } from '../../messages/reading';
import { isProse } from '../plaintext';
import { COMMENT, type Reader } from '../reading/reader';
import { readRows } from '../rows/drawnRows';
import { type Line, linesInsertion, startOfLine, trimmedLines } from '../text/lines';
import { onCentredGrid, type Output } from '../text/output';
import { byRow, checkRowCount, editRow, mapOfRows, type Row } from '../rows/rows';
import { looksLikeHashRow, reportHashRow, withLeadingBlanks } from '../rows/slips';
import type { Body, PatternChange, Symbols, TextEdit } from '../types';
import { BLOCK_END, BLOCK_START, INCLUDE, withIncludes, type XlifeBlock } from './xlife';

const SYMBOLS: Symbols = { alive: '*', dead: '.', separator: '', otherAlive: 'OoXx', hasLeadingBlanks: true };
/** The format's own limit on a line is 80 characters. */
const BLOCK_WIDTH = 80n;
const LONGEST_GAP = 8n;

export const LIFE_HEADER = /^#\s?life(?:\s*(1\.0\d)\w?)?$/i;

/** What stands in one of Xlife's named blocks, or outside them all. */
interface Section {
  readonly rows: Row[];
  readonly pairs: Point[];
  readonly includes: Line[];
}

const emptySection = (): Section => ({ rows: [], pairs: [], includes: [] });

export function readLife105(reader: Reader): Body {
  const { text } = reader;
  const main = emptySection();
  const named = new Map<string, Section>();
  const hasBlocks = /#E[ \t]*$/m.test(text);
  let section = main;
  let [x, y] = [0n, 0n];
  let hasBegun = false;
  for (const line of trimmedLines(text)) {
    hasBegun ||= section.rows.length > 0 || /^#P/i.test(line.text);
    const name = hasBlocks ? BLOCK_START.exec(line.text)?.[1] : undefined;
    const pair = /^([+-]?\d+)[ \t]+([+-]?\d+)$/.exec(line.text);
    if (name !== undefined || (hasBlocks && BLOCK_END.test(line.text))) {
      [section, x, y] = [name === undefined ? main : emptySection(), 0n, 0n];
      if (name !== undefined) named.set(name, section);
    } else if (INCLUDE.test(line.text)) section.includes.push(line);
    else if (hasBlocks && /^#[AR](?:\s+[+-]?\d+){0,2}$/.test(line.text)) {
      [x = 0n, y = 0n] = (line.text.match(/[+-]?\d+/g) ?? []).map((digits) => reader.integer(digits, line));
    } else if (pair && hasBlocks)
      section.pairs.push({ x: x + reader.integer(pair[1], line), y: y + reader.integer(pair[2], line) });
    else if (/^#P(?:\s|[-\d]|$)/i.test(line.text)) {
      const place = /^#P(?:\s*([+-]?\d+)[\s,]+([+-]?\d+))?$/i.exec(line.text);
      if (place) [x, y] = [reader.integer(place.at(1) ?? '0', line), reader.integer(place.at(2) ?? '0', line)];
      else reader.error(line, ROW_PROBLEMS.badBlock());
    } else if (/^#N$/i.test(line.text)) reader.rule.declare(undefined);
    else if (LIFE_HEADER.test(line.text)) continue;
    else if (looksLikeHashRow(line) && line.text.length > 1 && hasBegun) reportHashRow(reader, line, SYMBOLS.alive);
    else if (COMMENT.test(line.text)) reader.commentLine(line);
    else if (isProse(line.text) && /\p{L}{2}/u.test(line.text)) reader.stray(line, '#D');
    else checkRowCount(section.rows.push({ start: line.start, end: line.end, x, y: y++ }));
  }
  const rows = withLeadingBlanks(reader, main.rows, text.search(/\S/) - startOfLine(text, text.search(/\S/)));
  const blockOf = (own: Section): XlifeBlock => ({
    includes: own.includes,
    cells: combined(readRows(reader, own.rows, SYMBOLS).cells, 'plus', cellsOf(own.pairs)),
  });
  const blocks = new Map(Array.from(named, ([name, own]) => [name, blockOf(own)]));
  const outside = blockOf({ ...main, rows });
  if (named.size > 0 && main.includes.length === 0) reader.warn({ start: 0, end: 0 }, XLIFE_PROBLEMS.unused());
  return {
    cells: main.includes.length > 0 ? withIncludes(reader, outside, blocks) : outside.cells,
    hasMore: () => named.size > 0,
    map: mapOfRows(text, rows, SYMBOLS),
    edits: (change: PatternChange): TextEdit[][] => [editBlocks(text, rows, change.changes)],
  };
}

/** Blocks unite, so a cell dies in all of them and is born in one: the first that reaches it, or a new one. */
function editBlocks(text: string, rows: readonly Row[], changes: readonly Cell[]): TextEdit[] {
  const changed = byRow(changes);
  const unplaced = new Set(changes.filter((cell) => cell.state !== 0));
  const own = new Map<Row, Cell[]>();
  for (const reach of [0n, BLOCK_WIDTH]) {
    for (const row of rows) {
      const length = BigInt(row.end - row.start);
      const taken = (changed.get(row.y) ?? []).filter((cell) => {
        const isNear = cell.x >= row.x && (cell.x - row.x < length || cell.x - row.x < reach);
        return isNear && (cell.state === 0 ? reach === 0n : unplaced.delete(cell));
      });
      if (taken.length > 0) own.set(row, [...(own.get(row) ?? []), ...taken]);
    }
  }
  const edits = [...own].flatMap(([row, cells]) => editRow(text, row, SYMBOLS, cells));
  return unplaced.size === 0 ? edits : [...edits, linesInsertion(text, text.length, [...blockLines(unplaced)])];
}

/** Cuts the cells, which come in reading order, into columns of blocks. */
function* blockLines(cells: Iterable<Cell> | Cells, left?: bigint): Generator<string, void> {
  const strips = new Map<bigint, { y: bigint; row: string }[]>();
  const origin = left ?? [...cells].map(({ x }) => x).reduce(min);
  for (const { x, y } of cells) {
    const start = x - ((x - origin) % BLOCK_WIDTH);
    const strip = strips.get(start) ?? [];
    if (strip.length === 0) strips.set(start, strip);
    if (strip.at(-1)?.y !== y) strip.push({ y, row: '' });
    const last = strip[strip.length - 1];
    last.row = `${last.row.padEnd(Number(x - start), '.')}*`;
  }
  for (const [start, strip] of [...strips].sort(([a], [b]) => ascending(a, b))) {
    let next: bigint | undefined;
    for (const { y, row } of strip) {
      if (next === undefined || y - next > LONGEST_GAP) yield `#P ${start} ${y}`;
      else for (; next < y; next++) yield '.';
      yield row;
      next = y + 1n;
    }
  }
}

export function writeLife105(pattern: Pattern, out: Output): void {
  const cells = onCentredGrid(pattern);
  // Blocks are gathered in memory before they are written, which takes some tens of bytes a cell.
  out.expect(cells.population * 20n);
  out.line('#Life 1.05');
  out.labelledNotes(pattern, (text) => `#D ${text}`);
  const rule = fullRuleText(pattern);
  // Programs of this format's time know only the spelling with survival first.
  out.line(rule === LIFE.text ? '#N' : `#R ${rule.replace(/^B(\d*)\/S(\d*)$/, '$2/$1')}`);
  let count = 0;
  for (const line of blockLines(cells, cells.bounds?.left ?? 0n)) {
    checkRowCount(++count);
    out.line(line);
  }
}
