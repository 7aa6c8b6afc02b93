import * as vscode from 'vscode';
import { checkFileSize, isGzip } from '../../core/formats/bytes';
import type { TextRange, TextEdit } from '../../core/formats/types';
import type { Message } from '../../core/messages/catalogue';
import { SOURCE } from '../../core/messages/previews';
import { messageOf, Refusal } from '../../core/messages/refusal';
import type { Landmarks } from '../../preview/protocol/host';
import type { Content } from '../../preview/protocol/run';
import { passageOf } from '../documents';
import { BlockPart } from '../markdown/blockPart';
import { findPatternBlocks } from '../markdown/fences';
import { isSameUri, nameOf, pathWithin } from '../uris';
import { growthOf, type DocumentPart } from './part';
import { afterRename } from './renames';
import { SelectedPart } from './selectedPart';

/** VS Code does not hand larger files to extensions as documents. */
const LARGEST_DOCUMENT = 50 * 2 ** 20;

/** A document, or a part of one. */
export interface Target {
  readonly uri: vscode.Uri;
  readonly range?: TextRange;
  /** Whether the part is a Markdown block, even if the range is out of date. */
  readonly isBlock?: boolean;
  /** Stored with a preview. */
  readonly landmarks?: Landmarks;
}

export interface SourceListener {
  replaced(): void;
  renamed(from: vscode.Uri): void;
  edited(edits: readonly TextEdit[]): void;
  /** It has gone, come back or moved within its document. */
  relocated(): void;
}

function partOf(document: vscode.TextDocument, range: TextRange, { isBlock, landmarks }: Target): DocumentPart {
  const text = document.getText();
  const spansBlock = (): boolean =>
    document.languageId === 'markdown' &&
    findPatternBlocks(text).some(({ start, end }) => start === range.start && end === range.end);
  const isInFence = landmarks ? landmarks.blocks !== undefined : (isBlock ?? spansBlock());
  return isInFence ? new BlockPart(text, range, landmarks) : new SelectedPart(text, range, landmarks);
}

function whyUnreadable(uri: vscode.Uri, error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const name = nameOf(uri);
  const isMissing = error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
  return (isMissing ? SOURCE.missing({ name }) : SOURCE.unreadable({ name, error: messageOf(error) })).text;
}

/** What a preview shows: a document's live text, part of it, or a file's bytes. It keeps up with edits, renames and deletion. */
export class PatternSource implements vscode.Disposable {
  /** Undefined until it has been read. */
  content?: Content;
  uri: vscode.Uri;
  /** Set once the document is open, if only a part of it is shown. */
  part?: DocumentPart;
  private isGone = false;
  private loads = 0;
  private watcher?: vscode.Disposable;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => this.onEdit(event)),
    vscode.workspace.onDidOpenTextDocument(
      (document) => this.isOurs(document) && this.isText && this.take(this.contentOf(document)),
    ),
    vscode.workspace.onDidCloseTextDocument(
      (document) => this.isOurs(document) && document.isUntitled && document.isClosed && this.setGone(true),
    ),
    vscode.workspace.onDidSaveTextDocument((document) => this.onSave(document)),
    vscode.workspace.onDidRenameFiles(({ files }) =>
      files.forEach(({ oldUri, newUri }) => this.onRename(oldUri, newUri)),
    ),
    vscode.workspace.onDidDeleteFiles(
      ({ files }) => files.some((uri) => pathWithin(uri, this.uri) !== undefined) && this.setGone(true),
    ),
  );

  constructor(
    private readonly target: Target,
    private readonly listener: SourceListener,
  ) {
    this.uri = target.uri;
    this.watch();
    void this.load();
  }

  get range(): TextRange | undefined {
    return this.part?.range ?? this.target.range;
  }

  get landmarks(): Landmarks | undefined {
    return this.part?.landmarks ?? this.target.landmarks;
  }

  /** The open document that holds the pattern. There is none while the part is lost. */
  get document(): vscode.TextDocument | undefined {
    return this.part?.isLost ? undefined : this.openDocument;
  }

  get whyGone(): Message | undefined {
    if (this.isGone) return SOURCE.gone();
    if (!this.part?.isLost) return undefined;
    return this.part instanceof BlockPart ? SOURCE.blockGone() : SOURCE.selectionGone();
  }

  /** Why it cannot be edited as text, if that is known without asking the file system. */
  get whyNotEditable(): Message | undefined {
    const { content, whyGone } = this;
    if (whyGone) return SOURCE.nothingToDrawOn();
    if (content instanceof Uint8Array) return isGzip(content) ? SOURCE.gzipped() : SOURCE.tooLarge();
    return vscode.workspace.fs.isWritableFileSystem(this.uri.scheme) === false ? SOURCE.readOnly() : undefined;
  }

  dispose(): void {
    this.loads++;
    this.watcher?.dispose();
    this.subscriptions.dispose();
  }

  /** The same text is now in another file. */
  rebind(uri: vscode.Uri): void {
    const from = this.uri;
    this.uri = uri;
    this.isGone = false;
    this.watch();
    this.listener.renamed(from);
    this.listener.replaced();
    void this.load();
  }

  /** A watcher misses what happens before it has started, and sees nothing on some file systems. So call this at times. */
  async checkFile(hasChanged = false): Promise<void> {
    const { uri } = this;
    if (!vscode.workspace.fs.isWritableFileSystem(uri.scheme) && !hasChanged) return;
    const isThere = await vscode.workspace.fs.stat(uri).then(Boolean, () => false);
    if (uri !== this.uri) return;
    if (!isThere) this.setGone(true);
    else if (hasChanged || this.isGone) await this.load();
  }

  private get openDocument(): vscode.TextDocument | undefined {
    return vscode.workspace.textDocuments.find((document) => this.isOurs(document));
  }

  private get isText(): boolean {
    return typeof this.content === 'string' || this.part !== undefined;
  }

  private isOurs(document: vscode.TextDocument): boolean {
    return isSameUri(document.uri, this.uri);
  }

  /** Finds the part anew, if there is one. While that is lost, the content stays as it last was. */
  private contentOf(document: vscode.TextDocument, edits?: readonly TextEdit[]): Content {
    const { target } = this;
    if (!target.range) return document.getText();
    this.part ??= partOf(document, target.range, target);
    this.part.follow(document.getText(), edits);
    if (!this.part.isLost) return passageOf(document, this.part.range).text;
    return this.content ?? { failure: SOURCE.nothingLeft().text };
  }

  private async read(): Promise<vscode.TextDocument | Uint8Array> {
    const { uri, openDocument } = this;
    if (openDocument) return openDocument;
    const stat =
      uri.scheme === 'untitled' ? undefined : await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
    if (stat) checkFileSize(stat.size);
    if (stat && (stat.size > LARGEST_DOCUMENT || /\.gz$/i.test(uri.path))) return vscode.workspace.fs.readFile(uri);
    // VS Code refuses to open binary content, such as gzip under another name.
    return vscode.workspace.openTextDocument(uri).then(undefined, () => vscode.workspace.fs.readFile(uri));
  }

  private async load(): Promise<void> {
    const ticket = ++this.loads;
    const found = await this.read().catch((error: unknown) => ({ failure: whyUnreadable(this.uri, error) }));
    if (ticket === this.loads) this.take('getText' in found ? this.contentOf(found) : found);
  }

  private take(content: Content): void {
    const isNew = content !== this.content;
    this.isGone = false;
    this.content = content;
    if (isNew) this.listener.replaced();
    else this.listener.relocated();
  }

  private setGone(isGone: boolean): void {
    if (isGone === this.isGone) return;
    this.isGone = isGone;
    this.listener.relocated();
  }

  private watch(): void {
    this.watcher?.dispose();
    if (this.uri.scheme === 'untitled') return;
    // A file's name may hold characters that a glob would take as its own, so the whole folder is watched.
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(this.uri, '..'), '*'),
    );
    const check = (uri: vscode.Uri): void => {
      if (isSameUri(uri, this.uri)) void this.checkFile(true);
    };
    this.watcher = vscode.Disposable.from(
      watcher,
      watcher.onDidChange(check),
      watcher.onDidCreate(check),
      watcher.onDidDelete(check),
    );
  }

  private onEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (!this.isOurs(document) || contentChanges.length === 0 || this.content === undefined) return;
    const edits = contentChanges.map(({ rangeOffset, rangeLength, text }) => ({
      start: rangeOffset,
      end: rangeOffset + rangeLength,
      text,
    }));
    const before = this.content;
    const text = this.contentOf(document, edits);
    if (text === before) return this.part && this.listener.relocated();
    if (typeof before !== 'string' || typeof text !== 'string') return this.take(text);
    const growth = edits.reduce((sum, edit) => sum + growthOf(edit), 0);
    this.content = text;
    // Only the edits travel to the page. A change of line ends is not reported as edits, so the lengths are checked.
    const isIncremental = !this.part && edits.length <= 100 && before.length + growth === text.length;
    this.listener.edited(isIncremental ? edits : [{ start: 0, end: before.length, text }]);
  }

  /** Saving an untitled document makes a new one with the same text. */
  private onSave(saved: vscode.TextDocument): void {
    const normal = (text: string): string => text.replace(/\s+/g, ' ').trim();
    if (
      this.uri.scheme === 'untitled' &&
      typeof this.content === 'string' &&
      normal(passageOf(saved, this.range).text) === normal(this.content)
    )
      this.rebind(saved.uri);
  }

  private onRename(from: vscode.Uri, to: vscode.Uri): void {
    const uri = afterRename(this.uri, from, to);
    if (uri) this.rebind(uri);
  }
}
