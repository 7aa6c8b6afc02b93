/** Verify Recording, which takes a preview to the first wrong board that a program printed. */
import * as vscode from 'vscode';
import { locateProblems, readPattern } from '../../core/formats/read';
import { Refusal } from '../../core/messages/refusal';
import { RECORDINGS } from '../../core/messages/topics/recordings';
import { offsetsIn } from '../documents';
import type { Preview } from '../preview/preview';
import type { Target } from '../preview/source';
import { fileIn } from './atHand';
import type { Registry } from './registry';
import { openUntitled } from './untitled';

/** The selection, or else the active file, or else the clipboard: the first that holds a recording. */
async function recordingAtHand({ readings }: Registry): Promise<Target> {
  const editor = vscode.window.activeTextEditor;
  if (editor) {
    const { document, selection } = editor;
    const range = offsetsIn(document, selection);
    if (!selection.isEmpty && readings.of(document, range).recording) return { uri: document.uri, range };
    if (readings.of(document).recording) return { uri: document.uri };
  }
  const copied = await vscode.env.clipboard.readText();
  if (readPattern(copied).recording) return { uri: (await openUntitled(copied, 'grid')).uri };
  // The active text may be a recording that cannot be read, and then its error helps more than "none was found".
  const problem = editor && locateProblems(readings.of(editor.document)).find(({ severity }) => severity === 'error');
  if (!problem) throw new Refusal(RECORDINGS.none());
  throw new Refusal(RECORDINGS.damaged({ line: problem.line ?? 1, problem: problem.message }));
}

async function previewOfRecording(registry: Registry, argument: unknown): Promise<Preview> {
  const { previews } = registry;
  const given = fileIn(argument);
  if (given) return previews.showing(given);
  // Only a recording has a last generation.
  if (previews.active?.report?.status.last !== undefined) return previews.active;
  const preserveFocus = true;
  return previews.open(await recordingAtHand(registry), 'beside', preserveFocus);
}

export function addVerifyingCommand(registry: Registry): void {
  registry.add('verifyRecording', async (argument) => {
    const preview = await previewOfRecording(registry, argument);
    preview.keepPattern();
    void preview.run({ type: 'goToMistake' });
  });
}
