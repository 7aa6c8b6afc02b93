/** A stop opens its source in the active group of editors, which is the board's if the user last clicked there. */
import * as vscode from 'vscode';
import { type CallFrame, isSourceOf } from './stack';

/** If the source of one of those frames covers the panel, it goes to another group, and takes its focus along. */
export async function uncover(panel: vscode.WebviewPanel, frames: readonly CallFrame[]): Promise<void> {
  const { viewColumn } = panel;
  const covering = vscode.window.visibleTextEditors.find((editor) => editor.viewColumn === viewColumn);
  if (!covering || !isSourceOf(covering.document.uri, frames)) return;
  const preserveFocus = true;
  const groups = vscode.window.tabGroups.all;
  const other = groups.find((group) => group.viewColumn !== viewColumn);
  if (!other) return panel.reveal(vscode.ViewColumn.Beside, preserveFocus);
  const tab = groups.find((group) => group.viewColumn === viewColumn)?.activeTab;
  const { document, selection } = covering;
  const isActive = covering === vscode.window.activeTextEditor;
  await vscode.window.showTextDocument(document, { viewColumn: other.viewColumn, selection, preserveFocus: !isActive });
  if (tab) await vscode.window.tabGroups.close(tab, preserveFocus);
}
