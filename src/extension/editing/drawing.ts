import * as vscode from 'vscode';
import type { Point } from '../../core/life/geometry';
import type { Gesture } from '../../core/editing/gestures';
import type { Preview, Surroundings } from '../preview/preview';
import { DocumentSheet } from './documentSheet';
import type { Draft } from '../../core/editing/draft';
import { PageLink } from './pageLink';

/** Keeps a preview's page linked to the draft of whatever it shows. */
export class Drawing implements vscode.Disposable {
  readonly link = new PageLink((message) => {
    this.preview.channel.send(message);
    if (message.type === 'selection') this.preview.noteSelection(message.selection !== undefined);
  });
  /** The state that the page's pen draws with. */
  pen = 1;
  private current?: { readonly sheet: DocumentSheet; readonly draft: Draft };
  // Auto Save must not drop cells that are on their way.
  private readonly subscription = vscode.workspace.onWillSaveTextDocument(({ document, reason }) => {
    if (reason === vscode.TextDocumentSaveReason.Manual && document === this.preview.source.document) void this.drop();
  });

  constructor(
    private readonly preview: Preview,
    private readonly surroundings: Surroundings,
  ) {}

  /** Call on each change of the source, before the page is sent it. */
  noteChange(): void {
    const { preview } = this;
    const { readings, drafts } = this.surroundings;
    const { source } = preview;
    const kept = this.current?.sheet.source === source ? this.current : undefined;
    const sheet = kept?.sheet ?? new DocumentSheet(preview, source, readings);
    const draft = drafts.of(source, sheet, kept?.draft);
    this.current = { sheet, draft };
    this.link.noteChange(draft, sheet);
  }

  noteRename(): void {
    const { current } = this;
    if (current) this.surroundings.drafts.noteName(current.draft, this.preview.source);
  }

  /** Whether the text itself has a board, and not only what the user chose. */
  get hasOwnBoard(): boolean {
    return this.current?.sheet.read().pattern?.grid !== undefined;
  }

  /** Where the origin was when the text was that, if it has been so since it was opened. */
  originOf(text: string): Point | undefined {
    return this.current?.draft.originOf(text);
  }

  get unplaced(): PageLink['unplaced'] {
    return this.link.unplaced;
  }

  perform(gesture: Gesture): Promise<boolean> {
    return this.link.perform(gesture);
  }

  enqueue(plan: Parameters<PageLink['enqueue']>[0]): Promise<boolean> {
    return this.link.enqueue(plan);
  }

  pasteUnplaced(): Promise<void> {
    return this.link.pasteUnplaced();
  }

  dispose(): void {
    this.link.dispose();
    this.subscription.dispose();
  }

  /** Drops what floats, once every gesture so far is in the text. */
  drop(): Promise<boolean> {
    return this.link.enqueue(({ selection }) => selection?.floating && { selection: undefined });
  }
}
