/** The little that we use of the built-in Git extension. */
import * as vscode from 'vscode';
import { Refusal } from '../../core/messages/refusal';
import { COMPARING } from '../../core/messages/topics/previews';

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

interface GitExtension {
  readonly enabled: boolean;
  getAPI(version: 1): GitApi;
}

function nextChangeOfState(api: GitApi): Promise<void> {
  return new Promise((resolve) => {
    const subscription = api.onDidChangeState(() => {
      subscription.dispose();
      resolve();
    });
  });
}

/** Waits until Git has looked for the workspace's repositories. */
export async function gitApi(): Promise<GitApi> {
  const extension = await vscode.extensions.getExtension<GitExtension>('vscode.git')?.activate();
  if (!extension?.enabled) throw new Refusal(COMPARING.noGit());
  const api = extension.getAPI(1);
  if (api.state === 'uninitialized') await nextChangeOfState(api);
  return api;
}

export async function repositoryOf(git: GitApi, file: vscode.Uri): Promise<Repository | null> {
  // Git does not open a repository that lies above the workspace until it is asked to.
  return git.getRepository(file) ?? (await git.openRepository(vscode.Uri.joinPath(file, '..')));
}
