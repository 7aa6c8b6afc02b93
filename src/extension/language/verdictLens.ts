import * as vscode from 'vscode';
import { describeIdentity } from '../../core/analysis/identity';
import type { Reading } from '../../core/formats/types';
import { fullRuleText, type Pattern } from '../../core/life/pattern';
import { LIFE } from '../../core/life/rules/rule';
import { CHECK } from '../../core/messages/recordings';
import { LENS } from '../../core/messages/text';
import { hasChosenEdges } from '../../core/operations/choices';
import { openLive } from '../../core/operations/openLive';
import { identifyInBackground, isSmall } from '../analysis';
import { isPattern, LANGUAGES, type Readings } from '../documents';
import { withoutIcons } from '../notifications';
import type { Previews } from '../preview/previews';
import { SECTION, settings } from '../settings';

const LONGEST_TEXT = 100_000;

class VerdictLens extends vscode.CodeLens {
  constructor(
    readonly uri: vscode.Uri,
    readonly pattern: Pattern | undefined,
    command?: vscode.Command,
    /** Whether the pattern is under a rule or edges that the text does not name. */
    readonly isChosen = false,
  ) {
    super(new vscode.Range(0, 0, 0, 0), command);
  }
}

/** The lens agrees with the document's preview, so it is about the pattern under what was chosen there. */
function lensUnderChoices(uri: vscode.Uri, { text, options, pattern }: Reading, previews: Previews): VerdictLens {
  const choices = previews.allOf(uri).find(({ source }) => !source.range)?.choices.current ?? {};
  if (choices.rule === undefined && !hasChosenEdges(choices)) return new VerdictLens(uri, pattern);
  const { fileName, findRuleFile, format } = options;
  return new VerdictLens(
    uri,
    openLive(text, { ...choices, format }, { fileName, findRuleFile }).pattern,
    undefined,
    true,
  );
}

async function titleOf({ pattern, isChosen }: VerdictLens, token: vscode.CancellationToken): Promise<string> {
  const identity = pattern?.cells.bounds && isSmall(pattern) ? await identifyInBackground(pattern, token) : undefined;
  if (!pattern || !identity || identity.kind === 'unknown') return LENS.title();
  const verdict = describeIdentity(identity);
  if (!isChosen && pattern.rule.text === LIFE.text) return verdict;
  return withoutIcons(LENS.underRule({ verdict, rule: fullRuleText(pattern) }));
}

/** A line above a small pattern that says what it is, and opens the preview. */
export function registerVerdictLens(readings: Readings, previews: Previews): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  const provider: vscode.CodeLensProvider<VerdictLens> = {
    onDidChangeCodeLenses: changed.event,
    provideCodeLenses(document: vscode.TextDocument): VerdictLens[] {
      if (!settings().codeLens || document.offsetAt(new vscode.Position(document.lineCount, 0)) > LONGEST_TEXT)
        return [];
      const reading = readings.of(document);
      const { pattern, recording } = reading;
      if (recording) {
        const title = CHECK.lens({ count: recording.count });
        return [
          new VerdictLens(document.uri, pattern, {
            title,
            command: `${SECTION}.verifyRecording`,
            arguments: [document.uri],
          }),
        ];
      }
      // The lens stays while the text is invalid, or the lines would jump at every other keystroke.
      return [lensUnderChoices(document.uri, reading, previews)];
    },
    async resolveCodeLens(lens: VerdictLens, token: vscode.CancellationToken): Promise<VerdictLens> {
      const { pattern, uri } = lens;
      const title = await titleOf(lens, token);
      // A new lens: VS Code would keep one that was filled in, even for a request that it cancelled.
      const command = { title, tooltip: LENS.tooltip(), command: `${SECTION}.openToSide`, arguments: [uri] };
      return new VerdictLens(uri, pattern, command);
    },
  };
  return vscode.Disposable.from(
    changed,
    vscode.languages.registerCodeLensProvider(LANGUAGES, provider),
    // In the web host, the first request can come before the document does.
    vscode.workspace.onDidOpenTextDocument((document) => isPattern(document) && changed.fire()),
    readings.onDidChangeFormat(() => changed.fire()),
    previews.onDidChangeChoices(() => changed.fire()),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration(`${SECTION}.codeLens`) && changed.fire(),
    ),
  );
}
