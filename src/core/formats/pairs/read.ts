/** Lists of live cells as pairs `x y`: Life 1.06, and the same with any punctuation and no header. */
import { cropped } from '../../life/cells/cellOps';
import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import { abs, cellRect, keyOf, min } from '../../life/geometry';
import type { Pattern } from '../../life/pattern';
import type { Message } from '../../messages/catalogue';
import { JSON_LABELS } from '../../messages/formats';
import { PAIR_PROBLEMS } from '../../messages/reading';
import { findLists } from '../json/lists';
import { editPairList } from '../json/pairList';
import { LIFE_HEADER } from '../life105/read';
import { type Order, orderNamedBy } from './axes';
import { COMMENT, commentFix, hasTrailingComments, type Reader, shortened } from '../reading/reader';
import { type Line, lineAt, linesInsertion, startOfLine, trimmed, trimmedLines } from '../text/lines';
import type { Output } from '../text/output';
import { needsRuleLine } from '../reading/ruleComments';
import { mapOfSpans, type Span } from '../text/spans';
import type { Body, TextRange, PatternChange, TextEdit } from '../types';

const PLAIN_PAIR = /^([+-]?\d{1,15})[ \t,]+([+-]?\d{1,15})$/;
const NUMBER = /(?:(?<!\d)[+-])?\d+(?:\.\d+)?/g;
/** What may stand before a pair that has its line to itself, in YAML and Markdown. */
const BULLET = /^(?:[-+] +)?$/;
const LONG_LABEL = /\b(?:row|col|column)(?=["']?\s*[:=])/gi;
const LONGEST_LABEL = 12;
const PUNCTUATION = /[^\s\d,;:=+|/()[\]{}<>"'.xXyY-]/;
/** A spreadsheet's pair of which one number is missing. */
const PAIR_WITH_A_GAP =
  /^(?:(?:nan|n\/?a|null|none|-?inf\w*)? *[,;] *-?\d+|-?\d+ *[,;] *(?:nan|n\/?a|null|none|-?inf\w*))$/i;

interface Pair extends TextRange {
  readonly x: string;
  readonly y: string;
  readonly line: Line;
  /** Set if labels say it, as in `y=1, x=5`. They outweigh a heading. */
  readonly order?: Order;
}

/** The part of a line before any comment. The labels `row` and `col` become `y` and `x`, padded to keep all places. */
function contentOf(line: Line): string {
  const comment = /#|\/\//.exec(line.text);
  return (comment ? line.text.slice(0, comment.index) : line.text).replace(LONG_LABEL, (label) =>
    (/^r/i.test(label) ? 'y' : 'x').padStart(label.length),
  );
}

function orderOfLabel(before: string): Order | undefined {
  const label = /([xy])["']?\s*[:=]\s*$/i.exec(before)?.[1].toLowerCase();
  if (label === undefined) return undefined;
  return label === 'y' ? 'rowFirst' : 'columnFirst';
}

/** The numbers of a line, if it holds only numbers and punctuation. */
export function numbersIn(line: Line): string[] | undefined {
  const content = contentOf(line).slice(0, 2000);
  return PUNCTUATION.test(content) ? undefined : (content.match(NUMBER) ?? []);
}

/** The pairs of one line. `odd` is told of a number that is left over or not whole. */
function* pairsIn(line: Line, odd?: (range: TextRange, message: Message) => void): Generator<Pair, void> {
  const content = contentOf(line);
  const hasLabels = /[xy]/i.test(content);
  let first: { digits: string; start: number; end: number } | undefined;
  for (const { 0: number, index } of content.matchAll(NUMBER)) {
    const token = {
      digits: number.replace(/\.0+$/, ''),
      start: line.start + index,
      end: line.start + index + number.length,
    };
    if (token.digits.includes('.')) return odd?.(token, PAIR_PROBLEMS.notWhole({ found: shortened(number) }));
    if (first) {
      const at = first.start - line.start;
      const order = hasLabels ? orderOfLabel(content.slice(Math.max(0, at - LONGEST_LABEL), at)) : undefined;
      yield { x: first.digits, y: token.digits, start: first.start, end: token.end, line, order };
    }
    first = first ? undefined : token;
  }
  if (first) odd?.(first, PAIR_PROBLEMS.half({ found: shortened(first.digits) }));
}

/** The punctuation of a line, apart from blanks and signs. */
const punctuationOf = (line: Line): string =>
  contentOf(line)
    .slice(0, 200)
    .replace(/[\d\s+-]/g, '');

/** The lines above the pairs that hold a count or a size: they have no pair, or are punctuated as no pair is. */
function headingsIn(text: string): Set<number> {
  const lines: Line[] = [];
  for (const line of trimmedLines(text)) {
    if (!COMMENT.test(line.text) && numbersIn(line)?.length && lines.push(line) > 4) break;
  }
  const isHeading = (line: Line, index: number): boolean => {
    const below = lines.slice(index + 1).map(punctuationOf);
    const isBare = punctuationOf(line) === '' && below.length > 1 && below.every((marks) => marks !== '');
    return [1, 3].includes(numbersIn(line)?.length ?? 0) || /^\d+ ?x ?\d/i.test(line.text) || isBare;
  };
  const count = lines.findIndex((line, index) => !isHeading(line, index));
  return new Set(lines.slice(0, Math.max(0, count)).map(({ start }) => start));
}

const inOrder = (pair: Pair, order: Order | undefined): Pair =>
  (pair.order ?? order) === 'rowFirst' ? { ...pair, x: pair.y, y: pair.x } : pair;

function* pairsFrom(
  text: string,
  headings: ReadonlySet<number>,
  order: Order | undefined,
  from = 0,
): Generator<Pair, void> {
  for (const line of trimmedLines(text, from)) {
    if (COMMENT.test(line.text) || PUNCTUATION.test(contentOf(line)) || headings.has(line.start)) continue;
    for (const pair of pairsIn(line)) yield inOrder(pair, order);
  }
}

/** A first pair that lies alone beyond all the others is as likely the size of a board as a cell. */
function refuseSize(reader: Reader, first: Pair | undefined, cells: Cells): void {
  if (!first || !PLAIN_PAIR.test(first.line.text) || cells.population < 4n) return;
  const [width, height] = [BigInt(first.x), BigInt(first.y)];
  if (cropped(cells, { left: 0n, top: 0n, width, height }).population !== cells.population - 1n) return;
  if (cells.stateAt({ x: width - 1n, y: height - 1n }) !== 0) return;
  reader.error(first, PAIR_PROBLEMS.maybeSize(), commentFix(first.line, '#D'));
}

export const readCoordinates = (reader: Reader): Body => readPairs(reader, false);
export const readLife106 = (reader: Reader): Body => readPairs(reader, true);

/** Reports a line that is neither a pair nor a comment. Once the pairs have begun, its numbers may stand for cells. */
function reportOtherLine(reader: Reader, line: Line, hasPairs: boolean, hasHeader: boolean): void {
  const content = contentOf(line);
  const hasLostNumber = PAIR_WITH_A_GAP.test(content.trim());
  const foreign = PUNCTUATION.exec(content);
  if (foreign && (hasPairs || hasHeader) && /^[([{]?[+-]?\d/.test(line.text)) {
    const start = line.start + foreign.index;
    reader.error({ start, end: start + 1 }, PAIR_PROBLEMS.notWhole({ found: foreign[0] }), commentFix(line, '#D'));
  } else if ((hasPairs && /\d/.test(content)) || hasLostNumber)
    reader.error(line, PAIR_PROBLEMS.command({ line: shortened(line.text) }), commentFix(line, '#D'));
  else reader.stray(line, hasHeader ? '#D' : '#');
}

function readPairs(reader: Reader, hasHeader: boolean): Body {
  const { text } = reader;
  const builder = new CellsBuilder();
  const headings = hasHeader ? new Set<number>() : headingsIn(text);
  let order: Order | undefined;
  let hasPairs = false;
  const allPairs = (from?: number): Generator<Pair, void> => pairsFrom(text, headings, order, from);
  for (const line of trimmedLines(text)) {
    const plain = headings.has(line.start) ? null : PLAIN_PAIR.exec(line.text);
    if (plain) {
      if (order === 'rowFirst') builder.addRun(Number(plain[2]), Number(plain[1]), 1);
      else builder.addRun(Number(plain[1]), Number(plain[2]), 1);
      hasPairs = true;
    } else if (!hasPairs && !hasHeader && !order && (order = orderNamedBy(line.text))) continue;
    else if (/^#P\s+[+-]?\d/i.test(line.text)) {
      if (hasPairs) reader.error(line, PAIR_PROBLEMS.laterBlock());
      else reader.warn(line, PAIR_PROBLEMS.block());
    } else if (COMMENT.test(line.text)) {
      if (!LIFE_HEADER.test(line.text)) reader.commentLine(line);
    } else if (PUNCTUATION.test(contentOf(line)) || headings.has(line.start) || /^\D*[xy.]\D*$/i.test(line.text))
      reportOtherLine(reader, line, hasPairs || (order !== undefined && /[,;\t]/.test(line.text)), hasHeader);
    else {
      for (const found of pairsIn(line, (range, message) => reader.error(range, message))) {
        const pair = inOrder(found, order);
        builder.addFarRun(reader.integer(pair.x, pair), reader.integer(pair.y, pair), 1n);
        hasPairs = true;
      }
    }
  }
  const cells = builder.build();
  const first = allPairs().next().value ?? undefined;
  if (!reader.hasErrors && !hasHeader && !order) refuseSize(reader, first, cells);
  const isRowFirst = order === 'rowFirst';
  return {
    cells,
    description: isRowFirst ? JSON_LABELS.rowFirstPairs() : undefined,
    isList:
      isRowFirst ||
      first?.order === 'rowFirst' ||
      (!hasHeader && /^\s*[[({]\s*[[({]/.test(text.replace(/^(?:\s*(?:#|\/\/).*)+/, ''))),
    hasMore: () => hasTrailingComments(text),
    map: mapOfSpans(function* ({ range }): Generator<Span> {
      for (const { start, end, x, y } of allPairs(range ? startOfLine(text, range.start) : 0)) {
        if (range && start >= range.end) return;
        yield { start, end, rect: cellRect({ x: BigInt(x), y: BigInt(y) }) };
      }
    }),
    *edits(change: PatternChange): Generator<TextEdit[]> {
      const { lists, loose } = findLists(text);
      if (lists.length === 1 && loose.length === 0) yield editPairList(text, lists[0], change, isRowFirst);
      const edits = [...countEdits(text, headings, cells, change), ...editPairs(text, allPairs(), change, isRowFirst)];
      yield edits;
      // The pair that is now first may look like a size.
      if (first) yield [linesInsertion(text, startOfLine(text, first.start), ['# x y']), ...edits];
    },
    ruleEdits: (rule) => [linesInsertion(text, first ? startOfLine(text, first.start) : text.length, [`#R ${rule}`])],
    tidy: (): TextEdit[] =>
      [...allPairs()]
        .filter(({ line }) => hasHeader && PLAIN_PAIR.test(line.text))
        .map(({ start, end, x, y }) => ({ start: startOfLine(text, start), end, text: `${BigInt(x)} ${BigInt(y)}` })),
  };
}

/** A count above the pairs that was true stays true. */
function countEdits(text: string, headings: ReadonlySet<number>, before: Cells, { after }: PatternChange): TextEdit[] {
  return [...headings]
    .map((start) => trimmed(lineAt(text, start)))
    .filter((line) => line.text === String(before.population))
    .map(({ start, end }) => ({ start, end, text: String(after.cells.population) }));
}

/** A pair with the brackets and labels that belong to it. */
function wholePair(text: string, { start, end, line }: Pair): TextRange {
  const before =
    /(?:[([{<]\s*)?(?:["']?(?:[xy]|row|col|column)["']?\s*[:=]\s*)?$/i.exec(
      text.slice(Math.max(line.start, start - LONGEST_LABEL), start),
    )?.[0] ?? '';
  const after = /^[([{<]/.test(before)
    ? (/^\s*[)\]}>]/.exec(text.slice(end, Math.min(line.end, end + 4)))?.[0] ?? '')
    : '';
  return { start: start - before.length, end: end + after.length };
}

function editPairs(text: string, pairs: Iterable<Pair>, { changes }: PatternChange, isRowFirst: boolean): TextEdit[] {
  const dying = new Set(changes.filter(({ state }) => state === 0).map(keyOf));
  const edits: TextEdit[] = [];
  let last: Pair | undefined;
  for (const pair of pairs) {
    last = pair;
    if (dying.size === 0 || !dying.has(keyOf({ x: BigInt(pair.x), y: BigInt(pair.y) }))) continue;
    const { start, end } = wholePair(text, pair);
    const { line } = pair;
    const rest = end + (/^[ \t,;]*/.exec(text.slice(end, Math.min(line.end, end + 20)))?.[0].length ?? 0);
    edits.push(
      BULLET.test(text.slice(line.start, start)) && rest === line.end
        ? { start: startOfLine(text, start), end: line.next, text: '' }
        : { start, end: rest, text: '' },
    );
  }
  const model = last && wholePair(text, last);
  const template = model ? text.slice(model.start, model.end).split(NUMBER) : ['', ' ', ''];
  const between = template[1] === '-' ? ' ' : template[1];
  const lead = last && model ? text.slice(last.line.start, model.start) : '';
  const bullet = BULLET.test(lead) ? lead : '';
  const spellsRowFirst = last?.order ? last.order === 'rowFirst' : isRowFirst;
  const born = changes
    .filter(({ state }) => state !== 0)
    .map(({ x, y }) => bullet + template[0] + (spellsRowFirst ? [y, x] : [x, y]).join(between) + template[2]);
  return born.length === 0
    ? edits
    : [...edits, linesInsertion(text, last ? lineAt(text, last.end).next : text.length, born)];
}

export function writeLife106(pattern: Pattern, out: Output): void {
  out.line('#Life 1.06');
  writePairs(pattern, out, '#D');
}

export function writeCoordinates(pattern: Pattern, out: Output): void {
  // The first word on the order counts, and a comment from another format must not be it.
  if (pattern.comments.some(orderNamedBy)) out.line('#C x y');
  writePairs(pattern, out, '#C');
}

function writePairs(pattern: Pattern, out: Output, commentMark: string): void {
  const { cells, rule } = pattern;
  const { left = 0n, top = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  const typicalLength = (start: bigint, size: bigint): number =>
    String(min(abs(start + size / 4n), abs(start + (size * 3n) / 4n))).length;
  out.expect(cells.population * BigInt(typicalLength(left, width) + typicalLength(top, height) + 2));

  out.labelledNotes(pattern, (text) => `${commentMark} ${text}`);
  if (needsRuleLine(pattern)) out.line(`#R ${rule.text}`);
  for (const { x, y } of cells) out.line(`${x} ${y}`);
}
