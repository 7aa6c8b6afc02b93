/** What each gesture comes to, given the text and the selection as they are when its turn comes. */
import { editable, editCells, type EditOptions, replaceCells, resizeBoard, resized } from '../../core/formats/edit';
import type { Reading } from '../../core/formats/types';
import { writePattern } from '../../core/formats/write';
import type { Cells } from '../../core/life/cells/cells';
import { cellsOf } from '../../core/life/cells/cellsBuilder';
import { areaOf } from '../../core/life/edges/topology';
import { contains, difference, keyOf, type Point } from '../../core/life/geometry';
import { excerpt, patternOf } from '../../core/life/pattern';
import { isRunnable } from '../../core/life/rules/rule';
import { EDITING, EDITING_LABELS as LABELS } from '../../core/messages/editing';
import { Refusal } from '../../core/messages/refusal';
import type { Gesture } from '../../preview/protocol/editing';
import * as gestures from '../../core/editing/gestures';
import type { Board, Outcome, Selection } from '../../core/editing/gestures';
import { apgPrefixOf, retimed } from '../hostSimulation';
import type { Plan } from './draft';
import { agreeToPaste, readPasted } from './pasting';
import type { Sheet, Shown } from './sheet';
import { type CellChange, highestStateIn, shownRuleOf, underRule, underShownRule } from './states';

/** Where the user has chosen other edges, the board in the file grows to hold what is drawn outside it. */
function editOptions(sheet: Sheet): EditOptions {
  const { hasOwnEdges, grid } = sheet.shown();
  return { classify: apgPrefixOf, mayGrowBoard: hasOwnEdges, chosenGrid: hasOwnEdges ? grid : undefined };
}

async function readSeed(sheet: Sheet): Promise<Reading> {
  await sheet.open();
  if (!sheet.shown().isAtSeed) throw new Refusal(EDITING.notAtSeed());
  return sheet.read();
}

/** The board may not have caught up with the text yet, so the text has the say wherever it can. */
function extentOf(sheet: Sheet): Pick<Shown, 'grid' | 'bounds'> {
  const shown = sheet.shown();
  const pattern = sheet.text() === '' ? undefined : sheet.read().pattern;
  return pattern ? { grid: shown.hasOwnEdges ? shown.grid : pattern.grid, bounds: pattern.cells.bounds } : shown;
}

function boardOf(sheet: Sheet): Board {
  return { cells: editable(sheet.read()).pattern.cells, grid: extentOf(sheet).grid };
}

function changeFor(sheet: Sheet, { changes }: Outcome): CellChange {
  return (reading, shift) => editCells(reading, gestures.movedCells(changes, shift), editOptions(sheet));
}

async function edit(sheet: Sheet, outcomeOn: (board: Board) => Outcome): Promise<Plan | undefined> {
  await readSeed(sheet);
  const outcome = outcomeOn(boardOf(sheet));
  const advance = await underShownRule(sheet, highestStateIn(outcome.changes), changeFor(sheet, outcome));
  return advance && { ...advance, selection: outcome.selection };
}

async function paste(
  sheet: Sheet,
  selection: Selection | undefined,
  text: string,
  at: Point,
): Promise<Plan | undefined> {
  await readSeed(sheet);
  const agreed = await agreeToPaste(sheet, readPasted(sheet, text));
  if (!agreed) return undefined;
  const pasteOn = (board: Board): Outcome => gestures.paste(board, selection, agreed.cells, at);
  if (!agreed.rule) return edit(sheet, pasteOn);
  const outcome = pasteOn(boardOf(sheet));
  const advance = underRule(sheet, agreed.rule, highestStateIn(agreed.cells), changeFor(sheet, outcome));
  return { ...advance, selection: outcome.selection };
}

async function retime(sheet: Sheet, selection: Selection, direction: 1 | -1): Promise<Plan | undefined> {
  const { earlier } = selection;
  if (direction === -1 && earlier) return edit(sheet, (board) => gestures.recall(board, selection, earlier));
  const { pattern } = editable(await readSeed(sheet));
  const board = boardOf(sheet);
  const rule = shownRuleOf(sheet);
  const cells = cellsOf(gestures.selectedCells(board, selection), isRunnable(rule) && rule.states > 2);
  const other = await retimed({ ...pattern, cells, rule, grid: board.grid }, direction);
  return edit(sheet, (present) => gestures.retime(present, selection, other, direction));
}

async function copySelected(sheet: Sheet, selection: Selection): Promise<void> {
  const selected = gestures.selectedCells(boardOf(sheet), selection);
  // An empty selection must not wipe out what was cut just before.
  if (selected.length === 0) throw new Refusal(EDITING.nothingToCopy());
  const cells = cellsOf(
    selected,
    selected.some(({ state }) => state > 1),
  );
  const pattern = { ...patternOf(cells), rule: shownRuleOf(sheet) };
  await sheet.writeClipboard(writePattern(excerpt(pattern, selection.area), 'rle').text);
}

/** Says first how many cells the new size has no room for. Floating cells that it has room for go on floating. */
export async function planResize(
  sheet: Sheet,
  selection: Selection | undefined,
  width: number,
  height: number,
): Promise<Plan | undefined> {
  await sheet.open();
  const reading = sheet.read();
  const { cells } = resized(reading, width, height);
  const { floating = [] } = selection ?? {};
  const kept = floating.filter((cell) => cells.stateAt(cell) !== 0);
  const lostBeneath = floating.filter((cell) => cell.covers > 0 && cells.stateAt(cell) === 0).length;
  const count = editable(reading).pattern.cells.population - cells.population + BigInt(lostBeneath);
  const plan = {
    change: resizeBoard(reading, width, height),
    selection: selection && kept.length > 0 ? { area: selection.area, floating: kept } : undefined,
  };
  if (count === 0n) return plan;
  const text = LABELS.resizeQuestion({ width, height, count });
  return sheet.ask({ text, details: [], choices: [{ label: LABELS.resizeAnyway(), answer: plan }] });
}

export async function planSeed(sheet: Sheet, cells: Cells): Promise<Plan | undefined> {
  await sheet.open();
  const highestState = cells.nodes.manyStates ? highestStateIn(cells) : 1;
  return underShownRule(sheet, highestState, (reading, shift) =>
    replaceCells(reading, cells.moved(shift), editOptions(sheet)),
  );
}

export async function planGesture(
  gesture: Gesture,
  selection: Selection | undefined,
  sheet: Sheet,
): Promise<Plan | undefined> {
  const selected = (): Selection => {
    if (!selection) throw new Refusal(EDITING.nothingSelected());
    return selection;
  };
  const editSelected = (outcomeOn: (board: Board, selection: Selection) => Outcome): Promise<Plan | undefined> => {
    const chosen = selected();
    return edit(sheet, (board) => outcomeOn(board, chosen));
  };
  const moveBy = (by: Point): Promise<Plan | undefined> =>
    editSelected((board, chosen) => gestures.move(board, chosen, by));
  switch (gesture.kind) {
    case 'paint':
      return edit(sheet, () => ({ changes: gesture.cells }));
    case 'drag':
    case 'select': {
      const { kind, from, to } = gesture;
      if (kind === 'select' || !selection || !contains(selection.area, from))
        return { selection: { area: gestures.areaBetween(from, to, extentOf(sheet).grid) } };
      return keyOf(from) === keyOf(to) ? undefined : moveBy(difference(to, from));
    }
    case 'selectAll': {
      const { grid, bounds } = extentOf(sheet);
      const area = areaOf(grid) ?? (sheet.shown().isAtSeed ? bounds : await sheet.shownBounds());
      return { selection: area && { area } };
    }
    case 'deselect':
      return { selection: undefined };
    case 'nudge':
      return selection && moveBy(gesture.by);
    case 'rotate':
    case 'flipHorizontally':
    case 'flipVertically': {
      const { kind } = gesture;
      return editSelected((board, chosen) => gestures.turn(board, chosen, kind));
    }
    case 'advanceSelection':
    case 'rewindSelection':
      return retime(sheet, selected(), gesture.kind === 'advanceSelection' ? 1 : -1);
    case 'clear':
      return editSelected(gestures.clear);
    case 'fillRandomly':
      return editSelected((board, chosen) => gestures.fillRandomly(board, chosen, Math.random, sheet.shown().pen || 1));
    case 'cut': {
      const plan = await editSelected(gestures.clear);
      await copySelected(sheet, selected());
      return plan;
    }
    case 'copy':
      if (selection?.floating && sheet.shown().isAtSeed) await copySelected(sheet, selection);
      else await sheet.copyShown(selection?.area);
      return undefined;
    case 'paste':
      return paste(sheet, selection, gesture.text ?? (await sheet.readClipboard()), gesture.pointer);
    case 'undo':
    case 'redo':
      await sheet.open();
      return { go: gesture.kind };
  }
}
