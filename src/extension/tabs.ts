import * as vscode from 'vscode';
import { isSameUri } from './uris';

export const allTabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);

export const isTextTabOf = (uri: vscode.Uri, { input }: vscode.Tab): boolean =>
  input instanceof vscode.TabInputText && isSameUri(input.uri, uri);

/** The focus stays where it is. */
export async function closeTabs(isWanted: (tab: vscode.Tab) => boolean): Promise<void> {
  await vscode.window.tabGroups.close(allTabs().filter(isWanted), true);
}
