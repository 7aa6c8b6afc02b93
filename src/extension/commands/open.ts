import * as vscode from 'vscode';
import type { TextRange } from '../../core/formats/types';
import { Refusal } from '../../core/messages/refusal';
import { OPENING } from '../../core/messages/topics/previews';
import { offsetsIn } from '../documents';
import { activePatternUri } from './atHand';
import type { Registry } from './registry';

async function offerToMakeOne(): Promise<void> {
  const choice = await vscode.window.showInformationMessage(
    OPENING.offer().text,
    { title: OPENING.fromLibrary().text, command: 'lifePreview.newFromLibrary' },
    { title: OPENING.randomBoard().text, command: 'lifePreview.newRandomBoard' },
  );
  if (choice) await vscode.commands.executeCommand(choice.command);
}

/** An untitled or unrecognised file is worth a try if its text reads as a pattern. */
function readableActiveText({ readings }: Registry): vscode.Uri | undefined {
  const document = vscode.window.activeTextEditor?.document;
  if (!document || !(document.isUntitled || document.languageId === 'plaintext' || /\.mc$/i.test(document.uri.path)))
    return undefined;
  return readings.of(document).pattern?.cells.bounds ? document.uri : undefined;
}

export function addOpeningCommands(registry: Registry): void {
  const { previews } = registry;
  const open = (argument: unknown, place: 'here' | 'beside'): void => {
    const uri =
      argument instanceof vscode.Uri ? argument : (activePatternUri(previews) ?? readableActiveText(registry));
    if (uri) previews.open({ uri }, place);
    else void offerToMakeOne();
  };
  registry.add('open', (uri) => open(uri, 'here'));
  registry.add('openToSide', (uri) => open(uri, 'beside'));
  registry.add('previewSelection', () => {
    const editor = vscode.window.activeTextEditor;
    if (!editor || editor.selection.isEmpty) throw new Refusal(OPENING.noSelection());
    previews.open({ uri: editor.document.uri, range: offsetsIn(editor.document, editor.selection) }, 'beside');
  });
  registry.add('runBlock', (uri, range) => {
    if (uri instanceof vscode.Uri)
      void previews.open({ uri, range: range as TextRange, isBlock: true }, 'beside').run({ type: 'play' });
  });
  registry.addForPreview('toggleLock', (preview) => preview.setLocked(!preview.isLocked));
  registry.addForPreview('showSource', (preview) => preview.textLink.showText());
}
