import * as vscode from 'vscode';
import { rangeIn } from '../documents';
import { SECTION, settings } from '../settings';
import { findBlocks } from './blocks';

export function registerBlockLens(): vscode.Disposable {
  const provideCodeLenses = (document: vscode.TextDocument): vscode.CodeLens[] =>
    (settings().codeLens ? findBlocks(document.getText()) : []).map(
      ({ fence, start, end }) =>
        new vscode.CodeLens(rangeIn(document, { start: fence, end: fence }), {
          title: '$(play) Run in Life Preview',
          command: `${SECTION}.runBlock`,
          arguments: [document.uri, { start, end }],
        }),
    );
  return vscode.languages.registerCodeLensProvider('markdown', { provideCodeLenses });
}
