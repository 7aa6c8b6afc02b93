import * as vscode from 'vscode';
import { COMPARE_WITH } from '../../core/messages/topics/recordings';
import type { Base } from '../../preview/protocol/run';
import { fileNameOf, isPattern } from '../documents';
import { warn, withoutIcons } from '../notifications';
import type { Preview } from '../preview/preview';
import { PatternSource } from '../preview/source';
import { isSameUri, nameOf } from '../uris';
import { type Choice, pick } from './prompts';
import type { Registry } from './registry';

const PATTERN_NAME = /\.(life|lif|cells|rle|mcl?)(\.gz)?$/i;

async function patternsIn(folder: vscode.Uri | undefined): Promise<vscode.Uri[]> {
  if (!folder) return [];
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  return entries.flatMap(([name]) => (PATTERN_NAME.test(name) ? vscode.Uri.joinPath(folder, name) : []));
}

/** The open patterns come first, then those beside this one. */
async function pickOther({ source }: Preview): Promise<vscode.Uri | 'clipboard'> {
  const open = vscode.workspace.textDocuments.filter((each) => isPattern(each) && each.uri.scheme !== 'git');
  const defaultUri = source.uri.scheme === 'untitled' ? undefined : vscode.Uri.joinPath(source.uri, '..');
  const found = await patternsIn(defaultUri);
  const files = [...open.map(({ uri }) => uri), ...found.sort((a, b) => a.path.localeCompare(b.path))].filter(
    (uri, index, all) => !isSameUri(uri, source.uri) && index === all.findIndex((other) => isSameUri(other, uri)),
  );
  const choices: Choice<vscode.Uri | 'browse' | 'clipboard'>[] = [
    { value: 'browse', label: COMPARE_WITH.browse() },
    { value: 'clipboard', label: COMPARE_WITH.clipboard() },
    ...files.map((value) => ({
      value,
      label: withoutIcons(nameOf(value)),
      description: withoutIcons(vscode.workspace.asRelativePath(value).slice(0, -nameOf(value).length)),
    })),
  ];
  const chosen = await pick(COMPARE_WITH.prompt(), choices);
  if (chosen !== 'browse') return chosen;
  const [uri] = (await vscode.window.showOpenDialog({ defaultUri, openLabel: COMPARE_WITH.button() })) ?? [];
  if (!uri) throw new vscode.CancellationError();
  return uri;
}

/** The comparison follows the other file as it changes. */
export function compareWithFile(registry: Registry, { comparison }: Preview, other: vscode.Uri): void {
  const update = (): void => {
    const { content, uri, document } = source;
    if (typeof content === 'object' && 'failure' in content) warn(content.failure);
    const base: Base | undefined =
      typeof content === 'string' || content instanceof Uint8Array
        ? {
            content,
            name: nameOf(uri),
            fileName: fileNameOf(uri, document?.languageId),
            format: registry.readings.formatOf(uri),
            isEarlierSeed: false,
          }
        : undefined;
    comparison.update(source, base);
  };
  const source: PatternSource = new PatternSource(
    { uri: other },
    {
      replaced: update,
      edited: update,
      renamed: () => (comparison.subject = source.uri.toString()),
      relocated: () => undefined,
    },
  );
  comparison.start(undefined, source, other.toString());
}

export function addComparingWithFile(registry: Registry): void {
  registry.addForPreview('compareWithFile', async (preview, given) => {
    const isOther =
      given instanceof vscode.Uri && given.scheme !== 'webview-panel' && !isSameUri(given, preview.source.uri);
    const other = isOther ? given : await pickOther(preview);
    const { comparison } = preview;
    if (other === 'clipboard') {
      const content = await vscode.env.clipboard.readText();
      return comparison.start(
        { content, name: COMPARE_WITH.clipboardName(), fileName: '', isEarlierSeed: false },
        vscode.Disposable.from(),
      );
    }
    compareWithFile(registry, preview, other);
  });
}
