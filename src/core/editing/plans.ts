/** What each gesture comes to, given the text and the selection as they are when its turn comes. */
import { editable, editCells, type EditOptions, followedBy, replaceCells, resizeBoard, resized } from '../formats/edit';
import type { Reading } from '../formats/types';
import { writePattern } from '../formats/write';
import type { Cells } from '../life/cells/cells';
import { cellsOf } from '../life/cells/cellsBuilder';
import { areaOf } from '../life/edges/topology';
import { contains, difference, keyOf, type Point, sum } from '../life/geometry';
import { excerpt, patternOf } from '../life/pattern';
import { isRunnable } from '../life/rules/rule';
import { Refusal } from '../messages/refusal';
import { EDITING, EDITING_LABELS as LABELS } from '../messages/topics/editing';
import type { EditPlan } from './draft';
import type { Effect } from './effects';
import type { Gesture } from './gestures';
import { agreeToPaste, readPasted } from './pasting';
import { areaBetween, type EditedBoard } from './placing';
import { movedCells, selectedCells, type Selection } from './selection';
import type { Sheet, ShownBoard } from './sheet';
import { type CellChange, highestStateIn, shownRuleOf, underRule, underShownRule } from './states';
import * as effects from './effects';

/** Where the user has chosen other edges, the board in the file grows to hold what is drawn outside it. */
function editOptions(sheet: Sheet): EditOptions {
  const { hasOwnEdges, grid } = sheet.shown();
  return { classify: sheet.apgPrefixOf, mayGrowBoard: hasOwnEdges, chosenGrid: hasOwnEdges ? grid : undefined };
}

/** Throws a refusal unless the text can be changed, and the board shows what the text says. */
async function readSeed(sheet: Sheet): Promise<Reading> {
  await sheet.open();
  if (!sheet.shown().isAtSeed) throw new Refusal(EDITING.notAtSeed());
  return sheet.read();
}

/** The board may not have caught up with the last gesture yet, so this goes by the text unless that cannot be read. */
function extentOf(sheet: Sheet): Pick<ShownBoard, 'grid' | 'bounds'> {
  const shown = sheet.shown();
  const pattern = sheet.text() === '' ? undefined : sheet.read().pattern;
  if (!pattern) return shown;
  return { grid: shown.hasOwnEdges ? shown.grid : pattern.grid, bounds: pattern.cells.bounds };
}

function boardOf(sheet: Sheet): EditedBoard {
  return { cells: editable(sheet.read()).pattern.cells, grid: extentOf(sheet).grid };
}

/**
 * RLE is centred on a typed grid by its size, so an edit that changes the size would move all the cells on the board.
 * Their place is therefore written down first.
 */
function keepingPlace(sheet: Sheet, change: CellChange): CellChange {
  return (reading, shift) => {
    const { typedGrid } = sheet.shown();
    const pin = typedGrid && reading.body?.pinOn?.(typedGrid);
    if (!pin) return change(reading, shift);
    return followedBy(reading, pin, (pinned) => change(pinned, sum(shift, pin.shift)));
  };
}

function changeFor(sheet: Sheet, { changes }: Effect): CellChange {
  return keepingPlace(sheet, (reading, shift) => editCells(reading, movedCells(changes, shift), editOptions(sheet)));
}

async function edit(sheet: Sheet, effectOn: (board: EditedBoard) => Effect): Promise<EditPlan | undefined> {
  await readSeed(sheet);
  const effect = effectOn(boardOf(sheet));
  const advance = await underShownRule(sheet, highestStateIn(effect.changes), changeFor(sheet, effect));
  return advance && { ...advance, selection: effect.selection };
}

async function paste(
  sheet: Sheet,
  selection: Selection | undefined,
  text: string,
  at: Point,
): Promise<EditPlan | undefined> {
  await readSeed(sheet);
  const agreed = await agreeToPaste(sheet, readPasted(sheet, text));
  if (!agreed) return undefined;
  const pasteOn = (board: EditedBoard): Effect => effects.paste(board, selection, agreed.cells, at);
  if (!agreed.rule) return edit(sheet, pasteOn);
  const effect = pasteOn(boardOf(sheet));
  const advance = underRule(sheet, agreed.rule, highestStateIn(agreed.cells), changeFor(sheet, effect));
  return { ...advance, selection: effect.selection };
}

/** Going back takes back the last step forwards, if there is one. Otherwise an earlier generation is searched for. */
async function retime(sheet: Sheet, selection: Selection, direction: 1 | -1): Promise<EditPlan | undefined> {
  const { earlier } = selection;
  if (direction === -1 && earlier) return edit(sheet, (board) => effects.recall(board, selection, earlier));
  const { pattern } = editable(await readSeed(sheet));
  const board = boardOf(sheet);
  const rule = shownRuleOf(sheet);
  const cells = cellsOf(selectedCells(board.cells, selection), isRunnable(rule) && rule.states > 2);
  const other = await sheet.retimed({ ...pattern, cells, rule, grid: board.grid }, direction);
  return edit(sheet, (present) => effects.retime(present, selection, other, direction));
}

function selectBetween(sheet: Sheet, from: Point, to: Point): EditPlan {
  return { selection: { area: areaBetween(from, to, extentOf(sheet).grid) } };
}

/** Selects the whole grid, or on the plane the cells of the generation that is shown. */
async function selectAll(sheet: Sheet): Promise<EditPlan> {
  const { grid, bounds } = extentOf(sheet);
  const area = areaOf(grid) ?? (sheet.shown().isAtSeed ? bounds : await sheet.shownBounds());
  return { selection: area && { area } };
}

async function copySelected(sheet: Sheet, selection: Selection): Promise<void> {
  const selected = selectedCells(boardOf(sheet).cells, selection);
  // An empty selection must not wipe out what was cut just before.
  if (selected.length === 0) throw new Refusal(EDITING.nothingToCopy());
  const hasManyStates = selected.some(({ state }) => state > 1);
  const cells = cellsOf(selected, hasManyStates);
  const pattern = { ...patternOf(cells), rule: shownRuleOf(sheet) };
  await sheet.writeClipboard(writePattern(excerpt(pattern, selection.area), 'rle').text);
}

/** Asks first if the new size has no room for some cells. Floating cells that it has room for go on floating. */
export async function planResize(
  sheet: Sheet,
  selection: Selection | undefined,
  width: number,
  height: number,
): Promise<EditPlan | undefined> {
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

/** Puts those cells in the place of all that the text has. */
export async function planSeed(sheet: Sheet, cells: Cells): Promise<EditPlan | undefined> {
  await sheet.open();
  const highestState = cells.nodes.manyStates ? highestStateIn(cells) : 1;
  const replace: CellChange = (reading, shift) => replaceCells(reading, cells.moved(shift), editOptions(sheet));
  return underShownRule(sheet, highestState, keepingPlace(sheet, replace));
}

export async function planGesture(
  gesture: Gesture,
  selection: Selection | undefined,
  sheet: Sheet,
): Promise<EditPlan | undefined> {
  const selected = (): Selection => {
    if (!selection) throw new Refusal(EDITING.nothingSelected());
    return selection;
  };
  const editSelected = (
    effectOn: (board: EditedBoard, selection: Selection) => Effect,
  ): Promise<EditPlan | undefined> => {
    const chosen = selected();
    return edit(sheet, (board) => effectOn(board, chosen));
  };
  const moveBy = (by: Point): Promise<EditPlan | undefined> =>
    editSelected((board, chosen) => effects.move(board, chosen, by));
  switch (gesture.kind) {
    case 'paint':
      return edit(sheet, () => ({ changes: gesture.cells }));
    case 'select':
      return selectBetween(sheet, gesture.from, gesture.to);
    case 'drag': {
      const { from, to } = gesture;
      if (!selection || !contains(selection.area, from)) return selectBetween(sheet, from, to);
      return keyOf(from) === keyOf(to) ? undefined : moveBy(difference(to, from));
    }
    case 'selectAll':
      return selectAll(sheet);
    case 'deselect':
      return { selection: undefined };
    case 'nudge':
      return selection && moveBy(gesture.by);
    case 'rotate':
    case 'flipHorizontally':
    case 'flipVertically': {
      const { kind } = gesture;
      return editSelected((board, chosen) => effects.turn(board, chosen, kind));
    }
    case 'advanceSelection':
    case 'rewindSelection':
      return retime(sheet, selected(), gesture.kind === 'advanceSelection' ? 1 : -1);
    case 'clear':
      return editSelected(effects.clear);
    case 'fillRandomly': {
      // A pen of state 0 is the eraser, which would fill with nothing.
      const state = sheet.shown().pen || 1;
      return editSelected((board, chosen) => effects.fillRandomly(board, chosen, Math.random, state));
    }
    case 'cut': {
      const plan = await editSelected(effects.clear);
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
