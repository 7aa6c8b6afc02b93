import * as vscode from 'vscode';
import type { LineAndColumn } from '../../core/formats/text/lines';
import type { TextRange } from '../../core/formats/types';
import type { Point, Rect } from '../../core/life/geometry';
import { SOURCE } from '../../core/messages/previews';
import { offsetsIn, passageOf, rangeIn, settlingMs } from '../documents';
import type { Readings } from '../readings';
import { isSameUri } from '../uris';
import type { PatternSource } from './source';

/** Between the text's cursor and the board's cells, both ways. */
export class TextLink implements vscode.Disposable {
  private timer?: ReturnType<typeof setTimeout>;
  private isLit = false;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.follow(textEditor)),
    // The marks are for someone who is working in the text.
    vscode.window.onDidChangeActiveTextEditor(
      (editor) => !isSameUri(editor?.document.uri, this.source().uri) && this.light([]),
    ),
  );

  constructor(
    private readonly source: () => PatternSource,
    private readonly readings: Readings,
    private readonly onLight: (regions: readonly Rect[]) => void,
  ) {}

  /** The cells that a stretch of the document spells. */
  regionsIn(document: vscode.TextDocument, range: vscode.Range): Rect[] {
    if (this.source().part?.isLost) return [];
    const part = this.source().range;
    const { start, end } = offsetsIn(document, range);
    const passage = passageOf(document, part);
    const inText = { start: passage.offsetInText(start), end: passage.offsetInText(end) };
    return this.readings.of(document, part).body?.map.regionsIn(inText) ?? [];
  }

  rangeOf(document: vscode.TextDocument, cell: Point): vscode.Range | undefined {
    const part = this.source().range;
    const range = this.readings.of(document, part).body?.map.rangeOf(cell);
    return range && this.rangeInDocument(document, range);
  }

  async revealText(range: TextRange): Promise<void> {
    await this.show((document) => this.rangeInDocument(document, range));
  }

  async revealCell(cell: Point): Promise<void> {
    await this.show((document) => this.rangeOf(document, cell));
  }

  /** Shows a place in the file of the pattern's rule. */
  async revealRule(name: string, place: LineAndColumn): Promise<void> {
    const location = this.readings.ruleFiles.locate(this.source().uri, name, place);
    if (location) await this.showText(location.range, location.uri);
  }

  /** Shows the text without covering the preview, if it is already visible or there is another group. */
  async showText(selection?: vscode.Range, uri = this.source().uri): Promise<void> {
    const holdsIt = (group: vscode.TabGroup): boolean =>
      group.tabs.some(({ input }) => input instanceof vscode.TabInputText && isSameUri(input.uri, uri));
    const { all } = vscode.window.tabGroups;
    const viewColumn =
      (all.find(holdsIt) ?? all.find((group) => !group.isActive))?.viewColumn ?? vscode.ViewColumn.Beside;
    await vscode.window.showTextDocument(uri, { viewColumn, selection });
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private rangeInDocument(document: vscode.TextDocument, range: TextRange): vscode.Range {
    return rangeIn(document, passageOf(document, this.source().range).rangeInDocument(range));
  }

  private async show(find: (document: vscode.TextDocument) => vscode.Range | undefined): Promise<void> {
    const { uri, content, whyGone } = this.source();
    if (whyGone) return void vscode.window.setStatusBarMessage(whyGone.text, 4000);
    const range = typeof content === 'string' ? find(await vscode.workspace.openTextDocument(uri)) : undefined;
    if (range) await this.showText(range);
    else
      vscode.window.setStatusBarMessage(
        (typeof content === 'string' ? SOURCE.cellNotInText() : SOURCE.noText()).text,
        4000,
      );
  }

  private follow(editor: vscode.TextEditor): void {
    const { document } = editor;
    if (!isSameUri(document.uri, this.source().uri)) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (editor !== vscode.window.activeTextEditor) return;
      // A cursor stands for the character after it.
      const ranges = editor.selections
        .slice(0, 20)
        .map((selection) => (selection.isEmpty ? selection.with({ end: selection.end.translate(0, 1) }) : selection));
      this.light(ranges.flatMap((range) => this.regionsIn(document, range)));
    }, settlingMs(document));
  }

  private light(regions: readonly Rect[]): void {
    if (regions.length > 0 || this.isLit) this.onLight(regions);
    this.isLit = regions.length > 0;
  }
}
