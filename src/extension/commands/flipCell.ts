/** Flips cells from the text, where typing a symbol would push the rest of its row aside. */
import * as vscode from 'vscode';
import { editable, editCells } from '../../core/formats/edit';
import type { Reading, TextRange } from '../../core/formats/types';
import type { Cell } from '../../core/life/cells/cells';
import type { Rect } from '../../core/life/geometry';
import { Refusal } from '../../core/messages/refusal';
import { EDITING } from '../../core/messages/topics/editing';
import { applyToDocument, isPattern, offsetsIn } from '../documents';
import { apgPrefixOf } from '../hostSimulation';
import type { Registry } from './registry';

const MOST_FLIPPED = 100_000n;

/** A cursor stands for the cell after it or, at the end of a row, for the one before. */
function regionsAt(reading: Reading, range: TextRange): Rect[] {
  const { map } = editable(reading).body;
  const { start, end } = range;
  if (end > start) return map.regionsIn(range);
  const after = map.regionsIn({ start, end: start + 1 });
  return after.length > 0 ? after : map.regionsIn({ start: start - 1, end });
}

function flipped(reading: Reading, regions: readonly Rect[]): Cell[] {
  const { cells } = editable(reading).pattern;
  if (regions.length === 0) throw new Refusal(EDITING.noCellAtCursor());
  const count = regions.reduce((sum, { width, height }) => sum + width * height, 0n);
  if (count > MOST_FLIPPED) throw new Refusal(EDITING.tooManyCells({ count: MOST_FLIPPED }));
  const changes: Cell[] = [];
  for (const { left, top, width, height } of regions) {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) changes.push({ x, y, state: cells.stateAt({ x, y }) === 0 ? 1 : 0 });
    }
  }
  return changes;
}

async function flip({ readings }: Registry, document: vscode.TextDocument, regions: readonly Rect[]): Promise<void> {
  const reading = readings.of(document);
  const { edits } = editCells(reading, flipped(reading, regions), { classify: apgPrefixOf });
  if (!(await applyToDocument(document, edits))) throw new Refusal(EDITING.readOnly());
}

export function addFlippingCommand(registry: Registry): void {
  // Flips queue, so that each is planned on the text that the one before it left.
  let latest: Promise<unknown> = Promise.resolve();
  registry.add('flipCell', () => {
    const editor = vscode.window.activeTextEditor;
    if (!editor || !isPattern(editor.document)) throw new Refusal(EDITING.noPattern());
    const { document, selections } = editor;
    const reading = registry.readings.of(document);
    // The cells are found at once, because the cursor may move on before this flip has its turn.
    const regions = selections.flatMap((selection) => regionsAt(reading, offsetsIn(document, selection)));
    const turn = latest.then(() => flip(registry, document, regions));
    latest = turn.catch(() => undefined);
    return turn;
  });
}
