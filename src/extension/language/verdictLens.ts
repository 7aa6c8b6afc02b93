/** The line above a pattern that says what it is, and opens the preview. Above a recording, it offers to verify it. */
import * as vscode from 'vscode';
import { describeIdentity } from '../../core/analysis/identity';
import type { Reading, TextRange } from '../../core/formats/types';
import { fullRuleText, type Pattern } from '../../core/life/pattern';
import { LIFE } from '../../core/life/rules/rule';
import { CHECK } from '../../core/messages/topics/recordings';
import { LENS } from '../../core/messages/topics/textEditor';
import { type Choices, hasChosenEdges } from '../../core/operations/choices';
import { openLive } from '../../core/operations/openLive';
import { isPattern, lengthOf, PATTERN_LANGUAGES } from '../documents';
import { identifyInBackground, isSmall } from '../hostSimulation';
import { withoutIcons } from '../notifications';
import type { Readings } from '../readings';
import { SECTION, settings } from '../settings';

const LONGEST_TEXT = 100_000;
const FIRST_LINE = new vscode.Range(0, 0, 0, 0);

interface PreviewWithChoices {
  /** It has a range if the preview shows only a part of the document. */
  readonly source: { readonly range?: TextRange };
  readonly choices: { readonly current: Choices };
}

/** What the text editor needs of the open previews, so that it can agree with them. */
export interface ChoicesOfPreviews {
  allOf(uri: vscode.Uri): readonly PreviewWithChoices[];
  isReadByJudge(uri: vscode.Uri): boolean;
  readonly onDidChangeChoices: vscode.Event<void>;
}

/** A lens without a title. VS Code asks for that later, and only if the lens comes into view. */
class PendingLens extends vscode.CodeLens {
  constructor(
    readonly uri: vscode.Uri,
    readonly pattern: Pattern | undefined,
    /** Whether the pattern is under a rule or edges that were chosen in its preview. */
    readonly isUnderChoices: boolean,
  ) {
    super(FIRST_LINE);
  }
}

function recordingLens(uri: vscode.Uri, title: string): vscode.CodeLens {
  const command = { title, command: `${SECTION}.verifyRecording`, arguments: [uri] };
  return new vscode.CodeLens(FIRST_LINE, command);
}

/** The lens is about the pattern under what was chosen in the document's preview, so that the two agree. */
function patternLens(uri: vscode.Uri, reading: Reading, previews: ChoicesOfPreviews): PendingLens {
  const previewOfWhole = previews.allOf(uri).find(({ source }) => !source.range);
  const choices = previewOfWhole?.choices.current ?? {};
  if (choices.rule === undefined && !hasChosenEdges(choices)) return new PendingLens(uri, reading.pattern, false);
  const { fileName, findRuleFile, format } = reading.options;
  const { pattern } = openLive(reading.text, { ...choices, format }, { fileName, findRuleFile });
  return new PendingLens(uri, pattern, true);
}

async function titleOf({ pattern, isUnderChoices }: PendingLens, token: vscode.CancellationToken): Promise<string> {
  if (!pattern?.cells.bounds || !isSmall(pattern)) return LENS.title();
  const identity = await identifyInBackground(pattern, token);
  if (!identity || identity.kind === 'unknown') return LENS.title();
  const verdict = describeIdentity(identity);
  if (!isUnderChoices && pattern.rule.text === LIFE.text) return verdict;
  return withoutIcons(LENS.underRule({ verdict, rule: fullRuleText(pattern) }));
}

export function registerVerdictLens(readings: Readings, previews: ChoicesOfPreviews): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  const provider: vscode.CodeLensProvider = {
    onDidChangeCodeLenses: changed.event,
    provideCodeLenses(document): vscode.CodeLens[] {
      if (!settings().codeLens || lengthOf(document) > LONGEST_TEXT) return [];
      if (previews.isReadByJudge(document.uri)) return [recordingLens(document.uri, CHECK.printoutLens())];
      const reading = readings.of(document);
      if (reading.recording) return [recordingLens(document.uri, CHECK.lens({ count: reading.recording.count }))];
      // The lens stays while the text is invalid, or the lines would jump at every other keystroke.
      return [patternLens(document.uri, reading, previews)];
    },
    async resolveCodeLens(lens, token): Promise<vscode.CodeLens> {
      if (!(lens instanceof PendingLens)) return lens;
      const title = await titleOf(lens, token);
      const command = { title, tooltip: LENS.tooltip(), command: `${SECTION}.openToSide`, arguments: [lens.uri] };
      // It is a new lens, because VS Code would keep one that was filled in, even for a request that it cancelled.
      return new vscode.CodeLens(FIRST_LINE, command);
    },
  };
  return vscode.Disposable.from(
    changed,
    vscode.languages.registerCodeLensProvider(PATTERN_LANGUAGES, provider),
    // In the web host, the first request can come before the document does.
    vscode.workspace.onDidOpenTextDocument((document) => isPattern(document) && changed.fire()),
    readings.onDidChangeFormat(() => changed.fire()),
    previews.onDidChangeChoices(() => changed.fire()),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration(`${SECTION}.codeLens`) && changed.fire(),
    ),
  );
}
