/** Commands that run the user's own program: to step a preview in place of an engine, or to test a function. */
import * as vscode from 'vscode';
import { Refusal } from '../../core/messages/refusal';
import { LAUNCH_PROBLEMS, OWN_PROGRAM } from '../../core/messages/topics/programs';
import { languageOf, LANGUAGES } from '../../programs/languages';
import { withoutIcons } from '../notifications';
import type { Preview } from '../preview/preview';
import { copyTest, type FunctionTests } from '../programs/functionTests';
import { requireLaunch, saveProgram } from '../programs/launching';
import { allTabs } from '../tabs';
import { nameOf, withoutRepeats } from '../uris';
import { activePatternUri } from './atHand';
import { openGlider } from './create';
import { askForFile, type Choice, pick } from './prompts';
import type { Registry } from './registry';

const EXTENSIONS = ['py', 'mjs', 'js'];
/** Libraries, and hidden folders such as `.venv`. */
const NOT_SEARCHED = '**/{node_modules,site-packages,.*}/**';
const MOST_FOUND = 50;

const isProgram = (uri: unknown): uri is vscode.Uri => uri instanceof vscode.Uri && languageOf(uri.path) !== undefined;

function choiceOf(file: vscode.Uri): Choice<vscode.Uri> {
  const name = nameOf(file);
  const path = vscode.workspace.asRelativePath(file);
  return { value: file, label: withoutIcons(name), description: path === name ? '' : withoutIcons(path) };
}

/** Offers the open programs first, and then those of the workspace. */
async function pickProgram(): Promise<vscode.Uri> {
  const openTexts = allTabs().flatMap(({ input }) => (input instanceof vscode.TabInputText ? [input.uri] : []));
  const found = await vscode.workspace.findFiles(`**/*.{${EXTENSIONS.join()}}`, NOT_SEARCHED, MOST_FOUND);
  const files = withoutRepeats([...openTexts.filter(isProgram), ...found]);
  const chosen = await pick<vscode.Uri | 'browse'>(OWN_PROGRAM.which(), [
    ...files.map(choiceOf),
    { value: 'browse', label: OWN_PROGRAM.browse() },
  ]);
  return chosen === 'browse' ? askForFile({ filters: { [OWN_PROGRAM.files()]: EXTENSIONS } }) : chosen;
}

/** The preview of the pattern at hand, or one that can be seen, or else one of a new glider. */
async function previewToUse({ previews }: Registry): Promise<Preview> {
  const pattern = activePatternUri(previews);
  const preview = previews.active ?? (pattern ? previews.showing(pattern) : previews.current);
  if (preview) return preview;
  const editor = vscode.window.activeTextEditor;
  const glider = await openGlider();
  const preserveFocus = true;
  const made = previews.open({ uri: glider.uri }, 'beside', preserveFocus);
  // The glider's text now covers what the user was writing, so that is brought back.
  if (editor) await vscode.window.showTextDocument(editor.document, editor.viewColumn);
  return made;
}

async function previewWithProgram(registry: Registry, argument: unknown): Promise<void> {
  // If no program can run here, that is said before anything is asked.
  requireLaunch();
  const active = registry.previews.active ? undefined : vscode.window.activeTextEditor?.document;
  if (active?.isUntitled && active.languageId in LANGUAGES)
    throw new Refusal(LAUNCH_PROBLEMS.notOnDisk({ name: nameOf(active.uri) }));
  const uri = [argument, active?.uri].find(isProgram) ?? (await pickProgram());
  const language = languageOf(uri.path);
  if (!language) throw new Refusal(LAUNCH_PROBLEMS.unknownLanguage());
  await saveProgram(uri);
  const preview = await previewToUse(registry);
  await preview.program.start(uri, language);
}

export function addProgramCommands(registry: Registry, functionTests: FunctionTests): void {
  registry.add('testFunction', () => functionTests.testAtCursor());
  registry.add('copyTest', copyTest);
  registry.add('previewWithProgram', (argument) => previewWithProgram(registry, argument));
  registry.addForPreview('stopUsingProgram', (preview) => preview.program.stop());
}
