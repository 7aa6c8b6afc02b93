/** Commands that change the document, or make another from it. */
import * as vscode from 'vscode';
import type { PlainGesture } from '../../core/editing/gestures';
import { planResize, planSeed } from '../../core/editing/plans';
import { textOf } from '../../core/formats/bytes';
import { withCutOffCells } from '../../core/formats/edit';
import { firstError, readPattern } from '../../core/formats/read';
import type { Reading } from '../../core/formats/types';
import { LIMITS } from '../../core/life/limits';
import type { Pattern } from '../../core/life/pattern';
import { Refusal } from '../../core/messages/refusal';
import { EDITING, EDITING_LABELS as LABELS } from '../../core/messages/topics/editing';
import { withChosenSize } from '../../core/operations/choices';
import { convert } from '../hostSimulation';
import { askFirst } from '../notifications';
import type { Preview } from '../preview/preview';
import { nameOf } from '../uris';
import { activePatternUri } from './atHand';
import { agreeToLosses } from './losses';
import { ask, formatChoices, pick } from './prompts';
import type { Registry } from './registry';
import { rollNextSoup } from './soups';
import { openUntitled } from './untitled';

const GESTURES: readonly PlainGesture[] = [
  'selectAll',
  'cut',
  'copy',
  'clear',
  'fillRandomly',
  'rotate',
  'flipHorizontally',
  'flipVertically',
  'advanceSelection',
  'rewindSelection',
  'undo',
  'redo',
];

/** Escape pauses, or else drops the selection, or else puts the tool away. */
function escape(preview: Preview): Promise<unknown> {
  const isPaused = preview.report?.status.motion === 'paused';
  if (!isPaused) return preview.run({ type: 'pause' });
  return preview.drawing.enqueue(({ selection }) =>
    selection ? { selection: undefined } : void preview.view({ type: 'escape' }),
  );
}

function parseSize(text: string): [number, number] {
  const size = /^\s*(\d+)\s*(?:[x×,*\s]|by)\s*(\d+)\s*$/i.exec(text)?.slice(1).map(Number);
  if (!size || size.some((side) => side < 1 || side > LIMITS.gridSide))
    throw new Refusal(EDITING.sizeExpected({ count: LIMITS.gridSide }));
  return [size[0], size[1]];
}

async function resizeBoard(preview: Preview): Promise<void> {
  const { drawing } = preview;
  const { grid, inForce } = preview.report?.facts ?? {};
  const { width: leastWidth = 0, height: leastHeight = 0 } = drawing.unplaced ?? {};
  const value = grid && `${Math.max(grid.width, leastWidth)} x ${Math.max(grid.height, leastHeight)}`;
  const [width, height] = await preview.keepingFocus(() => ask({ prompt: LABELS.sizePrompt(), value }, parseSize));
  // A board that the text does not have is a choice, and so is its size.
  const isChosen =
    grid && (inForce?.grid !== undefined || (inForce?.edges !== undefined && !preview.drawing.hasOwnBoard));
  const isResized = isChosen
    ? await preview.choices.change((choices) => withChosenSize(choices, grid, width, height))
    : await drawing.enqueue(({ selection }, sheet) => planResize(sheet, selection, width, height));
  if (!isResized) return;
  preview.view({ type: 'fit' });
  // The paste has to be planned on the new board, which a command's answer comes after.
  if (drawing.unplaced) await preview.run({ type: 'pause' });
  await drawing.pasteUnplaced();
}

/** A grid that is too small for the file's cells cuts some off. They are left out only if the user says so. */
async function withAgreedCells(reading: Reading, pattern: Pattern): Promise<Pattern> {
  const whole = withCutOffCells(reading);
  const count = whole.cells.population - pattern.cells.population;
  if (count === 0n) return pattern;
  const agreed = await askFirst({
    text: LABELS.cutOffQuestion({ count }),
    details: [],
    choices: [
      { label: LABELS.enlargeGrid(), answer: whole },
      { label: LABELS.leaveOut(), answer: pattern },
    ],
  });
  if (!agreed) throw new vscode.CancellationError();
  return agreed;
}

async function readingAtHand({ previews, readings }: Registry): Promise<Reading> {
  const uri = activePatternUri(previews);
  if (!uri) throw new Refusal(EDITING.noPattern());
  const source = previews.active?.source;
  if (source?.content instanceof Uint8Array)
    return readPattern(textOf(source.content), {
      fileName: nameOf(uri),
      format: readings.formatOf(uri),
      findRuleFile: readings.ruleFiles.finderFor(uri),
    });
  return readings.of(await vscode.workspace.openTextDocument(uri), source?.range);
}

export function addEditingCommands(registry: Registry): void {
  for (const kind of GESTURES) registry.addForPreview(kind, (preview) => preview.drawing.perform({ kind }));
  registry.addForPreview('escape', escape);
  // Only the page knows where the pointer is.
  registry.addForPreview('paste', (preview) => preview.view({ type: 'paste' }));
  registry.addForPreview('useAsSeed', async (preview) => {
    const { text } = await preview.request({ type: 'write', format: 'macrocell', isBare: true });
    const { pattern } = readPattern(text);
    if (!pattern) throw new Refusal(EDITING.seedTooLarge());
    if (await preview.drawing.enqueue((_present, sheet) => planSeed(sheet, pattern.cells)))
      await preview.run({ type: 'reset' });
  });
  registry.addForPreview('nextRandomBoard', rollNextSoup);
  registry.addForPreview('resizeBoard', resizeBoard);
  registry.add('convertTo', async () => {
    const reading = await readingAtHand(registry);
    const { pattern } = reading;
    if (!pattern) throw new Refusal(EDITING.unreadable({ error: firstError(reading)?.message ?? '' }));
    const format = await pick(LABELS.convertPrompt(), formatChoices(), reading.format);
    const written = convert(await withAgreedCells(reading, pattern), format, reading);
    await agreeToLosses(format, written);
    await openUntitled(written.text, format);
  });
}
