/** Opens a new pattern as an untitled text, in a column where it hides neither a preview nor the walkthrough. */
import * as vscode from 'vscode';
import type { FormatName } from '../../core/formats/types';
import { firstTextColumn, isWalkthroughActive } from '../tabs';

const SIDE_BY_SIDE = 0;
/** The shares of the window's width that go to the walkthrough, the text and the board. */
const THREE_COLUMNS = [{ size: 0.32 }, { size: 0.24 }, { size: 0.44 }];

function languageFor(format: FormatName): string {
  return format === 'rle' || format === 'plaintext' || format === 'macrocell' ? `life-${format}` : 'life';
}

async function makeRoomBesideWalkthrough(): Promise<void> {
  // A small window has room for three columns only without the side bar.
  await vscode.commands.executeCommand('workbench.action.closeSidebar');
  await vscode.commands.executeCommand('vscode.setEditorLayout', { orientation: SIDE_BY_SIDE, groups: THREE_COLUMNS });
  // VS Code gives unsaved text a tab in the active group, wherever else it is shown.
  await vscode.commands.executeCommand('workbench.action.focusSecondEditorGroup');
}

async function columnForNewText(): Promise<vscode.ViewColumn | undefined> {
  if (!isWalkthroughActive()) return firstTextColumn();
  if (vscode.window.tabGroups.all.length > 1) return firstTextColumn() ?? vscode.ViewColumn.Beside;
  await makeRoomBesideWalkthrough();
  return vscode.ViewColumn.Two;
}

export async function openUntitled(text: string, format: FormatName): Promise<vscode.TextDocument> {
  const viewColumn = await columnForNewText();
  const document = await vscode.workspace.openTextDocument({ language: languageFor(format), content: text });
  await vscode.window.showTextDocument(document, { viewColumn, preview: false });
  return document;
}
