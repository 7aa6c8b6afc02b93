import * as vscode from 'vscode';
import { EXERCISE_LABELS } from '../../core/messages/topics/exercise';
import { starterOf } from '../../programs/exercise/starter';
import { EXERCISE_NAME } from '../../programs/exercise/steps';
import type { LanguageName } from '../../programs/runner';
import type { ExerciseTests } from '../programs/exerciseTests';
import { pick } from './prompts';
import type { Registry } from './registry';
import { usualFolder } from './saveDialog';

const EXTENSIONS = { python: 'py', javascript: 'mjs' } as const;

/** A name that no file has yet, so that accepting the dialog never replaces earlier work. */
async function freeName(extension: string): Promise<vscode.Uri> {
  for (let number = 1; ; number++) {
    const uri = vscode.Uri.joinPath(usualFolder(), `${EXERCISE_NAME}${number > 1 ? `_${number}` : ''}.${extension}`);
    const isTaken = await vscode.workspace.fs.stat(uri).then(Boolean, () => false);
    if (!isTaken) return uri;
  }
}

async function newExercise(tests: ExerciseTests): Promise<void> {
  const language = await pick<LanguageName>(EXERCISE_LABELS.language(), [
    { value: 'python', label: EXERCISE_LABELS.python(), description: EXERCISE_LABELS.pythonNeeds() },
    { value: 'javascript', label: EXERCISE_LABELS.javascript(), description: EXERCISE_LABELS.javascriptNeeds() },
  ]);
  const extension = EXTENSIONS[language];
  const filters = { [EXERCISE_LABELS[language]()]: [extension] };
  const uri = await vscode.window.showSaveDialog({ defaultUri: await freeName(extension), filters });
  if (!uri) return;
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(starterOf(language)));
  await makeRoom();
  const document = await vscode.workspace.openTextDocument(uri);
  const viewColumn = vscode.window.visibleTextEditors.at(0)?.viewColumn;
  await tests.reveal(document);
  await vscode.window.showTextDocument(document, { viewColumn, preview: false });
}

/** The walkthrough, which is a tab without an input, leaves three narrow columns. The exercise needs a wide one. */
async function makeRoom(): Promise<void> {
  const { activeTab } = vscode.window.tabGroups.activeTabGroup;
  if (activeTab && activeTab.input === undefined)
    await vscode.commands.executeCommand('workbench.action.joinAllGroups');
}

export function addExerciseCommands(registry: Registry, tests: ExerciseTests): void {
  registry.add('newExercise', () => newExercise(tests));
}
