import * as vscode from 'vscode';
import { textOf } from '../core/formats/bytes';
import type { LineAndColumn } from '../core/formats/text/lines';
import { LIMITS } from '../core/life/limits';
import { isRuleFileName, type RuleFinder, type RuleSearch } from '../core/life/rules/table/finding';
import { openDocumentAt } from './documents';
import { SECTION } from './settings';
import { uriKey } from './uris';

const SETTING = 'ruleFolders';
/** A large table takes a while to expand, so typing is left to settle. */
const SETTLING_MS = 250;

interface KnownFile {
  /** As it is on disk. Missing until it has been read, and if there is no such file. */
  text?: string;
  /** Settles once the file has been looked for. */
  readonly arrival: Promise<unknown>;
}

/** The start of a path such as `/rules` or `C:\rules`. */
const ABSOLUTE_PATH = /^([\\/]|[a-z]:)/i;

/** How a message names that file or folder. */
function placeOf(uri: vscode.Uri): string {
  return uri.scheme === 'file' || uri.scheme === 'vscode-remote' ? uri.fsPath : uri.toString();
}

/** A relative path counts from the workspace's folder, and leads nowhere without one. */
function folderAt(path: string, home: vscode.Uri | undefined): vscode.Uri | undefined {
  if (!ABSOLUTE_PATH.test(path)) return home && vscode.Uri.joinPath(home, path);
  const local = vscode.Uri.file(path);
  return home?.scheme === 'vscode-remote' ? home.with({ path: local.path }) : local;
}

/** Where a pattern's rule file is looked for: beside the pattern, and then in the folders of the setting. */
function foldersFor(pattern: vscode.Uri): vscode.Uri[] {
  const home = (vscode.workspace.getWorkspaceFolder(pattern) ?? vscode.workspace.workspaceFolders?.at(0))?.uri;
  const setting: unknown = vscode.workspace.getConfiguration(SECTION, pattern).get(SETTING);
  const paths = Array.isArray(setting) ? setting.map(String) : [];
  const folders = paths.flatMap((path) => folderAt(path, home) ?? []);
  return pattern.scheme === 'untitled' ? folders : [vscode.Uri.joinPath(pattern, '..'), ...folders];
}

async function readIfThere(uri: vscode.Uri): Promise<string | undefined> {
  const stat = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
  if (!stat || stat.type & vscode.FileType.Directory) return undefined;
  // One character too many is enough for the rule's reader to refuse it by its size.
  if (stat.size > LIMITS.ruleFileBytes) return ' '.repeat(LIMITS.ruleFileBytes + 1);
  return textOf(await vscode.workspace.fs.readFile(uri));
}

/**
 * The `.rule` files that patterns have asked for. A pattern's reader cannot wait for the disk, so it is first told that
 * there is no such file. `onDidChange` fires when the file has been read, and the pattern is then read again.
 */
export class RuleFiles implements vscode.Disposable {
  private readonly files = new Map<string, KnownFile>();
  private readonly watchers = new Map<string, vscode.Disposable>();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly subscriptions = vscode.Disposable.from(
    this.changed,
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.noteChange(document.uri)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.reload(uri)),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration(`${SECTION}.${SETTING}`) && this.changed.fire(),
    ),
  );

  /** Answers with what is known so far. */
  finderFor(pattern: vscode.Uri): RuleFinder {
    return (name) => {
      const found = this.candidates(pattern, name).map((uri) => ({ text: this.textOf(uri), place: placeOf(uri) }));
      const file = found.find((each): each is { text: string; place: string } => each.text !== undefined);
      return { file, folders: foldersFor(pattern).map(placeOf) };
    };
  }

  /** Waits for the disk before it answers. */
  async search(pattern: vscode.Uri, name: string): Promise<RuleSearch> {
    await Promise.all(this.candidates(pattern, name).map((uri) => this.entryOf(uri).arrival));
    return this.finderFor(pattern)(name);
  }

  /** A place in the file that the pattern's rule is read from. */
  locate(pattern: vscode.Uri, name: string, { line, column }: LineAndColumn): vscode.Location | undefined {
    const uri = this.candidates(pattern, name).find((each) => this.textOf(each) !== undefined);
    return uri && new vscode.Location(uri, new vscode.Position(line - 1, column - 1));
  }

  dispose(): void {
    clearTimeout(this.timer);
    vscode.Disposable.from(this.subscriptions, ...this.watchers.values()).dispose();
  }

  private candidates(pattern: vscode.Uri, name: string): vscode.Uri[] {
    return isRuleFileName(name) ? foldersFor(pattern).map((folder) => vscode.Uri.joinPath(folder, `${name}.rule`)) : [];
  }

  /** Unsaved changes count, so that a pattern follows its rule as that is typed. */
  private textOf(uri: vscode.Uri): string | undefined {
    const { text } = this.entryOf(uri);
    const document = openDocumentAt(uri);
    return document?.isDirty ? document.getText() : text;
  }

  private entryOf(uri: vscode.Uri): KnownFile {
    return this.files.get(uriKey(uri)) ?? this.load(uri);
  }

  private load(uri: vscode.Uri): KnownFile {
    const arrive = (text: string | undefined): void => {
      const isNews = entry.text !== text;
      entry.text = text;
      if (isNews) this.changed.fire();
    };
    const entry: KnownFile = {
      text: this.files.get(uriKey(uri))?.text,
      arrival: readIfThere(uri).then(arrive, () => arrive(undefined)),
    };
    this.files.set(uriKey(uri), entry);
    this.watch(vscode.Uri.joinPath(uri, '..'));
    return entry;
  }

  private reload(uri: vscode.Uri): void {
    if (this.files.has(uriKey(uri))) void this.load(uri).arrival.then(() => this.noteChange(uri));
  }

  private watch(folder: vscode.Uri): void {
    if (this.watchers.has(uriKey(folder))) return;
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, '*.rule'));
    for (const on of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) on((uri) => this.reload(uri));
    this.watchers.set(uriKey(folder), watcher);
  }

  private noteChange(uri: vscode.Uri): void {
    if (!this.files.has(uriKey(uri))) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.changed.fire(), SETTLING_MS);
  }
}
