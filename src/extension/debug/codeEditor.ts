/** The program's source in an editor of its own, for as long as it is being debugged. */
import * as vscode from 'vscode';
import { ANY_RULE, LESSON } from '../../core/engines/generator/ownPrograms';
import type { ProgramSource } from '../../core/engines/generator/program';
import { isSameUri, nameOf } from '../uris';

const SCHEME = 'life-lesson';
const GROUPS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

export const codeUri = ({ name, uri }: ProgramSource): vscode.Uri =>
  uri ? vscode.Uri.parse(uri) : vscode.Uri.from({ scheme: SCHEME, path: `/${name}` });

const isCode = ({ input }: vscode.Tab): boolean => input instanceof vscode.TabInputText && input.uri.scheme === SCHEME;
const codeTabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.filter(isCode));
const editorOf = (uri: vscode.Uri): vscode.TextEditor | undefined =>
  vscode.window.visibleTextEditors.find(({ document }) => isSameUri(document.uri, uri));
const focusCommandOf = (column: number): string =>
  `workbench.action.focus${GROUPS.at(column - 1) ?? 'Last'}EditorGroup`;

/** The workbench runs them in one go, so that no key of the user's falls between them for long. */
const runCommands = (...commands: string[]): Thenable<void> =>
  vscode.commands.executeCommand('runCommands', { commands });

export function registerCodeDocuments(): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: (uri) =>
      [LESSON, ANY_RULE].find(({ source }) => source.name === nameOf(uri))?.source.text,
  });
}

/** A stop would open the source over the pattern, unless it is open already. So it is opened below, without the focus. */
export async function openCode(source: ProgramSource, pattern: vscode.Uri): Promise<void> {
  const uri = codeUri(source);
  if (editorOf(uri)) return;
  let viewColumn = codeTabs().at(0)?.group.viewColumn;
  if (viewColumn === undefined) {
    const active = vscode.window.tabGroups.activeTabGroup.viewColumn;
    const above = editorOf(pattern)?.viewColumn ?? active;
    // The new group takes the next number, and the later ones move up by one.
    viewColumn = above + 1;
    await runCommands(
      focusCommandOf(above),
      'workbench.action.newGroupBelow',
      focusCommandOf(active > above ? active + 1 : active),
    );
  }
  await vscode.window.showTextDocument(uri, { viewColumn, preview: false, preserveFocus: true });
}

export function revealCode(source: ProgramSource, line: number): void {
  const range = new vscode.Range(line, 0, line, 0);
  editorOf(codeUri(source))?.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Variables shows nothing until a frame is chosen. Choosing one makes its editor the active one, which is undone. */
export async function chooseTopFrame(): Promise<void> {
  const active = vscode.window.tabGroups.activeTabGroup.viewColumn;
  await runCommands('workbench.action.debug.focusProcess', focusCommandOf(active));
}

/** While the source is the active editor, F5 offers TypeScript's debuggers and not ours. */
export async function closeCode(): Promise<void> {
  await vscode.window.tabGroups.close(codeTabs());
}
