// The files of the folder that the tests in the extension host run in.
import * as vscode from 'vscode';

export const inFolder = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);

/** Writes a file, shows it, and gives its document. */
export async function open(name, text) {
  await vscode.workspace.fs.writeFile(inFolder(name), Buffer.from(text));
  const editor = await vscode.window.showTextDocument(inFolder(name), { viewColumn: vscode.ViewColumn.One });
  return editor.document;
}

/** A document's entries in the Problems view, such as `2:1 Warning`. */
export function problemsOf({ uri }) {
  return vscode.languages.getDiagnostics(uri).map(({ range: { start }, severity }) => {
    return `${start.line + 1}:${start.character + 1} ${vscode.DiagnosticSeverity[severity]}`;
  });
}
