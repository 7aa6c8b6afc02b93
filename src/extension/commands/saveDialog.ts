import * as vscode from 'vscode';
import { nameOf } from '../uris';

/** The names of file types, each with its extensions. The first is the one that is offered. */
export type Filters = Record<string, string[]>;

/** The folder of the source if it has one that can be written to, or else the workspace's, or else the user's. */
function folderFor(source: vscode.Uri): vscode.Uri {
  if (vscode.workspace.fs.isWritableFileSystem(source.scheme)) return vscode.Uri.joinPath(source, '..');
  return usualFolder();
}

export function usualFolder(): vscode.Uri {
  const { HOME, USERPROFILE } = (globalThis as { process?: { env: Record<string, string> } }).process?.env ?? {};
  return vscode.workspace.workspaceFolders?.at(0)?.uri ?? vscode.Uri.file(USERPROFILE ?? HOME ?? '/');
}

/** The name of a file without its extensions. */
export const stemOf = (uri: vscode.Uri): string => nameOf(uri).replace(/(\.\w+)?(\.gz)?$/i, '');

/** A native dialog takes its type from `filters` and its name from `defaultUri`, so both are always given. */
export async function askWhereToSave(source: vscode.Uri, stem: string, filters: Filters): Promise<vscode.Uri> {
  const [[extension]] = Object.values(filters);
  const name = `${stem}.${extension}`;
  const defaultUri = vscode.Uri.joinPath(folderFor(source), name);
  const target = await vscode.window.showSaveDialog({ defaultUri, filters });
  if (!target) throw new vscode.CancellationError();
  return target;
}
