import type { MarkdownIt } from 'markdown-it';
import * as vscode from 'vscode';
import { useLanguage } from '../core/messages/language';
import { addChoosingCommands } from './commands/choose';
import { addComparingCommands } from './commands/compare';
import { addComparingWithFile } from './commands/compareWithFile';
import { addCreatingCommands } from './commands/create';
import { addGalleryCommand } from './commands/libraryPictures';
import { addEditingCommands } from './commands/edit';
import { addExerciseCommands } from './commands/exercise';
import { addFlippingCommand } from './commands/flipCell';
import { addOpeningCommands } from './commands/open';
import { addProgramCommands } from './commands/programs';
import { Registry } from './commands/registry';
import { addRunCommands } from './commands/run';
import { addSavingCommand } from './commands/save';
import { addSharingCommands } from './commands/share';
import { addVerifyingCommand } from './commands/verify';
import { registerDebugger } from './debug/register';
import { Readings } from './documents';
import { Drafts } from './editing/drafts';
import { registerDiagnostics, registerQuickFixes } from './language/diagnostics';
import { registerFormatter, registerRuleCompletion } from './language/editing';
import { registerHover } from './language/hover';
import { registerVerdictLens } from './language/verdictLens';
import { registerBlockLens } from './markdown/lens';
import { MarkdownPlugin } from './markdown/plugin';
import { Previews } from './preview/previews';
import { ExerciseTests } from './programs/exerciseTests';
import { Renames } from './preview/renames';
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
  const registry = new Registry(previews, readings);
  for (const add of [
    addOpeningCommands,
    addRunCommands,
    addChoosingCommands,
    addCreatingCommands,
    addGalleryCommand,
    addEditingCommands,
    addFlippingCommand,
    addSavingCommand,
    addSharingCommands,
    addProgramCommands,
    addComparingCommands,
    addComparingWithFile,
    addVerifyingCommand,
  ])
    add(registry);
  const exerciseTests = new ExerciseTests(workspaceState);
  addExerciseCommands(registry, exerciseTests);
  subscriptions.push(
    ruleFiles,
    plugin,
    renames,
    previews,
    registry,
    registerDiagnostics(readings),
    registerQuickFixes(readings),
    registerHover(readings),
    registerRuleCompletion(),
    registerFormatter(readings),
    registerVerdictLens(readings, previews),
    registerBlockLens(),
    exerciseTests,
    registerDebugger(previews),
  );
  return { extendMarkdownIt: (markdown) => plugin.extend(markdown) };
}
