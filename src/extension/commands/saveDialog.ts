import * as vscode from 'vscode';
import { nameOf } from '../uris';
import { orCancel } from './prompts';

/** The names of file types, each with its extensions. The first is the one that is offered. */
type FileTypes = Record<string, string[]>;

/** The folder of the source, if it has one that can be written to. */
function folderFor(source: vscode.Uri): vscode.Uri {
  if (vscode.workspace.fs.isWritableFileSystem(source.scheme)) return vscode.Uri.joinPath(source, '..');
  return usualFolder();
}

/** The workspace's folder, or else the user's. */
export function usualFolder(): vscode.Uri {
  // The web host has no `process`.
  const { HOME, USERPROFILE } = (globalThis as { process?: { env: Record<string, string> } }).process?.env ?? {};
  return vscode.workspace.workspaceFolders?.at(0)?.uri ?? vscode.Uri.file(USERPROFILE ?? HOME ?? '/');
}

/** The name of a file without its extensions. */
export const stemOf = (uri: vscode.Uri): string => nameOf(uri).replace(/(\.\w+)?(\.gz)?$/i, '');

/** A native dialog takes its type from `filters` and its name from `defaultUri`, so both are always given. */
export async function askWhereToSave(source: vscode.Uri, stem: string, filters: FileTypes): Promise<vscode.Uri> {
  const [firstType] = Object.values(filters);
  const defaultUri = vscode.Uri.joinPath(folderFor(source), `${stem}.${firstType[0]}`);
  return orCancel(await vscode.window.showSaveDialog({ defaultUri, filters }));
}
