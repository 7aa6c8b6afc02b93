/** Commands that ask the run for something: a text or an image. */
import { gzipSync, strToU8 } from 'fflate';
import * as vscode from 'vscode';
import { FORMATS } from '../../core/formats/formats';
import type { ImageType } from '../../core/images/render';
import { SHARING } from '../../core/messages/topics/editorCommands';
import type { Results, Request } from '../../preview/protocol/run';
import { inform } from '../notifications';
import type { Preview } from '../preview/preview';
import { themeColours } from '../settings';
import { nameOf } from '../uris';
import { agreeToLosses } from './losses';
import { formatChoices, pick } from './prompts';
import type { Registry } from './registry';
import { askWhereToSave, stemOf } from './saveDialog';

const IMAGE_COMMANDS: Readonly<Record<string, ImageType>> = { exportPng: 'png', exportSvg: 'svg', exportGif: 'gif' };

function withProgress<Kind extends Request['type']>(
  title: string,
  preview: Preview,
  request: Request & { type: Kind },
): Thenable<Results[Kind]> {
  return vscode.window.withProgress(
    { title, location: vscode.ProgressLocation.Notification, cancellable: true },
    (progress, token) => {
      let shown = 0;
      return preview.request<Kind>(request, token, (fraction) => {
        progress.report({ increment: Math.max(0, fraction - shown) * 100 });
        shown = Math.max(shown, fraction);
      });
    },
  );
}

const stemFor = ({ source, report }: Preview): string =>
  `${stemOf(source.uri)}-${String(report?.status.generation ?? 0).slice(0, 30)}`;

async function save(target: vscode.Uri, bytes: Uint8Array): Promise<void> {
  await vscode.workspace.fs.writeFile(target, bytes);
  inform(SHARING.saved({ name: nameOf(target) }));
}

async function copyAsRle(preview: Preview): Promise<void> {
  const { text } = await preview.request({ type: 'write', format: 'rle' });
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(SHARING.copied(), 3000);
}

async function saveGeneration(preview: Preview): Promise<void> {
  await preview.run({ type: 'pause' });
  const format = await pick(SHARING.saveAs(), formatChoices(), preview.report?.facts.format);
  const { texts, extension } = FORMATS[format];
  const written = await withProgress(SHARING.writing(), preview, { type: 'write', format });
  await preview.keepingFocus(() => agreeToLosses(format, written));
  const target = await askWhereToSave(preview.source.uri, stemFor(preview), {
    [texts.title().text]: [extension],
    [SHARING.gzippedFiles()]: ['gz'],
    [SHARING.allFiles()]: ['*'],
  });
  const bytes = strToU8(written.text);
  await save(target, /\.gz$/i.test(target.path) ? gzipSync(bytes) : bytes);
}

async function exportImage(preview: Preview, imageType: ImageType): Promise<void> {
  await preview.run({ type: 'pause' });
  const type = imageType.toUpperCase();
  const filters = { [SHARING.imageFiles({ type })]: [imageType] };
  const target = await askWhereToSave(preview.source.uri, stemFor(preview), filters);
  const colours = themeColours();
  await save(target, await withProgress(SHARING.exporting({ type }), preview, { type: 'image', imageType, colours }));
}

export function addSharingCommands(registry: Registry): void {
  registry.addForPreview('copyAsRle', copyAsRle);
  registry.addForPreview('saveGenerationAs', saveGeneration);
  for (const [name, imageType] of Object.entries(IMAGE_COMMANDS))
    registry.addForPreview(name, (preview) => exportImage(preview, imageType));
}
