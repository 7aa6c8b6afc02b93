/**
 * Changes RLE in place. A row whose cells stay is kept: its text is not touched. What lies between two kept rows is
 * spelled anew, as the writer would spell it, with its comments and with the line ends that stood before its rows.
 */
import type { Cell } from '../../life/cells/cells';
import { ascending, max, min, type Point } from '../../life/geometry';
import { fullRuleText, type Pattern } from '../../life/pattern';
import { byRow } from '../rows/rows';
import { indentationAt, lineAt, lineEndOf, linesInsertion } from '../text/lines';
import type { PatternChange, TextEdit, TextRange } from '../types';
import { extensionEdits, headerEdits, type Size, sizeEdits } from './headerEdits';
import { followsLineEnd, item, LINE_LENGTH, symbolOf, wrapped } from './items';
import { type DataLayout, layoutOf, type RowOfItems, runsAfterChanges } from './rows';
import type { RleSource } from './source';
import { itemsOf } from './write';

/** A line end and the line after it, at the end of a text. */
const LAST_LINE = /[\r\n][^\r\n]*$/;
/** In data, a `#` can only start a comment. */
const COMMENTS = /#.*/g;

export function editRle(source: RleSource, change: PatternChange): TextEdit[] {
  const { text, header, corner } = source;
  const layout = layoutOf(source);
  const editor = new DataEditor(source, layout, change);
  const data = editor.edit();
  const edits = headerEdits(source, sizeOf(layout, corner), data.corner, data.size);
  // Other programs need a header, so a file that is begun by drawing gets one.
  if (layout.start === undefined && !header.sizeLine) {
    const sizeLine = `x = ${data.size.width}, y = ${data.size.height}, rule = ${fullRuleText(change.after)}`;
    edits.push(linesInsertion(text, text.length, [sizeLine]));
  }
  return [...edits, ...data.edits];
}

/** Spells all the data anew. Comment lines within it move to its start, and all else stays. */
export function replaceRle({ text, header, dataEnd }: RleSource, { cells, generation }: Pattern): TextEdit[] {
  const { left = 0n, top = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  const oldData = text.slice(header.dataStart, dataEnd);
  const start = dataEnd - oldData.trimStart().length;
  const comments = oldData.includes('#') ? (oldData.match(COMMENTS) ?? []) : [];
  const lines = [...comments, ...wrapped(itemsOf(cells, left, top))];
  // The old `!` stays, so the new one is cut off.
  const data = lines.join(lineEndOf(text) + indentationAt(text, start)).slice(0, -1);
  return [
    ...extensionEdits(text, header, { x: left, y: top }, generation),
    ...sizeEdits(header, { width, height }),
    { start, end: dataEnd, text: data },
  ];
}

/** How far the live cells reach from the corner. */
function sizeOf({ rows }: DataLayout, corner: Point): Size {
  const liveRows = rows.filter((row) => row.width > 0n);
  const last = liveRows.at(-1);
  return {
    width: liveRows.reduce((widest, row) => max(widest, row.width), 0n),
    height: last ? last.y + 1n - corner.y : 0n,
  };
}

/** Goes down the rows once, and makes one edit for each gap between kept rows in which something changes. */
class DataEditor {
  private readonly edits: TextEdit[] = [];
  /** The old corner, or further up or left if cells are born there. */
  private readonly corner: Point;
  /** Of the rows that have been passed. */
  private readonly size = { width: 0n, height: 0n };
  private readonly oldRows: ReadonlyMap<bigint, RowOfItems>;
  private readonly changedRows: ReadonlyMap<bigint, readonly Cell[]>;
  private readonly isLettered: boolean;
  private readonly dataStart: number;
  /** A line end and the data's indentation. */
  private readonly newLine: string;

  /** The end of the last kept row, or the start of the data. */
  private gapStart: { readonly offset: number; readonly y: bigint };
  /** Where the last edit ends in the old text, and in which column its new text ends. */
  private lastEditEnd = { offset: 0, column: 0 };
  /** The index of the first comment that has not been passed. */
  private nextComment = 0;

  constructor(
    private readonly source: RleSource,
    private readonly layout: DataLayout,
    { changes, after }: PatternChange,
  ) {
    const { text, corner } = source;
    const births = changes.filter(({ state }) => state !== 0);
    this.corner = {
      x: births.reduce((least, { x }) => min(least, x), corner.x),
      y: births.reduce((least, { y }) => min(least, y), corner.y),
    };
    this.oldRows = new Map(layout.rows.map((row) => [row.y, row]));
    this.changedRows = byRow(changes);
    const startsWithManyStates = layout.rows.length === 0 && after.cells.nodes.manyStates;
    this.isLettered = layout.isLettered || startsWithManyStates || births.some(({ state }) => state > 1);
    this.dataStart = layout.start ?? text.length;
    this.newLine = lineEndOf(text) + indentationAt(text, layout.rows.at(-1)?.start ?? this.dataStart);
    this.gapStart = { offset: this.dataStart, y: this.corner.y };
  }

  edit(): { edits: TextEdit[]; corner: Point; size: Size } {
    const { oldRows, changedRows, corner } = this;
    // With a corner further left, every row needs more dead cells at its start.
    const keepsNoRow = corner.x < this.source.corner.x;
    let hasGapChanged = corner.y < this.source.corner.y;
    let rowsInGap: bigint[] = [];
    for (const y of [...new Set([...oldRows.keys(), ...changedRows.keys()])].sort(ascending)) {
      const row = oldRows.get(y);
      if (!row || changedRows.has(y) || keepsNoRow) {
        rowsInGap.push(y);
        hasGapChanged = true;
      } else if (row.width > 0n) {
        if (hasGapChanged) this.spellGap(rowsInGap, row);
        this.growBy(y, row.width);
        this.gapStart = { offset: row.end, y };
        rowsInGap = [];
        hasGapChanged = false;
      }
    }
    if (hasGapChanged) this.spellGap(rowsInGap);
    return { edits: this.edits, corner, size: this.size };
  }

  private growBy(y: bigint, width: bigint): void {
    this.size.width = max(this.size.width, width);
    this.size.height = y + 1n - this.corner.y;
  }

  /** Spells those rows in place of all that lies between the last kept row and the next, or the end of the data. */
  private spellGap(rows: readonly bigint[], nextKept?: RowOfItems): void {
    const { text, dataEnd } = this.source;
    const start = this.gapStart.offset;
    const end = nextKept?.start ?? Math.max(dataEnd, this.dataStart);
    const filler = new LineFiller(this.columnAt(start), this.newLine);
    // The comments before the gap stay where they are.
    this.takeCommentsBefore(start);

    let lastY = this.gapStart.y;
    for (const y of rows) {
      const old = this.oldRows.get(y);
      const runs = runsAfterChanges(this.source, old, this.changedRows.get(y) ?? [], this.corner.x);
      if (runs.length === 0) continue;
      filler.add(item(y - lastY, '$'));
      lastY = y;
      if (old) this.addCommentsBefore(old.end, filler);
      if (old && this.startsLine(old)) filler.breakLine();
      for (const { length, state } of runs) filler.add(item(length, symbolOf(state, this.isLettered)));
      const width = runs.reduce((sum, { length }) => sum + length, 0n);
      this.growBy(y, width);
    }

    if (nextKept) filler.add(item(nextKept.y - lastY, '$'));
    this.addCommentsBefore(end, filler);
    if (nextKept && this.startsLine(nextKept)) filler.breakLine();
    const restOfLine = nextKept ? lineAt(text.slice(end, end + LINE_LENGTH), 0).text : '!';
    filler.makeRoom(restOfLine.length);

    this.lastEditEnd = { offset: end, column: filler.column };
    if (this.layout.start !== undefined) this.edits.push({ start, end, text: filler.text });
    else this.edits.push(linesInsertion(text, start, `${filler.text}!`.split(this.newLine)));
  }

  /** The column that an offset of the old text has after the edits so far, not counting indentation. */
  private columnAt(offset: number): number {
    const sinceLastEdit = this.source.text.slice(this.lastEditEnd.offset, offset);
    const lineEnd = sinceLastEdit.search(LAST_LINE);
    const length = sinceLastEdit.slice(lineEnd + 1).trimStart().length;
    return lineEnd < 0 ? this.lastEditEnd.column + length : length;
  }

  /** The line end before the first item does not count, since no edit takes it away. */
  private startsLine({ start }: RowOfItems): boolean {
    return start > this.dataStart && followsLineEnd(this.source.text, start);
  }

  private takeCommentsBefore(offset: number): TextRange[] {
    const { comments } = this.layout;
    const first = this.nextComment;
    while (this.nextComment < comments.length && comments[this.nextComment].start < offset) this.nextComment++;
    return comments.slice(first, this.nextComment);
  }

  private addCommentsBefore(offset: number, filler: LineFiller): void {
    for (const { start, end } of this.takeCommentsBefore(offset)) filler.addLine(this.source.text.slice(start, end));
  }
}

/** Fills lines with whole items, starting in the middle of one. */
class LineFiller {
  text = '';

  constructor(
    public column: number,
    private readonly newLine: string,
  ) {}

  breakLine(): void {
    if (this.column === 0) return;
    this.text += this.newLine;
    this.column = 0;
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
