import * as vscode from 'vscode';
import { writeWatchLog } from '../../core/judging/watching/logText';
import { printable } from '../../core/messages/values';
import { LONGEST_STORED_WATCH, WATCH_SCHEME } from '../preview/watchLink';
import { nameOf } from '../uris';

const STORE_KEY = 'watchedBoards';
/** A tab that is never shown again after a reload cannot say when it closes, so old texts make room for new ones. */
const MOST_STORED_WATCHES = 4;
const LONGEST_NAME = 60;

/** Each URI's path with its text, the latest last. */
type StoredWatches = readonly (readonly [path: string, text: string])[];

/** The watched boards as read-only documents, which Show Source opens, and from which a preview comes back after a reload. */
export class WatchDocuments implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly texts = new Map<string, string>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly registration = vscode.workspace.registerTextDocumentContentProvider(WATCH_SCHEME, this);
  private count = 0;

  constructor(private readonly store: vscode.Memento) {}

  /** It differs from every earlier one, also from those of an earlier window. */
  newUri(expression: string): vscode.Uri {
    const name = printable(expression).slice(0, LONGEST_NAME).replaceAll('/', '∕');
    return vscode.Uri.from({ scheme: WATCH_SCHEME, path: `/${Date.now()}-${this.count++}/${name}` });
  }

  provideTextDocumentContent(uri: vscode.Uri): string {
    const text = this.texts.get(uri.path) ?? new Map(this.stored).get(uri.path);
    return text ?? writeWatchLog({ expression: nameOf(uri), boards: [], isReadingGuessed: false });
  }

  set(uri: vscode.Uri, text: string): void {
    this.texts.set(uri.path, text);
    this.changed.fire(uri);
    this.keep(uri, text.length <= LONGEST_STORED_WATCH ? text : undefined);
  }

  forget(uri: vscode.Uri): void {
    this.texts.delete(uri.path);
    this.keep(uri, undefined);
  }

  dispose(): void {
    this.registration.dispose();
    this.changed.dispose();
  }

  private get stored(): StoredWatches {
    return this.store.get<StoredWatches>(STORE_KEY, []);
  }

  private keep({ path }: vscode.Uri, text: string | undefined): void {
    const others = this.stored.filter(([own]) => own !== path);
    const all = text === undefined ? others : [...others, [path, text]];
    void this.store.update(STORE_KEY, all.slice(-MOST_STORED_WATCHES));
  }
}
