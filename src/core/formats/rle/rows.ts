/** RLE's data seen as rows, which are what an edit keeps or spells anew. */
import type { Cell } from '../../life/cells/cells';
import type { TextRange } from '../types';
import { COMMENT_LINE, END, Items, NEXT_ROW } from './items';
import type { RleSource } from './source';

/** The items of a row, without the `$` after them. */
export interface RowOfItems {
  readonly y: bigint;
  readonly start: number;
  end: number;
  /** Up to its last live cell, so 0 for a row such as `3b`. */
  width: bigint;
}

export interface DataLayout {
  readonly rows: readonly RowOfItems[];
  readonly comments: readonly TextRange[];
  /** Where the first item is, which may be `!`. Undefined if there is no data at all. */
  readonly start?: number;
  /** Whether cells are spelled `.` and `A`, instead of `b` and `o`. */
  readonly isLettered: boolean;
}

export interface RunInRow {
  length: bigint;
  readonly state: number;
}

export function layoutOf({ text, header, corner }: RleSource): DataLayout {
  const rows: RowOfItems[] = [];
  const comments: TextRange[] = [];
  let start: number | undefined;
  let isLettered = false;
  let row: RowOfItems | undefined;
  let column = 0n;
  let y = corner.y;
  for (const items = new Items(text, header.dataStart); items.next();) {
    if (items.meaning === COMMENT_LINE) {
      comments.push({ start: items.start, end: items.end });
      continue;
    }
    start ??= items.start;
    if (items.meaning === END) break;
    if (items.meaning === NEXT_ROW) {
      row = undefined;
      column = 0n;
      y += items.exactCount;
      continue;
    }
    if (!row) {
      row = { y, start: items.start, end: items.end, width: 0n };
      rows.push(row);
    }
    column += items.exactCount;
    row.end = items.end;
    if (items.meaning > 0) row.width = column;
    // `.` and the capitals come before the small letters.
    isLettered ||= text[items.end - 1] < 'a';
  }
  return { rows, comments, start, isLettered };
}

/** The runs of a row from `left` on, after the changes, with no dead run at the end. A new row has no `old`. */
export function runsAfterChanges(
  { text, corner }: RleSource,
  old: RowOfItems | undefined,
  changes: readonly Cell[],
  left: bigint,
): RunInRow[] {
  const runs: RunInRow[] = [];
  let x = left;
  let nextChange = 0;
  const fillTo = (end: bigint, state: number): void => {
    if (end <= x) return;
    const last = runs.at(-1);
    if (last?.state === state) last.length += end - x;
    else runs.push({ length: end - x, state });
    x = end;
  };
  const fillWithChangesTo = (end: bigint, oldState: number): void => {
    while (nextChange < changes.length && changes[nextChange].x < end) {
      const change = changes[nextChange++];
      fillTo(change.x, oldState);
      fillTo(change.x + 1n, change.state);
    }
    fillTo(end, oldState);
  };

  // First what lies to the left of the old row, then the row, and then what lies to its right.
  fillWithChangesTo(corner.x, 0);
  if (old) {
    const items = new Items(text, old.start);
    while (items.end < old.end && items.next()) {
      if (items.meaning >= 0) fillWithChangesTo(x + items.exactCount, items.meaning);
    }
  }
  const lastChange = changes.at(-1);
  if (lastChange) fillWithChangesTo(lastChange.x + 1n, 0);
  if (runs.at(-1)?.state === 0) runs.pop();
  return runs;
}
