import * as vscode from 'vscode';
import { readPattern } from '../../core/formats/read';
import type { Reading, TextEdit } from '../../core/formats/types';
import type { Rect } from '../../core/life/geometry';
import { EDITING, EDITING_LABELS } from '../../core/messages/editing';
import { Refusal } from '../../core/messages/refusal';
import { hasChosenEdges } from '../../core/operations/choices';
import { apgPrefixOf, retimed } from '../hostSimulation';
import { applyToDocument, isReadOnlyBySettings, passageOf } from '../documents';
import type { Readings } from '../readings';
import { askFirst } from '../notifications';
import type { Preview } from '../preview/preview';
import type { PatternSource } from '../preview/source';
import type { Direction } from '../../core/editing/undoStack';
import type { Question, Sheet, ShownBoard } from '../../core/editing/sheet';

/** One source of one preview, as a sheet to draw on. */
export class DocumentSheet implements Sheet {
  readonly retimed = retimed;
  readonly apgPrefixOf = apgPrefixOf;

  constructor(
    private readonly preview: Preview,
    readonly source: PatternSource,
    private readonly readings: Readings,
  ) {}

  /** Gestures can still be waiting when the preview has closed, so this asks the document and not the source. */
  text(): string {
    const { document, range, content } = this.source;
    return document ? passageOf(document, range).text : typeof content === 'string' ? content : '';
  }

  read(): Reading {
    const { document, range } = this.source;
    return document ? this.readings.of(document, range) : readPattern(this.text());
  }

  shown(): ShownBoard {
    const { report, drawing } = this.preview;
    const { inForce = {}, grid, bounds } = report?.facts ?? {};
    const status = report?.status;
    return {
      isAtSeed: !status || (status.generation === status.seedGeneration && status.motion !== 'playing'),
      chosenRule: inForce.rule,
      pen: drawing.pen,
      grid,
      bounds,
      // Under another rule, the same drawing may be an object on the plane.
      hasOwnEdges: hasChosenEdges(inForce) || (inForce.rule !== undefined && !grid),
    };
  }

  async shownBounds(): Promise<Rect | undefined> {
    await this.preview.run({ type: 'pause' });
    return (await this.preview.request({ type: 'bounds' })) ?? undefined;
  }

  forgetChosenRule(): void {
    void this.preview.choices.change((choices) => ({ ...choices, rule: undefined }));
  }

  async open(): Promise<void> {
    const { source } = this;
    if (source.whyNotEditable) throw new Refusal(source.whyNotEditable);
    const document = await vscode.workspace.openTextDocument(source.uri);
    const stat = document.isUntitled
      ? undefined
      : await vscode.workspace.fs.stat(source.uri).then(undefined, () => 'virtual' as const);
    if (
      stat === 'virtual' ||
      isReadOnlyBySettings(document) ||
      (stat?.permissions ?? 0) & vscode.FilePermission.Readonly
    )
      throw new Refusal(EDITING.readOnly());
    // A source that is no longer shown has stopped keeping track of where its part lies.
    if (source.range && this.text() !== source.content) throw new Refusal(EDITING.otherPattern());
  }

  async write(edits: readonly TextEdit[]): Promise<boolean> {
    const { document, range } = this.source;
    if (!document) throw new Refusal(EDITING.readOnly());
    const { version } = document;
    const isApplied = await applyToDocument(document, passageOf(document, range).editsInDocument(edits));
    if (document.version === version) throw new Refusal(EDITING.readOnly());
    return isApplied;
  }

  /** VS Code gives these commands to the document of a custom editor that has the focus. */
  async step(direction: Direction): Promise<boolean> {
    const { isEditor, panel, focus } = this.preview;
    const { document } = this.source;
    if (!document || !isEditor || !focus || !panel.active) return false;
    const { version } = document;
    await vscode.commands.executeCommand(direction);
    return document.version !== version;
  }

  ask<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
    return this.preview.keepingFocus(() => askFirst(question));
  }

  async readClipboard(): Promise<string> {
    return vscode.env.clipboard.readText();
  }

  async writeClipboard(text: string): Promise<void> {
    await vscode.env.clipboard.writeText(text);
    vscode.window.setStatusBarMessage(EDITING_LABELS.copied(), 3000);
  }

  async copyShown(area: Rect | undefined): Promise<void> {
    const { text } = await this.preview.request({ type: 'write', format: 'rle', area });
    await this.writeClipboard(text);
  }
}
