import * as vscode from 'vscode';
import type { CodeChange } from '../../core/judging/summary';
import type { LoadedFile } from '../../programs/wire';
import { openDocumentAt } from '../documents';
import { afterRename } from '../preview/renames';
import { isSameUri, nameOf, withoutRepeats } from '../uris';

interface WatchedFile {
  uri: vscode.Uri;
  /** What the program loaded. Missing until the runner has said. */
  text?: string;
  /** Missing while the disk holds that text. */
  onDisk?: 'changed' | 'deleted';
  /** Counts the looks at the disk, so that a slow one can tell that it has been overtaken. */
  looks: number;
}

export interface ProgramFilesListener {
  /** The user has saved one of the files in the editor. */
  saved(): void;
  /** `change` may no longer be the same. */
  changed(): void;
}

/** The files that one process of a program has loaded, and whether they still hold the code that it runs. */
export class ProgramFiles implements vscode.Disposable {
  /** The program itself comes first. */
  private readonly files: WatchedFile[];
  private watchers?: vscode.Disposable;
  private isDisposed = false;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidSaveTextDocument(({ uri }) => this.fileAt(uri) && this.listener.saved()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.fileAt(document.uri) && this.listener.changed()),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.fileAt(uri) && this.listener.changed()),
    vscode.workspace.onDidDeleteFiles(() => this.lookAtDisk()),
    vscode.workspace.onDidRenameFiles((event) => this.onRename(event)),
  );

  constructor(
    program: vscode.Uri,
    private readonly listener: ProgramFilesListener,
  ) {
    this.files = [{ uri: program, looks: 0 }];
    this.watch();
  }

  /** It follows renames. */
  get program(): vscode.Uri {
    return this.files[0].uri;
  }

  /** Unsaved edits come first, since saving them runs the program again and so settles the rest too. */
  get change(): CodeChange | undefined {
    const unsaved = this.files.find(({ uri }) => openDocumentAt(uri)?.isDirty);
    if (unsaved) return { how: 'unsaved', name: nameOf(unsaved.uri) };
    const other = this.files.find(({ onDisk }) => onDisk);
    return other?.onDisk && { how: other.onDisk, name: nameOf(other.uri) };
  }

  add({ path, text }: LoadedFile): void {
    if (this.isDisposed) return;
    const uri = vscode.Uri.file(path);
    const file = this.fileAt(uri) ?? { uri, looks: 0 };
    file.text ??= text;
    if (!this.files.includes(file)) {
      const isInWatchedFolder = this.folders().some((folder) => isSameUri(folder, folderOf(uri)));
      this.files.push(file);
      if (!isInWatchedFolder) this.watch();
    }
    void this.lookAt(file);
  }

  /** Call it now and then, because a watcher sees nothing on some file systems. */
  lookAtDisk(): void {
    for (const file of this.files) void this.lookAt(file);
  }

  dispose(): void {
    this.isDisposed = true;
    this.watchers?.dispose();
    this.subscriptions.dispose();
  }

  private fileAt(uri: vscode.Uri): WatchedFile | undefined {
    return this.files.find((file) => isSameUri(file.uri, uri));
  }

  private folders(): vscode.Uri[] {
    return withoutRepeats(this.files.map(({ uri }) => folderOf(uri)));
  }

  private async lookAt(file: WatchedFile): Promise<void> {
    if (file.text === undefined) return;
    const ticket = ++file.looks;
    const bytes = await vscode.workspace.fs.readFile(file.uri).then(undefined, () => undefined);
    if (this.isDisposed || ticket !== file.looks) return;
    if (bytes) file.onDisk = new TextDecoder().decode(bytes) === file.text ? undefined : 'changed';
    else file.onDisk = 'deleted';
    this.listener.changed();
  }

  /** A file's name may hold characters that a glob would take as its own, so whole folders are watched. */
  private watch(): void {
    const onEvent = (uri: vscode.Uri): void => {
      const file = this.fileAt(uri);
      if (file) void this.lookAt(file);
    };
    const parts = this.folders().flatMap((folder) => {
      const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, '*'));
      return [watcher, watcher.onDidChange(onEvent), watcher.onDidCreate(onEvent), watcher.onDidDelete(onEvent)];
    });
    this.watchers?.dispose();
    this.watchers = vscode.Disposable.from(...parts);
  }

  /** A module that moves without the program can no longer be imported, so it counts as deleted. */
  private onRename({ files: renames }: vscode.FileRenameEvent): void {
    for (const { oldUri, newUri } of renames) {
      if (!afterRename(this.program, oldUri, newUri)) continue;
      for (const file of this.files) file.uri = afterRename(file.uri, oldUri, newUri) ?? file.uri;
      this.watch();
    }
    this.lookAtDisk();
  }
}

function folderOf(file: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(file, '..');
}
