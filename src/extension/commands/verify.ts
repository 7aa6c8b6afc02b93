import * as vscode from 'vscode';
import { locateProblems, readPattern } from '../../core/formats/read';
import { Refusal } from '../../core/messages/refusal';
import { RECORDINGS } from '../../core/messages/topics/recordings';
import { offsetsIn } from '../documents';
import type { Preview } from '../preview/preview';
import type { Target } from '../preview/source';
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
  const problem = editor && locateProblems(readings.of(editor.document)).find(({ severity }) => severity === 'error');
  if (!problem) throw new Refusal(RECORDINGS.none());
  throw new Refusal(RECORDINGS.damaged({ line: problem.line ?? 1, problem: problem.message }));
}

export function addVerifyingCommand(registry: Registry): void {
  const { previews } = registry;
  const previewOf = async (argument: unknown): Promise<Preview> => {
    if (argument instanceof vscode.Uri && argument.scheme !== 'webview-panel') return previews.showing(argument);
    if (previews.active?.report?.status.last !== undefined) return previews.active;
    return previews.open(await recordingAtHand(registry), 'beside', true);
  };
  registry.add('verifyRecording', async (argument) => {
    const preview = await previewOf(argument);
    preview.keepPattern();
    void preview.run({ type: 'goToMistake' });
  });
}
