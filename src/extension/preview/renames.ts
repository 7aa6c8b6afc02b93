import * as vscode from 'vscode';
import { isSameUri, pathWithin } from '../uris';

const STORAGE_KEY = 'renames';
const MOST_KEPT = 500;

interface RenameLog {
  /** How many there have ever been. Only the latest are listed. */
  readonly count: number;
  readonly latest: readonly (readonly [from: string, to: string])[];
}

/** Where a file is after its own rename, or that of a folder above it. Undefined if the rename does not touch it. */
export function afterRename(uri: vscode.Uri, from: vscode.Uri, to: vscode.Uri): vscode.Uri | undefined {
  const rest = pathWithin(from, uri);
  return rest === undefined ? undefined : to.with({ path: to.path + rest });
}

/**
 * The workspace's renames. VS Code brings a preview back only when its tab is shown, which may be long after a reload,
 * so they are kept for it to catch up with.
 */
export class Renames implements vscode.Disposable {
  /** The renames that have begun. Their editors change before the rename is announced. */
  private underWay: vscode.FileRenameEvent['files'] = [];
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onWillRenameFiles(({ files }) => (this.underWay = files)),
    vscode.workspace.onDidRenameFiles(({ files }) => this.record(files)),
  );

  constructor(private readonly store: vscode.Memento) {}

  get count(): number {
    return this.log.count;
  }

  isUnderWayTo(uri: vscode.Uri): boolean {
    return this.underWay.some(({ newUri }) => pathWithin(newUri, uri) !== undefined);
  }

  /** The present name of a file that had that one when there had been `count` renames. */
  caughtUp(uri: vscode.Uri, count = 0): vscode.Uri {
    const { log } = this;
    const missed = log.count - count;
    let present = uri;
    for (const [from, to] of log.latest.slice(Math.max(0, log.latest.length - missed)))
      present = afterRename(present, vscode.Uri.parse(from), vscode.Uri.parse(to)) ?? present;
    return present;
  }

  /** Whether `now` is that file, counting a rename that is under way. */
  leadsTo(uri: vscode.Uri, count: number | undefined, now: vscode.Uri): boolean {
    const known = this.caughtUp(uri, count);
    const coming = this.underWay.map(({ oldUri, newUri }) => afterRename(known, oldUri, newUri));
    return [known, ...coming].some((each) => isSameUri(each, now));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private get log(): RenameLog {
    return this.store.get<RenameLog>(STORAGE_KEY, { count: 0, latest: [] });
  }

  private record(files: vscode.FileRenameEvent['files']): void {
    const { count, latest } = this.log;
    const added = files.map(({ oldUri, newUri }) => [oldUri.toString(), newUri.toString()]);
    this.underWay = [];
    void this.store.update(STORAGE_KEY, {
      count: count + added.length,
      latest: [...latest, ...added].slice(-MOST_KEPT),
    });
  }
}
