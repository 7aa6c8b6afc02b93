import * as vscode from 'vscode';
import { MARKDOWN } from '../../core/messages/markdown';
import { rangeIn } from '../documents';
import { SECTION, settings } from '../settings';
import { findPatternBlocks } from './fences';

export function registerBlockLens(): vscode.Disposable {
  const provideCodeLenses = (document: vscode.TextDocument): vscode.CodeLens[] =>
    (settings().codeLens ? findPatternBlocks(document.getText()) : []).map(
      ({ opening, start, end }) =>
        new vscode.CodeLens(rangeIn(document, { start: opening, end: opening }), {
          title: `$(play) ${MARKDOWN.run()}`,
          command: `${SECTION}.runBlock`,
          arguments: [document.uri, { start, end }],
        }),
    );
  return vscode.languages.registerCodeLensProvider('markdown', { provideCodeLenses });
}
