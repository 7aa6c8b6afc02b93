import * as vscode from 'vscode';
import { messageOf, Refusal } from '../../core/messages/refusal';
import { OWN_PROGRAM } from '../../core/messages/topics/programs';
import { RUN } from '../../core/messages/topics/run';
import { type Outcome, REPLACED, type Reply } from '../../preview/protocol/endpoint';
import type { ProgramAnswer, ProgramQuestion } from '../../preview/protocol/program';
import type { RunCommand, Status } from '../../preview/protocol/run';
import { type ProgramMistake, Mistaken } from '../../programs/mistake';
import type { LanguageName } from '../../programs/languages';
import type { Runner } from '../../programs/runner';
import { withoutIcons } from '../notifications';
import { afterRename } from '../preview/renames';
import { visibleEditorOf } from '../tabs';
import { isSameUri, nameOf } from '../uris';
import { launchProgram } from './launching';

/** What a program needs of the preview that it steps. */
export interface SteppedPreview {
  readonly panel: Pick<vscode.WebviewPanel, 'viewColumn' | 'visible'>;
  /** The page's last word on the run. */
  readonly report?: { readonly status: Status };
  run(command: RunCommand): Promise<Outcome>;
}

interface ChosenProgram {
  uri: vscode.Uri;
  readonly language: LanguageName;
  /** Follows the file's saves and renames. */
  readonly upkeep: vscode.Disposable;
}

const isRunner = (loaded: Runner | ProgramMistake): loaded is Runner => 'outline' in loaded;

function asMistake(error: unknown): ProgramMistake {
  if (error instanceof Mistaken) return error.mistake;
  return {
    kind: 'exception',
    reason: error instanceof Refusal ? error.reason : RUN.unexpected({ error: messageOf(error) }),
  };
}

/**
 * Holds the process of the program that steps one preview, and answers the run's questions with it. The choice is never
 * stored, so that no reload of the window runs a program.
 */
export class ProgramHost implements vscode.Disposable {
  private chosen?: ChosenProgram;
  /** Cancelling it ends the process. */
  private process?: vscode.CancellationTokenSource;
  /** The running program, or why it did not load. Missing while it is loading. */
  private loaded?: Runner | ProgramMistake;
  /** Counts the programs that the run has been told of, so that a question for an earlier one can be told apart. */
  private serial = 0;

  constructor(private readonly preview: SteppedPreview) {}

  get uri(): vscode.Uri | undefined {
    return this.chosen?.uri;
  }

  /** Steps the preview with that program from now on, and loads it anew whenever it is saved. */
  async start(uri: vscode.Uri, language: LanguageName): Promise<void> {
    this.dispose();
    const chosen: ChosenProgram = {
      uri,
      language,
      upkeep: vscode.Disposable.from(
        vscode.workspace.onDidSaveTextDocument((saved) => {
          if (isSameUri(saved.uri, chosen.uri)) void this.launch(chosen, { isAfterSave: true });
        }),
        vscode.workspace.onDidRenameFiles(({ files }) => {
          for (const { oldUri, newUri } of files) chosen.uri = afterRename(chosen.uri, oldUri, newUri) ?? chosen.uri;
        }),
      ),
    };
    this.chosen = chosen;
    await this.launch(chosen, { isAfterSave: false });
  }

  /** Goes back to the engines. */
  stop(): void {
    this.dispose();
    void this.preview.run({ type: 'useProgram' });
    void this.preview.run({ type: 'reset' });
  }

  /** Tells the run of the program. Call it again when the worker or the page has started anew. */
  repeat(): void {
    const { chosen, loaded } = this;
    if (!chosen || !loaded) return;
    const { uri, language } = chosen;
    const outcome = isRunner(loaded) ? { outline: loaded.outline } : { mistake: loaded };
    this.serial++;
    const program = { name: nameOf(uri), uri: uri.toString(), language, serial: this.serial, ...outcome };
    void this.preview.run({ type: 'useProgram', program });
  }

  async answer({ serial, request, reply }: ProgramQuestion & { reply: Reply<ProgramAnswer> }): Promise<void> {
    const { loaded } = this;
    if (serial !== this.serial || !loaded || !isRunner(loaded)) return reply.end(REPLACED);
    const answer = await loaded.ask(request.op, request).then(
      (result) => ({ result }),
      (error: unknown) => ({ mistake: asMistake(error) }),
    );
    // A process that gave way to a newer one has not made a mistake.
    reply.end(loaded === this.loaded ? { outcome: 'done', result: answer } : REPLACED);
  }

  /** Shows the program's text, in a column where it does not cover the preview. Lines count from 1. */
  async reveal(line?: number): Promise<void> {
    const { uri } = this;
    if (!uri) return;
    const aside =
      this.preview.panel.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Beside : vscode.ViewColumn.One;
    const selection = line ? new vscode.Range(line - 1, 0, line - 1, 0) : undefined;
    await vscode.window.showTextDocument(uri, { viewColumn: visibleEditorOf(uri)?.viewColumn ?? aside, selection });
  }

  dispose(): void {
    this.chosen?.upkeep.dispose();
    this.process?.cancel();
    this.chosen = undefined;
    this.process = undefined;
    this.loaded = undefined;
  }

  private async launch(chosen: ChosenProgram, { isAfterSave }: { isAfterSave: boolean }): Promise<void> {
    const { preview } = this;
    this.process?.cancel();
    this.loaded = undefined;
    this.process = new vscode.CancellationTokenSource();
    const { token } = this.process;
    const title = withoutIcons(OWN_PROGRAM.loading({ name: nameOf(chosen.uri) }));
    const loaded = await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title }, () =>
      launchProgram(chosen.uri, token).catch(asMistake),
    );
    if (token.isCancellationRequested) return;
    this.loaded = loaded;
    // A learner who has paused in the inspector stays at that event. Otherwise the pattern plays from its start.
    const status = preview.report?.status;
    const keepsPlace = isAfterSave && status?.inspection !== undefined && status.motion !== 'playing';
    this.repeat();
    if (keepsPlace) return;
    const { outcome } = await preview.run({ type: 'reset' });
    const canPlay = outcome === 'done' && isRunner(loaded) && !token.isCancellationRequested;
    if (canPlay && preview.panel.visible) void preview.run({ type: 'play' });
  }
}
