/**
 * Reads Life 1.05: blocks of `.` and `*`, each placed by a `#P x y` line. An empty line is not a row.
 *
 *     #Life 1.05
 *     #D A glider
 *     #N
 *     #P -1 -1
 *     .*
 *     ..*
 *     ***
 *
 * Xlife's files are read here too: see xlife.ts.
 */
import { combined } from '../../life/cells/cellOps';
import { cellsOf } from '../../life/cells/cellsBuilder';
import type { Point } from '../../life/geometry';
import { ROW_PROBLEMS, XLIFE_PROBLEMS } from '../../messages/topics/reading';
import { isProse } from '../plaintext';
import { COMMENT, type Reader } from '../reading/reader';
import { readRows } from '../rows/drawnRows';
import { checkRowCount, mapOfRows, type Row } from '../rows/rows';
import { looksLikeHashRow, reportHashRow, withLeadingBlanks } from '../rows/slips';
import { type Line, startOfLine, trimmedLines } from '../text/lines';
import type { Body } from '../types';
import { editBlocks, SYMBOLS } from './write';
import {
  ANY_BLOCK_END,
  BLOCK_END,
  BLOCK_START,
  INCLUDE,
  integersIn,
  PAIR,
  START_OF_PAIRS,
  withIncludes,
  type XlifeBlock,
} from './xlife';

/** `#Life 1.05`, `#Life 1.06`, or only `#Life`. */
export const LIFE_HEADER = /^#\s?life(?:\s*(1\.0\d)\w?)?$/i;
/** `#N` by itself means the normal rule. With words after it, it is a name. */
const NORMAL_RULE = /^#N$/i;
const STARTS_WITH_P = /^#P/i;
/** `#P` as a tag, whatever follows it. `#Pulsar` is a comment. */
const PLACE_TAG = /^#P(?:\s|[-\d]|$)/i;
/** `#P -1 -1`, or `#P` by itself for the origin. */
const PLACE_LINE = /^#P(?:\s*([+-]?\d+)[\s,]+([+-]?\d+))?$/i;
/** Prose has at least one word. `?? --` is taken for a row with wrong symbols. */
const TWO_LETTERS = /\p{L}{2}/u;
const NOT_BLANK = /\S/;

/** What stands in one of Xlife's named blocks, or outside them all. */
interface BlockLines {
  readonly rows: Row[];
  readonly pairs: Point[];
  readonly includes: Line[];
}

const noLines = (): BlockLines => ({ rows: [], pairs: [], includes: [] });

export function readLife105(reader: Reader): Body {
  const { text } = reader;
  const sorter = new LineSorter(reader);
  for (const line of trimmedLines(text)) sorter.add(line);
  const { main, named } = sorter;

  const firstCharacter = text.search(NOT_BLANK);
  const indentation = firstCharacter - startOfLine(text, firstCharacter);
  const rows = withLeadingBlanks(reader, main.rows, indentation);
  const namedBlocks = new Map(Array.from(named, ([name, lines]) => [name, readBlock(reader, lines)]));
  const mainBlock = readBlock(reader, { ...main, rows });
  const hasIncludes = main.includes.length > 0;
  if (named.size > 0 && !hasIncludes) reader.warn({ start: 0, end: 0 }, XLIFE_PROBLEMS.unused());
  return {
    cells: hasIncludes ? withIncludes(reader, mainBlock, namedBlocks) : mainBlock.cells,
    hasMore: () => named.size > 0,
    map: mapOfRows(text, rows, SYMBOLS),
    edits: ({ changes }) => [editBlocks(text, rows, changes)],
  };
}

function readBlock(reader: Reader, { rows, pairs, includes }: BlockLines): XlifeBlock {
  const drawn = readRows(reader, rows, SYMBOLS).cells;
  return { cells: combined(drawn, 'plus', cellsOf(pairs)), includes };
}

/** Takes the lines in order. It gives each row its place and its block, and the notes and the rule to the reader. */
class LineSorter {
  /** All that is outside the named blocks. In a file that is not Xlife's, that is everything. */
  readonly main = noLines();
  readonly named = new Map<string, BlockLines>();
  private readonly hasNamedBlocks: boolean;
  private current = this.main;
  /** Where the next row starts, and what pairs count from. */
  private x = 0n;
  private y = 0n;
  /** Above the cells, `####` is a banner. Among them, it is a row that was drawn with the wrong symbol. */
  private isAmongCells = false;

  constructor(private readonly reader: Reader) {
    this.hasNamedBlocks = ANY_BLOCK_END.test(reader.text);
  }

  add(line: Line): void {
    const { reader, current } = this;
    const { text } = line;
    this.isAmongCells ||= current.rows.length > 0 || STARTS_WITH_P.test(text);
    if (this.hasNamedBlocks && this.addXlifeLine(line)) return;
    if (LIFE_HEADER.test(text)) return;
    if (INCLUDE.test(text)) current.includes.push(line);
    else if (PLACE_TAG.test(text)) this.readPlace(line);
    else if (NORMAL_RULE.test(text)) reader.rule.declare(undefined);
    else if (this.isAmongCells && text !== '#' && looksLikeHashRow(line)) reportHashRow(reader, line, SYMBOLS.alive);
    else if (COMMENT.test(text)) reader.commentLine(line);
    else if (isProse(text) && TWO_LETTERS.test(text)) reader.stray(line, '#D');
    else this.addRow(line);
  }

  private addRow({ start, end }: Line): void {
    const { rows } = this.current;
    rows.push({ start, end, x: this.x, y: this.y });
    checkRowCount(rows.length);
    this.y++;
  }

  private readPlace(line: Line): void {
    if (PLACE_LINE.test(line.text)) this.moveToPlaceIn(line);
    else this.reader.error(line, ROW_PROBLEMS.badBlock());
  }

  private moveToPlaceIn(line: Line): void {
    const [x = 0n, y = 0n] = integersIn(this.reader, line.text, line);
    this.x = x;
    this.y = y;
  }

  /** Returns false for a line that means nothing more in Xlife than in Life 1.05. */
  private addXlifeLine(line: Line): boolean {
    const name = BLOCK_START.exec(line.text)?.[1];
    if (name !== undefined) {
      this.enter(noLines());
      this.named.set(name, this.current);
    } else if (BLOCK_END.test(line.text)) this.enter(this.main);
    else if (START_OF_PAIRS.test(line.text)) this.moveToPlaceIn(line);
    else if (PAIR.test(line.text)) {
      const [x, y] = integersIn(this.reader, line.text, line);
      this.current.pairs.push({ x: this.x + x, y: this.y + y });
    } else return false;
    return true;
  }

  private enter(block: BlockLines): void {
    this.current = block;
    this.x = 0n;
    this.y = 0n;
  }
}
