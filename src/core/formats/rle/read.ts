import { CellsBuilder } from '../../life/cells/cellsBuilder';
import type { Grid } from '../../life/edges/topology';
import { difference, max, type Point } from '../../life/geometry';
import { boundedGridOf } from '../../life/ruleAndGrid';
import { RLE_PROBLEMS } from '../../messages/reading';
import { characterAt, COMMENT, type Reader, shortened } from '../reading/reader';
import { insertion, lineAt, trimmed, trimmedLines } from '../text/lines';
import { RULE_FILE_START } from '../reading/ruleChoice';
import { mapOfSpans, type Span, type Wanted } from '../text/spans';
import { States } from '../reading/states';
import type { Body, Fix, PatternChange, TextEdit } from '../types';
import { editRle } from './edit';
import { type Header, readHeader } from './header';
import { placeEdits, ruleEdits } from './headerEdits';
import { END, Items, NEXT_ROW, COMMENT_LINE, STRAY } from './items';
import { PlainItems } from './plainItems';
import { startOfProse } from './prose';
import { replaceRle } from './replace';
import { tidyRle } from './tidy';

/** Sums stay exact as doubles below this. Past it they are folded into bigints. */
const NEAR = 2 ** 50;
const LONG_DATA = 1000;

export function readRle(reader: Reader): Body {
  const header = readHeader(reader);
  const text = reader.text.slice(0, startOfProse(reader.text, header.dataStart));
  const { cells, dataEnd } = readData(reader, text, header.dataStart);
  readTrailingText(reader, text.length);
  const { left = 0n, top = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  const [needWidth, needHeight] = [left + width, top + height];
  const grid = boundedGridOf(reader.rule.resolve().grid);
  const corner = header.position ?? cornerOn(grid, header);
  const isPlacedBySize = grid !== undefined && !header.position;
  if (header.size && header.line && !reader.hasErrors) {
    const [statedWidth, statedHeight] = header.size;
    // Dead margins may go unwritten, so only a size that is too small is wrong. "x = 0, y = 0" says nothing.
    if (
      (statedWidth.value < needWidth || statedHeight.value < needHeight) &&
      (statedWidth.value !== 0n || statedHeight.value !== 0n)
    ) {
      const edits = [
        ...(isPlacedBySize ? placeEdits(text, header, corner) : []),
        { ...statedWidth, text: String(max(needWidth, statedWidth.value)) },
        { ...statedHeight, text: String(max(needHeight, statedHeight.value)) },
      ];
      const message = RLE_PROBLEMS.wrongSize({
        width: statedWidth.value,
        height: statedHeight.value,
        needWidth,
        needHeight,
      });
      reader.warn({ start: header.line.start, end: statedHeight.end }, message, {
        kind: 'correctSize',
        edits,
        isTidying: true,
      });
    }
  }
  const source = { text, header, corner, dataEnd, isPlacedBySize };
  return {
    cells: cells.moved(corner),
    shiftByChosenGrid:
      reader.rule.chosen.grid && !header.position
        ? difference(corner, cornerOn(boundedGridOf(reader.rule.declaredGrid), header))
        : undefined,
    map: mapOfSpans((wanted) => spansOf(text, header.dataStart, corner, wanted)),
    edits: (change: PatternChange): TextEdit[][] => [editRle(source, change)],
    generationEdits: (generation) => placeEdits(text, header, corner, generation),
    replacement: (after) => replaceRle(source, after),
    ruleEdits: (rule) => ruleEdits(header, rule),
    hasMore: () => hasOtherRuleFiles(reader),
    tidy: (): TextEdit[] => tidyRle(text, header),
  };
}

/** Without a position, a pattern is centred on a bounded grid by the size that its header states. */
function cornerOn(grid: Grid | undefined, { size, corner }: Header): Point {
  if (!grid) return { x: corner?.x?.value ?? 0n, y: corner?.y?.value ?? 0n };
  const [width, height] = [size?.[0].value ?? 0n, size?.[1].value ?? 0n];
  const fits =
    width > 0n &&
    height > 0n &&
    (grid.width === 0 || width <= grid.width) &&
    (grid.height === 0 || height <= grid.height);
  return fits ? { x: -(width / 2n), y: -(height / 2n) } : { x: BigInt(grid.left), y: BigInt(grid.top) };
}

/** Only the table that the pattern runs under is written with it. */
function hasOtherRuleFiles(reader: Reader): boolean {
  const { rule } = reader.rule.resolve();
  return [...reader.text.matchAll(RULE_FILE_START)].length > Number(rule.family === 'table' && rule.isInPattern);
}

function readData(reader: Reader, text: string, from: number): { cells: Body['cells']; dataEnd: number } {
  const states = new States(reader);
  const builder = new CellsBuilder(states.areKept);
  const items = new Items(text, from);
  let [x, y, farX, farY, isFar] = [0, 0, 0n, 0n, false];
  let dataEnd = from;
  const plain = new PlainItems(text, builder);
  for (;;) {
    if (!isFar && !states.areKept && text.length - items.end > LONG_DATA && plain.read(items.end, x, y))
      [items.end, dataEnd, x] = [plain.end, plain.end, plain.x];
    if (!items.next()) break;
    const { meaning, count } = items;
    if (items.isSplit) reader.warn(items, RLE_PROBLEMS.splitCount({ digits: shortened(items.digits) }));
    if (items.hasZeroForLetter) reportZero(reader, items);
    if (meaning < NEXT_ROW) {
      if (meaning === END) {
        readTrailingText(reader, items.end);
        return { cells: builder.build(), dataEnd };
      }
      reportOddity(reader, items);
      continue;
    }
    dataEnd = items.end;
    const state = meaning > 1 ? states.read(meaning, items) : meaning;
    if (!isFar && count < NEAR && x < NEAR && y < NEAR) {
      if (state > 0) builder.addRun(x, y, count, state);
      if (state === NEXT_ROW) y += count;
      x = state === NEXT_ROW ? 0 : x + count;
      continue;
    }
    if (!isFar) [farX, farY, isFar] = [BigInt(x), BigInt(y), true];
    const exact = reader.integer(items.digits, items);
    if (state > 0) builder.addFarRun(farX, farY, exact, state);
    if (state === NEXT_ROW) farY += exact;
    farX = state === NEXT_ROW ? 0n : farX + exact;
  }
  if (items.start < text.length) {
    reader.error(trimmed(lineAt(text, items.start)), RLE_PROBLEMS.endsInCount());
  } else if (dataEnd > from && !reader.hasErrors) {
    const fix: Fix = { kind: 'addEnd', edits: [insertion(dataEnd, '!')], isTidying: true };
    reader.warn({ start: dataEnd - 1, end: dataEnd }, RLE_PROBLEMS.noEnd(), fix);
  }
  return { cells: builder.build(), dataEnd };
}

function reportZero(reader: Reader, { start, symbolStart, meaning }: Items): void {
  const at = meaning === END ? reader.text.lastIndexOf('0', symbolStart) : start;
  const zero = { start: at, end: at + 1 };
  reader.error(zero, RLE_PROBLEMS.zero(), { kind: 'zeroToLetter', edits: [{ ...zero, text: 'o' }] });
}

function reportOddity(reader: Reader, items: Items): void {
  if (items.meaning === COMMENT_LINE) {
    const { range } = reader.rule;
    reader.commentLine(trimmed(lineAt(reader.text, items.start)));
    // The rule that the header has counts, as it does in Golly.
    if (range) reader.rule.declare(range);
    else if (reader.rule.range) reader.error(items, RLE_PROBLEMS.lateRule());
  } else if (items.meaning === STRAY) {
    const found = characterAt(reader.text, items.symbolStart);
    items.end = found.end;
    reader.error(found, RLE_PROBLEMS.stray({ found: found.text }));
  }
}

function readTrailingText(reader: Reader, from: number): void {
  for (const line of trimmedLines(reader.text, from)) {
    if (line.text.search(RULE_FILE_START) === 0) return;
    if (/^x\s*=\s*\d+\s*,\s*y\s*=/i.test(line.text)) reader.warn(line, RLE_PROBLEMS.secondPattern());
    reader.comment(COMMENT.test(line.text) ? line.text.replace(/^(?:#[CD](?: |$)|# ?)/i, '') : line.text, line);
  }
}

export function* spansOf(text: string, from: number, corner: Point, { range, cell }: Wanted): Generator<Span> {
  let { x, y } = corner;
  // Columns are only worth counting in rows that can match.
  const firstRow = range ? text.lastIndexOf('$', range.start) : 0;
  const rowIsKnown = range !== undefined && !text.slice(from, Math.max(from, range.start)).includes('#');
  for (const items = new Items(text, from); items.next() && items.meaning !== END;) {
    if (range ? items.start >= range.end : cell && y > cell.y) return;
    if (items.meaning === NEXT_ROW) [x, y] = [corner.x, y + items.exactCount];
    if (items.meaning < 0 || (rowIsKnown && items.end <= firstRow) || (cell && y !== cell.y)) continue;
    const width = items.exactCount;
    yield { start: items.start, end: items.end, rect: { left: x, top: y, width, height: 1n } };
    x += width;
  }
}
