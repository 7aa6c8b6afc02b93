import * as vscode from 'vscode';

/** A scheme has two letters or more, which tells it from a drive. */
const URI_SCHEME = /^[a-z][\w+.-]+:/i;
/** A drive, or the two backslashes of a network share. */
const WINDOWS_ROOT = /^([a-z]:[\\/]|\\\\)/i;

/**
 * A file as a launch configuration or the debug protocol names it: by its URI, or by a path that is absolute or lies
 * within the folder. A configuration that was written on Windows has backslashes wherever it is used.
 */
export function uriOf(name: string, folder?: vscode.Uri): vscode.Uri {
  if (URI_SCHEME.test(name)) return vscode.Uri.parse(name);
  const isAbsolute = name.startsWith('/') || WINDOWS_ROOT.test(name);
  const path = name.startsWith('/') ? name : name.replaceAll('\\', '/');
  if (folder && !isAbsolute) return vscode.Uri.joinPath(folder, path);
  const file = vscode.Uri.file(path);
  // In a remote or virtual workspace, an absolute path is on the folder's file system.
  return folder && folder.scheme !== 'file' ? folder.with({ path: file.path }) : file;
}
