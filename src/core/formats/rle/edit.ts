/**
 * Changes RLE in place. Rows that keep their cells keep their text. What lies between two such rows is spelled anew, as
 * the writer would spell it, with its comments and with the line ends that stood before its rows.
 */
import type { Cell } from '../../life/cells/cells';
import { ascending, max, min, type Point } from '../../life/geometry';
import { fullRuleText } from '../../life/pattern';
import { indentationAt, lineAt, lineEndOf, linesInsertion } from '../text/lines';
import { byRow } from '../rows/rows';
import type { PatternChange, TextEdit, TextRange } from '../types';
import type { Header } from './header';
import { headerEdits } from './headerEdits';
import { COMMENT_LINE, END, item, Items, LINE_LENGTH, NEXT_ROW, symbolOf } from './items';

export interface RleSource {
  /** It stops where prose follows data that has no "!". */
  readonly text: string;
  readonly header: Header;
  readonly corner: Point;
  /** The end of the last item before "!". */
  readonly dataEnd: number;
  /** Whether the stated size decides where the pattern lies. */
  readonly isPlacedBySize: boolean;
}

interface RowInText extends TextRange {
  readonly y: bigint;
  /** Without a dead run at its end. */
  readonly width: bigint;
}

interface Run {
  length: bigint;
  readonly state: number;
}

interface Data {
  readonly rows: readonly RowInText[];
  readonly comments: readonly TextRange[];
  /** Of the first item, which may be "!". */
  readonly start?: number;
  readonly hasLetters: boolean;
}

function surveyData({ text, header, corner }: RleSource): Data {
  const rows: RowInText[] = [];
  const comments: TextRange[] = [];
  let start: number | undefined;
  let hasLetters = false;
  let row: { y: bigint; start: number; end: number; width: bigint } | undefined;
  let [x, y] = [0n, corner.y];
  for (const items = new Items(text, header.dataStart); items.next();) {
    if (items.meaning === COMMENT_LINE) {
      comments.push({ start: items.start, end: items.end });
      continue;
    }
    start ??= items.start;
    if (items.meaning === END) break;
    if (items.meaning === NEXT_ROW) {
      [x, y, row] = [0n, y + items.exactCount, undefined];
      continue;
    }
    if (!row) rows.push((row = { y, start: items.start, end: 0, width: 0n }));
    x += items.exactCount;
    row.end = items.end;
    if (items.meaning > 0) row.width = x;
    hasLetters ||= text[items.end - 1] < 'a';
  }
  return { rows, comments, start, hasLetters };
}

/** The runs of a row from `left` on, after the changes, with no dead run at the end. */
function changedRuns(
  { text, corner }: RleSource,
  row: RowInText | undefined,
  changes: readonly Cell[],
  left: bigint,
): Run[] {
  const runs: Run[] = [];
  let x = left;
  let next = 0;
  const extend = (end: bigint, state: number): void => {
    const last = runs.at(-1);
    if (end <= x) return;
    if (last?.state === state) last.length += end - x;
    else runs.push({ length: end - x, state });
    x = end;
  };
  const extendWithChanges = (end: bigint, state: number): void => {
    for (; next < changes.length && changes[next].x < end; next++) {
      extend(changes[next].x, state);
      if (changes[next].x >= left) extend(changes[next].x + 1n, changes[next].state);
    }
    extend(end, state);
  };
  extendWithChanges(corner.x, 0);
  for (const items = new Items(text, row?.start ?? text.length); row && items.end < row.end && items.next();)
    if (items.meaning >= 0) extendWithChanges(x + items.exactCount, items.meaning);
  extendWithChanges((changes.at(-1)?.x ?? x) + 1n, 0);
  if (runs.at(-1)?.state === 0) runs.pop();
  return runs;
}

/** Fills lines of at most 70 characters, starting in the middle of one. */
class Filler {
  text = '';

  constructor(
    public column: number,
    private readonly newLine: string,
  ) {}

  breakLine(): void {
    if (this.column > 0) [this.text, this.column] = [this.text + this.newLine, 0];
  }

  makeRoom(length: number): void {
    if (length > 0 && this.column + length > LINE_LENGTH) this.breakLine();
  }

  add(next: string): void {
    this.makeRoom(next.length);
    this.text += next;
    this.column += next.length;
  }

  addLine(line: string): void {
    this.breakLine();
    this.text += line + this.newLine;
  }
}

export function editRle(source: RleSource, { changes, after }: PatternChange): TextEdit[] {
  const { text, corner, dataEnd } = source;
  const data = surveyData(source);
  const births = changes.filter(({ state }) => state !== 0);
  const left = births.reduce((least, { x }) => min(least, x), corner.x);
  const top = births.reduce((least, { y }) => min(least, y), corner.y);
  const lettered =
    data.hasLetters ||
    (after.cells.nodes.manyStates && data.rows.length === 0) ||
    births.some(({ state }) => state > 1);
  const changed = byRow(changes);
  const old = new Map(data.rows.map((row) => [row.y, row]));
  const start = data.start ?? text.length;
  const newLine = lineEndOf(text) + indentationAt(text, data.rows.at(-1)?.start ?? start);
  const startsLine = (offset: number): boolean => /[\r\n][ \t]*$/.test(text.slice(Math.max(0, offset - 80), offset));

  const edits: TextEdit[] = [];
  const size = { width: 0n, height: 0n };
  const grow = (y: bigint, width: bigint): void =>
    void Object.assign(size, { width: max(size.width, width), height: y + 1n - top });
  let from = { offset: start, y: top };
  let respelled = { offset: 0, column: 0 };
  let waiting: bigint[] = [];
  let comment = data.comments.findLastIndex(({ end }) => end <= start) + 1;

  /** Spells the waiting rows, from the last row that stays up to `next`, or to the end. */
  const respell = (next?: RowInText): void => {
    const end = next?.start ?? Math.max(dataEnd, start);
    const lineStart = text.slice(respelled.offset, from.offset).search(/[\r\n][^\r\n]*$/);
    const kept = text.slice(respelled.offset + lineStart + 1, from.offset).trimStart();
    const filler = new Filler(kept.length + (lineStart < 0 ? respelled.column : 0), newLine);
    let { y } = from;
    const descend = (to: bigint, row: TextRange | undefined): void => {
      filler.add(item(to - y, '$'));
      y = to;
      for (; row && comment < data.comments.length && data.comments[comment].start < row.end; comment++)
        filler.addLine(text.slice(data.comments[comment].start, data.comments[comment].end));
      if (row && row.start > start && startsLine(row.start)) filler.breakLine();
    };
    while (comment < data.comments.length && data.comments[comment].start < from.offset) comment++;
    for (const rowY of waiting) {
      const runs = changedRuns(source, old.get(rowY), changed.get(rowY) ?? [], left);
      if (runs.length === 0) continue;
      descend(rowY, old.get(rowY));
      for (const { length, state } of runs) filler.add(item(length, symbolOf(state, lettered)));
      grow(
        rowY,
        runs.reduce((sum, { length }) => sum + length, 0n),
      );
    }
    descend(next?.y ?? y, { start: next?.start ?? 0, end });
    filler.makeRoom(next ? lineAt(text.slice(end, end + LINE_LENGTH), 0).end : 1);
    respelled = { offset: end, column: filler.column };
    edits.push(
      data.start === undefined
        ? linesInsertion(text, start, `${filler.text}!`.split(newLine))
        : { start: from.offset, end, text: filler.text },
    );
  };

  let mustRespell = top < corner.y;
  for (const y of [...new Set([...old.keys(), ...changed.keys()])].sort(ascending)) {
    const row = old.get(y);
    if (!row || changed.has(y) || left < corner.x) {
      waiting.push(y);
      mustRespell = true;
    } else if (row.width > 0n) {
      if (mustRespell) respell(row);
      grow(y, row.width);
      [from, waiting, mustRespell] = [{ offset: row.end, y }, [], false];
    }
  }
  if (mustRespell) respell();
  const occupied = data.rows.filter((row) => row.width > 0n);
  const used = {
    width: occupied.reduce((most, row) => max(most, row.width), 0n),
    height: (occupied.at(-1)?.y ?? corner.y - 1n) + 1n - corner.y,
  };
  const heading = headerEdits(source, used, { x: left, y: top }, size);
  // Other programs need a header, so a file that is begun by drawing gets one.
  if (data.start === undefined && !source.header.line)
    heading.push(linesInsertion(text, start, [`x = ${size.width}, y = ${size.height}, rule = ${fullRuleText(after)}`]));
  return [...heading, ...edits];
}
