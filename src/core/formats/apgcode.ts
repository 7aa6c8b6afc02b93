/**
 * A code such as `xq4_153`. It names a shape, with no place, rule or orientation. The part after the underscore spells
 * the cells, as life/cells/wechsler.ts explains.
 */
import type { Cells } from '../life/cells/cells';
import { CellsBuilder } from '../life/cells/cellsBuilder';
import { wechsler } from '../life/cells/wechsler';
import type { Pattern } from '../life/pattern';
import { APGCODE } from '../messages/topics/formats';
import { APGCODE_PROBLEMS } from '../messages/topics/reading';
import { characterAt, COMMENT, type Reader } from './reading/reader';
import { needsRuleLine } from './reading/ruleComments';
import { type Line, linesInsertion, trimmedLines } from './text/lines';
import type { Output } from './text/output';
import { mapOfSpans, type Span } from './text/spans';
import type { Body, PatternChange, TextEdit, WriteOptions } from './types';

/** `xs4_` is a still life of 4 cells, `xp2_` an oscillator of period 2, and `xq4_` a spaceship of period 4. */
export const APG_PREFIX = /^x[spq]\d+_/i;
const STRIP_HEIGHT = 5;
/** A longer code is read, but its text is not linked to its cells. That takes an object for each character. */
const LONGEST_MAPPED_CODE = 1_000_000;

// Each character is a digit in base 36. Those below `w` are columns of five cells, and `z` starts the next strip.
const DIGIT = /[\da-z]/i;
const BASE = 36;
const TWO_EMPTY_COLUMNS = parseInt('w', BASE);
const THREE_EMPTY_COLUMNS = parseInt('x', BASE);
/** The next digit says how many more than four. */
const MANY_EMPTY_COLUMNS = parseInt('y', BASE);
const FEWEST_OF_MANY = 4;

/** `bits` has the column's top cell, (x, y), in its lowest bit. */
type ColumnVisitor = (x: number, y: number, bits: number, offset: number) => void;

/** Visits each column that has a character of its own. Returns the offset of the first that does not belong. */
function walkCode({ text, start }: Line, visit: ColumnVisitor): number | undefined {
  const digitAt = (at: number): number | undefined =>
    DIGIT.test(text.charAt(at)) ? parseInt(text[at], BASE) : undefined;
  let x = 0;
  let y = 0;
  for (let at = text.indexOf('_') + 1; at < text.length; at++) {
    const digit = digitAt(at);
    if (digit === undefined) return start + at;
    if (digit < TWO_EMPTY_COLUMNS) visit(x++, y, digit, start + at);
    else if (digit === TWO_EMPTY_COLUMNS) x += 2;
    else if (digit === THREE_EMPTY_COLUMNS) x += 3;
    else if (digit === MANY_EMPTY_COLUMNS) {
      const more = digitAt(at + 1);
      if (more === undefined) return start + at;
      x += FEWEST_OF_MANY + more;
      at++;
    } else {
      x = 0;
      y += STRIP_HEIGHT;
    }
  }
  return undefined;
}

export function readApgcode(reader: Reader): Body {
  const code = findCode(reader);
  return {
    cells: readCells(reader, code),
    isDrawn: true,
    map: mapOfSpans(() => spansOf(code)),
    edits: (change) => [[codeEdit(reader.text, code, change)]],
  };
}

/** The code is the first line that is no comment. */
function findCode(reader: Reader): Line | undefined {
  let code: Line | undefined;
  for (const line of trimmedLines(reader.text)) {
    if (COMMENT.test(line.text)) reader.commentLine(line);
    else if (code) reader.stray(line, '#C');
    else if (APG_PREFIX.test(line.text)) code = line;
    else reader.error(line, APGCODE_PROBLEMS.noCode());
  }
  return code;
}

function readCells(reader: Reader, code: Line | undefined): Cells {
  const builder = new CellsBuilder();
  const addColumn: ColumnVisitor = (x, y, bits) => {
    for (let row = 0; row < STRIP_HEIGHT; row++) if ((bits >> row) & 1) builder.addRun(x, y + row, 1);
  };
  const stray = code && walkCode(code, addColumn);
  if (stray !== undefined) {
    const found = characterAt(reader.text, stray);
    reader.error(found, found.text === 'y' ? APGCODE_PROBLEMS.loneY() : APGCODE_PROBLEMS.stray({ found: found.text }));
  }
  return builder.build();
}

function spansOf(code: Line | undefined): Span[] {
  if (!code || code.text.length >= LONGEST_MAPPED_CODE) return [];
  const spans: Span[] = [];
  walkCode(code, (x, y, _bits, offset) => {
    const rect = { left: BigInt(x), top: BigInt(y), width: 1n, height: BigInt(STRIP_HEIGHT) };
    spans.push({ start: offset, end: offset + 1, rect });
  });
  return spans;
}

/** A code needs a prefix. Cells that are not known to repeat get that of a still life. */
const stillLifePrefix = (cells: Cells): string => `xs${cells.population}`;

function codeEdit(text: string, old: Line | undefined, { after: { cells }, apgPrefix }: PatternChange): TextEdit {
  const code = `${apgPrefix ?? stillLifePrefix(cells)}_${wechsler(cells)}`;
  return old ? { start: old.start, end: old.end, text: code } : linesInsertion(text, text.length, [code]);
}

export function writeApgcode(pattern: Pattern, out: Output, { apgcode }: WriteOptions): void {
  const { cells, rule } = pattern;
  const asItLies = wechsler(cells);
  const { left = 0n, top = 0n } = cells.bounds ?? {};
  if (left !== 0n || top !== 0n) out.warn(APGCODE.losesPosition());
  if (apgcode === undefined && cells.root !== 0) out.falsify(APGCODE.notPeriodic());
  if (apgcode !== undefined && !apgcode.endsWith(`_${asItLies}`)) out.warn(APGCODE.losesPhase());
  out.taggedNotes(pattern);
  if (needsRuleLine(pattern)) out.line(`#R ${rule.text}`);
  out.line(apgcode ?? `${stillLifePrefix(cells)}_${asItLies}`);
}
