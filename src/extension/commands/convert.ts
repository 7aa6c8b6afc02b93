/** Convert To…, which opens the pattern in another format as a new text. */
import * as vscode from 'vscode';
import { textOf } from '../../core/formats/bytes';
import { withCutOffCells } from '../../core/formats/edit';
import { firstError, readPattern } from '../../core/formats/read';
import type { Reading } from '../../core/formats/types';
import type { Pattern } from '../../core/life/pattern';
import { Refusal } from '../../core/messages/refusal';
import { EDITING, EDITING_LABELS } from '../../core/messages/topics/editing';
import { convert } from '../hostSimulation';
import { askFirst } from '../notifications';
import { nameOf } from '../uris';
import { activePatternUri } from './atHand';
import { agreeToLosses, formatChoices, orCancel, pick } from './prompts';
import type { Registry } from './registry';
import { openUntitled } from './untitled';

async function readingAtHand({ previews, readings }: Registry): Promise<Reading> {
  const uri = activePatternUri(previews);
  if (!uri) throw new Refusal(EDITING.noPattern());
  const source = previews.active?.source;
  // A gzipped or huge file has no document, but its preview has its bytes.
  if (source?.content instanceof Uint8Array)
    return readPattern(textOf(source.content), {
      fileName: nameOf(uri),
      format: readings.formatOf(uri),
      findRuleFile: readings.ruleFiles.finderFor(uri),
    });
  return readings.of(await vscode.workspace.openTextDocument(uri), source?.range);
}

/** A grid that is too small for the file's cells cuts some off. They are left out only if the user says so. */
async function withAgreedCells(reading: Reading, pattern: Pattern): Promise<Pattern> {
  const whole = withCutOffCells(reading);
  const count = whole.cells.population - pattern.cells.population;
  if (count === 0n) return pattern;
  const agreed = await askFirst({
    text: EDITING_LABELS.cutOffQuestion({ count }),
    details: [],
    choices: [
      { label: EDITING_LABELS.enlargeGrid(), answer: whole },
      { label: EDITING_LABELS.leaveOut(), answer: pattern },
    ],
  });
  return orCancel(agreed);
}

async function convertTo(registry: Registry): Promise<void> {
  const reading = await readingAtHand(registry);
  const { pattern } = reading;
  if (!pattern) throw new Refusal(EDITING.unreadable({ error: firstError(reading)?.message ?? '' }));
  const format = await pick(EDITING_LABELS.convertPrompt(), formatChoices(), reading.format);
  const written = convert(await withAgreedCells(reading, pattern), format, reading);
  await agreeToLosses(format, written);
  await openUntitled(written.text, format);
}

export function addConvertingCommand(registry: Registry): void {
  registry.add('convertTo', () => convertTo(registry));
}
