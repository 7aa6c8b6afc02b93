import * as vscode from 'vscode';
import { textOf } from '../../core/formats/bytes';
import { Refusal } from '../../core/messages/refusal';
import { COMPARING } from '../../core/messages/topics/previews';
import type { Base } from '../../preview/protocol/run';
import type { Preview } from '../preview/preview';
import { nameOf } from '../uris';
import { compareWithFile } from './compareWithFile';
import type { Registry } from './registry';

/** The parts of the built-in Git extension's API that we use. */
interface Repository {
  readonly rootUri: vscode.Uri;
  readonly state: { readonly HEAD?: { readonly commit?: string }; readonly onDidChange: vscode.Event<void> };
  getCommit(ref: string): Promise<{ readonly hash: string }>;
}

interface GitApi {
  readonly state: 'uninitialized' | 'initialized';
  readonly onDidChangeState: vscode.Event<unknown>;
  getRepository(uri: vscode.Uri): Repository | null;
  openRepository(folder: vscode.Uri): Promise<Repository | null>;
  toGitUri(uri: vscode.Uri, ref: string): vscode.Uri;
}

async function gitApi(): Promise<GitApi> {
  const extension = await vscode.extensions
    .getExtension<{ enabled: boolean; getAPI(version: 1): GitApi }>('vscode.git')
    ?.activate();
  if (!extension?.enabled) throw new Refusal(COMPARING.noGit());
  const api = extension.getAPI(1);
  if (api.state === 'uninitialized') {
    await new Promise<void>((resolve) => {
      const subscription = api.onDidChangeState(() => resolve(void subscription.dispose()));
    });
  }
  return api;
}

/** Compares with HEAD, and with each new HEAD until the comparison ends. */
async function compareWithHead(preview: Preview): Promise<void> {
  const { uri, range } = preview.source;
  if (range) throw new Refusal(COMPARING.selection());
  const git = await gitApi();
  // Git does not open a repository that lies above the workspace until it is asked to.
  const repository = git.getRepository(uri) ?? (await git.openRepository(vscode.Uri.joinPath(uri, '..')));
  if (!repository) throw new Refusal(COMPARING.noRepository({ name: nameOf(uri) }));
  const baseAt = async (commit: string): Promise<Base> => {
    const content = await vscode.workspace.fs.readFile(git.toGitUri(preview.source.uri, commit));
    return {
      content,
      name: 'HEAD',
      fileName: nameOf(uri),
      format: preview.choices.format,
      isEarlierSeed: true,
      origin: preview.source.document && preview.drawing.originOf(textOf(content)),
    };
  };
  let head = '';
  const first = await repository
    .getCommit('HEAD')
    .then(({ hash }) => baseAt((head = hash)))
    .catch(() => {
      throw new Refusal(COMPARING.notCommitted({ name: nameOf(uri) }));
    });
  const upkeep: vscode.Disposable = repository.state.onDidChange(async () => {
    const commit = repository.state.HEAD?.commit;
    if (commit === undefined || commit === head) return;
    const base = await baseAt((head = commit)).catch(() => undefined);
    if (commit === head) preview.comparison.update(upkeep, base);
  });
  preview.comparison.start(first, upkeep, 'HEAD');
}

export function addComparingCommands(registry: Registry): void {
  registry.addForPreview('compareWithHead', async (preview) => {
    await compareWithHead(preview);
    void preview.run({ type: 'reset' });
  });
  registry.addForPreview('resumeComparing', (preview, subject) =>
    subject === 'HEAD'
      ? compareWithHead(preview)
      : compareWithFile(registry, preview, vscode.Uri.parse(String(subject))),
  );
  registry.addForPreview('stopComparing', (preview) => preview.comparison.stop());
}
