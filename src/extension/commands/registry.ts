import * as vscode from 'vscode';
import { LOG, OPENING } from '../../core/messages/previews';
import { messageOf, Refusal } from '../../core/messages/refusal';
import { hasPatternName, isPattern } from '../documents';
import type { Readings } from '../readings';
import { log } from '../log';
import { inert } from '../notifications';
import { Preview } from '../preview/preview';
import type { Previews } from '../preview/previews';
import { SECTION } from '../settings';

/** The pattern in the active tab, be it text, a preview, or a file that VS Code cannot show. */
export function activePatternUri(previews: Previews): vscode.Uri | undefined {
  if (previews.active) return previews.active.source.uri;
  const document = vscode.window.activeTextEditor?.document;
  if (document && (isPattern(document) || hasPatternName(document.uri) || previews.of(document.uri)))
    return document.uri;
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom) && hasPatternName(input.uri)
    ? input.uri
    : undefined;
}

/** Registers commands. A refusal reaches the user as a message, and a cancellation is silent. */
export class Registry implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[] = [];

  constructor(
    readonly previews: Previews,
    readonly readings: Readings,
  ) {}

  add(name: string, handler: (...args: unknown[]) => unknown): void {
    const guarded = async (...args: unknown[]): Promise<void> => {
      try {
        await handler(...args);
      } catch (error) {
        if (error instanceof vscode.CancellationError) return;
        if (!(error instanceof Refusal))
          log().error(LOG.commandFailed({ command: name, error: messageOf(error) }), error);
        void vscode.window.showErrorMessage(inert(messageOf(error)));
      }
    };
    this.subscriptions.push(vscode.commands.registerCommand(`${SECTION}.${name}`, guarded));
  }

  /** For a command that works on a preview. If the active pattern has none, one is opened. */
  addForPreview(name: string, handler: (preview: Preview, argument: unknown) => unknown): void {
    this.add(name, (first, second) =>
      first instanceof Preview ? handler(first, second) : handler(this.previewAtHand(first), first),
    );
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private previewAtHand(argument: unknown): Preview {
    const { previews } = this;
    const uri =
      argument instanceof vscode.Uri && argument.scheme !== 'webview-panel' ? argument : activePatternUri(previews);
    const preview = previews.active ?? (uri ? previews.showing(uri) : previews.current);
    if (!preview) throw new Refusal(OPENING.noPreview());
    return preview;
  }
}
