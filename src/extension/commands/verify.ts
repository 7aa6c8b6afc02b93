/** Verify Recording, which takes a preview to the first wrong board that a program printed. */
import * as vscode from 'vscode';
import { locateProblems, readPattern } from '../../core/formats/read';
import type { Reading } from '../../core/formats/types';
import { Refusal } from '../../core/messages/refusal';
import { RECORDINGS } from '../../core/messages/topics/recordings';
import { offsetsIn } from '../documents';
import { answerInBackground } from '../hostSimulation';
import type { Preview } from '../preview/preview';
import type { Target } from '../preview/source';
import { fileIn } from './atHand';
import type { Registry } from './registry';
import { openUntitled } from './untitled';

/** The host judges only this many characters of a text, to choose among texts. The preview's worker judges it all. */
const LONGEST_SAMPLE = 32_000;

/** A text that the user may mean. */
interface TextAtHand {
  /** Missing for a file that is too large to be a document, or is gzipped. */
  readonly reading?: Reading;
  readonly preview: () => Preview | Promise<Preview>;
}

/** The selection, the active file or preview, and the clipboard, in that order. */
async function* textsAtHand({ readings, previews }: Registry): AsyncGenerator<TextAtHand, void, void> {
  const preserveFocus = true;
  const beside = (target: Target): Preview => previews.open(target, 'beside', preserveFocus);
  const { active } = previews;
  const editor = vscode.window.activeTextEditor;
  if (active) {
    const { document, range } = active.source;
    yield { reading: document && readings.of(document, range), preview: () => active };
  } else if (editor) {
    const { document, selection } = editor;
    const { uri } = document;
    const range = offsetsIn(document, selection);
    if (!selection.isEmpty) yield { reading: readings.of(document, range), preview: () => beside({ uri, range }) };
    yield { reading: readings.of(document), preview: () => beside({ uri }) };
  }
  const copied = await vscode.env.clipboard.readText();
  yield {
    reading: readPattern(copied),
    preview: async () => beside({ uri: (await openUntitled(copied, 'grid')).uri }),
  };
}

/** `perhaps` is for a text that needs a closer look, or the user's word on its size and symbols. */
async function holdsRecording(reading: Reading | undefined): Promise<'yes' | 'perhaps' | 'no'> {
  if (!reading) return 'perhaps';
  if (reading.recording) return 'yes';
  const { text, options, body } = reading;
  const isLong = text.length > LONGEST_SAMPLE;
  const answer = await answerInBackground(isLong ? readPattern(text.slice(0, LONGEST_SAMPLE), options) : reading);
  if (answer === 'right' || answer === 'wrong') return 'yes';
  return answer === 'undecided' || isLong || body?.drawnSize !== undefined ? 'perhaps' : 'no';
}

/** The first text that holds a recording, or else the first that may. */
async function recordingAtHand(registry: Registry): Promise<Preview> {
  let doubtful: TextAtHand | undefined;
  for await (const text of textsAtHand(registry)) {
    const answer = await holdsRecording(text.reading);
    if (answer === 'yes') return text.preview();
    if (answer === 'perhaps') doubtful ??= text;
  }
  if (doubtful) return doubtful.preview();
  // The active text may be a recording that cannot be read, and then its error helps more than "none was found".
  const document = vscode.window.activeTextEditor?.document;
  const problems = document ? locateProblems(registry.readings.of(document)) : [];
  const problem = problems.find(({ severity }) => severity === 'error');
  if (!problem) throw new Refusal(RECORDINGS.none());
  throw new Refusal(RECORDINGS.damaged({ line: problem.line ?? 1, problem: problem.message }));
}

async function previewOfRecording(registry: Registry, argument: unknown): Promise<Preview> {
  const { previews } = registry;
  const given = fileIn(argument);
  if (given) return previews.showing(given);
  const { active } = previews;
  // Only a recording has a last generation.
  if (active && (active.report?.status.last !== undefined || active.choices.printout)) return active;
  return recordingAtHand(registry);
}

export function addVerifyingCommand(registry: Registry): void {
  registry.add('verifyRecording', async (argument) => {
    const preview = await previewOfRecording(registry, argument);
    preview.verify();
  });
}
