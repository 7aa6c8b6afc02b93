import * as vscode from 'vscode';
import { Refusal } from '../../core/messages/refusal';
import { LAUNCH_PROBLEMS, OWN_PROGRAM } from '../../core/messages/topics/programs';
import { languageOf, LANGUAGES } from '../../programs/languages';
import { withoutIcons } from '../notifications';
import type { Preview } from '../preview/preview';
import { requireLaunch, saveProgram } from '../programs/launching';
import { nameOf, uriKey } from '../uris';
import { activePatternUri } from './atHand';
import { openGlider } from './create';
import { pick } from './prompts';
import type { Registry } from './registry';

const MOST_OFFERED = 50;

/** The open programs first, and then those of the workspace. */
async function pickProgram(): Promise<vscode.Uri> {
  const open = vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap(({ input }) => (input instanceof vscode.TabInputText && languageOf(input.uri.path) ? [input.uri] : []));
  const found = await vscode.workspace.findFiles(
    '**/*.{py,mjs,js}',
    '**/{node_modules,site-packages,.*}/**',
    MOST_OFFERED,
  );
  const files = [...new Map([...open, ...found].map((uri) => [uriKey(uri), uri])).values()].map((uri) => {
    const path = vscode.workspace.asRelativePath(uri);
    return {
      value: uri,
      label: withoutIcons(nameOf(uri)),
      description: path === nameOf(uri) ? '' : withoutIcons(path),
    };
  });
  const chosen = await pick<vscode.Uri | undefined>(OWN_PROGRAM.which(), [
    ...files,
    { value: undefined, label: OWN_PROGRAM.browse() },
  ]);
  const filters = { [OWN_PROGRAM.files()]: ['py', 'mjs', 'js'] };
  const uri = chosen ?? (await vscode.window.showOpenDialog({ filters }))?.at(0);
  if (!uri) throw new vscode.CancellationError();
  return uri;
}

/** The preview of the pattern at hand, or one that can be seen, or else one of a new glider. */
async function previewToUse({ previews }: Registry): Promise<Preview> {
  const pattern = activePatternUri(previews);
  const preview = previews.active ?? (pattern ? previews.showing(pattern) : previews.current);
  if (preview) return preview;
  const editor = vscode.window.activeTextEditor;
  const glider = await openGlider();
  const made = previews.open({ uri: glider.uri }, 'beside', true);
  // The glider's text has taken the place of what the user was writing.
  if (editor) await vscode.window.showTextDocument(editor.document, editor.viewColumn);
  return made;
}

async function previewWithProgram(registry: Registry, argument: unknown): Promise<void> {
  requireLaunch();
  const active = registry.previews.active ? undefined : vscode.window.activeTextEditor?.document;
  if (active?.isUntitled && active.languageId in LANGUAGES)
    throw new Refusal(LAUNCH_PROBLEMS.notOnDisk({ name: nameOf(active.uri) }));
  const named = [argument, active?.uri].find(
    (uri): uri is vscode.Uri => uri instanceof vscode.Uri && languageOf(uri.path) !== undefined,
  );
  const uri = named ?? (await pickProgram());
  const language = languageOf(uri.path);
  if (!language) throw new Refusal(LAUNCH_PROBLEMS.unknownLanguage());
  await saveProgram(uri);
  await (await previewToUse(registry)).program.start(uri, language);
}

export function addProgramCommands(registry: Registry): void {
  registry.add('previewWithProgram', (argument) => previewWithProgram(registry, argument));
  registry.addForPreview('stopUsingProgram', (preview) => preview.program.stop());
}
