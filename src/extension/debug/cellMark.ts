import * as vscode from 'vscode';
import { isSameUri } from '../uris';
import type { Debuggee } from './debuggee';

/** Marks, in the pattern's text, the cell whose turn it is. */
export function markCurrentCell(preview: Debuggee): vscode.Disposable {
  const decoration = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('editor.findMatchHighlightBackground'),
    outline: '1px solid',
    outlineColor: new vscode.ThemeColor('textLink.foreground'),
  });
  const mark = (): void => {
    const { report, source, textLink } = preview;
    const inspection = report?.status.inspection;
    const cell = typeof inspection === 'object' ? inspection.cell : undefined;
    for (const editor of vscode.window.visibleTextEditors) {
      if (!isSameUri(editor.document.uri, source.uri)) continue;
      const range = cell && textLink.rangeOf(editor.document, cell);
      editor.setDecorations(decoration, range ? [range] : []);
      // Text that the user is working in is not scrolled away.
      if (range && editor !== vscode.window.activeTextEditor) editor.revealRange(range);
    }
  };
  return vscode.Disposable.from(
    decoration,
    vscode.window.onDidChangeVisibleTextEditors(mark),
    preview.onDidChange((change) => change === 'status' && mark()),
  );
}
