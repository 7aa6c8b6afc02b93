import type { MarkdownIt } from 'markdown-it';
import * as vscode from 'vscode';
import { useLanguage } from '../core/messages/language';
import { registerCommands } from './commands/register';
import { registerDebugger } from './debug/register';
import { Drafts } from './editing/drafts';
import { registerLanguageFeatures } from './language/register';
import { MarkdownPlugin } from './markdown/plugin';
import { Previews } from './preview/previews';
import { ExerciseTests } from './programs/exerciseTests';
import { Renames } from './preview/renames';
import { Readings } from './readings';
import { RuleFiles } from './ruleFiles';

/** What is returned is for VS Code's Markdown preview. */
export function activate({ subscriptions, extensionUri, workspaceState }: vscode.ExtensionContext): {
  extendMarkdownIt(markdown: MarkdownIt): MarkdownIt;
} {
  // There is no bundle for English, nor for a language that we do not speak.
  if (vscode.l10n.bundle) useLanguage({ tag: vscode.env.language, bundle: vscode.l10n.bundle });
  const ruleFiles = new RuleFiles();
  const readings = new Readings(ruleFiles);
  const plugin = new MarkdownPlugin(ruleFiles);
  const renames = new Renames(workspaceState);
  const previews = new Previews(
    { extension: extensionUri, readings, renames, drafts: new Drafts(workspaceState) },
    workspaceState,
  );
  const exerciseTests = new ExerciseTests(workspaceState);
  subscriptions.push(
    ruleFiles,
    plugin,
    renames,
    previews,
    registerCommands(previews, readings, exerciseTests),
    registerLanguageFeatures(readings, previews),
    exerciseTests,
    registerDebugger(previews),
  );
  return { extendMarkdownIt: (markdown) => plugin.extend(markdown) };
}
